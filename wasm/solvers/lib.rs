//! The wasm module of the bonus rounds' sudoku solvers, which the first quiz has no need to download.

#![cfg(target_arch = "wasm32")]

use ninefold::js::{Returned, to_js};
use ninefold::quiz::{self, Listing, QuizContest};
use ninefold::sudoku::Solver;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = solverListing)]
pub fn solver_listing(id: &str) -> Returned<Listing> {
    to_js(&Listing::of_solver(id).ok_or_else(|| JsError::new("no such solver"))?)
}

/// Solvers, in the shape of the timer's `Contest`.
#[wasm_bindgen]
pub struct SolverContest {
    #[wasm_bindgen(readonly)]
    pub contenders: usize,
    contest: quiz::SolverContest,
}

#[wasm_bindgen]
impl SolverContest {
    #[wasm_bindgen(constructor)]
    pub fn new(ids: Vec<String>) -> Result<Self, JsError> {
        let solvers = ids.iter().map(|id| Solver::find(id)).collect::<Option<_>>();
        let solvers = solvers.ok_or_else(|| JsError::new("no such solver"))?;
        Ok(Self { contenders: ids.len(), contest: quiz::SolverContest::new(solvers) })
    }

    pub fn draw(&mut self, seed: u32) {
        self.contest.draw(seed.into());
    }

    pub fn work(&mut self, contender: usize, units: u32) -> Result<f64, JsError> {
        Ok(self.contest.work(contender, units.into())? as f64)
    }
}
