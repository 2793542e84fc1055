//! One figure and its range, from one figure for each burst. All of them are logarithms.

use super::Timings;
use super::stats::{mean, median, sorted, standard_error};

/// The chance that a race's ranges ever miss their medians, however long it goes on. Pairs with one
/// contender share it.
const RISK: f64 = 0.05;
/// Added to each end of a range after 16 bursts, for what stays fixed through one race but not the
/// next. A longer race meets the device in more states, so the margin shrinks to the second figure.
const MARGINS: (f64, f64) = (0.03, 0.005);
/// Pauses count as a contender's own if they move the ratio by this much…
const LEAST_OWN_PAUSES: f64 = 0.02;
/// …and by so many standard errors: the first to widen the range, the second to move the figure.
const SUSPECTED_AT: f64 = 2.0;
const CERTAIN_AT: f64 = 5.0;

#[derive(Clone, Copy)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    pub fn of(timings: &Timings, by_block: &[Vec<f64>]) -> Self {
        // Blocks in one burst share its conditions, so only the bursts count as separate evidence.
        let bursts: Vec<f64> = by_block.iter().map(|burst| median(burst.iter().copied())).collect();
        let value = median(by_block.concat());
        let strays = strays_allowed(bursts.len(), timings.contenders()).unwrap_or(0);
        let (low, high) = span(bursts.iter().copied(), strays);

        // More bursts say nothing more about the luck of a compilation, so the copies must agree too.
        let copies = timings.plan.copies.min(bursts.len());
        let of_copy = |copy| median(by_block.iter().skip(copy).step_by(copies).flatten().copied());
        // In a short race a copy has only two bursts, so one may stray.
        let stray_copies = if timings.plan.length_ms.is_some() { 0 } else { copies / 8 };
        let (least, most) = span((0..copies).map(of_copy), stray_copies);

        let margin = margin(bursts.len());
        Self {
            value,
            low: (low.min(value) - margin).min(least),
            high: (high.max(value) + margin).max(most),
        }
    }

    /// Medians leave out pauses, which is right for other programs' and wrong for a contender's own,
    /// such as for collecting its garbage. Other programs hit both sides alike, so a steady gap
    /// between a burst's whole time and its median is put back.
    pub fn with_own_pauses(self, gaps: &[f64]) -> Self {
        let (gap, error) = (mean(gaps.iter().copied()), standard_error(gaps));
        let Self { value, low, high } = self;
        if gap.abs() < LEAST_OWN_PAUSES || gap.abs() < SUSPECTED_AT * error || error.is_nan() {
            self
        } else if gap.abs() < CERTAIN_AT * error {
            Self { value, low: low.min(value + gap), high: high.max(value + gap) }
        } else {
            let doubt = 3.0 * error;
            Self { value: value + gap, low: low + gap - doubt, high: high + gap + doubt }
        }
    }
}

pub fn margin(bursts: usize) -> f64 {
    (MARGINS.0 * 16.0 / bursts as f64).clamp(MARGINS.1, MARGINS.0)
}

/// The fewest on which a range can be trusted at all.
pub fn fewest_bursts(contenders: usize) -> usize {
    (1..).find(|&bursts| strays_allowed(bursts, contenders).is_some()).unwrap_or_default()
}

/// How many bursts at each end a range may leave out.
///
/// Each burst falls above or below the true median as a coin does. A gambler who spreads a stake of
/// 1 evenly over every bias that the coin might have holds 2ⁿ ÷ ((n + 1) × C(n, k)) after k heads in
/// n throws. With a fair coin the chance that this ever reaches 1 ÷ risk is at most the risk, by
/// Ville's inequality (Robbins, "Statistical methods related to the law of the iterated
/// logarithm", 1970). A median that would have made the gambler so rich is ruled out.
fn strays_allowed(bursts: usize, contenders: usize) -> Option<usize> {
    let goal = (contenders - 1).max(1) as f64 / RISK;
    let n = bursts as f64;
    let wealth = (0..bursts / 2).scan(2f64.powi(bursts as i32) / (n + 1.0), |wealth, k| {
        Some(std::mem::replace(wealth, *wealth * (k as f64 + 1.0) / (n - k as f64)))
    });
    wealth.take_while(|&wealth| wealth >= goal).count().checked_sub(1)
}

/// The lowest and the highest, without so many at each end.
fn span(values: impl Iterator<Item = f64>, strays: usize) -> (f64, f64) {
    let values = sorted(values);
    (values[strays], values[values.len() - 1 - strays])
}
