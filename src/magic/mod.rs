//! The 3×3 magic square, the checkers that recognise it, and the input they are timed on.

mod audit;
mod catalog;
// Formatted narrow, by its own rustfmt.toml, because the page shows these files on phones.
#[rustfmt::skip]
mod checkers;
mod contest;
mod funnel;
mod input;
mod inspection;
mod square;

pub use audit::{Audit, Findings};
pub use catalog::{CHECKERS, Checker, UnknownChecker};
pub use contest::{CheckerContest, RunnableChecker, is_interpreted};
pub use funnel::FunnelCounter;
pub use input::{Input, SLICE_LEN, Slice};
pub use inspection::{Finding, Inspection, inspect, is_magic, magic_squares};
pub use square::{CANDIDATES, Square, SquareError};
