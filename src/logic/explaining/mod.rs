//! Why the answer is what it is: the reasoning, chosen and put into words.

pub mod advice;
pub mod derivation;
mod dropping;
pub mod hypotheses;
mod refuter;
