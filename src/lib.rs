//! The core of the Ninefold site: magic squares, sudoku and logic puzzles.
//!
//! What is documented here keeps working in later releases. The hidden modules are visible only so
//! that the wasm crates and the tests can reach them, and may change at any time.

#![warn(missing_docs)]

#[cfg(feature = "logic")]
#[doc(hidden)]
pub mod logic;
#[cfg(feature = "magic")]
#[doc(hidden)]
pub mod magic;
#[cfg(feature = "measure")]
#[doc(hidden)]
pub mod measure;
#[cfg(feature = "quiz")]
#[doc(hidden)]
pub mod quiz;
#[cfg(feature = "sudoku")]
#[doc(hidden)]
pub mod sudoku;
#[cfg(feature = "text")]
#[doc(hidden)]
pub mod text;

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod js;

#[cfg(feature = "sudoku")]
mod api;
#[cfg(any(feature = "logic", feature = "sudoku"))]
mod english;

#[cfg(feature = "sudoku")]
pub use api::{Solved, Sudoku, UnreadableSudoku};
#[cfg(feature = "logic")]
pub use logic::{LogicError, LogicSolution, LogicSolved, LogicVerdict};
#[cfg(feature = "sudoku")]
pub use sudoku::{grade::Grade, rating::Level};

/// Do these nine numbers, row by row, use 1 to 9 once each, with every line adding up to 15?
///
/// ```
/// assert!(ninefold::is_magic_square([2, 7, 6, 9, 5, 1, 4, 3, 8]));
/// assert!(!ninefold::is_magic_square([5; 9]));
/// ```
#[cfg(feature = "magic")]
pub fn is_magic_square(cells: [u8; 9]) -> bool {
    magic::Square::from_digits(cells).is_some_and(|square| magic::is_magic(&square))
}

/// The verdict and the solutions of a puzzle in the language of `docs/logic.md`.
///
/// ```
/// use ninefold::{LogicVerdict, solve_logic};
///
/// let solved = solve_logic(
///     "suspects: Ann, Bob
///      The thief is one of suspects.
///      Ann says: Bob is the thief.
///      Fact: Ann is lying.",
/// )?;
/// assert_eq!(solved.verdict, LogicVerdict::Unique);
/// assert_eq!(solved.solutions[0].values, [("thief".into(), "Ann".into())]);
///
/// assert_eq!(solve_logic("1. True.\n2. Statement 3 is false.").unwrap_err().line, 2);
/// # Ok::<(), ninefold::LogicError>(())
/// ```
#[cfg(feature = "logic")]
pub fn solve_logic(text: &str) -> Result<LogicSolved, LogicError> {
    logic::solve(text)
}
