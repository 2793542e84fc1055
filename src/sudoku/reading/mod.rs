//! Puzzles from whatever text people have. `docs/reading.md` lists the rules.
//!
//! Bytes become lines (`file`, `splitting`), each line is judged alone (`line`, `row`, `fields`),
//! and rows are put together into grids (`assembly`, `layout`). It streams, so memory does not
//! grow with the input.

mod assembly;
mod characters;
mod fields;
#[cfg(feature = "text")]
mod file;
mod judged;
mod layout;
mod line;
mod row;
mod splitting;

use thiserror::Error;

use self::assembly::Assembler;
#[cfg(feature = "text")]
pub use self::file::{FileError, FileReader, read_file};
use self::splitting::LineSplitter;
use super::Grid;

/// A puzzle, or the place of one that could not be read.
pub type Entry = Result<Grid, ReadError>;

#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    pub line: u64,
    pub cause: Cause,
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Cause {
    #[error("{0} cells, where a puzzle has 81")]
    PuzzleLength(usize),
    #[error("{0} cells, where a row has 9")]
    RowLength(usize),
    #[error("the grid that starts here has {0} of 9 rows")]
    Rows(usize),
    #[error("cell {cell} is {found:?}, which is neither a digit nor a blank")]
    Stray { cell: usize, found: String },
    #[error(
        "the grid could start at more than one place; remove the empty rows or columns around it"
    )]
    Margins,
    #[error("the lines from here do not have 9 cells each; write . or 0 for every blank")]
    UnknownLayout,
    #[error("the line is longer than {} MB", splitting::MAX_LINE_BYTES / 1_000_000)]
    LineTooLong,
}

#[derive(Debug, Error, PartialEq, Eq)]
#[error("no puzzle found: one is 81 cells on a line, or 9 rows of 9, with . or 0 for a blank")]
pub struct NoPuzzle;

/// Every entry of a text that is all at hand. There is at least one.
pub fn read_text(text: &str) -> Result<Vec<Entry>, NoPuzzle> {
    let (mut lines, mut assembler) = (LineSplitter::default(), Assembler::default());
    let mut add = |line: Option<&[u8]>| assembler.add(line.map(String::from_utf8_lossy).as_deref());
    lines.push(text.as_bytes(), &mut add);
    lines.finish(&mut add);
    assembler.finish()
}
