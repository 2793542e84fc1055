//! The timer's contract, as JavaScript meets it.

use js_sys::Promise;
use ninefold::measure::{self, MeasureError};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(typescript_custom_section)]
const CONTEST: &str = "
/** All that the timer knows of what it compares. See `src/measure/contest.rs`. */
export interface Contest {
  contenders: number;
  hasCopies?: boolean;
  draw(seed: number, copy: number): void | Promise<void>;
  supply?(contender: number, units: number): number | Promise<number>;
  work(contender: number, units: number): number | Promise<number>;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Contest")]
    pub type Contest;

    #[wasm_bindgen(method, getter)]
    fn contenders(this: &Contest) -> usize;

    #[wasm_bindgen(method, getter, js_name = hasCopies)]
    fn has_copies(this: &Contest) -> Option<bool>;

    #[wasm_bindgen(method, catch)]
    fn draw(this: &Contest, seed: u32, copy: usize) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, getter, js_name = supply)]
    fn supplier(this: &Contest) -> JsValue;

    #[wasm_bindgen(method, catch)]
    fn supply(this: &Contest, contender: usize, units: u32) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch)]
    fn work(this: &Contest, contender: usize, units: u32) -> Result<JsValue, JsValue>;
}

/// What a contest throws is passed on to the timer's caller as it is.
pub struct Foreign {
    contest: Contest,
    thrown: Thrown,
}

pub type Thrown = std::rc::Rc<std::cell::Cell<JsValue>>;

impl Foreign {
    pub fn new(contest: Contest) -> (Self, Thrown) {
        let thrown = Thrown::default();
        (Self { contest, thrown: thrown.clone() }, thrown)
    }

    /// A value that is no promise is not waited for, which would add to its time.
    async fn number(&self, returned: Result<JsValue, JsValue>) -> Result<f64, MeasureError> {
        let settled = match returned.map(JsCast::dyn_into::<Promise>) {
            Ok(Ok(promise)) => JsFuture::from(promise).await,
            Ok(Err(value)) => Ok(value),
            Err(thrown) => Err(thrown),
        };
        settled.map(|value| value.as_f64().unwrap_or(f64::NAN)).map_err(|thrown| {
            self.thrown.set(thrown);
            MeasureError::Failed
        })
    }
}

impl measure::Contest for Foreign {
    fn contenders(&self) -> usize {
        self.contest.contenders()
    }

    fn has_copies(&self) -> bool {
        self.contest.has_copies() == Some(true)
    }

    async fn draw(&mut self, seed: u32, copy: usize) -> Result<(), MeasureError> {
        self.number(self.contest.draw(seed, copy)).await.map(drop)
    }

    async fn supply(&mut self, contender: usize, units: u32) -> Result<u32, MeasureError> {
        if self.contest.supplier().is_undefined() {
            return Ok(u32::MAX);
        }
        Ok(self.number(self.contest.supply(contender, units)).await? as u32)
    }

    async fn work(&mut self, contender: usize, units: u32) -> Result<f64, MeasureError> {
        self.number(self.contest.work(contender, units)).await
    }
}
