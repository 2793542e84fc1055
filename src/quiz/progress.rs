//! A visitor's place in the quiz, as the page stores it.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Course, Measurement};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Progress {
    pub version: u32,
    /// The round on show, from 0. One past the last is the score.
    pub at: usize,
    /// Where the slider stands in the first round without an answer.
    pub draft: f64,
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Answer {
    /// Right time ÷ left time.
    pub guess: f64,
    /// Missing when the device could not be timed.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub measured: Option<Measurement>,
    /// The rerun on random input, which is not scored.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub random: Option<Measurement>,
}

#[derive(Debug, Error, PartialEq, Eq)]
pub enum ProgressError {
    #[error("it was saved in format {0}, which this version does not know")]
    Version(u32),
    #[error("its place is not one that the quiz can reach")]
    Place,
    #[error("it holds a time or ratio that is not a positive number")]
    Figure,
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: VERSION, at: 0, draft: 1.0, answers: Vec::new() }
    }
}

impl Progress {
    /// Stored data can be anything; the page draws only what passes this.
    pub fn validate(&self, course: Course) -> Result<(), ProgressError> {
        if self.version != VERSION {
            return Err(ProgressError::Version(self.version));
        }
        if self.at > self.answers.len() || self.answers.len() > course.rounds().len() {
            return Err(ProgressError::Place);
        }
        let mut figures = vec![self.draft];
        for Answer { guess, measured, random } in &self.answers {
            figures.push(*guess);
            for Measurement { comparison: c, .. } in measured.iter().chain(random) {
                figures.extend([c.ratio, c.low, c.high, c.left_ns, c.right_ns, c.clock_step_ms]);
                figures.extend(c.samples.concat());
            }
        }
        let positive = figures.iter().all(|figure| figure.is_finite() && *figure > 0.0);
        if positive { Ok(()) } else { Err(ProgressError::Figure) }
    }
}
