use wasm_bindgen::prelude::*;

use ninefold::sudoku::batch;
use ninefold::sudoku::reading::Reader;

/// Turns a stream of bytes into a listing: a line for each puzzle, readable or not.
#[wasm_bindgen]
pub struct PuzzleReader {
    reader: Reader,
    origin: String,
}

#[wasm_bindgen]
impl PuzzleReader {
    /// `origin`, unless empty, is named in messages.
    #[wasm_bindgen(constructor)]
    pub fn new(origin: String) -> Self {
        Self { reader: Reader::default(), origin }
    }

    pub fn push(&mut self, bytes: &[u8]) -> Vec<u8> {
        batch::listing(&self.reader.push(bytes), &self.origin)
    }

    #[wasm_bindgen(js_name = hasEnded)]
    pub fn has_ended(&self) -> bool {
        self.reader.has_ended()
    }

    /// Throws if the input held no puzzle.
    pub fn finish(self) -> Result<Vec<u8>, JsError> {
        Ok(batch::listing(&self.reader.finish()?, &self.origin))
    }
}

#[wasm_bindgen(typescript_custom_section)]
const ANSWERS: &str = "
/** A line and a verdict for each puzzle: 0 solved, 1 multiple, 2 no solution, 3 unreadable. */
export interface Answers { text: Uint8Array<ArrayBuffer>; verdicts: Uint8Array<ArrayBuffer> }";

#[wasm_bindgen(js_name = solveListing, unchecked_return_type = "Answers")]
pub fn solve_listing(listing: &[u8]) -> Result<js_sys::Object, JsValue> {
    to_object(&batch::solve(listing))
}

#[wasm_bindgen(js_name = rateListing, unchecked_return_type = "Answers")]
pub fn rate_listing(listing: &[u8]) -> Result<js_sys::Object, JsValue> {
    to_object(&batch::rate(listing))
}

fn to_object(answers: &batch::Answers) -> Result<js_sys::Object, JsValue> {
    let verdicts: Vec<u8> = answers.verdicts.iter().map(|&verdict| verdict as u8).collect();
    let object = js_sys::Object::new();
    for (name, bytes) in [("text", &answers.text), ("verdicts", &verdicts)] {
        js_sys::Reflect::set(&object, &name.into(), &js_sys::Uint8Array::from(&bytes[..]))?;
    }
    Ok(object)
}
