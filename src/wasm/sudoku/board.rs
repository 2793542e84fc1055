use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use ninefold::sudoku::reading::read_all;
use ninefold::sudoku::{Assessment, Cell, Game, Grid, STARTERS, Starter, Status, making};
use ninefold::wasm::{Returned, from_js, to_js};

#[derive(Serialize, Tsify)]
pub struct Pasted {
    first: Grid,
    others: usize,
}

/// Throws a message for the user if the text does not start with a readable puzzle.
#[wasm_bindgen(js_name = readPasted)]
pub fn read_pasted(text: &str) -> Returned<Pasted> {
    let mut entries = read_all(text.as_bytes())?;
    to_js(&Pasted { first: entries.swap_remove(0)?, others: entries.len() })
}

/// Throws unless the text is a grid as the core prints one.
#[wasm_bindgen(js_name = checkedGrid)]
pub fn checked_grid(text: &str) -> Result<String, JsError> {
    Ok(text.parse::<Grid>()?.into())
}

/// For the benchmark.
#[wasm_bindgen(js_name = makePuzzles)]
pub fn make_puzzles(count: usize, givens: usize, seed: u32) -> Vec<String> {
    making::puzzles(givens, seed.into()).take(count).map(String::from).collect()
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

/// No bound is proved on how long this takes, so it belongs in a worker.
#[wasm_bindgen(js_name = assessGame)]
pub fn assess_game(game: Ts<Game>) -> Returned<Assessment> {
    to_js(&from_js(&game)?.assess())
}
