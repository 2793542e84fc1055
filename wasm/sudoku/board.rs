use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use ninefold::js::{Returned, from_js, to_js};
use ninefold::sudoku::reading::read_text;
use ninefold::sudoku::{Assessment, Cell, Game, Grid};

#[derive(Serialize, Tsify)]
pub struct Pasted {
    first: Grid,
    others: usize,
}

/// Throws a message for the user if the text does not start with a readable puzzle.
#[wasm_bindgen(js_name = readPasted)]
pub fn read_pasted(text: &str) -> Returned<Pasted> {
    let mut entries = read_text(text)?;
    to_js(&Pasted { first: entries.swap_remove(0)?, others: entries.len() })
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
