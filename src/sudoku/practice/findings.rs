//! What counts as having found a technique, which may apply at several places in one position.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::disguise::Disguise;
use super::path::next_step;
use crate::sudoku::techniques::{self, Deduction};
use crate::sudoku::{Candidate, Candidates};

/// A finder reports only its first find, so it is shown the position in this many disguises.
const LOOKS: usize = 20;

/// Every single, and all that a lock or a subset rules out, is here. Of another technique's finds, one may be missing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Findings {
    pub placed: Vec<Candidate>,
    pub removed: Vec<Candidate>,
}

impl Findings {
    pub(super) fn like(step: &Deduction, grid: &Candidates, rng: &mut impl Rng) -> Self {
        if let Some(placed) = techniques::singles_like(step, grid) {
            return Self { placed, removed: Vec::new() };
        }
        if let Some(removed) = techniques::removals_like(step, grid) {
            return Self { placed: Vec::new(), removed };
        }
        let mut all = Self { placed: Vec::from_iter(step.placed), removed: step.removed.clone() };
        for disguise in std::iter::repeat_with(|| Disguise::random(rng)).take(LOOKS) {
            let other = next_step(&disguise.of_candidates(grid));
            let Some(other) = other.filter(|it| it.technique.name == step.technique.name) else {
                continue;
            };
            for candidate in grid.all() {
                let disguised = disguise.of(candidate);
                if other.placed == Some(disguised) && !all.placed.contains(&candidate) {
                    all.placed.push(candidate);
                }
                if other.removed.contains(&disguised) && !all.removed.contains(&candidate) {
                    all.removed.push(candidate);
                }
            }
        }
        all
    }
}
