//! Version 1 of a stored game, in which rounds went by position.

use serde::Deserialize;

use super::{Answer, Draft, Measurement, Progress, ProgressError};
use crate::measure::Verdict;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ProgressV1 {
    version: u32,
    at: usize,
    draft: f64,
    answers: Vec<AnswerV1>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct AnswerV1 {
    guess: f64,
    measured: Option<Measurement>,
    random: Option<Measurement>,
}

impl ProgressV1 {
    /// `rounds` are the ids of the rounds that it could hold, in their order.
    pub fn upgraded(self, rounds: &[String]) -> Result<Progress, ProgressError> {
        let done = self.answers.len();
        if self.version != 1 {
            return Err(ProgressError::Version(self.version));
        }
        if self.at > done || done > rounds.len() {
            return Err(ProgressError::Place);
        }
        let answer = |(old, round): (AnswerV1, &String)| Answer {
            round: round.clone(),
            guess: old.guess,
            measured: old.measured.map(without_false_winner),
            second: old.random.map(without_false_winner),
            second_guess: None,
        };
        let progress = Progress {
            at: rounds[..done].get(self.at).cloned(),
            draft: rounds.get(done).map(|round| Draft { round: round.clone(), guess: self.draft }),
            answers: self.answers.into_iter().zip(rounds).map(answer).collect(),
            ..Progress::default()
        };
        progress.validate().map(|()| progress)
    }
}

/// Version 1 could name a winner beside a range that includes a tie.
fn without_false_winner(mut measured: Measurement) -> Measurement {
    let it = &mut measured.comparison;
    if matches!(it.verdict, Verdict::Left | Verdict::Right) {
        it.verdict = Verdict::of_range(it.ratio, it.low, it.high, 1.0);
    }
    measured
}
