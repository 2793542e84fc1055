use ninefold::js::from_js;
use ninefold::sudoku::rating::Level;
use ninefold::sudoku::{Grid, generator, making};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct PuzzleMaker(Box<dyn Iterator<Item = Grid>>);

#[wasm_bindgen]
impl PuzzleMaker {
    /// `seed` is a whole number that JavaScript holds exactly.
    #[wasm_bindgen(constructor)]
    pub fn new(level: Ts<Level>, seed: f64) -> Result<Self, JsError> {
        Ok(Self(Box::new(generator::puzzles(from_js(&level)?, seed as u64))))
    }

    /// Unrated puzzles with about this many givens, for the benchmarks.
    pub fn unrated(givens: usize, seed: u32) -> Self {
        Self(Box::new(making::puzzles(givens, seed.into())))
    }

    pub fn take(&mut self, count: usize) -> Vec<String> {
        self.0.by_ref().take(count).map(String::from).collect()
    }
}
