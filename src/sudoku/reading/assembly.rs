//! Rows into grids. A grid that is short, long or ambiguous becomes one error in its place.

use super::cause::Cause;
use super::entry::Entry;
use super::layout::{Numbered, grids_in, is_spacer, spanning, without_headings};
use super::list::{Leftover, List};
use super::sizes;
use crate::sudoku::CELLS;

/// Rows that follow each other without a break are settled at the first end of a grid after this many.
const LONG_BLOCK: usize = 10 * CELLS;
/// Fewer rows may as well be the damaged lines of a list.
const MOST_OF_A_GRID: usize = 5;

#[derive(Default)]
pub struct Assembler {
    pending: Vec<Numbered>,
    /// Where in `pending` the rows since the last blank line start.
    paragraph: usize,
    /// Blank lines in a row, now and the last time that some stood inside this grid.
    gap: usize,
    inner_gap: usize,
}

impl Assembler {
    pub fn is_empty(&self) -> bool {
        self.pending.is_empty()
    }

    pub fn add(&mut self, row: Numbered, list: &mut List) {
        let gap = std::mem::take(&mut self.gap);
        let rows = self.pending.len();
        let is_long =
            rows >= LONG_BLOCK && without_headings(self.pending.iter()).len().is_multiple_of(9);
        if is_long || rows >= LONG_BLOCK + CELLS || (self.inner_gap > 0 && gap > self.inner_gap) {
            self.close(list);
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
        if let Some(side) = self.other_size().filter(|&side| side == self.pending.len()) {
            let entry = Entry { line: self.pending[0].line, puzzle: Err(Cause::OtherSize(side)) };
            list.add_grid(spanning(entry, &self.pending));
            self.reset();
        }
    }

    pub fn add_blank(&mut self, list: &mut List) {
        self.gap += 1;
        if self.other_size().is_none() {
            self.end_paragraph(list);
        }
    }

    /// A Markdown table must have a heading, even if that is empty.
    pub fn drop_empty_heading(&mut self) {
        if self.pending.len() % 9 == 1 {
            self.pending.pop_if(|head| is_spacer(&head.row));
            self.paragraph = self.paragraph.min(self.pending.len());
        }
    }

    /// No more rows can join the pending ones.
    pub fn close(&mut self, list: &mut List) {
        self.end_paragraph(list);
        self.give_up(list);
    }

    fn other_size(&self) -> Option<usize> {
        sizes::of_rows(self.pending.iter().map(|n| n.row.other_size))
    }

    /// A blank line ends a grid, or only a band or a row of one: the count of rows tells which.
    fn end_paragraph(&mut self, list: &mut List) {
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
            grids_in(&rows).into_iter().flatten().for_each(|grid| list.add_grid(grid));
        } else if overflows || is_band_after_stray_row {
            let latest = self.pending.split_off(self.paragraph);
            self.give_up(list);
            self.pending = latest;
        }
        match is_like_a_grid(&self.pending).then(|| grids_in(&self.pending)).flatten() {
            Some(grids) => {
                grids.into_iter().for_each(|grid| list.add_grid(grid));
                self.reset();
            }
            None if sure_rows(&self.pending) >= 9 || is_unknown_grid(&self.pending) => {
                self.give_up(list)
            }
            None => self.paragraph = self.pending.len(),
        }
    }

    fn give_up(&mut self, list: &mut List) {
        let rows = &self.pending;
        let mut error = fault_of(rows).map(|entry| spanning(entry, rows));
        if let Some(error) = error.take_if(|_| is_like_a_grid(rows)) {
            list.add_grid(error);
        } else {
            for Numbered { line, text, .. } in rows {
                let alone = error.take_if(|error| error.entry.line == *line);
                list.add_leftover(Leftover::new(*line, text, alone));
            }
        }
        self.reset();
    }

    fn reset(&mut self) {
        self.pending.clear();
        (self.paragraph, self.inner_gap) = (0, 0);
    }
}

/// What is wrong with these rows as a grid. None for a few dates or headings.
fn fault_of(rows: &[Numbered]) -> Option<Entry> {
    let has_digits = |n: &&Numbered| n.row.has_digit();
    let sure = rows.iter().find(|n| !n.row.doubtful && n.row.lone_cell.is_none());
    let count = match sure {
        Some(_) => rows.iter().filter(|n| !n.row.doubtful || is_spacer(&n.row)).count(),
        None => rows.iter().filter(has_digits).count(),
    };
    let cause = match (sure, count) {
        _ if lone_cells(rows) > CELLS / 2 => Cause::PuzzleLength(lone_cells(rows)),
        (None, ..4) => return None,
        (None, _) => Cause::UnknownLayout,
        (Some(only), 1) if !only.row.is_row_shaped => match sizes::of_run(only.text.trim()) {
            Some(side) => Cause::OtherSize(side),
            None => Cause::PuzzleLength(only.row.fields.len()),
        },
        (Some(_), 9..) if sure_rows(rows) < 9 => Cause::Margins,
        (Some(_), 9..) if !is_like_a_grid(rows) => Cause::UnknownLayout,
        (Some(_), _) => Cause::Rows(count),
    };
    Some(Entry { line: sure.or(rows.iter().find(has_digits))?.line, puzzle: Err(cause) })
}

fn sure_rows(rows: &[Numbered]) -> usize {
    rows.iter().filter(|n| n.row.is_sure()).count()
}

fn lone_cells(rows: &[Numbered]) -> usize {
    rows.iter().filter(|n| n.row.lone_cell.is_some()).count()
}

fn is_like_a_grid(rows: &[Numbered]) -> bool {
    let shaped = rows.iter().filter(|n| n.row.is_row_shaped).count();
    shaped >= MOST_OF_A_GRID || lone_cells(rows) > CELLS / 2
}

/// Too many rows with digits to be the headings of a grid still to come, and none of them sure.
fn is_unknown_grid(rows: &[Numbered]) -> bool {
    let has_digits = |n: &&Numbered| n.row.fields.len() > 1 && n.row.has_digit();
    sure_rows(rows) == 0 && rows.iter().filter(has_digits).count() >= MOST_OF_A_GRID
}
