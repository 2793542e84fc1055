//! Grading a puzzle: always take the cheapest step, and the rating is that of the dearest.

use serde::Serialize;

use super::rating::{Level, Rating};
use super::{Candidates, Grid, techniques};

/// How hard a sudoku is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Grade {
    /// On Sudoku Explainer's scale, to a tenth.
    pub rating: f64,
    /// The band that the rating falls in.
    pub level: Level,
    /// The hardest technique that it needs. The names are for people, and may change.
    pub technique: &'static str,
    /// True above 4.4, where Sudoku Explainer may give another figure.
    pub estimate: bool,
}

impl Grade {
    fn new(rating: Rating, technique: &'static str) -> Self {
        let estimate = rating > Rating::EXACT_UP_TO;
        Self { rating: rating.value(), level: Level::of(rating), technique, estimate }
    }
}

/// The puzzle must have exactly one solution.
pub fn grade(puzzle: &Grid) -> Grade {
    grade_below(puzzle, Rating::TRIAL).unwrap_or(Grade::new(Rating::TRIAL, "Trial"))
}

/// None if the puzzle needs a technique from `limit` up.
pub(super) fn grade_below(puzzle: &Grid, limit: Rating) -> Option<Grade> {
    let mut grid = Candidates::new(puzzle);
    let mut hardest = Grade::new(Rating(0), "None");
    while !grid.open().is_empty() {
        let step = techniques::cheapest(&grid, true, limit)?;
        if step.rating.value() > hardest.rating {
            hardest = Grade::new(step.rating, step.technique.name);
        }
        step.apply(&mut grid);
    }
    Some(hardest)
}
