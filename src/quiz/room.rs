//! What a room of people guessed, or measured, in one round.

use serde::Serialize;

use super::Call;
use crate::measure::Verdict;

/// How many came down on each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Sides {
    pub left: usize,
    pub same: usize,
    pub right: usize,
    pub unsure: usize,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Spread {
    pub sides: Sides,
    pub low: f64,
    pub median: f64,
    pub high: f64,
}

impl Spread {
    pub fn of_guesses(calls: &[Call]) -> Option<Self> {
        Self::of(calls.iter().map(|call| (Verdict::of_ratio(call.guess), call.guess)))
    }

    /// A reading too vague to score says nothing of its device, and is left out.
    pub fn of_devices(calls: &[Call]) -> Option<Self> {
        let readings = calls.iter().filter_map(|call| call.reading).filter(|it| it.is_scored());
        Self::of(readings.map(|it| (it.verdict, it.ratio)))
    }

    fn of(outcomes: impl Iterator<Item = (Verdict, f64)>) -> Option<Self> {
        let (mut sides, mut ratios) = (Sides::default(), Vec::new());
        for (verdict, ratio) in outcomes {
            *match verdict {
                Verdict::Left => &mut sides.left,
                Verdict::Same => &mut sides.same,
                Verdict::Right => &mut sides.right,
                Verdict::Unsure => &mut sides.unsure,
            } += 1;
            ratios.insert(ratios.partition_point(|&it| it < ratio), ratio);
        }
        let (&low, &high) = (ratios.first()?, ratios.last()?);
        let median = (ratios[(ratios.len() - 1) / 2] * ratios[ratios.len() / 2]).sqrt();
        Some(Self { sides, low, median, high })
    }
}
