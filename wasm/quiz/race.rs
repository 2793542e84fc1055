use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::checker::RunnableChecker;
use ninefold::js::{Returned, from_js, to_js};
use ninefold::magic::Order;
use ninefold::measure::{self, Clock, Plan};
use ninefold::quiz::{CheckerContest, FunnelledContest, RaceResult, SolverContest};
use ninefold::sudoku::Solver;

struct BrowserClock(Performance);

impl BrowserClock {
    /// Through the global object, since a worker has no `window`.
    fn new() -> Result<Self, JsError> {
        let performance = js_sys::Reflect::get(&js_sys::global(), &"performance".into());
        let performance = performance.and_then(JsCast::dyn_into);
        performance.map(Self).map_err(|_| JsError::new("This browser has no precise clock."))
    }
}

impl Clock for BrowserClock {
    fn now_ms(&self) -> f64 {
        self.0.now()
    }
}

#[wasm_bindgen]
pub struct Race(measure::Race<BrowserClock, dyn FunnelledContest>);

#[wasm_bindgen]
impl Race {
    #[wasm_bindgen(constructor)]
    pub fn new(
        checkers: Vec<RunnableChecker>,
        order: Ts<Order>,
        seed: u32,
    ) -> Result<Race, JsError> {
        let checkers = checkers.into_iter().map(|checker| checker.0).collect();
        let contest = CheckerContest::new(checkers, from_js(&order)?, seed.into());
        Self::start(Box::new(contest))
    }

    #[wasm_bindgen(js_name = ofSolvers)]
    pub fn of_solvers(ids: Vec<String>, seed: u32) -> Result<Race, JsError> {
        let solvers = ids.iter().map(|id| Solver::find(id)).collect::<Option<_>>();
        let solvers = solvers.ok_or_else(|| JsError::new("no such solver"))?;
        Self::start(Box::new(SolverContest::new(solvers, seed.into())))
    }

    fn start(contest: Box<dyn FunnelledContest>) -> Result<Race, JsError> {
        Ok(Self(measure::Race::new(BrowserClock::new()?, contest)?))
    }

    pub fn plan(&self) -> Returned<Plan> {
        to_js(&self.0.plan())
    }

    #[wasm_bindgen(js_name = warmUp)]
    pub fn warm_up(&mut self) -> Result<bool, JsError> {
        Ok(self.0.warm_up()?)
    }

    #[wasm_bindgen(js_name = runBlock)]
    pub fn run_block(&mut self) -> Result<bool, JsError> {
        Ok(self.0.run_block()?)
    }

    #[wasm_bindgen(js_name = dropBurst)]
    pub fn drop_burst(&mut self) {
        self.0.drop_burst();
    }

    pub fn finish(&self) -> Returned<RaceResult> {
        to_js(&RaceResult::of(&self.0)?)
    }
}
