//! The wasm module of the sudoku board, the batch page and the sudoku commands.

#![cfg(target_arch = "wasm32")]

mod api;
mod batch;
mod board;
mod making;
mod play;
mod practice;
mod watch;
