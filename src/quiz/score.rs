//! Guesses are scored by their error in log ratio: twice too high is as bad as twice too low.

use serde::{Deserialize, Serialize};

use super::Reading;
use crate::measure::Verdict;

/// A guess, and what the device then measured.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Call {
    pub guess: f64,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub reading: Option<Reading>,
}

impl Call {
    /// The factor, 1 or more, by which the guess was off. None if the round is not scored.
    pub fn miss(&self) -> Option<f64> {
        Some(log_error(self.guess, self.scored()?.ratio).exp())
    }

    fn scored(&self) -> Option<Reading> {
        self.reading.filter(Reading::is_scored)
    }
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Score {
    /// Rounds with a verdict or a narrow range. Any other counts for nobody.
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

impl Score {
    /// None if no round is scored.
    pub fn of(calls: &[Call]) -> Option<Self> {
        let (mut scored, mut right_calls, mut error, mut equal_error) = (0, 0, 0.0, 0.0);
        for call in calls {
            let Some(reading) = call.scored() else { continue };
            scored += 1;
            right_calls += usize::from(reading.allows(Verdict::of_ratio(call.guess)));
            error += log_error(call.guess, reading.ratio);
            equal_error += log_error(1.0, reading.ratio);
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

fn log_error(guess: f64, ratio: f64) -> f64 {
    (guess / ratio).ln().abs()
}
