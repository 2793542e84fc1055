//! From the raw samples of two contenders to a ratio, a range and a verdict.

use serde::{Deserialize, Serialize};

use super::Timings;
use super::estimate::{Estimate, margin};
use super::stats::median;
use super::timings::log_time;

/// Times within this factor of each other are "about the same".
const SAME_WITHIN: f64 = 1.05;
/// "About the same" also needs a range that rules out a gap of this factor.
const SAME_RANGE_WITHIN: f64 = 1.15;
/// A winner's range must clear a tie by this factor, so that it still does when it is rounded.
const CLEAR_OF_A_TIE: f64 = 1.0051;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    /// The left one is faster.
    Left,
    Right,
    Same,
    Unsure,
}

impl Verdict {
    /// What a ratio of right time to left time says, if it is taken as exact.
    pub fn of_ratio(ratio: f64) -> Self {
        match ratio {
            ratio if ratio > SAME_WITHIN => Self::Left,
            ratio if ratio < 1.0 / SAME_WITHIN => Self::Right,
            _ => Self::Same,
        }
    }

    /// A winner needs a range without a tie in it, and a lead of `least_lead`.
    pub fn of_range(ratio: f64, low: f64, high: f64, least_lead: f64) -> Self {
        let is_narrow = low > 1.0 / SAME_RANGE_WITHIN && high < SAME_RANGE_WITHIN;
        if low > CLEAR_OF_A_TIE && ratio > least_lead {
            Self::Left
        } else if high < 1.0 / CLEAR_OF_A_TIE && ratio < 1.0 / least_lead {
            Self::Right
        } else if is_narrow && Self::of_ratio(ratio) == Self::Same {
            Self::Same
        } else {
            Self::Unsure
        }
    }
}

/// Every ratio here is right time ÷ left time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    pub verdict: Verdict,
    pub ratio: f64,
    /// The range, in which the true ratio lies.
    pub low: f64,
    pub high: f64,
    pub left_ns: f64,
    pub right_ns: f64,
    /// The ratio in each block, by burst.
    pub samples: Vec<Vec<f64>>,
    pub clock_step_ms: f64,
    pub unsteady: bool,
    pub dropped_bursts: usize,
}

impl Comparison {
    pub fn of(timings: &Timings, left: usize, right: usize) -> Self {
        let log_ratios = timings.log_ratios(left, right);
        let usual = Estimate::of(timings, &log_ratios);
        let whole = usual.with_own_pauses(&timings.pause_gaps(left, right));
        let [ratio, low, high] = [whole.value, whole.low, whole.high].map(f64::exp);
        // Both times come from their mean and the paired ratio, so the three figures agree. Pauses
        // are added to the side that has them.
        let means =
            timings.by_burst(|block| log_time(block, left).midpoint(log_time(block, right)));
        let pace_ns = (median(means.concat()) + (whole.value - usual.value).abs() / 2.0).exp();
        // Only a race that was asked to be long is read more finely, as its margin shrinks.
        let fineness =
            timings.plan.length_ms.map_or(1.0, |_| margin(timings.bursts.len()) / margin(1));
        Self {
            verdict: Verdict::of_range(ratio, low, high, 1.0 + (SAME_WITHIN - 1.0) * fineness),
            ratio,
            low,
            high,
            left_ns: pace_ns / ratio.sqrt(),
            right_ns: pace_ns * ratio.sqrt(),
            samples: log_ratios
                .iter()
                .map(|burst| burst.iter().map(|x| x.exp()).collect())
                .collect(),
            clock_step_ms: timings.plan.clock_step_ms,
            unsteady: timings.unsteady(),
            dropped_bursts: timings.dropped_bursts,
        }
    }
}
