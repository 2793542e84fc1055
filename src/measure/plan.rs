use serde::Serialize;

use super::MeasureError;

/// Beyond this a race would take most of a minute.
const COARSEST_STEP_MS: f64 = 25.0;
const BURSTS: usize = 16;

/// How much to sample. It depends on the clock alone and is fixed before anything is timed,
/// because stopping when the result looks clear would find winners in noise.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    pub clock_step_ms: f64,
    pub sample_ms: f64,
    pub bursts: usize,
    pub blocks_per_burst: usize,
    /// The rest between bursts, which lets each meet the device in a different state.
    pub pause_ms: f64,
}

impl Plan {
    pub fn for_clock(clock_step_ms: f64) -> Result<Self, MeasureError> {
        // Short samples are rarely interrupted, and sit close to the ones they are paired with.
        let (sample_ms, blocks_per_burst, pause_ms) = match clock_step_ms {
            step if step <= 0.25 => (2.5, 5, 70.0),
            step if step <= 2.5 => (9.0, 4, 20.0),
            step if step <= COARSEST_STEP_MS => (3.0 * step, 1, 0.0),
            step => return Err(MeasureError::CoarseClock(step)),
        };
        Ok(Self { clock_step_ms, sample_ms, bursts: BURSTS, blocks_per_burst, pause_ms })
    }
}
