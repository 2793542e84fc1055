//! Sudoku of other sizes, which are recognised only to be named.

use super::characters::{cell_of, is_decoration};

const SIDES: [usize; 5] = [4, 6, 12, 16, 25];

/// 0 for a blank. Past 9, people write numbers or capitals.
fn value_of(symbol: &str) -> Option<usize> {
    match symbol.as_bytes() {
        [letter @ b'A'..=b'Y'] => Some(usize::from(letter - b'A' + 1).max(10)),
        &[only] => cell_of(only.into()).map(usize::from),
        [b'1' | b'2', _] => symbol.parse().ok(),
        _ => None,
    }
}

fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// The highest of the symbols, if all of them fit a sudoku of this side.
fn highest<'a>(symbols: impl Iterator<Item = &'a str>, side: usize) -> Option<usize> {
    symbols.map(value_of).try_fold(0, |most, value| Some(most.max(value?))).filter(|&v| v <= side)
}

/// The side of the sudoku that this run is the whole of.
pub fn of_run(run: &str) -> Option<usize> {
    let side = SIDES.into_iter().find(|side| side * side == run.len())?;
    let blanks = run.chars().filter(|&c| cell_of(c) == Some(0)).count();
    let highest = highest(characters(run), side)?;
    (blanks * 5 >= run.len() && highest >= (side - 1).min(10)).then_some(side)
}

/// A line as one row of such a sudoku.
#[derive(Clone, Copy)]
pub struct OtherRow {
    pub side: usize,
    /// It has a blank, and a symbol that 9×9 lacks.
    pub is_large: bool,
}

pub fn of_row(line: &str) -> Option<OtherRow> {
    let tokens = || line.split(is_decoration).filter(|token| !token.is_empty());
    let fitting = |symbols: Vec<&str>| {
        let side = Some(symbols.len()).filter(|count| SIDES.contains(count))?;
        let has_blank = symbols.iter().any(|symbol| value_of(symbol) == Some(0));
        Some(OtherRow { side, is_large: highest(symbols.into_iter(), side)? > 9 && has_blank })
    };
    let too_many = SIDES[SIDES.len() - 1] + 1;
    fitting(tokens().take(too_many).collect())
        .or_else(|| fitting(tokens().flat_map(characters).take(too_many).collect()))
}

/// The side that all of these rows share.
pub fn of_rows(mut rows: impl Iterator<Item = Option<OtherRow>>) -> Option<usize> {
    let first = rows.next()??;
    let mut is_large = first.is_large;
    for row in rows {
        is_large |= row.filter(|row| row.side == first.side)?.is_large;
    }
    (is_large || first.side < 9).then_some(first.side)
}
