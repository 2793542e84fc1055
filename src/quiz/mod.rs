//! The rounds: what they race, what they say, and how guesses are scored.

mod bonus_rounds;
mod contest;
mod course;
mod listing;
mod progress;
mod report;
mod rounds;
mod score;
mod solver_contest;

pub use contest::{CheckerContest, Entrant, engine_is_slow};
pub use course::Course;
pub use listing::{Helper, Listing};
pub use progress::{Answer, Progress, ProgressError};
pub use report::{Field, Measurement, Report};
pub use rounds::Round;
pub use score::{Score, miss};
pub use solver_contest::SolverContest;
