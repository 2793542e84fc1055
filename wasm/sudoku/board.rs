use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use ninefold::js::{Returned, from_js, to_js};
use ninefold::sudoku::play::Progress;
use ninefold::sudoku::reading::{Contents, Puzzle, read_text};
use ninefold::sudoku::{Assessment, Cell, Game, Grid};

#[derive(Serialize, Tsify)]
pub struct Pasted {
    first: Grid,
    progress: Option<Progress>,
    others: usize,
    /// A note on the lines that held no puzzle.
    skipped: Option<String>,
}

/// Throws a message for the user if the text does not start with a readable puzzle.
#[wasm_bindgen(js_name = readPasted)]
pub fn read_pasted(text: &str) -> Returned<Pasted> {
    let Contents { mut entries, skipped } = read_text(text)?;
    let Puzzle { givens: first, work } = entries.swap_remove(0).into_puzzle()?;
    let progress = work.as_deref().map(Progress::from);
    to_js(&Pasted { first, progress, others: entries.len(), skipped: skipped.note() })
}

#[wasm_bindgen(js_name = cellPeers)]
pub fn cell_peers(index: usize) -> Vec<usize> {
    Cell::all()
        .nth(index)
        .into_iter()
        .flat_map(|cell| cell.peers().iter())
        .map(Cell::index)
        .collect()
}

/// No bound is proved on how long this takes, so it belongs in a worker.
#[wasm_bindgen(js_name = assessGame)]
pub fn assess_game(game: Ts<Game>) -> Returned<Assessment> {
    to_js(&from_js(&game)?.assess())
}
