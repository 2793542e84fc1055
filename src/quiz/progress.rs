//! A visitor's game of one pack, as the page stores it. Rounds go by id, so a pack may grow.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Measurement, Reading};
use crate::measure::Verdict;

const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Progress {
    pub version: u32,
    /// The answered round that is on show. Without one, it is the first without an answer, or
    /// the score.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub at: Option<String>,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub draft: Option<Draft>,
    pub answers: Vec<Answer>,
}

/// Where the slider stands in a round without an answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Draft {
    pub round: String,
    pub guess: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    pub round: String,
    /// Right time ÷ left time.
    pub guess: f64,
    /// Missing when the device could not be timed.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub measured: Option<Measurement>,
    /// The race on input in the other order, which is not scored.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub second: Option<Measurement>,
    /// The side that the visitor picked for that.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub second_guess: Option<Verdict>,
}

impl Answer {
    fn is_scored(&self) -> bool {
        self.measured.as_ref().is_some_and(|it| Reading::of(&it.comparison).is_scored())
    }
}

/// Something that the visitor did. It names its round, since another tab may have moved on.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum QuizAction {
    Show { round: Option<String> },
    Slide(Draft),
    Answer(Box<Answer>),
    Second { round: String, guess: Option<Verdict>, measured: Box<Measurement> },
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
        Self { version: VERSION, at: None, draft: None, answers: Vec::new() }
    }
}

impl Progress {
    /// No action changes a guess that was revealed, or a result that was scored.
    pub fn apply(&mut self, action: QuizAction) {
        match action {
            QuizAction::Show { round } => self.at = round.filter(|it| self.answer(it).is_some()),
            QuizAction::Slide(draft) if self.answer(&draft.round).is_none() => {
                self.draft = Some(draft);
            }
            QuizAction::Slide(_) => {}
            QuizAction::Answer(answer) => match self.answer(&answer.round) {
                Some(earlier) if earlier.is_scored() => {}
                Some(earlier) => earlier.measured = answer.measured.or(earlier.measured.take()),
                None => {
                    (self.at, self.draft) = (Some(answer.round.clone()), None);
                    self.answers.push(*answer);
                }
            },
            QuizAction::Second { round, guess, measured } => {
                if let Some(answer) = self.answer(&round) {
                    answer.second = Some(*measured);
                    answer.second_guess = answer.second_guess.or(guess);
                }
            }
        }
    }

    /// Adds what another game has and this one lacks. Where both have answered a round, this
    /// one's answer stands; it returns how many of those differ.
    pub fn merge(&mut self, other: Self) -> usize {
        if other.answers.len() > self.answers.len() || *self == Self::default() {
            (self.at, self.draft) = (other.at, other.draft);
        }
        let mut differing = 0;
        for theirs in other.answers {
            let Some(ours) = self.answer(&theirs.round) else {
                self.answers.push(theirs);
                continue;
            };
            if ours.guess == theirs.guess && !ours.is_scored() && theirs.is_scored() {
                ours.measured.clone_from(&theirs.measured);
            }
            if ours.guess != theirs.guess || ours.measured != theirs.measured {
                differing += 1;
            } else if ours.second.is_none() {
                (ours.second, ours.second_guess) = (theirs.second, theirs.second_guess);
            }
        }
        differing
    }

    /// Stored data can be anything; the page draws only what passes this.
    pub fn validate(&self) -> Result<(), ProgressError> {
        if self.version != VERSION {
            return Err(ProgressError::Version(self.version));
        }
        let is_once = |id: &String| self.answers.iter().filter(|it| it.round == *id).count() == 1;
        if !self.answers.iter().map(|it| &it.round).chain(&self.at).all(is_once) {
            return Err(ProgressError::Place);
        }
        let mut figures: Vec<f64> = self.draft.iter().map(|draft| draft.guess).collect();
        for Answer { guess, measured, second, .. } in &self.answers {
            figures.push(*guess);
            for Measurement { comparison: c, .. } in measured.iter().chain(second) {
                figures.extend([c.ratio, c.low, c.high, c.left_ns, c.right_ns, c.clock_step_ms]);
                figures.extend(c.samples.concat());
            }
        }
        let positive = figures.iter().all(|figure| figure.is_finite() && *figure > 0.0);
        if positive { Ok(()) } else { Err(ProgressError::Figure) }
    }

    fn answer(&mut self, round: &str) -> Option<&mut Answer> {
        self.answers.iter_mut().find(|answer| answer.round == round)
    }
}
