//! A game ID of Simon Tatham's Solo, alone or in a link, as in `3x3:a2_1c4…`. It holds only givens:
//! a letter is a run of blanks, and `_` parts two numbers.

use crate::sudoku::CELLS;
use crate::sudoku::reading::cause::Cause;
use crate::sudoku::reading::entry::{Puzzle, PuzzleOrCause, SavedCell};
use crate::sudoku::reading::runs::count_cells;

const VARIANTS: [(char, &str); 3] = [('k', "killer"), ('j', "jigsaw"), ('x', "Sudoku X")];
const LARGEST_SIDE: usize = 31;

pub fn read(word: &str) -> Option<PuzzleOrCause> {
    let id = word.split_once("solo.html#").map_or(word, |(_, id)| id);
    let id = id.replace("%3A", ":").replace("%3a", ":").replace("%23", "#");
    let (parameters, game) = id.split_at(id.find([':', '#'])?);
    let (side, options) = size_of(parameters)?;
    let is_seed = game.starts_with('#');
    let game = game[1..].trim_end_matches('.');
    // `9x9:` may be a label before an ordinary puzzle.
    if game.is_empty() || (count_cells(game) == game.len() && game.len() >= CELLS - 1 && !is_seed) {
        return None;
    }
    Some(match VARIANTS.iter().find(|(letter, _)| options.contains(*letter)) {
        Some(&(_, variant)) => Err(Cause::Variant(variant.into())),
        None if side != 9 => Err(Cause::OtherSize(side)),
        None if is_seed => Err(Cause::Unsupported("a random seed of Solo")),
        None => expand(game).ok_or(Cause::DamagedCode("Solo")).and_then(|it| Puzzle::of_cells(&it)),
    })
}

/// From `3x3`, a box's size, or `9j`, a jigsaw's side; and the letters that follow.
fn size_of(parameters: &str) -> Option<(usize, &str)> {
    let (columns, rest) = number_at_start(parameters)?;
    let (rows, options) = match rest.strip_prefix('x') {
        Some(rest) => number_at_start(rest)?,
        None => rest.starts_with('j').then_some((1, rest))?,
    };
    let side = usize::from(columns) * usize::from(rows);
    let are_options = options.len() < 10 && options.bytes().all(|b| b.is_ascii_alphanumeric());
    (are_options && (4..=LARGEST_SIDE).contains(&side)).then_some((side, options))
}

fn number_at_start(text: &str) -> Option<(u8, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn expand(game: &str) -> Option<Vec<SavedCell>> {
    let mut cells = Vec::new();
    let mut previous = b'_';
    for byte in game.bytes() {
        match byte {
            _ if cells.len() > 2 * CELLS => return None,
            b'a'..=b'z' => cells.resize(cells.len() + usize::from(byte - b'`'), Default::default()),
            b'1'..=b'9' if !previous.is_ascii_digit() => cells.push(SavedCell::given(byte - b'0')),
            b'_' => {}
            _ => return None,
        }
        previous = byte;
    }
    Some(cells)
}
