use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::checker::RunnableChecker;
use ninefold::js::{from_js, to_js};
use ninefold::magic;
use ninefold::quiz::{Funnel, Order};

/// Checkers, in the shape of the timer's `Contest`.
#[wasm_bindgen]
pub struct CheckerContest {
    #[wasm_bindgen(readonly)]
    pub contenders: usize,
    contest: magic::CheckerContest,
}

#[wasm_bindgen]
impl CheckerContest {
    #[wasm_bindgen(constructor)]
    pub fn new(checkers: Vec<RunnableChecker>, order: Ts<Order>) -> Result<Self, JsError> {
        let contenders = checkers.len();
        let checkers = checkers.into_iter().map(|checker| checker.0).collect();
        Ok(Self { contenders, contest: magic::CheckerContest::new(checkers, from_js(&order)?) })
    }

    pub fn draw(&mut self, seed: u32) {
        self.contest.draw(seed.into());
    }

    pub fn work(&mut self, contender: usize, units: u32) -> Result<f64, JsError> {
        Ok(self.contest.work(contender, units.into())? as f64)
    }

    pub fn funnel(&self, contender: usize) -> Result<Option<Ts<Funnel>>, JsError> {
        self.contest.funnel(contender).map(to_js).transpose()
    }
}

#[wasm_bindgen(js_name = isInterpreted)]
pub fn is_interpreted(empty_loop_ns: f64) -> bool {
    magic::is_interpreted(empty_loop_ns)
}
