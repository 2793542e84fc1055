use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Returned, from_js, to_js};
use crate::magic::{self, CHECKERS, Checker, Inspection, Listing};
use crate::measure::Verdict;
use crate::quiz::{self, Answer, Progress, ROUNDS, Round, Score};

/// Nine cells, 0 for a blank.
#[wasm_bindgen(js_name = inspectSquare)]
pub fn inspect_square(cells: &[u8]) -> Returned<Inspection> {
    to_js(&magic::inspect(cells.try_into()?))
}

#[wasm_bindgen(js_name = checkerListing)]
pub fn checker_listing(id: &str) -> Returned<Listing> {
    to_js(&Listing::of(Checker::find(id)?))
}

#[wasm_bindgen(js_name = checkerIds)]
pub fn checker_ids() -> Vec<String> {
    CHECKERS.iter().map(|checker| checker.id.to_owned()).collect()
}

#[wasm_bindgen(js_name = quizRounds)]
pub fn quiz_rounds() -> Result<Vec<Ts<Round>>, JsError> {
    ROUNDS.iter().map(to_js).collect()
}

#[wasm_bindgen(js_name = publishedRatio)]
pub fn published_ratio(round: usize) -> Result<f64, JsError> {
    ROUNDS.get(round).map(Round::published_ratio).ok_or_else(|| JsError::new("no such round"))
}

#[wasm_bindgen(js_name = verdictOfRatio)]
pub fn verdict_of_ratio(ratio: f64) -> Returned<Verdict> {
    to_js(&Verdict::of_ratio(ratio))
}

#[wasm_bindgen(js_name = newProgress)]
pub fn new_progress() -> Returned<Progress> {
    to_js(&Progress::default())
}

/// Throws if the stored value is not a quiz that can be resumed.
#[wasm_bindgen(js_name = readProgress)]
pub fn read_progress(
    #[wasm_bindgen(unchecked_param_type = "unknown")] stored: Ts<Progress>,
) -> Returned<Progress> {
    let progress = from_js(&stored)?;
    progress.validate()?;
    to_js(&progress)
}

#[wasm_bindgen(js_name = answerMiss)]
pub fn answer_miss(answer: Ts<Answer>) -> Result<Option<f64>, JsError> {
    Ok(quiz::miss(&from_js(&answer)?))
}

#[wasm_bindgen(js_name = scoreQuiz)]
pub fn score_quiz(progress: Ts<Progress>) -> Result<Option<Ts<Score>>, JsError> {
    Score::of(&from_js(&progress)?.answers).as_ref().map(to_js).transpose()
}
