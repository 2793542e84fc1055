use serde::Deserialize;

use super::Round;
use super::bonus_rounds::BONUS_ROUNDS;
use super::rounds::ROUNDS;

/// A run of rounds with a score of its own.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Course {
    Quiz,
    Bonus,
}

impl Course {
    pub fn rounds(self) -> &'static [Round] {
        match self {
            Self::Quiz => &ROUNDS,
            Self::Bonus => &BONUS_ROUNDS,
        }
    }
}
