//! The crate's supported sudoku functions, for the package's module.

use ninefold::js::{from_js, to_js};
use ninefold::{Grade, Level, Solved, Sudoku};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = levelNames)]
pub fn level_names() -> Result<Vec<Ts<Level>>, JsError> {
    Level::ALL.iter().map(to_js).collect()
}

/// No solutions, the only one, or two of several.
#[wasm_bindgen(js_name = solveSudoku)]
pub fn solve_sudoku(puzzle: &str) -> Result<Vec<String>, JsError> {
    Ok(match puzzle.parse::<Sudoku>()?.solve() {
        Solved::Impossible => Vec::new(),
        Solved::Unique(only) => vec![only.to_string()],
        Solved::Ambiguous(one, other) => vec![one.to_string(), other.to_string()],
    })
}

#[wasm_bindgen(js_name = countSolutions)]
pub fn count_solutions(puzzle: &str, limit: u32) -> Result<u32, JsError> {
    Ok(puzzle.parse::<Sudoku>()?.count_solutions(limit))
}

#[wasm_bindgen(js_name = gradePuzzle)]
pub fn grade_puzzle(puzzle: &str) -> Result<Option<Ts<Grade>>, JsError> {
    puzzle.parse::<Sudoku>()?.rate().as_ref().map(to_js).transpose()
}

/// `seed` is a whole number that JavaScript holds exactly.
#[wasm_bindgen(js_name = generateSudoku)]
pub fn generate_sudoku(level: Ts<Level>, seed: f64) -> Result<String, JsError> {
    Ok(Sudoku::generate(from_js(&level)?, seed as u64).to_string())
}
