//! Times contenders against each other on a coarse clock and a noisy device.
//!
//! Nothing here knows what it is timing. `docs/measuring.md` explains the method.

mod clock;
mod comparison;
mod estimate;
mod plan;
mod race;
mod sampler;
mod standing;
mod stats;
mod timings;

pub use clock::Clock;
pub use comparison::{Comparison, Verdict};
pub use plan::Plan;
pub use race::{Contest, Race};
pub use sampler::Sampler;
pub use standing::Standing;
pub use timings::{Sample, Timings};

use thiserror::Error;

#[derive(Clone, Debug, Error, PartialEq)]
pub enum MeasureError {
    #[error(
        "This browser's clock moves in steps of {0:.0} ms, too coarse to time anything by. \
         A privacy mode is the usual cause."
    )]
    CoarseClock(f64),
    #[error("This browser's clock is not moving, so nothing can be timed.")]
    StoppedClock,
    #[error("{name} counted {found} where the answer was {expected}, so its timing means nothing.")]
    Miscount { name: String, found: usize, expected: usize },
    /// A contender broke down, and says how.
    #[error("{0}")]
    Failed(String),
    #[error("The race has not finished.")]
    Unfinished,
}
