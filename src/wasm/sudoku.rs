use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Returned, from_js, to_js};
use crate::sudoku::{Assessment, Cell, Game, Grid, STARTERS, Starter, Status};

/// Throws a message for the user if the text is not one puzzle.
#[wasm_bindgen(js_name = readPuzzle)]
pub fn read_puzzle(text: &str) -> Result<String, JsError> {
    Ok(text.parse::<Grid>()?.into())
}

#[wasm_bindgen(js_name = starterPuzzles)]
pub fn starter_puzzles() -> Result<Vec<Ts<Starter>>, JsError> {
    STARTERS.iter().map(to_js).collect()
}

#[wasm_bindgen(js_name = cellPeers)]
pub fn cell_peers(index: usize) -> Vec<usize> {
    Cell::all().nth(index).into_iter().flat_map(Cell::peers).map(Cell::index).collect()
}

#[wasm_bindgen(js_name = gameStatus)]
pub fn game_status(game: Ts<Game>) -> Returned<Status> {
    to_js(&from_js(&game)?.status())
}

/// Can take seconds, so it belongs in a worker.
#[wasm_bindgen(js_name = assessGame)]
pub fn assess_game(game: Ts<Game>) -> Returned<Assessment> {
    to_js(&from_js(&game)?.assess())
}
