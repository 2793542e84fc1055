//! A game in progress: what the player has written, the moves that change it, and their history.

mod hint;
mod history;
mod moves;
mod position;

pub use hint::{Hint, HintKind, hint, walkthrough};
pub use history::{DamagedGame, GameRecord, Merged, Play};
pub use moves::{Mode, Move};
pub use position::{Position, Writing};
