//! One figure and its range, from the blocks of a race.

use super::stats::{median, quantile};

/// Added to each end of the range, for what stays fixed in one race but not in the next.
const MARGIN: f64 = 1.03;

pub struct Estimate {
    pub value: f64,
    /// Where the figure from another race should fall.
    pub low: f64,
    pub high: f64,
    /// The figure in each burst.
    pub bursts: Vec<f64>,
}

impl Estimate {
    /// From the log of the figure in each block, by burst.
    pub fn of(logs: &[Vec<f64>]) -> Self {
        let value = median(logs.concat()).exp();
        // Blocks in one burst share its conditions, so the bursts set the range.
        let bursts: Vec<f64> =
            logs.iter().map(|burst| median(burst.iter().copied()).exp()).collect();
        let (low, high) = span(&bursts);
        Self { value, low: low.min(value) / MARGIN, high: high.max(value) * MARGIN, bursts }
    }
}

/// From the lowest burst to the highest, discounting a lone stray at either end.
pub fn span(bursts: &[f64]) -> (f64, f64) {
    (quantile(bursts.iter().copied(), 0.05), quantile(bursts.iter().copied(), 0.95))
}
