//! The wasm module that reads files. Its tables of encodings are large, so no view starts with it.

#![cfg(target_arch = "wasm32")]

use ninefold::sudoku::batch;
use ninefold::sudoku::reading::FileReader;
use ninefold::{Sudoku, text};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(getter_with_clone)]
pub struct FileText {
    pub text: String,
    /// The name of the encoding, if nothing in the file showed which it is.
    pub assumed: Option<String>,
}

/// Throws a message for the user if the file is of a kind that is not text. `wanted` is what it
/// should have been, if not a file of puzzles.
#[wasm_bindgen(js_name = readText)]
pub fn read_text(bytes: &[u8], wanted: Option<String>) -> Result<FileText, JsError> {
    let text::Decoded { text, assumed } = text::read(bytes).map_err(|error| match wanted {
        Some(wanted) => JsError::new(&format!("this is {}, not {wanted}", error.kind)),
        None => error.into(),
    })?;
    Ok(FileText { text, assumed: assumed.map(str::to_owned) })
}

#[wasm_bindgen(js_name = readSudokus)]
pub fn read_sudokus(bytes: &[u8]) -> Result<Vec<String>, JsError> {
    Ok(Sudoku::read_all(bytes)?.iter().map(Sudoku::to_string).collect())
}

/// Turns a stream of bytes into a line for each puzzle, readable or not.
#[wasm_bindgen]
pub struct PuzzleReader {
    reader: FileReader,
    origin: String,
}

#[wasm_bindgen]
impl PuzzleReader {
    /// `origin`, unless empty, is named in messages.
    #[wasm_bindgen(constructor)]
    pub fn new(origin: String) -> Self {
        Self { reader: FileReader::default(), origin }
    }

    /// Throws if the file is of a kind that is not text.
    pub fn push(&mut self, bytes: &[u8]) -> Result<Vec<u8>, JsError> {
        Ok(batch::lines(&self.reader.push(bytes)?, &self.origin))
    }

    #[wasm_bindgen(js_name = hasEnded)]
    pub fn has_ended(&self) -> bool {
        self.reader.has_ended()
    }

    /// Throws if the input held no puzzle.
    pub fn finish(self) -> Result<Vec<u8>, JsError> {
        Ok(batch::lines(&self.reader.finish()?, &self.origin))
    }
}
