//! SudokuWiki's two packed forms, each with two characters a cell, and its pages for variants.

use crate::sudoku::reading::cause::Cause;
use crate::sudoku::reading::entry::{Puzzle, PuzzleOrCause, SavedCell};
use crate::sudoku::reading::link::{code_at_start, parameter};
use crate::sudoku::{CELLS, Digits};

const DAMAGED: Cause = Cause::DamagedCode("SudokuWiki");
/// Part of a page's name, and the puzzle that it solves.
const VARIANT_PAGES: [(&str, &str); 8] = [
    ("killer", "killer"),
    ("jigsaw", "jigsaw"),
    ("sudokux", "Sudoku X"),
    ("windoku", "Windoku"),
    ("colour", "colour sudoku"),
    ("kenken", "KenKen"),
    ("kendoku", "KenDoku"),
    ("str8ts", "Str8ts"),
];

pub fn read(word: &str) -> Option<PuzzleOrCause> {
    let link = parameter(word, "bd");
    if let Some(variant) = variant_page(word) {
        return Some(Err(Cause::Variant(variant.into())));
    }
    let code = code_at_start(link.map_or(word, |(_, value)| value));
    let is_surely_code = link.is_some() || code.len() > CELLS;
    match code.as_bytes() {
        [b'S', b'9', b'B', cells @ ..] if is_surely_code => Some(unpack(cells, 36, newer_cell)),
        [b'X', b'9', b'B', ..] if is_surely_code => Some(Err(Cause::Variant("Sudoku X".into()))),
        [b'A'..=b'Z', b'1'..=b'9', b'B', ..] if is_surely_code => {
            Some(Err(Cause::Variant(format!("SudokuWiki’s type {}", &code[..3]))))
        }
        cells if code.matches(|c| matches!(c, 'a'..='v')).count() > 3 => {
            Some(unpack(cells, 32, older_cell)).filter(|puzzle| link.is_some() || puzzle.is_ok())
        }
        _ => None,
    }
}

fn variant_page(word: &str) -> Option<&'static str> {
    let (address, query) = word.split_once('?')?;
    let address = address.to_ascii_lowercase();
    let (_, page) = address.split_once("sudokuwiki.org/").filter(|_| query.contains('='))?;
    VARIANT_PAGES.iter().find(|(part, _)| page.contains(part)).map(|&(_, variant)| variant)
}

fn unpack(code: &[u8], base: u32, cell_of: fn(u16) -> Option<SavedCell>) -> PuzzleOrCause {
    let cell = |pair: &[u8]| cell_of(u16::from_str_radix(str::from_utf8(pair).ok()?, base).ok()?);
    let cells: Option<Vec<SavedCell>> = code.chunks(2).map(cell).collect();
    Puzzle::of_cells(&cells.filter(|_| code.len() == 2 * CELLS).ok_or(DAMAGED)?)
}

fn newer_cell(number: u16) -> Option<SavedCell> {
    match number {
        0..=9 => Some(SavedCell::given(number as u8)),
        10..=18 => Some(SavedCell::entry(number as u8 - 9)),
        _ => Digits::from_bits(number - 18).map(SavedCell::marked),
    }
}

/// The lowest bit marks a given, and the rest are the cell's digit or candidates.
fn older_cell(number: u16) -> Option<SavedCell> {
    let digits = Digits::from_bits(number >> 1)?;
    if number & 1 == 1 {
        return digits.only().map(SavedCell::given);
    }
    Some(digits.only().map_or(SavedCell::marked(digits), SavedCell::entry))
}
