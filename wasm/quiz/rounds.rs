use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use ninefold::js::{Returned, from_js, to_js};
use ninefold::magic::{self, CHECKERS, Inspection};
use ninefold::measure::Verdict;
use ninefold::quiz::{self, Answer, Course, Listing, Progress, QuizAction, Round, Score};

/// Nine cells, 0 for a blank.
#[wasm_bindgen(js_name = inspectSquare)]
pub fn inspect_square(cells: &[u8]) -> Returned<Inspection> {
    to_js(&magic::inspect(cells.try_into()?))
}

#[wasm_bindgen(js_name = isMagicSquare)]
pub fn is_magic_square(cells: &[u8]) -> Result<bool, JsError> {
    Ok(ninefold::is_magic_square(cells.try_into()?))
}

#[wasm_bindgen(js_name = sourceListing)]
pub fn source_listing(id: &str) -> Returned<Listing> {
    to_js(&Listing::of_checker(id).ok_or_else(|| JsError::new("no such checker"))?)
}

#[wasm_bindgen(js_name = checkerIds)]
pub fn checker_ids() -> Vec<String> {
    CHECKERS.iter().map(|checker| checker.id.to_owned()).collect()
}

#[wasm_bindgen(js_name = quizRounds)]
pub fn quiz_rounds(course: Ts<Course>) -> Result<Vec<Ts<Round>>, JsError> {
    from_js(&course)?.rounds().iter().map(to_js).collect()
}

#[wasm_bindgen(js_name = publishedRatio)]
pub fn published_ratio(course: Ts<Course>, round: usize) -> Result<Option<f64>, JsError> {
    Ok(from_js(&course)?.rounds().get(round).and_then(Round::published_ratio))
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
    course: Ts<Course>,
) -> Returned<Progress> {
    let progress = from_js(&stored)?;
    progress.validate(from_js(&course)?)?;
    to_js(&progress)
}

#[wasm_bindgen(js_name = progressAfter)]
pub fn progress_after(progress: Ts<Progress>, action: Ts<QuizAction>) -> Returned<Progress> {
    let mut progress = from_js(&progress)?;
    progress.apply(from_js(&action)?);
    to_js(&progress)
}

#[derive(Serialize, Tsify)]
pub struct MergedProgress {
    progress: Progress,
    differing: usize,
}

#[wasm_bindgen(js_name = mergeProgress)]
pub fn merge_progress(ours: Ts<Progress>, theirs: Ts<Progress>) -> Returned<MergedProgress> {
    let mut progress = from_js(&ours)?;
    let differing = progress.merge(from_js(&theirs)?);
    to_js(&MergedProgress { progress, differing })
}

#[wasm_bindgen(js_name = answerMiss)]
pub fn answer_miss(answer: Ts<Answer>) -> Result<Option<f64>, JsError> {
    Ok(quiz::miss(&from_js(&answer)?))
}

#[wasm_bindgen(js_name = scoreQuiz)]
pub fn score_quiz(progress: Ts<Progress>) -> Result<Option<Ts<Score>>, JsError> {
    Score::of(&from_js(&progress)?.answers).as_ref().map(to_js).transpose()
}
