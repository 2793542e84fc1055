//! Rows into grids. A grid that is short, long or ambiguous becomes one error in its place.

use super::judged::Line;
use super::layout::{Numbered, grids_in, is_spacer, without_headings};
use super::line;
use super::{Cause, Entry, NoPuzzle, ReadError};
use crate::sudoku::{CELLS, Grid};

/// Rows that follow each other without a break are settled at the first end of a grid after this many.
const LONG_BLOCK: usize = 10 * CELLS;

#[derive(Default)]
pub struct Assembler {
    entries: Vec<Entry>,
    found_any: bool,
    pub ended: bool,
    line: u64,
    pending: Vec<Numbered>,
    /// Where in `pending` the rows since the last blank line start.
    paragraph: usize,
    /// Blank lines in a row, now and the last time that some stood inside this grid.
    gap: usize,
    inner_gap: usize,
}

impl Assembler {
    /// None stands for a line that was too long to keep.
    pub fn add(&mut self, line: Option<&str>) {
        let Some(line) = line else {
            return self.take(Line::Puzzles(vec![Err(Cause::LineTooLong)]));
        };
        if let Some(puzzle) = line.as_bytes().try_into().ok().and_then(Grid::from_ascii)
            && self.pending.is_empty()
            && !self.ended
        {
            self.line += 1;
            return self.entries.push(Ok(puzzle));
        }
        for text in line.split(['\u{2028}', '\u{2029}', '\u{b}', '\u{c}']) {
            self.take(line::judge(text));
        }
    }

    /// The entries that were completed since the last call.
    pub fn take_entries(&mut self) -> Vec<Entry> {
        self.found_any |= !self.entries.is_empty();
        std::mem::take(&mut self.entries)
    }

    pub fn finish(mut self) -> Result<Vec<Entry>, NoPuzzle> {
        self.close();
        let entries = self.take_entries();
        if self.found_any { Ok(entries) } else { Err(NoPuzzle) }
    }

    fn take(&mut self, judged: Line) {
        if self.ended {
            return;
        }
        self.line += 1;
        let line = self.line;
        match judged {
            Line::Ignored => {}
            Line::HeaderRule => {
                if self.pending.len() % 9 == 1 {
                    self.pending.pop_if(|head| is_spacer(&head.row));
                    self.paragraph = self.paragraph.min(self.pending.len());
                }
            }
            Line::Blank => {
                self.gap += 1;
                self.end_paragraph();
            }
            Line::Title => self.close(),
            Line::End => {
                self.close();
                self.ended = true;
            }
            Line::Puzzles(puzzles) => {
                self.close();
                let located =
                    |puzzle: Result<_, _>| puzzle.map_err(|cause| ReadError { line, cause });
                self.entries.extend(puzzles.into_iter().map(located));
            }
            Line::Row(row) => self.add_row(Numbered { line, row }),
        }
    }

    fn add_row(&mut self, row: Numbered) {
        let gap = std::mem::take(&mut self.gap);
        let rows = self.pending.len();
        let is_long =
            rows >= LONG_BLOCK && without_headings(self.pending.iter()).len().is_multiple_of(9);
        if is_long || rows >= LONG_BLOCK + CELLS || (self.inner_gap > 0 && gap > self.inner_gap) {
            self.close();
        }
        if gap > 0 && sure_rows(&self.pending) > 0 {
            self.inner_gap = gap;
        }
        self.pending.push(row);
        // One row with words beside it may be a title. Three running are rows with labels.
        if let Some(three) = self.pending.last_chunk_mut::<3>()
            && three.iter().all(|n| n.row.labelled)
        {
            three.iter_mut().for_each(|n| n.row.doubtful = false);
        }
    }

    /// A blank line ends a grid, or only a band or a row of one: the count of rows tells which.
    fn end_paragraph(&mut self) {
        if self.paragraph == self.pending.len() {
            return;
        }
        let (earlier, latest) = self.pending.split_at(self.paragraph);
        let (earlier, latest) = (sure_rows(earlier), sure_rows(latest));
        let is_band_with_extra_row = earlier + latest == 10 && latest <= 4;
        let runs_into_next_grid = (earlier, latest, self.pending.len()) == (6, 6, 12);
        let overflows = earlier > 0 && earlier + latest > 9 && !is_band_with_extra_row;
        let is_band_after_stray_row = (earlier, latest) == (1, 3);
        if runs_into_next_grid {
            let rows: Vec<Numbered> = self.pending.drain(..9).collect();
            self.entries.extend(grids_in(&rows).into_iter().flatten());
        } else if overflows || is_band_after_stray_row {
            let latest = self.pending.split_off(self.paragraph);
            self.give_up();
            self.pending = latest;
        }
        match grids_in(&self.pending) {
            Some(entries) => {
                self.entries.extend(entries);
                self.reset();
            }
            None if sure_rows(&self.pending) >= 9 || is_unknown_grid(&self.pending) => {
                self.give_up()
            }
            None => self.paragraph = self.pending.len(),
        }
    }

    /// No more rows can join the pending ones.
    fn close(&mut self) {
        self.end_paragraph();
        self.give_up();
    }

    fn give_up(&mut self) {
        let rows = &self.pending;
        let has_digits = |n: &&Numbered| n.row.has_digit();
        let lone_cells = rows.iter().filter(|n| n.row.fields.len() == 1).count();
        let sure = rows.iter().find(|n| !n.row.doubtful);
        let count = match sure {
            Some(_) => rows.iter().filter(|n| !n.row.doubtful || is_spacer(&n.row)).count(),
            None => rows.iter().filter(has_digits).count(),
        };
        let cause = match (sure, count) {
            _ if lone_cells > CELLS / 2 => Some(Cause::PuzzleLength(lone_cells)),
            // A few doubtful rows alone were dates or headings after all.
            (None, ..4) => None,
            (None, _) => Some(Cause::UnknownLayout),
            (Some(_), 9..) if sure_rows(rows) < 9 => Some(Cause::Margins),
            (Some(_), _) => Some(Cause::Rows(count)),
        };
        if let (Some(cause), Some(start)) = (cause, sure.or(rows.iter().find(has_digits))) {
            self.entries.push(Err(ReadError { line: start.line, cause }));
        }
        self.reset();
    }

    fn reset(&mut self) {
        self.pending.clear();
        (self.paragraph, self.inner_gap) = (0, 0);
    }
}

fn sure_rows(rows: &[Numbered]) -> usize {
    rows.iter().filter(|n| n.row.is_sure()).count()
}

/// Too many rows with digits to be the headings of a grid still to come, and none of them sure.
fn is_unknown_grid(rows: &[Numbered]) -> bool {
    let has_digits = |n: &&Numbered| n.row.fields.len() > 1 && n.row.has_digit();
    sure_rows(rows) == 0 && rows.iter().filter(has_digits).count() >= 5
}
