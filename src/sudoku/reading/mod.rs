//! Puzzles from whatever text people have. `docs/reading.md` lists the rules.
//!
//! Bytes become lines (`decoding`), each line is judged alone (`line`, `row`, `fields`), and rows
//! are put together into grids (`assembly`, `layout`).
//! It streams, so memory does not grow with the input.

mod assembly;
mod characters;
mod decoding;
mod fields;
mod layout;
mod line;
mod row;

use thiserror::Error;

use self::assembly::Assembler;
use self::decoding::Decoder;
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
    #[error("the line is longer than {} MB", decoding::MAX_LINE_BYTES / 1_000_000)]
    LineTooLong,
}

#[derive(Debug, Error, PartialEq, Eq)]
#[error("no puzzle found: one is 81 cells on a line, or 9 rows of 9, with . or 0 for a blank")]
pub struct NoPuzzle;

#[derive(Default)]
pub struct Reader {
    decoder: Decoder,
    assembler: Assembler,
    found_any: bool,
}

impl Reader {
    /// Takes the next bytes, cut anywhere, and returns the entries that they complete.
    pub fn push(&mut self, bytes: &[u8]) -> Vec<Entry> {
        self.decoder.push(bytes, &mut |line| self.assembler.add(line));
        self.take_entries()
    }

    /// Has the input said `end`? Whatever follows is not read.
    pub fn has_ended(&self) -> bool {
        self.assembler.ended
    }

    pub fn finish(mut self) -> Result<Vec<Entry>, NoPuzzle> {
        self.decoder.finish(&mut |line| self.assembler.add(line));
        self.assembler.close();
        let entries = self.take_entries();
        if self.found_any { Ok(entries) } else { Err(NoPuzzle) }
    }

    fn take_entries(&mut self) -> Vec<Entry> {
        self.found_any |= !self.assembler.entries.is_empty();
        std::mem::take(&mut self.assembler.entries)
    }
}

/// Every entry of a text that is all at hand. There is at least one.
pub fn read_all(bytes: &[u8]) -> Result<Vec<Entry>, NoPuzzle> {
    let mut reader = Reader::default();
    let mut entries = reader.push(bytes);
    entries.extend(reader.finish()?);
    Ok(entries)
}
