//! Grids that are written as candidates, in which a cell with only one counts as given.

use super::cause::Cause;
use super::characters::is_decoration;
use super::entry::{Puzzle, PuzzleOrCause, SavedCell};
use crate::sudoku::{CELLS, Candidates, Digits, fast};

fn with_candidates(digits: Digits) -> SavedCell {
    digits.only().map_or(SavedCell::marked(digits), SavedCell::given)
}

/// Ascending digits, around which forums put signs; or SudoCue's `u` and a player's digit.
pub fn pencilled(token: &str) -> Option<SavedCell> {
    if let [b'u', digit @ b'1'..=b'9'] = token.as_bytes() {
        return Some(SavedCell::entry(digit - b'0'));
    }
    let digits = token.trim_matches(|c: char| !c.is_ascii_digit() && c != '.').as_bytes();
    let ascending =
        digits.is_sorted_by(|a, b| a < b) && digits.iter().all(|d| matches!(d, b'1'..=b'9'));
    (ascending && (digits.len() > 1 || (digits.len() == 1 && token.len() == 1)))
        .then(|| with_candidates(digits.iter().map(|digit| digit - b'0').collect()))
}

/// None unless it is nine such cells, and not all of them given.
pub fn pencilled_row(line: &str) -> Option<Vec<SavedCell>> {
    let tokens = line.split(is_decoration).filter(|token| !token.is_empty());
    let cells: Vec<SavedCell> = tokens.map(pencilled).collect::<Option<_>>()?;
    (cells.len() == 9 && cells.iter().any(|cell| cell.given == 0)).then_some(cells)
}

/// None unless there are 729 places, each blank or holding its own digit.
pub fn nine_places_a_cell(places: &[u8]) -> Option<PuzzleOrCause> {
    let fits = |(&found, digit): (&u8, u8)| found == 0 || found == digit;
    let cell = |nine: &[u8]| with_candidates(nine.iter().copied().filter(|&d| d != 0).collect());
    (places.len() == 9 * CELLS && places.iter().zip((1..=9).cycle()).all(fits))
        .then(|| puzzle_of(&places.chunks(9).map(cell).collect::<Vec<_>>()))
}

/// The solver sees only givens, so it would call a puzzle ambiguous that its marks settle.
pub fn puzzle_of(cells: &[SavedCell]) -> PuzzleOrCause {
    let puzzle = Puzzle::of_cells(cells)?;
    let open = Candidates::new(&puzzle.givens);
    let marks_say_more = puzzle.givens.blanks().any(|cell| {
        let marks = cells[cell.index()].centre;
        !marks.is_empty() && !open.digits(cell).within(marks)
    });
    if marks_say_more && fast::solve_all(&[puzzle.givens], 2)[0].count > 1 {
        return Err(Cause::OnlyMarks);
    }
    Ok(puzzle)
}
