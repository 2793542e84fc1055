//! From the raw samples of two contenders to a ratio, a range and a verdict.

use serde::{Deserialize, Serialize};

use super::Timings;
use super::estimate::{Estimate, span};
use super::timings::log_time;

/// Times within this factor of each other are "about the same".
const SAME_WITHIN: f64 = 1.05;
/// "About the same" also needs bursts that rule out a gap of this factor.
const SAME_RANGE_WITHIN: f64 = 1.25;
/// A winner must be ahead in this share of the bursts. Coin flips give 13 of 16 one time in 47.
const MAJORITY: f64 = 0.8;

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

    /// The same, but only if the ratios of the bursts bear it out.
    pub fn of_race(ratio: f64, bursts: &[f64]) -> Self {
        let (low, high) = span(bursts);
        let agreeing = bursts.iter().filter(|&&burst| (burst - 1.0) * (ratio - 1.0) > 0.0).count();
        let consistent = agreeing as f64 >= MAJORITY * bursts.len() as f64;
        match Self::of_ratio(ratio) {
            Self::Left if consistent && Self::of_ratio(low) != Self::Right => Self::Left,
            Self::Right if consistent && Self::of_ratio(high) != Self::Left => Self::Right,
            Self::Same if low > 1.0 / SAME_RANGE_WITHIN && high < SAME_RANGE_WITHIN => Self::Same,
            _ => Self::Unsure,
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
    /// Where the ratio of another race should fall.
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
        let log_ratios = timings.by_burst(|block| log_time(block, right) - log_time(block, left));
        let Estimate { value: ratio, low, high, bursts } = Estimate::of(&log_ratios);
        // Both times come from their mean and the paired ratio, so the three figures agree.
        let means =
            timings.by_burst(|block| log_time(block, left).midpoint(log_time(block, right)));
        let pace_ns = Estimate::of(&means).value;
        Self {
            verdict: Verdict::of_race(ratio, &bursts),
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
