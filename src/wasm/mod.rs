//! The boundary with JavaScript. It converts values and holds no rules.

mod audit;
mod batch;
mod entrant;
mod quiz;
mod race;
mod sudoku;
mod watch;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

type Returned<T> = Result<Ts<T>, JsError>;

/// `Ts` gives the page a TypeScript type; the value itself crosses as a plain object.
fn to_js<T: Tsify + Serialize>(value: &T) -> Returned<T>
where
    T::JsType: Clone,
{
    Ok(Ts::new_unchecked(serde_wasm_bindgen::to_value(value)?))
}

fn from_js<T: Tsify + DeserializeOwned>(value: &Ts<T>) -> Result<T, JsError>
where
    T::JsType: Clone,
{
    Ok(serde_wasm_bindgen::from_value(value.js_value())?)
}
