//! The solvers of the bonus rounds, by name.

use super::Grid;
use super::exhibits::helpers::Board;
use super::exhibits::{bit_masks, eight_lanes, fewest_candidates, popcount_table, scanning};

pub struct Solver {
    /// The name of its file.
    pub id: &'static str,
    pub name: &'static str,
    /// The text of the file that `count` was compiled from.
    pub source: &'static str,
    /// How many solutions these puzzles have between them. They must have no duplicate givens.
    pub count: fn(&[Grid]) -> u32,
}

macro_rules! solver {
    ($file:ident, $name:literal, each $state:expr) => {
        solver!($file, $name, |all| all.iter().map(|one| $file::count(&mut $state(one.0))).sum())
    };
    ($file:ident, $name:literal, $count:expr) => {
        Solver {
            id: stringify!($file),
            name: $name,
            source: include_str!(concat!("exhibits/", stringify!($file), ".rs")),
            count: $count,
        }
    };
}

pub static SOLVERS: [Solver; 5] = [
    solver!(scanning, "scanning", each std::convert::identity),
    solver!(bit_masks, "bit masks", each Board::new),
    solver!(fewest_candidates, "classic search", each Board::new),
    solver!(popcount_table, "popcount table", each Board::new),
    solver!(eight_lanes, "fast solver", eight_lanes::count),
];

impl Solver {
    pub fn find(id: &str) -> Option<&'static Self> {
        SOLVERS.iter().find(|solver| solver.id == id)
    }
}
