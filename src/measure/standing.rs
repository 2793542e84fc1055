use serde::Serialize;

use super::Timings;
use super::estimate::Estimate;
use super::stats::{mean, median};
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
    pub fn of_all(timings: &Timings) -> Vec<Self> {
        let contenders = 0..timings.contenders();
        // Taken against the whole field in each block, so that what slows everyone cancels out.
        let usual_pace = median(timings.by_burst(log_pace).concat());
        let pauses = |contender| mean(timings.pause_gaps(0, contender));
        let calmest = contenders.clone().min_by(|&a, &b| pauses(a).total_cmp(&pauses(b)));
        let standing = |contender| {
            let logs =
                timings.by_burst(|block| log_time(block, contender) - log_pace(block) + usual_pace);
            let gaps = timings.pause_gaps(calmest.unwrap_or(0), contender);
            let Estimate { value, low, high } = Estimate::of(timings, &logs).with_own_pauses(&gaps);
            Self { ns: value.exp(), low: low.exp(), high: high.exp() }
        };
        contenders.map(standing).collect()
    }

    pub fn fastest(standings: &[Self]) -> usize {
        (0..standings.len())
            .min_by(|&a, &b| standings[a].ns.total_cmp(&standings[b].ns))
            .unwrap_or(0)
    }
}
