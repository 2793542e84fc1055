//! Time and help belong to a stretch of a game's history, so that Undo cannot bring an old position
//! together with a new clock.

use serde::{Deserialize, Serialize};

/// One go at a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Attempt {
    /// How many moves lead to its first position.
    pub from: usize,
    pub seconds: f64,
    pub hints: u32,
    /// A fingerprint of each hint that was counted.
    pub told: Vec<u32>,
    /// The player has been shown the solution.
    pub revealed: bool,
    /// Some of it was played where no time or hints were counted, so it has no result.
    pub untimed: bool,
}

impl Attempt {
    pub fn add_time(&mut self, seconds: f64) {
        self.seconds = ((self.seconds + seconds) * 10.0).round() / 10.0;
    }

    /// A hint that says the same again is not another hint.
    pub fn count_hint(&mut self, words: &str) {
        let fingerprint = fnv1a(words);
        if !self.told.contains(&fingerprint) {
            self.told.push(fingerprint);
            self.hints = self.hints.saturating_add(1);
        }
    }

    /// Takes the less flattering of each count.
    pub(super) fn absorb(&mut self, other: &Self) {
        if other.hints > self.hints {
            (self.hints, self.told) = (other.hints, other.told.clone());
        }
        self.seconds = self.seconds.max(other.seconds);
        self.revealed |= other.revealed;
        self.untimed |= other.untimed;
    }
}

/// Do these divide a history of so many moves?
pub(super) fn cover(attempts: &[Attempt], moves: usize) -> bool {
    attempts.first().is_some_and(|first| first.from == 0)
        && attempts.is_sorted_by(|earlier, later| earlier.from < later.from)
        && attempts.iter().all(|it| it.from <= moves && (0.0..f64::INFINITY).contains(&it.seconds))
}

/// Saved games hold these, and the standard library's hash may change.
fn fnv1a(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
