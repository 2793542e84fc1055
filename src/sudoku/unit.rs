use std::fmt;

use super::{CELLS, Cell, Cells};

/// Nine cells that must hold 1 to 9. Each kind is numbered from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Box(usize),
    Row(usize),
    Column(usize),
}

static PEERS: [Cells; CELLS] = {
    let mut peers = [Cells::NONE; CELLS];
    let mut index = 0;
    while index < CELLS {
        let [a, b, c] = Cell(index as u8).units();
        peers[index] = Cells((a.cells().0 | b.cells().0 | c.cells().0) ^ (1 << index));
        index += 1;
    }
    peers
};

impl Unit {
    pub fn boxes() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::Box)
    }

    pub fn lines() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::Row).chain((0..9).map(Self::Column))
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::boxes().chain(Self::lines())
    }

    /// The units that hold every one of these cells.
    pub fn around(cells: Cells) -> impl Iterator<Item = Self> {
        let units = cells.first().into_iter().flat_map(Cell::units);
        units.filter(move |unit| cells.within(unit.cells()))
    }

    pub const fn cells(self) -> Cells {
        // In octal, three digits are one row of the grid.
        Cells(match self {
            Self::Box(n) => 0o007_007_007 << (n / 3 * 27 + n % 3 * 3),
            Self::Row(n) => 0o777 << (n * 9),
            Self::Column(n) => 0o001_001_001_001_001_001_001_001_001 << n,
        })
    }

    pub fn kind(self) -> &'static str {
        match self {
            Self::Box(_) => "box",
            Self::Row(_) => "row",
            Self::Column(_) => "column",
        }
    }

    pub fn is_box(self) -> bool {
        matches!(self, Self::Box(_))
    }

    /// As players count: from 1.
    pub fn number(self) -> usize {
        let (Self::Box(n) | Self::Row(n) | Self::Column(n)) = self;
        n + 1
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const BOXES: [&str; 9] = [
            "top-left",
            "top-middle",
            "top-right",
            "middle-left",
            "centre",
            "middle-right",
            "bottom-left",
            "bottom-middle",
            "bottom-right",
        ];
        match self {
            Self::Box(n) => write!(f, "the {} box", BOXES[*n]),
            _ => write!(f, "{} {}", self.kind(), self.number()),
        }
    }
}

impl Cell {
    pub const fn units(self) -> [Unit; 3] {
        [Unit::Box(self.block()), Unit::Row(self.row()), Unit::Column(self.column())]
    }

    /// The 20 other cells that share a unit with this one. Players say that it "sees" them.
    pub fn peers(self) -> Cells {
        PEERS[self.index()]
    }
}
