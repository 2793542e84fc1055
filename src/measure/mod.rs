//! Times contenders against each other on a coarse clock and a noisy device.
//!
//! Nothing here knows what it is timing. `docs/measuring.md` explains the method.

mod clock;
mod comparison;
mod contest;
mod error;
mod estimate;
mod plan;
mod race;
mod sampler;
mod standing;
mod stats;
mod timings;
mod warm_up;

pub use clock::Clock;
pub use comparison::{Comparison, Verdict};
pub use contest::Contest;
pub use error::MeasureError;
pub use plan::Plan;
pub use race::{Outlook, Race, quickest_ns};
pub use standing::Standing;
pub use timings::{Sample, Timings};
