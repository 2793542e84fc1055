use serde::{Deserialize, Serialize};

use super::Funnel;
use crate::measure::{Comparison, Verdict};

/// A range that spans no more than this factor is a fair mark for a guess, whoever won.
const NARROW_WITHIN: f64 = 1.35;

/// Two contenders compared. It is small enough to store with the quiz.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Measurement {
    pub comparison: Comparison,
    /// Left and right. A contender that is not a chain of tests has none.
    pub funnels: (Option<Funnel>, Option<Funnel>),
    pub slow_engine: bool,
    /// What the race of a race file warned of.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
}

/// As much of a comparison as a score needs, and as a result link carries.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Reading {
    pub verdict: Verdict,
    pub ratio: f64,
    pub low: f64,
    pub high: f64,
}

impl Reading {
    pub fn of(&Comparison { verdict, ratio, low, high, .. }: &Comparison) -> Self {
        Self { verdict, ratio, low, high }
    }

    pub fn is_scored(&self) -> bool {
        self.verdict != Verdict::Unsure || self.high / self.low <= NARROW_WITHIN
    }

    /// Could this be the outcome? A race too close to call allows any that its range does.
    pub fn allows(&self, outcome: Verdict) -> bool {
        let ends = [self.low, self.high].map(Verdict::of_ratio);
        match self.verdict {
            Verdict::Unsure => outcome == Verdict::Same || ends.contains(&outcome),
            verdict => verdict == outcome,
        }
    }
}
