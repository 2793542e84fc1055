//! A visitor's place in the quiz, as the page stores it.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Course, Measurement, miss};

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

/// Something that the visitor did. It names its round, since another tab may have moved on.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum QuizAction {
    Show { round: usize },
    Slide { round: usize, guess: f64 },
    Answer { round: usize, answer: Answer },
    Rerun { round: usize, random: Measurement },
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
    /// No action changes a guess that was revealed, or a verdict.
    pub fn apply(&mut self, action: QuizAction) {
        let next = self.answers.len();
        match action {
            QuizAction::Show { round } => self.at = round.min(next),
            QuizAction::Slide { round, guess } if round == next => self.draft = guess,
            QuizAction::Slide { .. } => {}
            QuizAction::Answer { round, answer } if round == next => {
                self.answers.push(answer);
                (self.at, self.draft) = (round, 1.0);
            }
            QuizAction::Answer { round, answer } => {
                if let Some(unscored) = self.answers.get_mut(round).filter(|it| miss(it).is_none())
                {
                    unscored.measured = answer.measured.or(unscored.measured.take());
                }
            }
            QuizAction::Rerun { round, random } => {
                if let Some(answer) = self.answers.get_mut(round) {
                    answer.random = Some(random);
                }
            }
        }
    }

    /// Adds what another device's quiz has and this one lacks. Where both have answered a round,
    /// this one's answer stands; it returns how many of those differ.
    pub fn merge(&mut self, other: Self) -> usize {
        if other.answers.len() > self.answers.len() {
            (self.at, self.draft) = (other.at, other.draft);
        }
        let mut differing = 0;
        for (round, theirs) in other.answers.into_iter().enumerate() {
            let Some(ours) = self.answers.get_mut(round) else {
                self.answers.push(theirs);
                continue;
            };
            if ours.guess == theirs.guess && miss(ours).is_none() && miss(&theirs).is_some() {
                ours.measured.clone_from(&theirs.measured);
            }
            if ours.guess == theirs.guess && ours.measured == theirs.measured {
                ours.random = ours.random.take().or(theirs.random);
            } else {
                differing += 1;
            }
        }
        differing
    }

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
