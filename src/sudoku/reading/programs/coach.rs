//! sudoku.coach's two codes, for a position and for a game's whole progress. Each is
//! JSON, deflated with zlib, in lower-case base32hex.

use data_encoding::BASE32_DNSSEC;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::sudoku::reading::cause::{Cause, excerpt};
use crate::sudoku::reading::entry::{Puzzle, PuzzleOrCause, SavedCell};
use crate::sudoku::reading::link::code_at_start;
use crate::sudoku::{CELLS, Cell, Digits, Grid};

const DAMAGED: Cause = Cause::DamagedCode("sudoku.coach");
const MOST_BYTES: usize = 200_000;
/// Enough for some thousands of moves.
const MOST_BYTES_OF_PROGRESS: usize = 4_000_000;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Saved {
    grid_size: Option<usize>,
    given_digits: Option<String>,
    user_digits: Option<String>,
    user_cell_candidates: Option<String>,
    user_box_candidates: Option<String>,
    /// A number for each cell. Left out, they are the usual boxes.
    regions: Option<Vec<i32>>,
    #[serde(default)]
    given_constraints: Vec<Constraint>,
}

#[derive(Deserialize)]
struct Constraint {
    r#type: String,
}

/// Every position that Undo and Redo reach, each as JSON in a string.
#[derive(Deserialize)]
struct WholeProgress {
    #[serde(rename = "a")]
    positions: Vec<String>,
    #[serde(rename = "i")]
    current: usize,
}

pub fn read(word: &str) -> Option<PuzzleOrCause> {
    // zlib's first byte makes the `f`, which tells it from cells with `_` for a blank.
    if let Some(code) = word.strip_prefix("32_").filter(|code| code.starts_with('f')) {
        return Some(puzzle_of(current_position(code)));
    }
    let (_, versioned) = word.split_once("SCv")?;
    let Some(code) = versioned.strip_prefix("7_32_") else {
        let is_other_version = matches!(versioned.as_bytes(), [b'0'..=b'9', b'_', ..]);
        return is_other_version.then_some(Err(Cause::Unsupported("an older sudoku.coach code")));
    };
    Some(puzzle_of(unpack(code, MOST_BYTES)))
}

fn puzzle_of(saved: Option<Saved>) -> PuzzleOrCause {
    let saved = saved.ok_or(DAMAGED)?;
    saved.refuse_variants()?;
    Puzzle::of_cells(&saved.cells().ok_or(DAMAGED)?)
}

fn current_position(code: &str) -> Option<Saved> {
    let WholeProgress { positions, current } = unpack(code, MOST_BYTES_OF_PROGRESS)?;
    serde_json::from_slice(positions.get(current)?.as_bytes()).ok()
}

fn unpack<T: DeserializeOwned>(code: &str, most_bytes: usize) -> Option<T> {
    let code = code_at_start(code);
    // The site's last bits are not always the zeros that the standard asks for.
    let padded = code.to_owned() + &"0".repeat(code.len().next_multiple_of(8) - code.len());
    let deflated = BASE32_DNSSEC.decode(padded.as_bytes()).ok()?;
    serde_json::from_slice(&decompress_to_vec_zlib_with_limit(&deflated, most_bytes).ok()?).ok()
}

impl Saved {
    fn refuse_variants(&self) -> Result<(), Cause> {
        if let Some(side) = self.grid_size.filter(|&side| side != 9) {
            return Err(Cause::OtherSize(side));
        }
        if let Some(Constraint { r#type }) = self.given_constraints.first() {
            let name = if r#type.contains("cage") { "killer" } else { r#type };
            return Err(Cause::Variant(excerpt(name).escape_debug().to_string()));
        }
        match self.regions.as_deref() {
            Some([]) => Err(Cause::Variant("no boxes".into())),
            Some(regions) if !are_boxes(regions) => Err(Cause::Variant("jigsaw".into())),
            _ => Ok(()),
        }
    }

    fn cells(&self) -> Option<Vec<SavedCell>> {
        let givens: Grid = self.given_digits.as_ref()?.parse().ok()?;
        let entries = filled(&self.user_digits).map_or(Some(Grid::EMPTY), |it| it.parse().ok())?;
        let centre = marks(filled(&self.user_cell_candidates))?;
        let corner = marks(filled(&self.user_box_candidates))?;
        let cell = |at: usize| SavedCell {
            given: givens.0[at],
            entry: entries.0[at],
            centre: centre[at],
            corner: corner[at],
        };
        Some((0..CELLS).map(cell).collect())
    }
}

fn filled(field: &Option<String>) -> Option<&str> {
    field.as_deref().filter(|text| !text.is_empty())
}

fn are_boxes(regions: &[i32]) -> bool {
    let agree =
        |a: Cell, b: Cell| (regions[a.index()] == regions[b.index()]) == (a.block() == b.block());
    regions.len() == CELLS && Cell::all().all(|a| Cell::all().all(|b| agree(a, b)))
}

/// Numbers between dashes, in which bit n stands for the digit n.
fn marks(field: Option<&str>) -> Option<Vec<Digits>> {
    let Some(text) = field else { return Some(vec![Digits::NONE; CELLS]) };
    let digits = |number: &str| Digits::from_bits(number.parse::<u16>().ok()? >> 1);
    text.split('-').map(digits).collect::<Option<Vec<_>>>().filter(|all| all.len() == CELLS)
}
