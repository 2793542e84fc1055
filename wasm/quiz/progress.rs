use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use ninefold::js::{Returned, from_js, to_js};
use ninefold::quiz::{Progress, ProgressV1, QuizAction};

#[wasm_bindgen(js_name = newProgress)]
pub fn new_progress() -> Returned<Progress> {
    to_js(&Progress::default())
}

/// Throws if the stored value is not a game that can be resumed.
#[wasm_bindgen(js_name = readProgress)]
pub fn read_progress(
    #[wasm_bindgen(unchecked_param_type = "unknown")] stored: Ts<Progress>,
) -> Returned<Progress> {
    let progress = from_js(&stored)?;
    progress.validate()?;
    to_js(&progress)
}

#[wasm_bindgen(js_name = upgradeProgress)]
pub fn upgrade_progress(
    #[wasm_bindgen(unchecked_param_type = "unknown")] stored: Ts<ProgressV1>,
    rounds: Vec<String>,
) -> Returned<Progress> {
    to_js(&from_js(&stored)?.upgraded(&rounds)?)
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
