use serde::Serialize;

use super::Timings;
use super::estimate::Estimate;
use super::timings::{log_pace, log_time};

/// One contender's nanoseconds an operation, with the device at its usual pace.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Standing {
    pub ns: f64,
    pub low: f64,
    pub high: f64,
}

impl Standing {
    pub fn of(timings: &Timings, contender: usize) -> Self {
        // Taken against the whole field in each block, so that what slows everyone cancels out.
        let usual_pace = Estimate::of(&timings.by_burst(log_pace)).value.ln();
        let logs =
            timings.by_burst(|block| log_time(block, contender) - log_pace(block) + usual_pace);
        let Estimate { value, low, high, .. } = Estimate::of(&logs);
        Self { ns: value, low, high }
    }
}
