use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::{Returned, from_js, to_js};
use crate::magic::{Checker, Order};
use crate::measure::{self, Clock, Comparison, Plan};
use crate::quiz::{CheckerContest, Measurement, engine_is_slow};

#[derive(Clone)]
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
pub struct Race {
    race: measure::Race<BrowserClock, CheckerContest>,
    clock: BrowserClock,
}

#[wasm_bindgen]
impl Race {
    #[wasm_bindgen(constructor)]
    pub fn new(left: &str, right: &str, order: Ts<Order>, seed: u32) -> Result<Race, JsError> {
        let checkers = vec![Checker::find(left)?, Checker::find(right)?];
        let contest = CheckerContest::new(checkers, from_js(&order)?, seed.into());
        let clock = BrowserClock::new()?;
        Ok(Self { race: measure::Race::new(clock.clone(), contest)?, clock })
    }

    pub fn plan(&self) -> Returned<Plan> {
        to_js(&self.race.plan())
    }

    #[wasm_bindgen(js_name = warmUp)]
    pub fn warm_up(&mut self) -> Result<bool, JsError> {
        Ok(self.race.warm_up()?)
    }

    #[wasm_bindgen(js_name = runBlock)]
    pub fn run_block(&mut self) -> Result<bool, JsError> {
        Ok(self.race.run_block()?)
    }

    #[wasm_bindgen(js_name = dropBurst)]
    pub fn drop_burst(&mut self) {
        self.race.drop_burst();
    }

    pub fn finish(&self) -> Returned<Measurement> {
        to_js(&Measurement {
            comparison: Comparison::of(&self.race.timings()?),
            slow_engine: engine_is_slow(&self.clock, &self.race.plan())?,
        })
    }
}
