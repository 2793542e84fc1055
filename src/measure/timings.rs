//! The raw record of a race.

use serde::Serialize;

use super::Plan;
use super::stats::{mean, median};

/// Bursts whose pace differs by more than this factor show an unsteady device.
const STEADY_WITHIN: f64 = 1.3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Sample {
    pub ms: f64,
    pub operations: f64,
    /// The batches that stalled, which the figures above leave out.
    pub stalled_ms: f64,
    pub stalled_operations: f64,
}

impl Sample {
    /// Nanoseconds an operation.
    pub fn ns(&self) -> f64 {
        self.ms * 1e6 / self.operations
    }
}

/// Each contender's two samples, taken back to back with the others'.
pub type Block = Vec<Vec<Sample>>;
pub type Burst = Vec<Block>;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Timings {
    pub plan: Plan,
    /// By burst, then block, then contender.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Sample[][][][]"))]
    pub bursts: Vec<Burst>,
    pub dropped_bursts: usize,
}

impl Timings {
    pub(super) fn contenders(&self) -> usize {
        self.bursts.first().and_then(|burst| burst.first()).map_or(0, Vec::len)
    }

    pub(super) fn latest_ns(&self, contender: usize) -> Option<f64> {
        Some(median(self.bursts.last()?.iter().map(|block| log_time(block, contender))).exp())
    }

    /// The log of right time ÷ left time in each block, grouped by burst.
    pub(super) fn log_ratios(&self, left: usize, right: usize) -> Vec<Vec<f64>> {
        self.by_burst(|block| log_time(block, right) - log_time(block, left))
    }

    /// For each burst, how far that ratio moves if all of the time counts, stalls and all.
    pub(super) fn pause_gaps(&self, left: usize, right: usize) -> Vec<f64> {
        let gap = |(burst, ratios): (&Burst, Vec<f64>)| {
            log_whole_time(burst, right) - log_whole_time(burst, left) - median(ratios)
        };
        self.bursts.iter().zip(self.log_ratios(left, right)).map(gap).collect()
    }

    /// One figure for each block, grouped by burst.
    pub(super) fn by_burst(&self, figure: impl Fn(&Block) -> f64) -> Vec<Vec<f64>> {
        self.bursts.iter().map(|burst| burst.iter().map(&figure).collect()).collect()
    }

    /// Did the device as a whole speed up or slow down during the race?
    pub fn unsteady(&self) -> bool {
        let paces: Vec<f64> = self.by_burst(log_pace).into_iter().map(median).collect();
        paces.iter().any(|slow| paces.iter().any(|fast| slow - fast > STEADY_WITHIN.ln()))
    }
}

/// The log of one contender's nanoseconds an operation.
pub(super) fn log_time(block: &Block, contender: usize) -> f64 {
    mean(block[contender].iter().map(|sample| sample.ns().ln()))
}

/// The same over all contenders: how fast the device was running.
pub(super) fn log_pace(block: &Block) -> f64 {
    mean((0..block.len()).map(|contender| log_time(block, contender)))
}

fn log_whole_time(burst: &Burst, contender: usize) -> f64 {
    let samples = || burst.iter().flat_map(|block| &block[contender]);
    let ms: f64 = samples().map(|it| it.ms + it.stalled_ms).sum();
    (ms / samples().map(|it| it.operations + it.stalled_operations).sum::<f64>()).ln()
}
