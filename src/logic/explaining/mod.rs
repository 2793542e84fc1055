//! Why the answer is what it is. `docs/logic-method.md` describes how each part is found.

pub mod advice;
pub mod argument;
mod deducer;
pub mod derivation;
mod dropping;
pub mod hypotheses;
mod notebook;
mod refuter;
pub mod rules;
