use wasm_bindgen::prelude::*;

use ninefold::sudoku::{batch, reading};

#[wasm_bindgen(getter_with_clone)]
pub struct LinesRead {
    /// A line for each puzzle, readable or not.
    pub lines: Vec<u8>,
    /// Where in the text each one is.
    #[wasm_bindgen(js_name = lineNumbers)]
    pub line_numbers: Vec<u32>,
    /// A note on the lines that held no puzzle.
    pub skipped: Option<String>,
}

/// Throws if the text has no puzzle.
#[wasm_bindgen(js_name = readLines)]
pub fn read_lines(text: &str) -> Result<LinesRead, JsError> {
    let reading::Contents { entries, skipped } = reading::read_text(text)?;
    Ok(LinesRead {
        lines: batch::lines(&entries, ""),
        line_numbers: batch::line_numbers(&entries),
        skipped: skipped.note(),
    })
}

#[wasm_bindgen(typescript_custom_section)]
const ANSWERS: &str = "
/** A line and a verdict for each puzzle: 0 solved, 1 multiple, 2 no solution, 3 unreadable. */
export interface Answers { text: Uint8Array<ArrayBuffer>; verdicts: Uint8Array<ArrayBuffer> }";

#[wasm_bindgen(js_name = solveLines, unchecked_return_type = "Answers")]
pub fn solve_lines(lines: &[u8]) -> Result<js_sys::Object, JsValue> {
    to_object(&batch::solve(lines))
}

#[wasm_bindgen(js_name = rateLines, unchecked_return_type = "Answers")]
pub fn rate_lines(lines: &[u8]) -> Result<js_sys::Object, JsValue> {
    to_object(&batch::rate(lines))
}

fn to_object(answers: &batch::Answers) -> Result<js_sys::Object, JsValue> {
    let verdicts: Vec<u8> = answers.verdicts.iter().map(|&verdict| verdict as u8).collect();
    let object = js_sys::Object::new();
    for (name, bytes) in [("text", &answers.text), ("verdicts", &verdicts)] {
        js_sys::Reflect::set(&object, &name.into(), &js_sys::Uint8Array::from(&bytes[..]))?;
    }
    Ok(object)
}
