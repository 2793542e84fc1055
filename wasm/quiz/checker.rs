//! Checkers as JavaScript names them.

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

use ninefold::magic::{Checker, Square};
use ninefold::quiz::{self, WorkError};

#[wasm_bindgen]
pub struct RunnableChecker(pub(super) quiz::RunnableChecker);

#[wasm_bindgen]
impl RunnableChecker {
    pub fn rust(id: &str, workload: f64) -> Result<RunnableChecker, JsError> {
        Ok(Self(quiz::RunnableChecker::rust(Checker::find(id)?).with_workload(workload)))
    }

    /// `count` gets nine ASCII digits a square. It must not keep or change them, and may throw a
    /// string for the user to read.
    pub fn script(
        name: &str,
        #[wasm_bindgen(unchecked_param_type = "(bytes: Uint8Array) => number")] count: Function,
    ) -> RunnableChecker {
        let count = move |squares: &[Square]| {
            // SAFETY: a square is transparently nine bytes, and the view is used only during the
            // call, in which nothing allocates. A copy would be timed as part of the checker.
            let bytes = unsafe {
                let start = squares.as_ptr().cast();
                Uint8Array::view(std::slice::from_raw_parts(start, size_of_val(squares)))
            };
            match count.call1(&JsValue::UNDEFINED, &bytes) {
                Ok(found) => Ok(found.as_f64().unwrap_or_default() as usize),
                Err(thrown) => Err(WorkError::Failed(
                    thrown.as_string().unwrap_or_else(|| "The checker failed.".to_owned()),
                )),
            }
        };
        Self(quiz::RunnableChecker::foreign(name, Box::new(count)))
    }
}
