//! The rounds: what they race, what they say, and how guesses are scored.

mod bonus_rounds;
mod contest;
mod course;
mod listing;
mod progress;
mod result;
mod rounds;
mod score;
mod solver_contest;

pub use contest::{CheckerContest, RunnableChecker, engine_is_slow};
pub use course::Course;
pub use listing::{Helper, Listing};
pub use progress::{Answer, Progress, ProgressError, QuizAction};
pub use result::{FunnelledContest, Measurement, RaceResult};
pub use rounds::Round;
pub use score::{Score, miss};
pub use solver_contest::SolverContest;
