use tsify::Ts;
use wasm_bindgen::prelude::*;

use ninefold::js::{Returned, from_js, to_js};
use ninefold::measure::Verdict;
use ninefold::quiz::{Agreement, Call, Reading, Score, Spread};

fn all_of(calls: &[Ts<Call>]) -> Result<Vec<Call>, JsError> {
    calls.iter().map(from_js).collect()
}

#[wasm_bindgen(js_name = verdictOfRatio)]
pub fn verdict_of_ratio(ratio: f64) -> Returned<Verdict> {
    to_js(&Verdict::of_ratio(ratio))
}

#[wasm_bindgen(js_name = isScored)]
pub fn is_scored(reading: Ts<Reading>) -> Result<bool, JsError> {
    Ok(from_js(&reading)?.is_scored())
}

#[wasm_bindgen(js_name = readingAllows)]
pub fn reading_allows(reading: Ts<Reading>, outcome: Ts<Verdict>) -> Result<bool, JsError> {
    Ok(from_js(&reading)?.allows(from_js(&outcome)?))
}

#[wasm_bindgen(js_name = agreementOf)]
pub fn agreement_of(here: Ts<Reading>, published: f64) -> Returned<Agreement> {
    to_js(&Agreement::of(&from_js(&here)?, published))
}

#[wasm_bindgen(js_name = missOf)]
pub fn miss_of(call: Ts<Call>) -> Result<Option<f64>, JsError> {
    Ok(from_js(&call)?.miss())
}

#[wasm_bindgen(js_name = scoreOf)]
pub fn score_of(calls: Vec<Ts<Call>>) -> Result<Option<Ts<Score>>, JsError> {
    Score::of(&all_of(&calls)?).as_ref().map(to_js).transpose()
}

#[wasm_bindgen(js_name = spreadOfGuesses)]
pub fn spread_of_guesses(calls: Vec<Ts<Call>>) -> Result<Option<Ts<Spread>>, JsError> {
    Spread::of_guesses(&all_of(&calls)?).as_ref().map(to_js).transpose()
}

#[wasm_bindgen(js_name = spreadOfDevices)]
pub fn spread_of_devices(calls: Vec<Ts<Call>>) -> Result<Option<Ts<Spread>>, JsError> {
    Spread::of_devices(&all_of(&calls)?).as_ref().map(to_js).transpose()
}
