//! One timed sample.
//!
//! A sample starts on a tick and works until a later one, so both ends are known far better than
//! the clock's step. Its length is fixed; what varies is how much work gets done.

use super::{Clock, MeasureError, Plan, Sample};

/// The smallest batch, as a share of a sample. It bounds how far the last tick is overshot.
const FINEST_BATCH: f64 = 1.0 / 200.0;
/// A first sample works in batches of one; this many of those still means a stopped clock.
const MAX_BATCHES: u32 = 1_000_000;

/// Takes the samples of one contender, and remembers its pace in order to size its batches.
#[derive(Clone, Default)]
pub struct Sampler {
    units_per_ms: f64,
}

impl Sampler {
    /// `work` does as many units as it is told, and returns how many operations that was.
    pub fn take(
        &mut self,
        clock: &impl Clock,
        plan: &Plan,
        mut work: impl FnMut(u64) -> Result<u64, MeasureError>,
    ) -> Result<Sample, MeasureError> {
        let Plan { sample_ms, clock_step_ms, .. } = *plan;
        let start = clock.next_edge_ms()?;
        let (mut elapsed, mut units, mut operations) = (0.0, 0, 0);
        for _ in 0..MAX_BATCHES {
            // Large batches at first, since reading the clock takes time; small ones near the end.
            let surely_left_ms: f64 = sample_ms - elapsed - clock_step_ms;
            let batch_ms = (surely_left_ms / 3.0).max(sample_ms * FINEST_BATCH);
            let batch = ((batch_ms * self.units_per_ms) as u64).max(1);
            operations += work(batch)?;
            units += batch;
            elapsed = clock.now_ms() - start;
            if elapsed >= sample_ms - clock_step_ms / 2.0 {
                self.units_per_ms = units as f64 / elapsed;
                // On average the last batch ran this far past the tick that the clock shows.
                let overshoot = (batch as f64 / self.units_per_ms).min(clock_step_ms) / 2.0;
                return Ok(Sample { ms: elapsed + overshoot, operations: operations as f64 });
            }
        }
        Err(MeasureError::StoppedClock)
    }
}
