//! Squares and checkers as JavaScript names them.

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

use ninefold::js::{Returned, to_js};
use ninefold::magic::{self, CHECKERS, Checker, Inspection, Square};
use ninefold::quiz::{Listing, WorkError};

/// Nine cells, 0 for a blank.
#[wasm_bindgen(js_name = inspectSquare)]
pub fn inspect_square(cells: &[u8]) -> Returned<Inspection> {
    to_js(&magic::inspect(cells.try_into()?))
}

#[wasm_bindgen(js_name = isMagicSquare)]
pub fn is_magic_square(cells: &[u8]) -> Result<bool, JsError> {
    Ok(ninefold::is_magic_square(cells.try_into()?))
}

#[wasm_bindgen(js_name = checkerIds)]
pub fn checker_ids() -> Vec<String> {
    CHECKERS.iter().map(|checker| checker.id.to_owned()).collect()
}

#[wasm_bindgen(js_name = sourceListing)]
pub fn source_listing(id: &str) -> Returned<Listing> {
    to_js(&Checker::find(id)?.listing())
}

/// Of the function that a race calls, by which the build finds its compiled code.
#[wasm_bindgen(js_name = loopAddress)]
pub fn loop_address(id: &str) -> Result<usize, JsError> {
    Ok(Checker::find(id)?.count as usize)
}

#[wasm_bindgen]
pub struct RunnableChecker(pub(super) magic::RunnableChecker);

#[wasm_bindgen]
impl RunnableChecker {
    pub fn rust(id: &str, workload: f64) -> Result<RunnableChecker, JsError> {
        Ok(Self(magic::RunnableChecker::rust(Checker::find(id)?).with_workload(workload)))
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
        Self(magic::RunnableChecker::foreign(name, Box::new(count)))
    }
}
