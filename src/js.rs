//! How values cross to and from JavaScript, for the crates in `wasm`.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

pub type Returned<T> = Result<Ts<T>, JsError>;

/// `Ts` gives the page a TypeScript type; the value itself crosses as a plain object.
pub fn to_js<T: Tsify + Serialize>(value: &T) -> Returned<T>
where
    T::JsType: Clone,
{
    Ok(Ts::new_unchecked(serde_wasm_bindgen::to_value(value)?))
}

pub fn from_js<T: Tsify + DeserializeOwned>(value: &Ts<T>) -> Result<T, JsError>
where
    T::JsType: Clone,
{
    Ok(serde_wasm_bindgen::from_value(value.js_value())?)
}
