//! For whoever solves a puzzle by hand: a grid to mark, and hints that start from the marks.

mod hint;
mod sheet;

pub use hint::{LogicHint, LogicMark, hint};
pub use sheet::LogicSheet;
