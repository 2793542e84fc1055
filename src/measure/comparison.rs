//! From the raw samples of two contenders to a ratio, a range and a verdict.

use serde::{Deserialize, Serialize};

use super::Timings;
use super::stats::{median, quantile};
use super::timings::{log_pace, log_time};

/// Times within this factor of each other are "about the same".
pub const SAME_WITHIN: f64 = 1.05;
/// "About the same" also needs a range that rules out a gap of this factor.
const SAME_RANGE_WITHIN: f64 = 1.15;
/// Added to each end of the range, for what stays fixed in one race but not in the next.
const MARGIN: f64 = 1.01;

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

    /// The same, but only if the whole range bears it out.
    pub fn of_range(low: f64, ratio: f64, high: f64) -> Self {
        match Self::of_ratio(ratio) {
            Self::Left if low > 1.0 => Self::Left,
            Self::Right if high < 1.0 => Self::Right,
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
    /// Compares contender 0, the left, with contender 1.
    pub fn of(timings: &Timings) -> Self {
        let log_ratios = timings.by_burst(|block| log_time(block, 1) - log_time(block, 0));
        let ratio = median(log_ratios.concat()).exp();
        // Blocks in one burst share its conditions, so the bursts set the range.
        let bursts = || log_ratios.iter().map(|burst| median(burst.iter().copied()));
        let low = quantile(bursts(), 0.05).exp().min(ratio) / MARGIN;
        let high = quantile(bursts(), 0.95).exp().max(ratio) * MARGIN;
        // Both times come from the one pace and the paired ratio, so the three figures agree.
        let pace_ns = median(timings.by_burst(log_pace).concat()).exp();
        Self {
            verdict: Verdict::of_range(low, ratio, high),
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
