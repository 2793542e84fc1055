//! How hard a puzzle is, on Sudoku Explainer's scale: always take the cheapest step, and the
//! rating is that of the dearest.

use serde::{Deserialize, Serialize, Serializer};

use super::{Candidates, Grid, techniques};

/// In tenths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Rating(pub(super) u8);

impl Rating {
    /// For a step that no technique here explains. The true figure may be much higher.
    pub const TRIAL: Self = Self(96);
    /// Above this, Sudoku Explainer has techniques that we lack or cost differently.
    const EXACT_UP_TO: Self = Self(44);

    fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.value())
    }
}

/// How hard a puzzle is, in the bands that Sudoku Exchange uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Rated below 1.5.
    Easy,
    /// Below 2.5.
    Medium,
    /// Below 5.0.
    Hard,
    /// From 5.0.
    Diabolical,
}

impl Level {
    /// The first rating that is too hard for it.
    pub(super) fn limit(self) -> Rating {
        match self {
            Self::Easy => Rating(15),
            Self::Medium => Rating(25),
            Self::Hard => Rating(50),
            Self::Diabolical => Rating::TRIAL,
        }
    }

    fn of(rating: Rating) -> Self {
        let mut levels = [Self::Easy, Self::Medium, Self::Hard].into_iter();
        levels.find(|level| rating < level.limit()).unwrap_or(Self::Diabolical)
    }
}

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
