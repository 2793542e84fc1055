//! Rows into grids. A grid that is short, long or ambiguous becomes one error in its place.

use super::decoding::text_of;
use super::line::{self, Line};
use super::row::{Field, Row, cells_of};
use super::{Cause, Entry, ReadError};
use crate::sudoku::{CELLS, Grid};

/// Rows that follow each other without a break are settled this many at a time.
const MAX_PENDING_ROWS: usize = 9 * CELLS * 10;

struct Numbered {
    line: u64,
    row: Row,
}

#[derive(Default)]
pub struct Assembler {
    pub entries: Vec<Entry>,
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
    pub fn add(&mut self, bytes: Option<&[u8]>) {
        let Some(bytes) = bytes else {
            return self.take(Line::Puzzles(vec![Err(Cause::LineTooLong)]));
        };
        if let Some(puzzle) = bytes.try_into().ok().and_then(Grid::from_ascii)
            && self.pending.is_empty()
            && !self.ended
        {
            self.line += 1;
            return self.entries.push(Ok(puzzle));
        }
        for text in text_of(bytes).split(['\u{2028}', '\u{2029}', '\u{b}', '\u{c}']) {
            self.take(line::judge(text));
        }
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
        if self.pending.len() >= MAX_PENDING_ROWS || (self.inner_gap > 0 && gap > self.inner_gap) {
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
        if runs_into_next_grid {
            let rows: Vec<Numbered> = self.pending.drain(..9).collect();
            self.entries.extend(grids_in(&rows).into_iter().flatten());
        } else if earlier > 0 && earlier + latest > 9 && !is_band_with_extra_row {
            let latest = self.pending.split_off(self.paragraph);
            self.give_up();
            self.pending = latest;
        }
        match grids_in(&self.pending) {
            Some(entries) => {
                self.entries.extend(entries);
                self.reset();
            }
            None if sure_rows(&self.pending) >= 9 => self.give_up(),
            None => self.paragraph = self.pending.len(),
        }
    }

    /// No more rows can join the pending ones.
    pub fn close(&mut self) {
        self.end_paragraph();
        self.give_up();
    }

    fn give_up(&mut self) {
        let rows = &self.pending;
        let has_digits =
            |n: &&Numbered| n.row.fields.len() == 9 && n.row.fields.iter().any(Field::is_digit);
        let lone_cells = rows.iter().filter(|n| n.row.fields.len() == 1).count();
        let first = rows.iter().find(|n| !n.row.doubtful);
        let count = match first {
            Some(_) => rows.iter().filter(|n| !n.row.doubtful || is_spacer(&n.row)).count(),
            None => rows.iter().filter(has_digits).count(),
        };
        // A few doubtful rows alone were dates or headings after all.
        let cause = match count {
            _ if lone_cells > CELLS / 2 => Some(Cause::PuzzleLength(lone_cells)),
            ..3 if first.is_none() => None,
            9.. if sure_rows(rows) < 9 => Some(Cause::Margins),
            _ => Some(Cause::Rows(count)),
        };
        if let (Some(cause), Some(start)) = (cause, first.or(rows.first())) {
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
    rows.iter().filter(|n| !n.row.doubtful && !n.row.is_all_strokes).count()
}

fn is_spacer(row: &Row) -> bool {
    row.fields.iter().all(|field| *field == Field::Empty)
}

/// The rows as whole grids, if there is a way to make them so.
fn grids_in(pending: &[Numbered]) -> Option<Vec<Entry>> {
    if pending.iter().all(|n| n.row.fields.len() == 1) {
        return one_cell_a_line(pending);
    }
    // `---|---|---` is a row only in a grid whose other rows have dashes for blanks.
    let is_blank_mark =
        |stroke| pending.iter().any(|n| !n.row.is_all_strokes && n.row.stroke == stroke);
    let strokes =
        [Some('-'), Some('_'), Some('*')].map(|stroke| stroke.filter(|_| is_blank_mark(stroke)));
    let rows: Vec<&Numbered> = pending
        .iter()
        .filter(|n| !n.row.is_all_strokes || strokes.contains(&n.row.stroke))
        .collect();

    // With spacers on both sides of fewer than nine rows, either could be part of the grid.
    let above = rows.iter().take_while(|n| is_spacer(&n.row)).count();
    let below = rows.iter().rev().take_while(|n| is_spacer(&n.row)).count();
    if above > 0 && below > 0 && rows.len() > 9 && rows.len() < 9 + above + below {
        return None;
    }

    let mut between_grids_dropped = Vec::new();
    for &numbered in &rows {
        if between_grids_dropped.len() % 9 != 0 || !numbered.row.doubtful {
            between_grids_dropped.push(numbered);
        }
    }
    let last_nine = rows[rows.len().saturating_sub(9)..].to_vec();
    let only_doubt_above = rows[..rows.len() - last_nine.len()].iter().all(|n| n.row.doubtful);
    let sure = rows.iter().copied().filter(|n| !n.row.doubtful && !n.row.is_all_strokes).collect();
    let has_cells =
        |n: &&Numbered| n.row.fields.iter().any(|field| matches!(field, Field::Cell(_)));
    let has_grid = rows.iter().filter(|n| n.row.fields.len() >= 8).any(has_cells);
    let readings =
        [between_grids_dropped, rows, if only_doubt_above { last_nine } else { Vec::new() }, sure];
    let whole =
        readings.into_iter().find(|rows| has_grid && !rows.is_empty() && rows.len() % 9 == 0)?;
    Some(whole.chunks(9).map(grid_of).collect())
}

/// As a pretty-printer or a copied web table gives it.
fn one_cell_a_line(pending: &[Numbered]) -> Option<Vec<Entry>> {
    let puzzle = |cells: &[Numbered]| {
        let fields: Vec<Field> = cells.iter().map(|n| n.row.fields[0].clone()).collect();
        cells_of(&fields).map(Grid).map_err(|cause| ReadError { line: cells[0].line, cause })
    };
    let whole = !pending.is_empty() && pending.len().is_multiple_of(CELLS);
    whole.then(|| pending.chunks(CELLS).map(puzzle).collect())
}

fn grid_of(rows: &[&Numbered]) -> Entry {
    let columns = grid_columns(rows).map_err(|cause| ReadError { line: rows[0].line, cause })?;
    let mut grid = Grid::EMPTY;
    for (cells, Numbered { line, row }) in grid.0.chunks_mut(9).zip(rows) {
        let fields =
            columns.and_then(|start| row.fields.get(start..start + 9)).unwrap_or(&row.fields);
        let read: [u8; 9] = cells_of(fields).map_err(|cause| ReadError { line: *line, cause })?;
        cells.copy_from_slice(&read);
    }
    Ok(grid)
}

/// Where the nine columns start among margins, row numbers and notes, if there are any of those.
fn grid_columns(rows: &[&Numbered]) -> Result<Option<usize>, Cause> {
    let width = rows.iter().map(|n| n.row.fields.len()).max().unwrap_or(0);
    let column =
        |at: usize| rows.iter().map(move |n| n.row.fields.get(at).unwrap_or(&Field::Empty));
    let numbers_rows =
        |at| (0..=1).any(|first| column(at).cloned().eq((first..first + 9).map(Field::Cell)));
    let is_extra =
        |at| column(at).all(|field| !matches!(field, Field::Cell(_))) || numbers_rows(at);
    let has_text = |at| column(at).any(|field| matches!(field, Field::Text(_)));
    if width <= 9 {
        return Ok(None);
    }
    let first = (0..width).find(|&at| !is_extra(at)).unwrap_or(0);
    let last = (0..width).rfind(|&at| !is_extra(at)).unwrap_or(0);
    let starts = last.saturating_sub(8)..=first.min(width - 9);
    let is_label =
        |at| is_extra(at) && (has_text(at) || (numbers_rows(at) && (at < first || at > last)));
    let mut starts = starts.filter(|&start| !(start..start + 9).any(is_label));
    match (starts.next(), starts.next()) {
        (Some(_), Some(_)) => Err(Cause::Margins),
        (start, _) => Ok(start),
    }
}
