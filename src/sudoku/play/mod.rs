//! A game in progress: what the player has written, the moves that change it, and their history.

mod attempt;
mod hint;
mod history;
mod moves;
mod position;
mod progress;

pub use attempt::Attempt;
pub use hint::{Hint, HintKind, hint, walkthrough};
pub use history::{DamagedGame, GameRecord, Merged, Play};
pub use moves::{Mode, Move};
pub use position::{COLOURS, Position, Writing};
pub use progress::Progress;
