//! One puzzle from text: 81 cells in reading order, on one line or several.

use std::str::FromStr;

use thiserror::Error;

use super::{CELLS, Cell, Grid};

/// Room for any layout of one puzzle, and little enough to read at once.
const MAX_BYTES: usize = 100_000;
const BYTE_ORDER_MARK: char = '\u{feff}';
const ZERO_WIDTH_SPACE: char = '\u{200b}';

#[derive(Debug, Error, PartialEq, Eq)]
pub enum ReadError {
    #[error("There is no puzzle here. One is 81 cells: digits, with . or 0 for a blank.")]
    Empty,
    #[error(
        "Line {line}, character {column}: {found:?} is not a cell. \
         Use the digits 1 to 9, with . or 0 for a blank."
    )]
    Stray { line: usize, column: usize, found: char },
    #[error("This has only {0} of the 81 cells. Blanks count too: write . or 0 for each.")]
    TooFew(usize),
    #[error(
        "Line {line}, character {column}: the text goes on after the 81st cell. \
         Give one puzzle, and nothing else."
    )]
    TooMany { line: usize, column: usize },
    #[error("This is over 100 kB of text, and one puzzle is only 81 characters.")]
    TooLong,
}

impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        if text.len() > MAX_BYTES {
            return Err(ReadError::TooLong);
        }
        // Phones and word processors turn three dots into one character.
        let marks = visible_characters(text).flat_map(|(line, column, found)| match found {
            '…' => std::iter::repeat_n((line, column, '.'), 3),
            _ => std::iter::repeat_n((line, column, found), 1),
        });
        let mut grid = Self::EMPTY;
        let mut unread = Cell::all();
        for (line, column, found) in marks {
            let cell = unread.next().ok_or(ReadError::TooMany { line, column })?;
            match found {
                '1'..='9' => grid.set(cell, Some(found as u8 - b'0')),
                '.' | '0' | '_' | '*' | '-' | 'x' | 'X' => {}
                _ => return Err(ReadError::Stray { line, column, found }),
            }
        }
        match CELLS - unread.count() {
            CELLS => Ok(grid),
            0 => Err(ReadError::Empty),
            cells => Err(ReadError::TooFew(cells)),
        }
    }
}

impl TryFrom<String> for Grid {
    type Error = ReadError;

    fn try_from(text: String) -> Result<Self, ReadError> {
        text.parse()
    }
}

/// Each with its line and column, counted from 1.
fn visible_characters(text: &str) -> impl Iterator<Item = (usize, usize, char)> {
    let lines = text.trim_start_matches(BYTE_ORDER_MARK).lines().flat_map(|line| line.split('\r'));
    let characters = lines.zip(1..).flat_map(|(text, line)| {
        text.chars().zip(1..).map(move |(found, column)| (line, column, half_width(found)))
    });
    characters.filter(|&(_, _, found)| !found.is_whitespace() && found != ZERO_WIDTH_SPACE)
}

/// East Asian keyboards type a wide twin of each ASCII character.
fn half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - u32::from('！')) as u8 + b'!'),
        _ => character,
    }
}
