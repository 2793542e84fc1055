use sudoku::Sudoku;
use wasm_bindgen::prelude::*;

/// The job of Ninefold's `solveLines`: for each line, its only solution or a word for why not.
#[wasm_bindgen(js_name = solveLines)]
pub fn solve_lines(lines: &[u8]) -> Vec<u8> {
    let mut text = Vec::with_capacity(lines.len());
    let mut solutions = [[0; 81]; 2];
    for line in lines.chunks_exact(82) {
        let digits = std::array::from_fn(|cell| line[cell].saturating_sub(b'0'));
        let solve = |puzzle: Sudoku| puzzle.solutions_up_to_buffer(&mut solutions, 2);
        match Sudoku::from_bytes(digits).map_or(0, solve) {
            0 => text.extend(b"no"),
            1 => text.extend(solutions[0].map(|digit| digit + b'0')),
            _ => text.extend(b"multiple"),
        }
        text.push(b'\n');
    }
    text
}
