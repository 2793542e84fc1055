use serde::{Deserialize, Serialize};

use super::{CELLS, Cell, Cells, Digits, Grid, Unit};

/// A digit that a cell might hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Candidate {
    pub cell: Cell,
    pub digit: u8,
}

impl Candidate {
    pub fn is_in(self, solution: &Grid) -> bool {
        solution.get(self.cell) == Some(self.digit)
    }
}

/// A grid and what each blank might still hold, kept both by cell and by digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    grid: Grid,
    by_cell: [Digits; CELLS],
    by_digit: [Cells; 9],
}

impl Candidates {
    /// Each blank might hold whatever its peers do not.
    pub fn new(grid: &Grid) -> Self {
        let mut all =
            Self { by_cell: [Digits::ALL; CELLS], by_digit: [Cells::ALL; 9], grid: Grid::EMPTY };
        for cell in Cell::all() {
            if let Some(digit) = grid.get(cell) {
                all.place(Candidate { cell, digit });
            }
        }
        all
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// None for a cell that is filled.
    pub fn digits(&self, cell: Cell) -> Digits {
        self.by_cell[cell.index()]
    }

    pub fn digits_in(&self, cells: Cells) -> Digits {
        cells.iter().map(|cell| self.digits(cell)).collect()
    }

    pub fn places(&self, digit: u8) -> Cells {
        self.by_digit[usize::from(digit) - 1]
    }

    pub fn places_in(&self, digit: u8, unit: Unit) -> Cells {
        self.places(digit) & unit.cells()
    }

    pub fn open(&self) -> Cells {
        self.by_digit.iter().copied().collect()
    }

    /// The cells that have exactly this many candidates.
    pub fn with_count(&self, count: usize) -> Cells {
        self.open().filter(|cell| self.digits(cell).len() == count)
    }

    /// The candidates that these digits have in these cells.
    pub fn among(&self, cells: Cells, digits: Digits) -> Vec<Candidate> {
        let of =
            |cell| (self.digits(cell) & digits).iter().map(move |digit| Candidate { cell, digit });
        cells.iter().flat_map(of).collect()
    }

    pub fn all(&self) -> Vec<Candidate> {
        self.among(Cells::ALL, Digits::ALL)
    }

    /// The candidates that cannot be true if this one is.
    pub fn rivals(
        &self,
        Candidate { cell, digit }: Candidate,
    ) -> impl Iterator<Item = Candidate> + use<> {
        let here = (self.digits(cell) - Digits::of(digit)).iter();
        let seen = (self.places(digit) & cell.peers()).iter();
        here.map(move |digit| Candidate { cell, digit })
            .chain(seen.map(move |cell| Candidate { cell, digit }))
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell.index()] -= Digits::of(digit);
        self.by_digit[usize::from(digit) - 1] -= Cells::of(cell);
    }

    pub fn place(&mut self, candidate: Candidate) {
        self.rivals(candidate).for_each(|rival| self.remove(rival));
        self.remove(candidate);
        self.grid.set(candidate.cell, Some(candidate.digit));
    }
}
