//! The rounds: what they race, what they say, and how guesses are scored.

mod bonus_rounds;
mod checker_contest;
mod contest;
mod course;
mod listing;
mod measurement;
mod progress;
mod rounds;
mod score;
#[cfg(feature = "sudoku")]
mod solver_contest;

pub use checker_contest::{CheckerContest, RunnableChecker, is_interpreted};
pub use contest::{QuizContest, WorkError};
pub use course::Course;
pub use listing::{Helper, Listing};
pub use measurement::Measurement;
pub use progress::{Answer, Progress, ProgressError, QuizAction};
pub use rounds::Round;
pub use score::{Score, miss};
#[cfg(feature = "sudoku")]
pub use solver_contest::SolverContest;
