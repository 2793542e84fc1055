//! Words and sentences, before any of them has a meaning in a puzzle.

pub mod cursor;
pub mod numbers;
pub mod sentences;
pub mod speech;
pub mod spelling;
pub mod tokens;
pub mod vocabulary;
