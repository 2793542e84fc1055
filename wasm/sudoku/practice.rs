use ninefold::js::{Returned, from_js, to_js};
use ninefold::sudoku::Candidate;
use ninefold::sudoku::practice::{self, AnswerKey, Exercise, Lesson, PracticeVerdict};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = practiceLessons)]
pub fn practice_lessons() -> Result<Vec<Ts<Lesson>>, JsError> {
    practice::lessons().map(|lesson| to_js(&lesson)).collect()
}

/// `seed` is a whole number that JavaScript holds exactly. This belongs in a worker.
#[wasm_bindgen(js_name = practicePosition)]
pub fn practice_position(technique: &str, seed: f64) -> Returned<Exercise> {
    let exercise = practice::exercise(technique, seed as u64);
    to_js(&exercise.ok_or_else(|| JsError::new("there is no lesson on that technique"))?)
}

#[wasm_bindgen(js_name = judgePractice)]
pub fn judge_practice(key: Ts<AnswerKey>, answer: Ts<Candidate>) -> Returned<PracticeVerdict> {
    to_js(&from_js(&key)?.judge(from_js(&answer)?))
}
