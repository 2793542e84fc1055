//! Deductions as data, without words. `docs/logic-method.md` describes how they are found.

pub mod argument;
pub mod deducer;
pub mod notebook;
pub mod rules;
