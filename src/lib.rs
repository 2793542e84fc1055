//! The rules, searches and statistics behind the Ninefold site.
//!
//! The modules are visible so that the tests and benchmarks can reach them. They are not a
//! supported API, and may change in any release.

#[doc(hidden)]
pub mod logic;
#[doc(hidden)]
pub mod magic;
#[doc(hidden)]
pub mod measure;
#[doc(hidden)]
pub mod quiz;
#[doc(hidden)]
pub mod sudoku;

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod wasm;

mod api;

pub use api::{Solved, Sudoku, UnreadableSudoku};
pub use sudoku::rating::{Grade, Level};

/// Do these nine numbers, row by row, use 1 to 9 once each, with every line adding up to 15?
///
/// ```
/// assert!(ninefold::is_magic_square([2, 7, 6, 9, 5, 1, 4, 3, 8]));
/// assert!(!ninefold::is_magic_square([5; 9]));
/// ```
pub fn is_magic_square(cells: [u8; 9]) -> bool {
    magic::Square::from_digits(cells).is_some_and(|square| magic::is_magic(&square))
}
