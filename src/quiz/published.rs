//! How a device's result stands to the one that a pack publishes.

use serde::Serialize;

use super::Reading;
use crate::measure::Verdict;

/// The whole range must lie this far from the published ratio.
const SEVERALFOLD: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Agreement {
    /// Each names a winner, and not the same one.
    Reversed,
    /// The gap here is severalfold wider.
    Wider,
    Narrower,
    /// A published winner is level here, though the two ratios are not far apart.
    Level,
    /// Nothing shows that they differ much.
    Alike,
}

impl Agreement {
    pub fn of(here: &Reading, published: f64) -> Self {
        let is_far = here.low > published * SEVERALFOLD || here.high < published / SEVERALFOLD;
        match (here.verdict, Verdict::of_ratio(published)) {
            (Verdict::Left, Verdict::Right) | (Verdict::Right, Verdict::Left) => Self::Reversed,
            _ if is_far && here.ratio.ln().abs() > published.ln().abs() => Self::Wider,
            _ if is_far => Self::Narrower,
            (Verdict::Same, Verdict::Left | Verdict::Right) => Self::Level,
            _ => Self::Alike,
        }
    }
}
