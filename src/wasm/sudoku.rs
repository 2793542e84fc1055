use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Returned, from_js, to_js};
use crate::sudoku::reading::read_all;
use crate::sudoku::{Assessment, Cell, Game, Grid, STARTERS, Starter, Status, making};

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
    let mut rng = Pcg32::seed_from_u64(seed.into());
    (0..count).map(|_| making::puzzle(givens, &mut rng).into()).collect()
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
