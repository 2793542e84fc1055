//! The timer's wasm module. The quiz, the lab, race files and the command all time through it.

#![cfg(target_arch = "wasm32")]

mod contest;

use contest::{Contest, Foreign, Thrown};
use ninefold::js::{Returned, to_js};
use ninefold::measure::{self, Clock, Comparison, MeasureError, Outlook, Standing, Timings};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

#[wasm_bindgen]
extern "C" {
    /// Through the global object, since a worker has no `window`.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

struct SystemClock;

impl Clock for SystemClock {
    fn now_ms(&self) -> f64 {
        PERFORMANCE.with(Performance::now)
    }
}

/// A shortage of input and a useless clock are `Error`s with names of their own.
fn to_throw(error: MeasureError, thrown: &Thrown) -> JsValue {
    let described = js_sys::Error::new(&error.to_string());
    match error {
        MeasureError::Failed => return thrown.take(),
        MeasureError::ShortSupply => described.set_name("ShortSupply"),
        _ => described.set_name("ClockError"),
    }
    described.into()
}

#[wasm_bindgen]
pub struct Race {
    race: measure::Race<SystemClock, Foreign>,
    thrown: Thrown,
}

#[wasm_bindgen]
impl Race {
    /// Warms the contenders up and plans. With `seconds` it measures for that long.
    pub async fn start(contest: Contest, seed: u32, seconds: Option<f64>) -> Result<Race, JsValue> {
        let (contest, thrown) = Foreign::new(contest);
        let length_ms = seconds.map(|seconds| seconds * 1000.0);
        match measure::Race::start(SystemClock, contest, seed, length_ms).await {
            Ok(race) => Ok(Self { race, thrown }),
            Err(error) => Err(to_throw(error, &thrown)),
        }
    }

    #[wasm_bindgen(js_name = runBurst)]
    pub async fn run_burst(&mut self) -> Result<(), JsValue> {
        self.race.run_burst().await.map_err(|error| to_throw(error, &self.thrown))
    }

    #[wasm_bindgen(js_name = dropBurst)]
    pub fn drop_burst(&mut self) {
        self.race.drop_burst();
    }

    pub fn outlook(&self) -> Returned<Outlook> {
        to_js(&self.race.outlook())
    }

    pub fn compare(&self, left: usize, right: usize) -> Returned<Comparison> {
        to_js(&Comparison::of(self.race.timings(), left, right))
    }

    pub fn standings(&self) -> Result<Vec<Ts<Standing>>, JsError> {
        Standing::of_all(self.race.timings()).iter().map(to_js).collect()
    }

    pub fn fastest(&self) -> usize {
        Standing::fastest(&Standing::of_all(self.race.timings()))
    }

    pub fn timings(&self) -> Returned<Timings> {
        to_js(self.race.timings())
    }
}

/// The best pace of a contest's first contender, in nanoseconds an operation.
#[wasm_bindgen(js_name = quickestNs)]
pub async fn quickest_ns(contest: Contest) -> Result<f64, JsValue> {
    let (contest, thrown) = Foreign::new(contest);
    measure::quickest_ns(&SystemClock, contest).await.map_err(|error| to_throw(error, &thrown))
}
