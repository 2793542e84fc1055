//! Cells written one after another, with nothing between them.

use super::cause::Cause;
use super::characters::{cell_of, is_decoration, is_word};
use super::entry::PuzzleOrCause;
use super::{marks, sizes};
use crate::sudoku::{CELLS, Grid};

/// A run of this many cells was meant as a puzzle, whatever else is on its line.
const LONG_RUN: usize = 60;
/// No date, time or serial number has this many.
pub const PART_OF_A_PUZZLE: usize = 20;

pub fn is_separator(character: char) -> bool {
    is_decoration(character) || "<>&#".contains(character)
}

pub fn tokens(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|token| !token.is_empty())
}

/// Dashes, stars or underscores alone are a ruled line.
pub fn has_substance(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit() || c == '.')
}

pub fn has_no_blank(run: &str) -> bool {
    run.bytes().all(|byte| matches!(byte, b'1'..=b'9'))
}

/// A spreadsheet may have given it a point, an exponent or separators of thousands.
pub fn is_solution(run: &str) -> bool {
    let digits = run.bytes().filter(|byte| matches!(byte, b'1'..=b'9')).count();
    has_no_blank(run) || (digits == CELLS && run.len() < 2 * CELLS)
}

pub fn count_cells(text: &str) -> usize {
    text.chars().filter(|&c| cell_of(c).is_some()).count()
}

pub fn is_long_run(token: &str) -> bool {
    if token.len() < LONG_RUN {
        return false;
    }
    let (cells, length) = (count_cells(token), token.chars().count());
    let is_mostly_cells = cells >= LONG_RUN && cells * 10 >= length * 9;
    let has_odd_blanks = length.abs_diff(CELLS) <= 1 && cells >= 10 && !is_word(token);
    let is_like_a_puzzle = is_mostly_cells || has_odd_blanks || has_stretch(token, LONG_RUN);
    has_substance(token) && (is_like_a_puzzle || sizes::of_run(token).is_some())
}

pub fn is_part_of_a_puzzle(token: &str) -> bool {
    has_stretch(token, PART_OF_A_PUZZLE)
}

fn has_stretch(token: &str, cells: usize) -> bool {
    let is_stretch = |run: &str| run.len() >= cells && run.contains(char::is_numeric);
    token.split(|c| cell_of(c).is_none()).any(is_stretch)
}

/// Without the punctuation, emphasis or file ending around it. A mark at either end belongs to the
/// puzzle only if it is the one that the puzzle uses for blanks.
pub fn bare(run: &str) -> &str {
    let is_ending =
        |ending: &str| is_word(ending) && ending.bytes().all(|b| b.is_ascii_lowercase());
    let run =
        run.rsplit_once('.').filter(|(_, ending)| is_ending(ending)).map_or(run, |(run, _)| run);
    ['?', '.', '*', '_'].into_iter().fold(run, |run, mark| {
        let inner = run.trim_matches(mark);
        let has_other_blanks = inner.chars().any(|c| cell_of(c) == Some(0));
        let is_foreign = has_other_blanks && !inner.contains(mark) && inner.len() >= CELLS - 1;
        if is_foreign { inner } else { run }
    })
}

pub fn read(run: &str) -> PuzzleOrCause {
    if let Some(side) = sizes::of_run(run) {
        return Err(Cause::OtherSize(side));
    }
    let cell =
        |(c, cell): (char, usize)| cell_of(c).ok_or_else(|| Cause::Stray { cell, found: c.into() });
    let cells = run.chars().zip(1..).map(cell).collect::<Result<Vec<u8>, _>>()?;
    match cells[..].try_into() {
        Ok(cells) => Ok(Grid(cells).into()),
        Err(_) => {
            marks::nine_places_a_cell(&cells).unwrap_or(Err(Cause::PuzzleLength(cells.len())))
        }
    }
}
