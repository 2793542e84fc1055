//! One timed sample.
//!
//! A sample starts on a tick and works until a later one, so both ends are known far better than
//! the clock's step. Its length is fixed; what varies is how much work gets done.

use super::{Clock, Contest, MeasureError, Plan, Sample};

/// The largest and smallest batch, as shares of a sample. The first keeps a stall easy to see, and
/// the second bounds how far the last tick is overshot.
const BATCH_SHARES: (f64, f64) = (1.0 / 25.0, 1.0 / 200.0);
/// A first sample works in batches of one; this many of those still means a stopped clock.
const MAX_BATCHES: u32 = 1_000_000;
/// A batch stalled if it took this many times as long as it should, and two ticks more.
const STALL_FACTOR: f64 = 2.5;
/// After this many in one sample, it is the contender's pace that has changed.
const MAX_STALLS: u32 = 3;
/// A sample that runs out of input counts if it spans this many ticks, and dwarfs the cost of a batch.
const FEWEST_TICKS: f64 = 2.0;
const SHORTEST_MS: f64 = 0.1;

/// Takes the samples of one contender, and remembers its pace in order to size its batches.
#[derive(Clone)]
pub struct Sampler {
    contender: usize,
    units_per_ms: f64,
}

impl Sampler {
    pub fn new(contender: usize) -> Self {
        Self { contender, units_per_ms: 0.0 }
    }

    pub async fn take(
        &mut self,
        clock: &impl Clock,
        plan: &Plan,
        contest: &mut impl Contest,
    ) -> Result<Sample, MeasureError> {
        // With no pace to go by, or one that has just risen, the first supply may fall far short.
        let mut wanted = (1.3 * plan.sample_ms * self.units_per_ms) as u32 + 1;
        loop {
            let supply = contest.supply(self.contender, wanted).await?;
            let sample = self.work_through(supply, clock, plan, contest).await?;
            let is_long_enough = sample.ms >= (FEWEST_TICKS * plan.clock_step_ms).max(SHORTEST_MS);
            if is_long_enough && (supply < wanted || sample.ms >= plan.sample_ms / 2.0) {
                return Ok(sample);
            }
            if supply < wanted || wanted == u32::MAX {
                return Err(MeasureError::ShortSupply);
            }
            wanted = wanted.saturating_mul(4);
        }
    }

    async fn work_through(
        &mut self,
        mut supply: u32,
        clock: &impl Clock,
        plan: &Plan,
        contest: &mut impl Contest,
    ) -> Result<Sample, MeasureError> {
        let Plan { sample_ms, clock_step_ms, .. } = *plan;
        let (mut sample, mut units, mut stalls) = (Sample::default(), 0.0, 0);
        let mut to_last_tick = sample;
        let mut before = clock.next_edge_ms()?;
        for _ in 0..MAX_BATCHES {
            let surely_left_ms = sample_ms - sample.ms - clock_step_ms;
            let share = (surely_left_ms / sample_ms / 3.0).clamp(BATCH_SHARES.1, BATCH_SHARES.0);
            let batch = ((share * sample_ms * self.units_per_ms) as u32).min(supply).max(1);
            let operations = contest.work(self.contender, batch).await?;
            let now = clock.now_ms();
            let ms = now - std::mem::replace(&mut before, now);
            supply = supply.saturating_sub(batch);

            // Other programs only ever add time, so a batch that they held up is set apart.
            let expected_ms = f64::from(batch) / self.units_per_ms;
            let is_stall = ms > STALL_FACTOR * expected_ms + 2.05 * clock_step_ms;
            if is_stall && stalls < MAX_STALLS && supply > 0 {
                stalls += 1;
                sample.stalled_ms += ms;
                sample.stalled_operations += operations;
                continue;
            }
            sample.ms += ms;
            sample.operations += operations;
            units += f64::from(batch);

            if ms > 0.0 {
                // On average the batch ran this far past the tick that the clock shows.
                let overshoot = (sample.ms * f64::from(batch) / units).min(clock_step_ms) / 2.0;
                to_last_tick = Sample { ms: sample.ms + overshoot, ..sample };
            }
            if supply == 0 || sample.ms >= sample_ms - clock_step_ms / 2.0 {
                if to_last_tick.ms > 0.0 {
                    self.units_per_ms = units / sample.operations * 1e6 / to_last_tick.ns();
                }
                return Ok(to_last_tick);
            }
        }
        Err(MeasureError::StoppedClock)
    }
}
