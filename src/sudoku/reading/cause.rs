//! Why a puzzle could not be read.

use thiserror::Error;

use super::splitting::MAX_LINE_BYTES;

const ONLY_CLASSIC: &str = "only classic 9×9 sudoku is solved here";

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Cause {
    #[error("{}, where a puzzle has 81", cells(*.0))]
    PuzzleLength(usize),
    #[error("{}, where a row has 9", cells(*.0))]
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
    #[error("the line is longer than {} MB", MAX_LINE_BYTES / 1_000_000)]
    LineTooLong,
    #[error("no puzzle where the other lines have theirs")]
    Missing,
    #[error("{0:?} stands where the other lines have their puzzle")]
    InItsPlace(String),
    #[error("a spreadsheet has rounded the puzzle to {0:?}; format its column as text")]
    Rounded(String),
    #[error("this is a variant ({0}); {ONLY_CLASSIC}")]
    Variant(String),
    #[error("this is a {0}×{0} sudoku; {ONLY_CLASSIC}")]
    OtherSize(usize),
    #[error("this puzzle rests on its pencil marks (a Sukaku), not on givens; {ONLY_CLASSIC}")]
    OnlyMarks,
    #[error("this code from {0} is cut short or damaged")]
    DamagedCode(&'static str),
    #[error("this is {0}, which is not read here; copy the puzzle as 81 cells")]
    Unsupported(&'static str),
    #[error(
        "this link holds no puzzle that is read here; open it, and copy the puzzle as 81 cells"
    )]
    EmptyLink,
}

impl Cause {
    pub fn is_variant(&self) -> bool {
        matches!(self, Self::Variant(_) | Self::OtherSize(_))
    }
}

fn cells(count: usize) -> String {
    if count == 1 { "1 cell".into() } else { format!("{count} cells") }
}

/// Enough of someone's text to recognise it by in a message.
pub fn excerpt(text: &str) -> String {
    text.chars().take(20).collect()
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    pub line: u64,
    pub cause: Cause,
}

#[derive(Debug, Error, PartialEq, Eq)]
#[error("no puzzle found: one is 81 cells on a line, or 9 rows of 9, with . or 0 for a blank")]
pub struct NoPuzzle;
