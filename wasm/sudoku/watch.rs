use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use ninefold::js::{Returned, to_js};
use ninefold::sudoku::classic::{Search, Step};
use ninefold::sudoku::{Cell, Grid};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    digits: Grid,
    step: Step,
    open_guesses: Vec<Cell>,
    steps: u64,
    guesses: u64,
    backtracks: u64,
}

/// The classic search, at the page's pace.
#[wasm_bindgen]
pub struct ClassicSearch {
    search: Search,
    steps: u64,
}

#[wasm_bindgen]
impl ClassicSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str) -> Result<Self, JsError> {
        Ok(Self { search: Search::new(&puzzle.parse()?), steps: 0 })
    }

    /// Takes at least one step, and stops early at a solution or at the end.
    pub fn advance(&mut self, steps: u32) -> Returned<Frame> {
        let until = self.steps + u64::from(steps);
        let step = loop {
            let step = self.search.step();
            self.steps += 1;
            if self.steps >= until || matches!(step, Step::Solved | Step::Exhausted) {
                break step;
            }
        };
        let Search { grid, guesses, backtracks, .. } = self.search;
        let open_guesses = self.search.open_guesses();
        to_js(&Frame { digits: grid, step, open_guesses, steps: self.steps, guesses, backtracks })
    }
}
