//! The wasm module of the quiz and the lab.

#![cfg(target_arch = "wasm32")]

mod audit;
mod checker;
mod race;
mod rounds;
