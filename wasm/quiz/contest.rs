use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::checker::RunnableChecker;
use ninefold::js::{from_js, to_js};
use ninefold::magic::{Funnel, Order};
use ninefold::quiz::{self, CheckerContest, QuizContest, SolverContest};
use ninefold::sudoku::Solver;

/// Checkers or solvers, in the shape of the timer's `Contest`.
#[wasm_bindgen]
pub struct RoundContest {
    #[wasm_bindgen(readonly)]
    pub contenders: usize,
    contest: Box<dyn QuizContest>,
}

#[wasm_bindgen]
impl RoundContest {
    #[wasm_bindgen(js_name = ofCheckers)]
    pub fn of_checkers(checkers: Vec<RunnableChecker>, order: Ts<Order>) -> Result<Self, JsError> {
        let contenders = checkers.len();
        let checkers = checkers.into_iter().map(|checker| checker.0).collect();
        Ok(Self { contenders, contest: Box::new(CheckerContest::new(checkers, from_js(&order)?)) })
    }

    #[wasm_bindgen(js_name = ofSolvers)]
    pub fn of_solvers(ids: Vec<String>) -> Result<Self, JsError> {
        let solvers = ids.iter().map(|id| Solver::find(id)).collect::<Option<_>>();
        let solvers = solvers.ok_or_else(|| JsError::new("no such solver"))?;
        Ok(Self { contenders: ids.len(), contest: Box::new(SolverContest::new(solvers)) })
    }

    pub fn draw(&mut self, seed: u32) {
        self.contest.draw(seed.into());
    }

    /// The input is never used up.
    pub fn supply(&self) -> u32 {
        u32::MAX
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
    quiz::is_interpreted(empty_loop_ns)
}
