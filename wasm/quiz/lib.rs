//! The wasm module of the quiz and the lab.

#![cfg(target_arch = "wasm32")]

mod audit;
mod checker;
mod contest;
mod rounds;
