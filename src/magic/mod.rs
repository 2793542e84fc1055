//! The 3×3 magic square, the checkers that recognise it, and the input they are timed on.

mod catalog;
// Formatted narrow, by its own rustfmt.toml, because the page shows these files on phones.
#[rustfmt::skip]
mod checkers;
mod input;
mod inspection;
mod listing;
mod square;

pub use catalog::{CHECKERS, Checker, UnknownChecker};
pub use input::{Input, Order, SLICE_LEN, Slice};
pub use inspection::{Finding, Inspection, inspect, is_magic};
pub use listing::{Helper, Listing};
pub use square::{CANDIDATES, Square, SquareError};
