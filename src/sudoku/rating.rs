//! Sudoku Explainer's scale of difficulty, and the levels that divide it.

use serde::{Deserialize, Serialize, Serializer};

/// In tenths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Rating(pub(super) u8);

impl Rating {
    /// For a step that no technique here explains. The true figure may be much higher.
    pub const TRIAL: Self = Self(96);
    /// Above this, Sudoku Explainer has techniques that we lack or cost differently.
    pub(super) const EXACT_UP_TO: Self = Self(44);

    pub(super) fn value(self) -> f64 {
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
    #[doc(hidden)]
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Diabolical];

    /// The first rating that is too hard for it.
    pub(super) fn limit(self) -> Rating {
        match self {
            Self::Easy => Rating(15),
            Self::Medium => Rating(25),
            Self::Hard => Rating(50),
            Self::Diabolical => Rating::TRIAL,
        }
    }

    pub(super) fn of(rating: Rating) -> Self {
        Self::ALL.into_iter().find(|level| rating < level.limit()).unwrap_or(Self::Diabolical)
    }
}
