//! Where a game stands: what "Check" reports, and what "Solve" fills in.

use serde::{Deserialize, Serialize};

use super::{CELLS, Cell, Grid, fast};

/// Solutions are counted up to this many.
pub const COUNT_CAP: u32 = 1000;
/// No puzzle with fewer has one solution (McGuire, Tugemann and Civario, 2012).
const FEWEST_GIVENS: usize = 17;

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
    /// How many more of each digit the grid needs.
    pub left: [usize; 9],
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
    /// Two of them, and the cells where they differ. A `capped` count is a lower bound.
    Several {
        count: u32,
        capped: bool,
        solution: Grid,
        other: Grid,
        open: Vec<Cell>,
        /// Blanks that spoil an otherwise symmetric pattern: likely places of missing givens.
        gaps: Vec<Cell>,
    },
}

impl Game {
    pub fn digits(&self) -> Grid {
        self.givens.or(&self.entries)
    }

    pub fn status(&self) -> Status {
        let digits = self.digits();
        let (conflicts, blanks) = (digits.conflicts(), digits.blanks().count());
        let placed = |digit| Cell::all().filter(|&cell| digits.get(cell) == Some(digit)).count();
        let left = std::array::from_fn(|index| 9usize.saturating_sub(placed(index as u8 + 1)));
        Status { digits, left, solved: blanks == 0 && conflicts.is_empty(), conflicts, blanks }
    }

    /// Givens that have one solution decide which entries are right. Where they leave room, as on
    /// an empty board that a puzzle is being typed into, the entries count as givens too.
    pub fn assess(&self) -> Assessment {
        let digits = self.digits();
        let of_givens = outcome(&self.givens, &digits);
        let with_entries = matches!(of_givens, Outcome::Several { .. }) && digits != self.givens;
        let outcome = if with_entries { outcome(&digits, &digits) } else { of_givens };
        Assessment { outcome, with_entries }
    }
}

fn outcome(puzzle: &Grid, digits: &Grid) -> Outcome {
    let cells = puzzle.conflicts();
    if !cells.is_empty() {
        return Outcome::Duplicates { cells };
    }
    let fast::Found { count, solutions: [solution, other], .. } =
        fast::solve_all(&[*puzzle], COUNT_CAP)[0];
    match count {
        0 => Outcome::NoSolution,
        1 => Outcome::Unique { solution, mistakes: digits.departures_from(&solution) },
        _ => {
            let open = solution.departures_from(&other);
            Outcome::Several {
                count,
                capped: count == COUNT_CAP,
                solution,
                other,
                open,
                gaps: gaps(puzzle),
            }
        }
    }
}

fn gaps(puzzle: &Grid) -> Vec<Cell> {
    let gaps: Vec<_> =
        puzzle.blanks().filter(|cell| puzzle.get(cell.opposite()).is_some()).collect();
    let could_be_whole = CELLS - puzzle.blanks().count() + gaps.len() >= FEWEST_GIVENS;
    if gaps.len() <= 2 && could_be_whole { gaps } else { Vec::new() }
}
