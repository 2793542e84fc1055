//! Sudoku Exchange's short link, which holds only givens. Each character is a number in base 62:
//! its units are a cell, and its tens count the blanks that follow.

use crate::sudoku::CELLS;
use crate::sudoku::reading::cause::Cause;
use crate::sudoku::reading::entry::{Puzzle, PuzzleOrCause, SavedCell};
use crate::sudoku::reading::link::parameter;

const NUMERALS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
const MOST_BLANKS: usize = 5;

pub fn read(word: &str) -> Option<PuzzleOrCause> {
    let (site, code) = parameter(word, "s")?;
    let code = code.trim_end_matches(['.', '?', '*']);
    if code.len() >= CELLS || !code.contains(char::is_alphabetic) {
        return None;
    }
    match expand(code).map(|cells| Puzzle::of_cells(&cells)) {
        Some(Ok(puzzle)) => Some(Ok(puzzle)),
        // Other sites search with `s`.
        _ => site.contains("sudokuexchange").then_some(Err(Cause::DamagedCode("Sudoku Exchange"))),
    }
}

fn expand(code: &str) -> Option<Vec<SavedCell>> {
    let mut cells = Vec::new();
    let mut may_be_blank = true;
    for numeral in code.chars() {
        let number = NUMERALS.find(numeral)?;
        let (blanks, digit) = (number / 10, (number % 10) as u8);
        // The site counts every blank that it can, so this is plain digits with a slip in them.
        if digit == 0 && !may_be_blank {
            return None;
        }
        cells.push(SavedCell::given(digit));
        cells.resize(cells.len() + blanks, SavedCell::default());
        may_be_blank = blanks == MOST_BLANKS;
    }
    Some(cells)
}
