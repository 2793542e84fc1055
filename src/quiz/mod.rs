//! What every pack of rounds shares: progress, scores, and a frame for contenders in Rust. The
//! rounds themselves are data, in `packs`.

mod duel;
mod input;
mod job;
mod listing;
mod measurement;
mod progress;
mod published;
mod released;
mod room;
mod score;

pub use duel::{Contender, Duel, Runner, WorkError};
pub use input::{Draw, Exit, Funnel, Order};
pub use job::{Computing, Filling};
pub use listing::{Helper, Listing};
pub use measurement::{Measurement, Reading};
pub use progress::{Answer, Draft, Progress, ProgressError, QuizAction};
pub use published::Agreement;
pub use released::ProgressV1;
pub use room::{Sides, Spread};
pub use score::{Call, Score};
