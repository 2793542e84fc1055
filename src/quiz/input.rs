//! What a pack may say about its input.

use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Order {
    InOrder,
    Random,
}

/// What input is made from. Both sides of a round get the same.
pub struct Draw {
    pub rng: Pcg32,
    pub order: Order,
}

impl Draw {
    pub fn new(seed: u64, order: Order) -> Self {
        Self { rng: Pcg32::seed_from_u64(seed), order }
    }
}

/// Where the input leaves a contender that is a chain of tests.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Funnel {
    pub candidates: usize,
    pub exits: Vec<Exit>,
    pub accepted: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Exit {
    pub test: String,
    pub rejected: usize,
}
