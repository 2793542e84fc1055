//! Logic puzzles: read one, find its solutions, and explain them.

mod claim;
mod effort;
mod english;
mod error;
mod explaining;
pub mod limits;
mod order;
mod overview;
mod passage;
mod playing;
mod puzzle;
mod read_as;
mod reading;
mod reasoning;
mod search;
mod solved;
mod study;
mod transcript;
mod values;
mod wording;

pub use claim::LogicFact;
pub use error::{LogicError, LogicFix, TextSpan};
pub use explaining::advice::SetterAdvice;
pub use explaining::derivation::{Derivation, LogicStep};
pub use explaining::hypotheses::{Hypotheses, Hypothesis};
pub use overview::LogicOverview;
pub use passage::{LogicQuote, SentenceRole};
pub use playing::{LogicHint, LogicMark, LogicSheet};
pub use read_as::{LogicReading, ReadSentence};
pub use search::LogicVerdict;
pub use solved::{LogicSolution, LogicSolved};
pub use study::Study;

/// The verdict and the solutions of a puzzle, without explanations.
pub fn solve(text: &str) -> Result<LogicSolved, LogicError> {
    Ok(Study::new(text, &|_| {})?.solved())
}
