//! Where a game stands: what "Check" reports, and what "Solve" fills in.

use serde::{Deserialize, Serialize};

use super::{Cell, Grid, Solutions, classic};

/// A puzzle, and what the player has written into its blanks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Game {
    pub givens: Grid,
    pub entries: Grid,
}

/// What can be seen without a search.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Status {
    pub digits: Grid,
    pub conflicts: Vec<Cell>,
    pub blanks: usize,
    pub solved: bool,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Assessment {
    pub outcome: Outcome,
    /// The outcome is that of the givens and the entries together.
    pub with_entries: bool,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Outcome {
    Duplicates {
        cells: Vec<Cell>,
    },
    NoSolution,
    /// `mistakes` are the entries that are not in the solution.
    Unique {
        solution: Grid,
        mistakes: Vec<Cell>,
    },
    /// One solution, and the cells where another differs from it.
    Several {
        solution: Grid,
        open: Vec<Cell>,
    },
}

impl Game {
    fn digits(&self) -> Grid {
        self.givens.or(&self.entries)
    }

    pub fn status(&self) -> Status {
        let digits = self.digits();
        let (conflicts, blanks) = (digits.conflicts(), digits.blanks().count());
        Status { digits, solved: blanks == 0 && conflicts.is_empty(), conflicts, blanks }
    }

    /// Givens that have one solution decide which entries are right. Where they leave room, as on
    /// an empty board that a puzzle is being typed into, the entries count as givens too.
    pub fn assess(&self) -> Assessment {
        let digits = self.digits();
        let of_givens = classic::solve(&self.givens);
        let with_entries = matches!(of_givens, Solutions::Several(..)) && digits != self.givens;
        let outcome = match if with_entries { classic::solve(&digits) } else { of_givens } {
            Solutions::Duplicates(cells) => Outcome::Duplicates { cells },
            Solutions::None => Outcome::NoSolution,
            Solutions::One(solution) => {
                Outcome::Unique { solution, mistakes: digits.departures_from(&solution) }
            }
            Solutions::Several(solution, other) => {
                Outcome::Several { solution, open: solution.departures_from(&other) }
            }
        };
        Assessment { outcome, with_entries }
    }
}
