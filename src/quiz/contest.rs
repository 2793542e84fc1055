use thiserror::Error;

use crate::magic::Funnel;

/// What a round races. The page hands it to the timer, whose contract it follows.
pub trait QuizContest {
    /// Draws new input. This is never timed.
    fn draw(&mut self, seed: u64);

    /// Does `units` small pieces of work, checks their results, and counts the operations done.
    fn work(&mut self, contender: usize, units: u64) -> Result<u64, WorkError>;

    /// Where a contender's work ends, over all the input that was drawn.
    fn funnel(&self, _contender: usize) -> Option<&Funnel> {
        None
    }
}

#[derive(Clone, Debug, Error, PartialEq)]
pub enum WorkError {
    #[error("{name} counted {found} where the answer was {expected}, so its timing means nothing.")]
    Miscount { name: String, found: usize, expected: usize },
    /// A contender broke down, and says how.
    #[error("{0}")]
    Failed(String),
}
