//! The twelve rounds: what they race, what they say, and how guesses are scored.

mod contest;
mod progress;
mod rounds;
mod score;

pub use contest::{CheckerContest, engine_is_slow};
pub use progress::{Answer, Measurement, Progress, ProgressError};
pub use rounds::{ROUNDS, Round};
pub use score::{Score, miss};
