//! Sudoku: the grid, reading puzzles, the solvers, and what a player is told.

mod assessment;
pub mod batch;
pub mod classic;
// Formatted narrow, by its own rustfmt.toml, because the page shows these files on phones.
#[rustfmt::skip]
mod exhibits;
pub mod fast;
mod grid;
pub mod making;
pub mod reading;
mod solvers;
mod starters;

pub use assessment::{Assessment, COUNT_CAP, Game, Outcome, Status};
pub use grid::{CELLS, Cell, Grid};
pub use solvers::{SOLVERS, Solver};
pub use starters::{STARTERS, Starter};
