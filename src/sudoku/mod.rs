//! Sudoku: the grid, reading one from text, the classic search, and what a player is told.

mod assessment;
pub mod classic;
mod grid;
mod reading;
mod starters;

pub use assessment::{Assessment, Game, Outcome, Status};
pub use classic::Solutions;
pub use grid::{CELLS, Cell, Grid};
pub use reading::ReadError;
pub use starters::{STARTERS, Starter};
