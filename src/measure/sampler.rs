//! One timed sample.
//!
//! A sample starts on a tick and works until a later one, so both ends are known far better than
//! the clock's step. Its length is fixed; what varies is how much work gets done.

use super::{Clock, MeasureError, Plan, Sample};

/// Reading the clock this often wastes little time, and overshoots the last tick by little.
const READS_PER_SAMPLE: u64 = 64;
/// A first sample works in batches of one; this many of those still means a stopped clock.
const MAX_READS_PER_SAMPLE: u64 = 1_000_000;

/// Takes the samples of one contender, and learns how much of its work fits between two readings.
#[derive(Clone)]
pub struct Sampler {
    units_per_read: u64,
}

impl Default for Sampler {
    fn default() -> Self {
        Self { units_per_read: 1 }
    }
}

impl Sampler {
    /// `work` does as many units as it is told, and returns how many operations that was.
    pub fn take(
        &mut self,
        clock: &impl Clock,
        plan: &Plan,
        mut work: impl FnMut(u64) -> Result<u64, MeasureError>,
    ) -> Result<Sample, MeasureError> {
        let start = clock.next_edge_ms()?;
        let mut operations = 0;
        for reads in 1..=MAX_READS_PER_SAMPLE {
            operations += work(self.units_per_read)?;
            let elapsed = clock.now_ms() - start;
            if elapsed < plan.sample_ms - plan.clock_step_ms / 2.0 {
                continue;
            }
            // On average the last batch ran this far past the tick that the clock shows.
            let overshoot = (elapsed / reads as f64).min(plan.clock_step_ms) / 2.0;
            self.units_per_read = (reads * self.units_per_read / READS_PER_SAMPLE).max(1);
            return Ok(Sample { ms: elapsed + overshoot, operations: operations as f64 });
        }
        Err(MeasureError::StoppedClock)
    }
}
