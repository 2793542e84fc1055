//! The classic search: fill the blank with the fewest candidates, and undo on failure.
//!
//! It goes a step at a time, so that the page can show it. It is also the fast solver's oracle.

use serde::Serialize;

use super::{Cell, Grid};

/// A set of digits: bit 0 stands for 1.
type Digits = u16;
const ALL_DIGITS: Digits = 0x1FF;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Step {
    /// The cell had one candidate, or one that was not yet tried.
    Forced {
        cell: Cell,
        digit: u8,
    },
    Guessed {
        cell: Cell,
        digit: u8,
        others: u32,
    },
    /// The cell has no candidate.
    DeadEnd {
        cell: Cell,
    },
    Erased {
        cell: Cell,
        digit: u8,
    },
    Solved,
    Exhausted,
}

/// A cell that the search has taken from the blanks.
struct Choice {
    cell: Cell,
    /// Where it stood among them.
    place: usize,
    untried: Digits,
}

pub struct Search {
    pub grid: Grid,
    pub guesses: u64,
    /// Dead ends, each of which sends the search back to its last guess.
    pub backtracks: u64,
    free_in_row: [Digits; 9],
    free_in_column: [Digits; 9],
    free_in_block: [Digits; 9],
    blanks: Vec<Cell>,
    trail: Vec<Choice>,
    retreating: bool,
}

/// The puzzle's solutions, found as they are asked for.
pub fn solutions(puzzle: &Grid) -> impl Iterator<Item = Grid> + use<> {
    let mut search = Search::new(puzzle);
    std::iter::from_fn(move || {
        loop {
            match search.step() {
                Step::Solved => return Some(search.grid),
                Step::Exhausted => return None,
                _ => {}
            }
        }
    })
}

impl Search {
    pub fn new(puzzle: &Grid) -> Self {
        let mut search = Self {
            grid: *puzzle,
            guesses: 0,
            backtracks: 0,
            free_in_row: [ALL_DIGITS; 9],
            free_in_column: [ALL_DIGITS; 9],
            free_in_block: [ALL_DIGITS; 9],
            blanks: puzzle.blanks().collect(),
            trail: Vec::new(),
            retreating: false,
        };
        for cell in Cell::all() {
            if let Some(digit) = puzzle.get(cell) {
                // A repeated given ends the search before it starts.
                search.retreating |= search.candidates(cell) & 1 << (digit - 1) == 0;
                search.toggle(cell, digit);
            }
        }
        search
    }

    pub fn step(&mut self) -> Step {
        if self.retreating { self.retreat() } else { self.advance() }
    }

    /// The cells whose digit is a guess with something else left to try.
    pub fn open_guesses(&self) -> Vec<Cell> {
        self.trail.iter().filter(|choice| choice.untried != 0).map(|choice| choice.cell).collect()
    }

    fn advance(&mut self) -> Step {
        let Some(place) = self.most_constrained() else {
            self.retreating = true;
            return Step::Solved;
        };
        let cell = self.blanks[place];
        let untried = self.candidates(cell);
        if untried == 0 {
            self.retreating = true;
            self.backtracks += 1;
            return Step::DeadEnd { cell };
        }
        self.blanks.remove(place);
        self.try_next(Choice { cell, place, untried })
    }

    fn retreat(&mut self) -> Step {
        let Some(choice) = self.trail.pop() else { return Step::Exhausted };
        let Choice { cell, place, untried } = choice;
        let Some(digit) = self.grid.get(cell) else { return self.try_next(choice) };
        self.grid.set(cell, None);
        self.toggle(cell, digit);
        if untried == 0 {
            self.blanks.insert(place, cell)
        } else {
            self.trail.push(choice)
        }
        Step::Erased { cell, digit }
    }

    fn try_next(&mut self, choice: Choice) -> Step {
        let Choice { cell, untried, .. } = choice;
        let digit = untried.trailing_zeros() as u8 + 1;
        let untried = untried & (untried - 1);
        self.grid.set(cell, Some(digit));
        self.toggle(cell, digit);
        self.trail.push(Choice { untried, ..choice });
        self.retreating = false;
        if untried == 0 {
            return Step::Forced { cell, digit };
        }
        self.guesses += 1;
        Step::Guessed { cell, digit, others: untried.count_ones() }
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

    /// Where in `blanks` the first cell with the fewest candidates is. A forced cell is as good.
    fn most_constrained(&self) -> Option<usize> {
        let mut best: Option<(usize, u32)> = None;
        for (place, &cell) in self.blanks.iter().enumerate() {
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
