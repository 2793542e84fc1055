//! HoDoKu's library line, `:technique:digits:cells:deleted candidates:…`. In its cells, `+` stands
//! before a digit that the player placed.

use crate::sudoku::reading::cause::Cause;
use crate::sudoku::reading::characters::cell_of;
use crate::sudoku::reading::entry::{Puzzle, PuzzleOrCause, SavedCell};
use crate::sudoku::{Candidate, Candidates, Cell, Grid};

const DAMAGED: Cause = Cause::DamagedCode("HoDoKu");

pub fn read(line: &str) -> Option<PuzzleOrCause> {
    let mut fields = line.split(':').skip(1).skip_while(|field| !is_technique(field)).skip(1);
    fields.next().filter(|digits| digits.len() <= 9 && digits.chars().all(is_digit_or_x))?;
    let cells = fields.next().filter(|cells| cells.len() > 2)?;
    Some(puzzle_of(cells, fields.next().unwrap_or_default()))
}

/// Four digits, and a fifth for a Siamese fish.
fn is_technique(field: &str) -> bool {
    let number = field.split('-').next().unwrap_or(field);
    matches!(number.len(), 4 | 5) && number.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_digit_or_x(character: char) -> bool {
    character.is_ascii_digit() || character == 'x'
}

fn puzzle_of(text: &str, deleted: &str) -> PuzzleOrCause {
    let mut cells = Vec::new();
    let mut kind: fn(u8) -> SavedCell = SavedCell::given;
    for character in text.chars() {
        if character == '+' {
            kind = SavedCell::entry;
            continue;
        }
        let stray = || Cause::Stray { cell: cells.len() + 1, found: character.into() };
        cells.push(kind(cell_of(character).ok_or_else(stray)?));
        kind = SavedCell::given;
    }
    let unmarked = Puzzle::of_cells(&cells)?;
    if deleted.trim().is_empty() {
        return Ok(unmarked);
    }
    let entries = unmarked.work.map_or(Grid::EMPTY, |work| work.entries);
    let mut left = Candidates::new(&unmarked.givens.or(&entries));
    for code in deleted.split_whitespace() {
        left.remove(candidate_of(code).ok_or(DAMAGED)?);
    }
    Cell::all().for_each(|cell| cells[cell.index()].centre = left.digits(cell));
    Puzzle::of_cells(&cells)
}

/// Its digit, row and column.
fn candidate_of(code: &str) -> Option<Candidate> {
    let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = code.as_bytes() else {
        return None;
    };
    Some(Candidate { cell: Cell((row - b'1') * 9 + (column - b'1')), digit: digit - b'0' })
}
