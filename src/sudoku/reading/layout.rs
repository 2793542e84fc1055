//! Where the grids are in a block of rows, among its headings, spacers and margins.

use super::cause::{Cause, ReadError};
use super::entry::{Entry, Puzzle, SavedCell};
use super::fields::{Field, cells_of};
use super::judged::Row;
use super::ledger::Placed;
use super::marks;
use crate::sudoku::{CELLS, Grid};

pub struct Numbered {
    pub line: u64,
    pub row: Row,
    pub text: String,
}

/// The entry, as what these rows came to.
pub fn spanning<'a>(entry: Entry, rows: impl IntoIterator<Item = &'a Numbered>) -> Placed {
    let widen = |(first, last): (u64, u64), n: &Numbered| (first.min(n.line), last.max(n.line));
    let (first, last) = rows.into_iter().fold((entry.line, entry.line), widen);
    Placed { entry, lines: first..=last }
}

pub fn is_spacer(row: &Row) -> bool {
    row.fields.iter().all(|field| *field == Field::Empty)
}

/// The rows as whole grids, if there is a way to make them so.
pub fn grids_in(pending: &[Numbered]) -> Option<Vec<Placed>> {
    if pending.iter().all(|n| n.row.lone_cell.is_some()) && pending.len() >= CELLS {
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

    let between_grids_dropped = without_headings(rows.iter().copied());
    let last_nine = rows[rows.len().saturating_sub(9)..].to_vec();
    let only_doubt_above = rows[..rows.len() - last_nine.len()].iter().all(|n| n.row.doubtful);
    let sure = rows.iter().copied().filter(|n| n.row.is_sure()).collect();
    let has_cells =
        |n: &&Numbered| n.row.fields.iter().any(|field| matches!(field, Field::Cell(_)));
    let has_grid = rows.iter().filter(|n| n.row.fields.len() >= 8).any(has_cells);
    let readings =
        [between_grids_dropped, rows, if only_doubt_above { last_nine } else { Vec::new() }, sure];
    let whole =
        readings.into_iter().find(|rows| has_grid && !rows.is_empty() && rows.len() % 9 == 0)?;
    let placed = |rows: &[&Numbered]| {
        let entry = match grid_of(rows) {
            Ok(puzzle) => Entry { line: rows[0].line, puzzle: Ok(puzzle) },
            Err(ReadError { line, cause }) => Entry { line, puzzle: Err(cause) },
        };
        spanning(entry, rows.iter().copied())
    };
    Some(whole.chunks(9).map(placed).collect())
}

/// Leaves out each doubtful row that stands where a grid would start.
pub fn without_headings<'a>(rows: impl Iterator<Item = &'a Numbered>) -> Vec<&'a Numbered> {
    let mut kept = Vec::new();
    for numbered in rows {
        if kept.len() % 9 != 0 || !numbered.row.doubtful {
            kept.push(numbered);
        }
    }
    kept
}

/// As a pretty-printer or a copied web table gives it.
fn one_cell_a_line(pending: &[Numbered]) -> Option<Vec<Placed>> {
    let puzzle = |cells: &[Numbered]| {
        let fields: Vec<Field> = cells.iter().flat_map(|n| n.row.lone_cell.clone()).collect();
        let puzzle = cells_of(&fields).map(|cells| Grid(cells).into());
        spanning(Entry { line: cells[0].line, puzzle }, cells)
    };
    let whole = pending.len().is_multiple_of(CELLS);
    whole.then(|| pending.chunks(CELLS).map(puzzle).collect())
}

fn grid_of(rows: &[&Numbered]) -> Result<Puzzle, ReadError> {
    if let Some(error) = odd_row_out(rows) {
        return Err(error);
    }
    let columns = grid_columns(rows).map_err(|cause| ReadError { line: rows[0].line, cause })?;
    let mut grid = Grid::EMPTY;
    for (cells, Numbered { line, row, .. }) in grid.0.chunks_mut(9).zip(rows) {
        let pick =
            |columns: [usize; 9]| columns.iter().map(|&at| row.fields.get(at).cloned()).collect();
        let picked: Option<Vec<Field>> = columns.and_then(pick);
        let fields = picked.as_ref().unwrap_or(&row.fields);
        let read: [u8; 9] = cells_of(fields).map_err(|cause| ReadError { line: *line, cause })?;
        cells.copy_from_slice(&read);
    }
    if rows.iter().all(|n| n.row.pencilled.is_none()) {
        return Ok(grid.into());
    }
    let mut cells = grid.0.map(SavedCell::given);
    for (cells, n) in cells.chunks_mut(9).zip(rows) {
        n.row.pencilled.iter().for_each(|pencilled| cells.copy_from_slice(pencilled));
    }
    marks::puzzle_of(&cells).map_err(|cause| ReadError { line: rows[0].line, cause })
}

/// A margin could hide a separator too few or too many, but the other eight rows give it away.
fn odd_row_out(rows: &[&Numbered]) -> Option<ReadError> {
    let width = |n: &Numbered| n.row.fields.len();
    let alike = |wanted| rows.iter().filter(|n| width(n) == wanted).count();
    let usual = rows.iter().map(|n| width(n)).find(|&width| width >= 9 && alike(width) == 8)?;
    let odd = rows.iter().find(|n| width(n) != usual)?;
    let has_text = odd.row.fields.iter().any(|field| matches!(field, Field::Text(_)));
    let cause = Cause::RowLength((width(odd) + 9).saturating_sub(usual));
    (!has_text).then_some(ReadError { line: odd.line, cause })
}

/// The nine columns among margins, row numbers and notes, if there are any of those.
fn grid_columns(rows: &[&Numbered]) -> Result<Option<[usize; 9]>, Cause> {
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
        (Some(start), None) => Ok(Some(std::array::from_fn(|at| start + at))),
        (None, _) => {
            let has_gutters = width == 11 && is_extra(3) && is_extra(7);
            Ok(has_gutters.then_some([0, 1, 2, 4, 5, 6, 8, 9, 10]))
        }
    }
}
