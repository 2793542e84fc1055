//! Sudoku: the grid, reading puzzles, the solvers, the techniques that people use, and play.

mod assessment;
pub mod batch;
mod candidates;
pub mod classic;
// Formatted narrow, by its own rustfmt.toml, because the page shows these files on phones.
#[rustfmt::skip]
mod exhibits;
pub mod fast;
pub mod generator;
pub mod grade;
mod grid;
pub mod making;
pub mod play;
pub mod rating;
pub mod reading;
mod sets;
mod solvers;
pub mod techniques;
mod unit;

pub use assessment::{Assessment, COUNT_CAP, Game, Outcome, Status};
pub use candidates::{Candidate, Candidates};
pub use grid::{CELLS, Cell, Grid};
pub use sets::{Cells, Digits};
pub use solvers::{SOLVERS, Solver};
pub use unit::Unit;
