use serde::Serialize;

use super::MeasureError;
use super::estimate::fewest_bursts;

/// Beyond this a race would take most of a minute.
const COARSEST_STEP_MS: f64 = 25.0;
const BURSTS: usize = 16;
/// A race that is given a length has longer bursts rather than more than this, to bound its record.
const MOST_BURSTS: usize = 256;

/// How much to sample. It follows from the clock and from what the work costs, and never from which
/// contender is ahead.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    pub clock_step_ms: f64,
    pub sample_ms: f64,
    pub blocks_per_burst: usize,
    /// The rest between bursts, which lets each meet the device in a different state.
    pub pause_ms: f64,
    /// No verdict is given on fewer.
    pub bursts: usize,
    /// An undecided race goes on to this many.
    pub most_bursts: usize,
    /// The compilations of each contender that take turns.
    pub copies: usize,
    /// The length that was asked for. Such a race runs to its end, and may name a narrower lead.
    pub length_ms: Option<f64>,
    /// How long a burst should take, with its pause.
    pub burst_ms: f64,
}

/// What the warm-up showed.
pub struct Costs {
    pub contenders: usize,
    pub has_copies: bool,
    /// Of one sample from each contender, with all that goes round them.
    pub round_ms: f64,
    pub draw_ms: f64,
}

impl Plan {
    /// The plan for cheap work.
    pub fn for_clock(clock_step_ms: f64) -> Result<Self, MeasureError> {
        // Short samples are rarely interrupted, and sit close to the ones they are paired with. But
        // a tick may come anywhere in its step, so a sample has to span many.
        let (sample_ms, blocks_per_burst, pause_ms) = match clock_step_ms {
            step if step <= 0.25 => (2.5, 5, 40.0),
            step if step <= 1.1 => (9.0, 4, 10.0),
            step if step <= COARSEST_STEP_MS => (10.0 * step, 1, 0.0),
            step => return Err(MeasureError::CoarseClock(step.round() as u32)),
        };
        Ok(Self {
            clock_step_ms,
            sample_ms,
            blocks_per_burst,
            pause_ms,
            bursts: BURSTS,
            most_bursts: BURSTS,
            copies: 1,
            length_ms: None,
            burst_ms: 0.0,
        })
    }

    pub fn fitted(mut self, costs: &Costs, length_ms: Option<f64>) -> Self {
        let contenders = costs.contenders as f64;
        // New copies and a long race meet the device in enough states by themselves.
        if costs.has_copies || length_ms.is_some() {
            self.pause_ms = self.pause_ms.min(10.0);
        }
        let block_ms = 2.0 * costs.round_ms;
        let cheap_burst_ms = self.blocks_per_burst as f64 * 2.0 * contenders * self.sample_ms;
        let spread_ms = length_ms.unwrap_or(0.0) / MOST_BURSTS as f64 - self.pause_ms;
        let blocks = (cheap_burst_ms / block_ms + 0.3).max((spread_ms / block_ms).ceil());
        self.blocks_per_burst = (blocks as usize).max(1);
        self.burst_ms = costs.draw_ms + self.blocks_per_burst as f64 * block_ms + self.pause_ms;

        let dearest_ms = costs.round_ms.max(costs.draw_ms) / contenders;
        let (bursts, copies) = match dearest_ms {
            ..=30.0 => (BURSTS, 8),
            ..=300.0 => (BURSTS, 4),
            _ => (0, 1),
        };
        self.bursts = bursts.max(fewest_bursts(costs.contenders));
        self.copies = if costs.has_copies { copies } else { 1 };
        // In a large field some pair is nearly always undecided.
        let extra = if costs.contenders <= 3 { 2 * self.bursts } else { self.bursts / 2 };
        self.most_bursts = if length_ms.is_some() { 2 * MOST_BURSTS } else { self.bursts + extra };
        Self { length_ms, ..self }
    }
}
