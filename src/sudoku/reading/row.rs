//! The cells on a line that holds no unbroken puzzle. Usually that is one row of a grid.

use std::ops::RangeInclusive;

use super::cause::Cause;
use super::characters::is_decoration;
use super::fields::{
    Field, aligned, cells_of, is_remark, lone, packed, separated, spaced, stretches, without_words,
};
use super::judged::{Line, Row};
use super::{marks, sizes};
use crate::sudoku::{CELLS, Grid};

/// With this many cells, a line was meant as a whole puzzle and not as a row.
const MANY_CELLS: usize = 27;
/// Rows wait in memory, so only this many of their fields are kept.
const WIDEST_TABLE: usize = 256;
const ABOUT_NINE: RangeInclusive<usize> = 8..=11;

pub fn judge(line: &str) -> Line {
    if line.trim().is_empty() && !line.contains('\t') {
        return Line::Blank;
    }
    if let Some(puzzles) = lists_of_puzzles(line) {
        return Line::Puzzles(puzzles.into_iter().map(|givens| Ok(givens.into())).collect());
    }
    let table = separated(line);
    let in_table = table.is_some();
    let other_size = sizes::of_row(line);
    let is_large_row = other_size.is_some_and(|row| row.is_large);
    let cells = if is_large_row { line } else { without_words(line) };
    let mut fields =
        table.or_else(|| aligned(cells)).or_else(|| spaced(cells)).unwrap_or_else(|| packed(cells));
    let has_words = line.split(is_decoration).any(is_remark);
    let marked = fields.iter().filter(|field| matches!(field, Field::Cell(_))).count();
    let has_digit = fields.iter().any(Field::is_digit);
    let stroke = ['-', '_', '*'].into_iter().find(|&stroke| line.contains(stroke));
    let is_all_strokes =
        stroke.is_some() && !has_digit && !has_words && !cells.contains(['0', '.']);

    if is_ruled(cells, &fields) {
        return if line.matches('|').count() >= 8 { Line::HeaderRule } else { Line::Ignored };
    }
    let has_a_puzzles_fields = has_digit && fields.len().abs_diff(CELLS) <= 2 && in_table;
    if (marked >= MANY_CELLS && !is_large_row) || has_a_puzzles_fields {
        trim_to_puzzle(&mut fields);
        let puzzle = match sizes::of_run(line.trim()) {
            Some(side) => Err(Cause::OtherSize(side)),
            None => cells_of(&fields).map(|cells| Grid(cells).into()),
        };
        return Line::Puzzles(vec![puzzle]);
    }
    if !in_table && has_words && !(7..=11).contains(&marked) && !is_large_row {
        return Line::Title;
    }
    if fields.is_empty() {
        return Line::Ignored;
    }
    let may_be_date = is_date(line);
    // No row has two kinds of blank, as a date with a zero in it would.
    let is_surely_date = may_be_date && line.contains('0') && line.contains(['.', '/', '-']);
    if counts_up(&fields, 0) && line.trim().contains(is_decoration) {
        return Line::ColumnNumbers;
    }
    if is_surely_date || counts_up(&fields, 0) {
        return Line::Title;
    }
    let is_number = line.trim().replacen('.', "", 1).bytes().all(|byte| byte.is_ascii_digit())
        && (fields.len() != 9 || (line.contains('.') && line.contains('0')));
    let is_short = fields.len() < 8 && !(has_digit && line.contains(".."));
    let is_odd = marked == 0 || is_short || is_number || counts_up(&fields, 1) || may_be_date;
    // In a table, only words before the cells make a title; those after them are a note.
    let leads_with_text =
        matches!(fields.iter().find(|&f| *f != Field::Empty), Some(Field::Text(_)));
    let may_be_title = has_words && (!in_table || leads_with_text);
    let labelled = may_be_title && !is_odd && fields.len() >= 9;
    let is_row_shaped = in_table
        || [fields.len(), cells.split_whitespace().count()].iter().any(|n| ABOUT_NINE.contains(n));
    let lone_cell = lone(line).or_else(|| fields.first().filter(|_| fields.len() == 1).cloned());
    fields.truncate(WIDEST_TABLE);
    Line::Row(Row {
        fields,
        doubtful: is_odd || may_be_title,
        labelled,
        stroke,
        is_all_strokes,
        is_row_shaped,
        pencilled: marks::pencilled_row(cells),
        lone_cell,
        other_size,
    })
}

/// Whole puzzles as bracketed lists between a program's keys, perhaps with their solutions.
fn lists_of_puzzles(line: &str) -> Option<Vec<Grid>> {
    let mut grids = Vec::new();
    for list in
        stretches(line).into_iter().filter(|text| text.len() > 2 * CELLS && text.contains('['))
    {
        let fields = spaced(list)?;
        for cells in fields.chunks(CELLS) {
            grids.push(Grid(cells_of(cells).ok()?));
        }
    }
    let has_blank = |grid: &Grid| grid.blanks().next().is_some();
    if grids.iter().any(has_blank) {
        grids.retain(has_blank);
    }
    Some(grids).filter(|grids| !grids.is_empty())
}

/// Part of a frame: no digits, and strokes that could not be nine blanks.
fn is_ruled(drawn: &str, fields: &[Field]) -> bool {
    let has_long_stroke = ["--", "==", "**", "__"].iter().any(|stroke| drawn.contains(stroke));
    let could_be_blanks = fields.len() == 9
        && !drawn.contains(['+', '='])
        && fields.iter().all(|field| *field == Field::Cell(0));
    let is_spaced_out =
        !fields.is_empty() && drawn.chars().all(|c| "-+=| ".contains(c)) && drawn.contains('-');
    (has_long_stroke || is_spaced_out)
        && !could_be_blanks
        && !drawn.contains(|c: char| c.is_ascii_digit())
}

/// Column numbers, from 0 or from 1.
fn counts_up(fields: &[Field], first: u8) -> bool {
    let cells = fields.iter().filter(|field| matches!(field, Field::Cell(_)));
    cells.cloned().eq((first..first + 9).map(Field::Cell))
}

pub fn is_date(line: &str) -> bool {
    let parts: Vec<&str> =
        line.split(|c: char| !c.is_ascii_digit()).filter(|p| !p.is_empty()).collect();
    let is_year =
        |part: &&str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    let is_short_date =
        parts.len() == 3 && line.trim().len() == 8 && parts.iter().all(|p| p.len() == 2);
    is_short_date || (parts.len() >= 3 && parts[..3].iter().any(is_year))
}

/// A name before 81 fields, or a note after them, is an extra column.
fn trim_to_puzzle(fields: &mut Vec<Field>) {
    let is_note = |field: &Field| matches!(field, Field::Text(text) if text.chars().count() > 1);
    let names = fields.iter().take_while(|field| is_note(field)).count();
    fields.drain(..names.min(fields.len().saturating_sub(CELLS)));
    while fields.len() > CELLS && fields.pop_if(|field| is_note(field)).is_some() {}
}
