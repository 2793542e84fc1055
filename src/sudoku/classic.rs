//! The classic search: fill the blank with the fewest candidates, and undo on failure.

use super::{Cell, Grid};

#[derive(Debug, PartialEq, Eq)]
pub enum Solutions {
    /// These cells repeat a digit in a row, column or box.
    Duplicates(Vec<Cell>),
    None,
    One(Grid),
    /// Two of them.
    Several(Grid, Grid),
}

/// Solves the puzzle, and searches on to prove that the solution is the only one.
pub fn solve(puzzle: &Grid) -> Solutions {
    let duplicates = puzzle.conflicts();
    if !duplicates.is_empty() {
        return Solutions::Duplicates(duplicates);
    }
    let mut search = Search::from(puzzle);
    search.fill(&mut puzzle.blanks().collect::<Vec<_>>());
    match search.found[..] {
        [] => Solutions::None,
        [only] => Solutions::One(only),
        [first, second, ..] => Solutions::Several(first, second),
    }
}

/// A set of digits: bit 0 stands for 1.
type Digits = u16;
const ALL_DIGITS: Digits = 0x1FF;

struct Search {
    grid: Grid,
    free_in_row: [Digits; 9],
    free_in_column: [Digits; 9],
    free_in_block: [Digits; 9],
    found: Vec<Grid>,
}

impl Search {
    fn from(puzzle: &Grid) -> Self {
        let mut search = Self {
            grid: *puzzle,
            free_in_row: [ALL_DIGITS; 9],
            free_in_column: [ALL_DIGITS; 9],
            free_in_block: [ALL_DIGITS; 9],
            found: Vec::new(),
        };
        for cell in Cell::all() {
            if let Some(digit) = puzzle.get(cell) {
                search.toggle(cell, digit);
            }
        }
        search
    }

    fn candidates(&self, cell: Cell) -> Digits {
        self.free_in_row[cell.row()]
            & self.free_in_column[cell.column()]
            & self.free_in_block[cell.block()]
    }

    /// Takes a digit from the cell's three units, or gives it back.
    fn toggle(&mut self, cell: Cell, digit: u8) {
        let bit = 1 << (digit - 1);
        self.free_in_row[cell.row()] ^= bit;
        self.free_in_column[cell.column()] ^= bit;
        self.free_in_block[cell.block()] ^= bit;
    }

    /// Tries every way to fill the blanks, until two solutions are known.
    fn fill(&mut self, blanks: &mut Vec<Cell>) {
        let Some(place) = self.most_constrained(blanks) else {
            self.found.push(self.grid);
            return;
        };
        let cell = blanks.remove(place);
        let mut untried = self.candidates(cell);
        while untried != 0 && self.found.len() < 2 {
            let digit = untried.trailing_zeros() as u8 + 1;
            untried &= untried - 1;
            self.grid.set(cell, Some(digit));
            self.toggle(cell, digit);
            self.fill(blanks);
            self.toggle(cell, digit);
        }
        blanks.insert(place, cell);
    }

    /// Where in `blanks` the first cell with the fewest candidates is. A forced cell is as good.
    fn most_constrained(&self, blanks: &[Cell]) -> Option<usize> {
        let mut best: Option<(usize, u32)> = None;
        for (place, &cell) in blanks.iter().enumerate() {
            let choices = self.candidates(cell).count_ones();
            if choices <= 1 {
                return Some(place);
            }
            if best.is_none_or(|(_, fewest)| choices < fewest) {
                best = Some((place, choices));
            }
        }
        best.map(|(place, _)| place)
    }
}
