use serde::{Deserialize, Serialize};

use crate::magic::Funnel;
use crate::measure::Comparison;

/// Two contenders compared. It is small enough to store with the quiz.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Measurement {
    pub comparison: Comparison,
    /// Left and right. A checker that is not a chain of tests has none.
    pub funnels: (Option<Funnel>, Option<Funnel>),
    pub slow_engine: bool,
}
