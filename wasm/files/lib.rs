//! The wasm module that reads files. Its tables of encodings are large, so no view starts with it.

#![cfg(target_arch = "wasm32")]

use ninefold::sudoku::batch;
use ninefold::sudoku::reading::{Entry, FileReader};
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
    line_numbers: Vec<u32>,
    skipped: Option<String>,
}

#[wasm_bindgen]
impl PuzzleReader {
    /// `origin`, unless empty, is named in messages.
    #[wasm_bindgen(constructor)]
    pub fn new(origin: String) -> Self {
        Self { reader: FileReader::default(), origin, line_numbers: Vec::new(), skipped: None }
    }

    /// Throws if the file is of a kind that is not text.
    pub fn push(&mut self, bytes: &[u8]) -> Result<Vec<u8>, JsError> {
        let entries = self.reader.push(bytes)?;
        Ok(self.lines_of(&entries))
    }

    #[wasm_bindgen(js_name = hasEnded)]
    pub fn has_ended(&self) -> bool {
        self.reader.has_ended()
    }

    /// Throws if the input held no puzzle.
    pub fn finish(&mut self) -> Result<Vec<u8>, JsError> {
        let rest = std::mem::take(&mut self.reader).finish()?;
        self.skipped = rest.skipped.note();
        Ok(self.lines_of(&rest.entries))
    }

    /// Where in the input the puzzles that were last returned are.
    #[wasm_bindgen(js_name = lineNumbers)]
    pub fn line_numbers(&self) -> Vec<u32> {
        self.line_numbers.clone()
    }

    /// Once it has finished, a note on the lines that held no puzzle.
    pub fn skipped(&self) -> Option<String> {
        self.skipped.clone()
    }

    fn lines_of(&mut self, entries: &[Entry]) -> Vec<u8> {
        self.line_numbers = batch::line_numbers(entries);
        batch::lines(entries, &self.origin)
    }
}
