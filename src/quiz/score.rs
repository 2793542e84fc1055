//! Guesses are scored by their error in log ratio: twice too high is as bad as twice too low.

use serde::Serialize;

use super::Answer;
use crate::measure::Verdict;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Score {
    /// Rounds with a verdict. An unsure or untimed round counts for nobody.
    pub scored: usize,
    /// Of those, how many guesses named the faster side or the tie.
    pub right_calls: usize,
    /// The factor by which a guess was off, as a geometric mean. 1 is perfect.
    pub miss: f64,
    /// The same for guessing "equal" every time.
    pub equal_miss: f64,
    /// 100 is perfect, 50 is as good as guessing "equal", and worse tends to 0.
    pub points: f64,
}

/// The factor, 1 or more, by which a guess was off. None if the round is not scored.
pub fn miss(answer: &Answer) -> Option<f64> {
    let (ratio, _) = outcome(answer)?;
    Some(log_error(answer.guess, ratio).exp())
}

impl Score {
    /// None if no round has a verdict.
    pub fn of(answers: &[Answer]) -> Option<Self> {
        let (mut scored, mut right_calls, mut error, mut equal_error) = (0, 0, 0.0, 0.0);
        for answer in answers {
            let Some((ratio, verdict)) = outcome(answer) else { continue };
            scored += 1;
            right_calls += usize::from(Verdict::of_ratio(answer.guess) == verdict);
            error += log_error(answer.guess, ratio);
            equal_error += log_error(1.0, ratio);
        }
        (scored > 0).then(|| Self {
            scored,
            right_calls,
            miss: (error / scored as f64).exp(),
            equal_miss: (equal_error / scored as f64).exp(),
            points: if error > 0.0 { 100.0 * equal_error / (equal_error + error) } else { 100.0 },
        })
    }
}

fn outcome(answer: &Answer) -> Option<(f64, Verdict)> {
    let comparison = &answer.measured.as_ref()?.comparison;
    (comparison.verdict != Verdict::Unsure).then_some((comparison.ratio, comparison.verdict))
}

fn log_error(guess: f64, ratio: f64) -> f64 {
    (guess / ratio).ln().abs()
}
