//! Sudoku: the grid, reading puzzles, the solvers, the techniques that people use, and play.

mod assessment;
pub mod batch;
mod candidates;
pub mod classic;
pub mod fast;
pub mod generator;
pub mod grade;
mod grid;
pub mod making;
pub mod play;
pub mod practice;
pub mod rating;
pub mod reading;
mod sets;
pub mod techniques;
mod unit;

pub use assessment::{Assessment, COUNT_CAP, Game, Outcome, Status};
pub use candidates::{Candidate, Candidates};
pub use grid::{CELLS, Cell, Grid};
pub use sets::{Cells, Digits};
pub use unit::Unit;
