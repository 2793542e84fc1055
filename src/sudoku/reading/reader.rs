//! Takes the input a line at a time, and sends each line where it belongs.

use super::assembly::Assembler;
use super::cause::{Cause, NoPuzzle};
use super::characters::simplify;
use super::entry::Entry;
use super::judged::Line;
use super::layout::Numbered;
use super::ledger::Contents;
use super::line::{after_timestamp, judge};
use super::list::{Leftover, List, start_of};
use super::sections::{Place, Sections};
use super::splitting::LineSplitter;
use crate::sudoku::Grid;

#[derive(Default)]
pub struct LineReader {
    list: List,
    rows: Assembler,
    sections: Sections,
    line: u64,
    /// Blank lines at the very end move no answer, and are not worth a word.
    last_written: u64,
    end: Option<u64>,
    has_more_after_end: bool,
}

impl LineReader {
    /// None stands for a line that was too long to keep.
    pub fn add(&mut self, text: Option<&str>) {
        if self.has_ended() {
            self.has_more_after_end |= text.is_none_or(|text| !text.trim().is_empty());
            return;
        }
        let Some(text) = text else {
            self.line += 1;
            return self.take(Line::Puzzles(vec![Err(Cause::LineTooLong)]), "");
        };
        if let Some(givens) = text.as_bytes().try_into().ok().and_then(Grid::from_ascii)
            && self.rows.is_empty()
            && !self.sections.is_open()
        {
            self.line += 1;
            return self.list.add_bare(self.line, givens);
        }
        match text.split_once(OTHER_LINE_ENDS) {
            Some(_) => text.split(OTHER_LINE_ENDS).for_each(|part| self.add(Some(part))),
            None => self.add_simplified(&simplify(text)),
        }
    }

    /// Has the input said `end`? Whatever follows is not read.
    pub fn has_ended(&self) -> bool {
        self.end.is_some()
    }

    /// The entries that were completed since the last call.
    #[cfg(feature = "text")]
    pub fn take_entries(&mut self) -> Vec<Entry> {
        self.list.take_entries()
    }

    pub fn finish(mut self) -> Result<Contents, NoPuzzle> {
        self.rows.close(&mut self.list);
        self.list.finish(self.last_written, self.end.filter(|_| self.has_more_after_end))
    }

    fn add_simplified(&mut self, text: &str) {
        self.line += 1;
        match (self.sections.place_of(text), after_timestamp(text)) {
            (Place::AfterThePuzzle, _) => self.take(Line::Ignored, ""),
            (Place::InRefused, _) => self.list.extend_latest(self.line),
            (Place::Refused(cause), _) => {
                self.rows.close(&mut self.list);
                self.list.add_grid(Entry { line: self.line, puzzle: Err(cause) }.into());
            }
            (_, Some(rest)) if rest.trim().is_empty() => self.take(Line::Title, ""),
            (_, rest) => {
                let text = rest.unwrap_or(text);
                self.take(judge(text), text);
            }
        }
    }

    fn take(&mut self, judged: Line, text: &str) {
        let Self { list, rows, line, .. } = self;
        let line = *line;
        if !matches!(judged, Line::Blank | Line::End) {
            self.last_written = line;
        }
        match judged {
            Line::Ignored => list.note_skipped(line, text),
            Line::HeaderRule => rows.drop_empty_heading(),
            Line::Blank => rows.add_blank(list),
            Line::Row(row) => rows.add(Numbered { line, row, text: start_of(text).into() }, list),
            Line::ColumnNumbers => rows.close(list),
            Line::Title => {
                rows.close(list);
                list.add_leftover(Leftover::new(line, text, None));
            }
            Line::Puzzles(puzzles) => {
                rows.close(list);
                list.add_line(line, text, puzzles);
            }
            Line::End => {
                rows.close(list);
                self.end = Some(line);
            }
        }
    }
}

const OTHER_LINE_ENDS: [char; 4] = ['\u{2028}', '\u{2029}', '\u{b}', '\u{c}'];

/// All that a text holds, which is at least one entry.
pub fn read_text(text: &str) -> Result<Contents, NoPuzzle> {
    let (mut lines, mut reader) = (LineSplitter::default(), LineReader::default());
    let mut add = |line: Option<&[u8]>| reader.add(line.map(String::from_utf8_lossy).as_deref());
    lines.push(text.as_bytes(), &mut add);
    lines.finish(&mut add);
    reader.finish()
}
