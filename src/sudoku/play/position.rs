use crate::sudoku::{CELLS, Candidate, Candidates, Cell, Cells, Digits, Game, Grid};

/// What the player has in one cell. Marks stay beneath a digit, and show again if it is erased.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Writing {
    pub digit: Option<u8>,
    /// Free notes, from which nothing is inferred.
    pub corner: Digits,
    /// If there are any, they are the cell's candidates.
    pub centre: Digits,
    /// What applied hints have eliminated, whatever becomes of the marks.
    pub ruled_out: Digits,
}

impl Writing {
    pub(super) const DIGIT_BITS: u32 = 0xf;

    /// Saved games hold these numbers, so the layout is part of their format.
    pub(super) fn pack(self) -> u32 {
        let [corner, centre, ruled_out] =
            [self.corner, self.centre, self.ruled_out].map(|set| u32::from(set.0));
        u32::from(self.digit.unwrap_or(0)) | corner << 4 | centre << 13 | ruled_out << 22
    }

    pub(super) fn unpack(bits: u32) -> Option<Self> {
        let digit = (bits & Self::DIGIT_BITS) as u8;
        let [corner, centre, ruled_out] =
            [4, 13, 22].map(|at| Digits((bits >> at) as u16) & Digits::ALL);
        let writing = Self { digit: (digit > 0).then_some(digit), corner, centre, ruled_out };
        (digit <= 9 && writing.pack() == bits).then_some(writing)
    }

    pub(super) fn unmark(&mut self, digit: u8) {
        self.corner -= Digits::of(digit);
        self.centre -= Digits::of(digit);
    }

    fn allows(self, digit: u8) -> bool {
        (self.centre.is_empty() || self.centre.has(digit)) && !self.ruled_out.has(digit)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub givens: Grid,
    pub(super) cells: [Writing; CELLS],
}

impl Position {
    pub fn new(givens: Grid) -> Self {
        Self { givens, cells: [Writing::default(); CELLS] }
    }

    pub fn at(&self, cell: Cell) -> Writing {
        self.cells[cell.index()]
    }

    pub fn game(&self) -> Game {
        Game {
            givens: self.givens,
            entries: Grid(self.cells.map(|writing| writing.digit.unwrap_or(0))),
        }
    }

    pub fn digits(&self) -> Grid {
        self.game().digits()
    }

    /// The candidates that no digit on the board rules out, but the player or a hint has.
    pub(super) fn excluded(&self) -> Vec<Candidate> {
        let mut all = Candidates::new(&self.digits()).all();
        all.retain(|candidate| !self.at(candidate.cell).allows(candidate.digit));
        all
    }

    /// Changes what is written in these cells, other than givens.
    pub(super) fn edit(&mut self, cells: Cells, change: impl Fn(Cell, &mut Writing)) {
        for cell in self.givens.blanks().filter(|&cell| cells.has(cell)) {
            change(cell, &mut self.cells[cell.index()]);
        }
    }
}
