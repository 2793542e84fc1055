use crate::sudoku::{CELLS, Candidate, Candidates, Cell, Cells, Digits, Game, Grid};

pub const COLOURS: u8 = 6;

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
    /// From 1 to `COLOURS`. It is all that a given can have.
    pub colour: Option<u8>,
}

impl Writing {
    pub(super) const DIGIT_BITS: u64 = 0xf;

    /// Saved games and links hold these numbers, so the layout is part of their format.
    pub(super) fn pack(self) -> u64 {
        let [corner, centre, ruled_out] =
            [self.corner, self.centre, self.ruled_out].map(|set| u64::from(set.0));
        let [digit, colour] = [self.digit, self.colour].map(|it| u64::from(it.unwrap_or(0)));
        digit | corner << 4 | centre << 13 | ruled_out << 22 | colour << 31
    }

    pub(super) fn unpack(bits: u64) -> Option<Self> {
        let [digit, colour] =
            [bits & Self::DIGIT_BITS, bits >> 31].map(|it| Some(it as u8).filter(|&it| it > 0));
        let [corner, centre, ruled_out] =
            [4, 13, 22].map(|at| Digits((bits >> at) as u16) & Digits::ALL);
        let writing = Self { digit, corner, centre, ruled_out, colour };
        (digit <= Some(9) && colour <= Some(COLOURS) && writing.pack() == bits).then_some(writing)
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

    /// The cells whose centre marks leave out the digit of this solution.
    pub fn lost_marks(&self, solution: &Grid) -> Cells {
        // Marks can be mended. What a hint ruled out is wrong only in a saved game that was altered.
        let is_lost =
            |it: &Candidate| it.is_in(solution) && !self.at(it.cell).ruled_out.has(it.digit);
        self.excluded().into_iter().filter(is_lost).map(|candidate| candidate.cell).collect()
    }

    /// As much of this writing as the cell can take.
    pub(super) fn fitted(&self, cell: Cell, writing: Writing) -> Writing {
        match self.givens.get(cell) {
            Some(_) => Writing { colour: writing.colour, ..Writing::default() },
            None => writing,
        }
    }

    /// Changes what is written in these cells, other than givens.
    pub(super) fn edit(&mut self, cells: Cells, change: impl Fn(Cell, &mut Writing)) {
        for cell in self.givens.blanks().filter(|&cell| cells.has(cell)) {
            change(cell, &mut self.cells[cell.index()]);
        }
    }
}
