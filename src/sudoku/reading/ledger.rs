//! The account of the input's lines. Whichever belongs to no entry is counted as skipped, so none
//! can vanish, whatever the rest of the reader makes of it.

use std::ops::RangeInclusive;

use super::cause::NoPuzzle;
use super::entry::Entry;
use crate::english::listed;

const LINES_NAMED: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub entries: Vec<Entry>,
    pub skipped: Skipped,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Skipped {
    pub count: u64,
    /// The first few.
    pub lines: Vec<u64>,
    /// The line that said `end`, if more followed it.
    pub early_end: Option<u64>,
}

impl Skipped {
    /// What to tell the user, unless every line was read.
    pub fn note(&self) -> Option<String> {
        let more = self.count - self.lines.len() as u64;
        let named = self.lines.iter().map(u64::to_string);
        let lines = listed(named.chain((more > 0).then(|| format!("{more} more"))), "and");
        let skipped = match self.count {
            0 => None,
            1 => Some(format!("skipped 1 line with no puzzle: line {lines}")),
            count => Some(format!("skipped {count} lines with no puzzle: lines {lines}")),
        };
        let ended = self.early_end.map(|line| format!("read nothing after “end” on line {line}"));
        let parts: Vec<String> = skipped.into_iter().chain(ended).collect();
        (!parts.is_empty()).then(|| parts.join("; "))
    }
}

/// An entry, and the lines that it takes up.
pub struct Placed {
    pub entry: Entry,
    pub lines: RangeInclusive<u64>,
}

impl From<Entry> for Placed {
    fn from(entry: Entry) -> Self {
        Self { lines: entry.line..=entry.line, entry }
    }
}

#[derive(Default)]
pub struct Ledger {
    contents: Contents,
    /// Every line up to this one is accounted for.
    accounted: u64,
}

impl Ledger {
    pub fn is_empty(&self) -> bool {
        self.accounted == 0
    }

    pub fn add(&mut self, Placed { entry, lines }: Placed) {
        self.skip_through(lines.start() - 1);
        self.accounted = self.accounted.max(*lines.end());
        self.contents.entries.push(entry);
    }

    /// The latest entry runs on to this line.
    pub fn extend_latest(&mut self, line: u64) {
        self.accounted = line;
    }

    /// The entries that were added since the last call.
    #[cfg(feature = "text")]
    pub fn take_entries(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.contents.entries)
    }

    pub fn finish(mut self, last_line: u64, early_end: Option<u64>) -> Result<Contents, NoPuzzle> {
        if self.is_empty() {
            return Err(NoPuzzle);
        }
        self.skip_through(last_line);
        self.contents.skipped.early_end = early_end;
        Ok(self.contents)
    }

    fn skip_through(&mut self, last: u64) {
        if last > self.accounted {
            let Skipped { count, lines, .. } = &mut self.contents.skipped;
            *count += last - self.accounted;
            lines.extend((self.accounted + 1..=last).take(LINES_NAMED - lines.len()));
        }
    }
}
