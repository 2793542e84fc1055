//! Engines optimise code only after it has run for a while, so its first samples are not recorded.

use super::Sample;

/// A contender has got faster if it gains this factor.
const IMPROVEMENT: f64 = 1.1;
/// It is warm when it has not got faster for this long…
const SETTLED_AFTER_MS: f64 = 60.0;
/// …or, on a device that never settles, after this long.
const LONGEST_MS: f64 = 400.0;
/// Slow work is optimised between calls too, so it needs a second one.
const FEWEST_SAMPLES: u32 = 2;

/// The warm-up of one copy of one contender.
pub struct WarmUp {
    /// The pace of the copy that ran last. This one is warm as soon as it matches that.
    goal_ns: Option<f64>,
    best_ns: f64,
    latest_ns: f64,
    samples: u32,
    total_ms: f64,
    steady_ms: f64,
}

impl WarmUp {
    pub fn new(goal_ns: Option<f64>) -> Self {
        Self {
            goal_ns,
            best_ns: f64::INFINITY,
            latest_ns: f64::INFINITY,
            samples: 0,
            total_ms: 0.0,
            steady_ms: 0.0,
        }
    }

    /// `length_ms` includes making its input, which may take far longer than the sample.
    pub fn add(&mut self, sample: &Sample, length_ms: f64) {
        self.latest_ns = sample.ns();
        self.samples += 1;
        self.total_ms += sample.ms.max(length_ms / 2.0);
        self.steady_ms += sample.ms;
        if sample.ns() * IMPROVEMENT < self.best_ns {
            (self.best_ns, self.steady_ms) = (sample.ns(), 0.0);
        }
    }

    pub fn is_over(&self) -> bool {
        let has_caught_up = self.goal_ns.is_some_and(|goal| self.latest_ns < goal * IMPROVEMENT);
        let has_settled = self.steady_ms >= SETTLED_AFTER_MS || self.total_ms >= LONGEST_MS;
        has_caught_up || (has_settled && self.samples >= FEWEST_SAMPLES)
    }
}
