//! The wasm module of the quiz's rules. It holds the magic-square checkers too, so that the front
//! page downloads one module and not two.

#![cfg(target_arch = "wasm32")]

mod audit;
mod checker;
mod contest;
mod progress;
mod scoring;
