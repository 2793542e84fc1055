//! Puzzles from a file's bytes, as they arrive.

use thiserror::Error;

use super::cause::NoPuzzle;
use super::entry::Entry;
use super::ledger::Contents;
use super::reader::LineReader;
use super::splitting::LineSplitter;
use crate::text::{self, NotText, Utf16Filter};

#[derive(Debug, Error, PartialEq, Eq)]
pub enum FileError {
    #[error(transparent)]
    NotText(#[from] NotText),
    #[error(transparent)]
    NoPuzzle(#[from] NoPuzzle),
}

#[derive(Default)]
pub struct FileReader {
    has_started: bool,
    utf16: Utf16Filter,
    lines: LineSplitter,
    reader: LineReader,
}

impl FileReader {
    /// Takes the next bytes, cut anywhere, and returns the entries that they complete.
    pub fn push(&mut self, bytes: &[u8]) -> Result<Vec<Entry>, NotText> {
        if !std::mem::replace(&mut self.has_started, true) {
            text::refuse_other_kinds(bytes)?;
        }
        self.read(bytes, false);
        Ok(self.reader.take_entries())
    }

    /// Has the input said `end`? Whatever follows is not read.
    pub fn has_ended(&self) -> bool {
        self.reader.has_ended()
    }

    /// The last entries, and all that was skipped.
    pub fn finish(mut self) -> Result<Contents, NoPuzzle> {
        self.read(&[], true);
        self.reader.finish()
    }

    fn read(&mut self, bytes: &[u8], is_last: bool) {
        // A line at a time, since a list may be several files joined.
        let mut add = |line: Option<&[u8]>| {
            self.reader.add(line.map(|line| text::decode(line).text).as_deref());
        };
        self.lines.push(&self.utf16.push(bytes, is_last), &mut add);
        if is_last {
            self.lines.finish(&mut add);
        }
    }
}

/// All that a file holds, which is at least one entry.
pub fn read_file(bytes: &[u8]) -> Result<Contents, FileError> {
    let mut reader = FileReader::default();
    let mut entries = reader.push(bytes)?;
    let rest = reader.finish()?;
    entries.extend(rest.entries);
    Ok(Contents { entries, ..rest })
}
