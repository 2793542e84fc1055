//! The twelve rounds: what they race, what they say, and how guesses are scored.

mod contest;
mod progress;
mod report;
mod rounds;
mod score;

pub use contest::{CheckerContest, Entrant, engine_is_slow};
pub use progress::{Answer, Progress, ProgressError};
pub use report::{Measurement, Report};
pub use rounds::{ROUNDS, Round};
pub use score::{Score, miss};
