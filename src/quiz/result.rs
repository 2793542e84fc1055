//! What a race found.

use serde::{Deserialize, Serialize};

use super::engine_is_slow;
use crate::magic::Funnel;
use crate::measure::{Clock, Comparison, Contest, MeasureError, Race, Standing, Timings};

/// A contest whose contenders may show where their work ends.
pub trait FunnelledContest: Contest {
    /// For each contender, over the input of every burst.
    fn funnels(&self) -> Vec<Option<Funnel>> {
        vec![None; self.contenders()]
    }
}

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

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RaceResult {
    /// The first checker, on the left, against each of the others.
    pub pairs: Vec<Measurement>,
    pub standings: Vec<Standing>,
    pub timings: Timings,
}

impl RaceResult {
    pub fn of(race: &Race<impl Clock, dyn FunnelledContest>) -> Result<Self, MeasureError> {
        let timings = race.timings()?;
        let funnels = race.contest().funnels();
        let slow_engine = engine_is_slow(race.clock(), &timings.plan)?;
        let against = |right: usize| Measurement {
            comparison: Comparison::of(&timings, 0, right),
            funnels: (funnels[0].clone(), funnels[right].clone()),
            slow_engine,
        };
        Ok(Self {
            pairs: (1..funnels.len()).map(against).collect(),
            standings: (0..funnels.len()).map(|checker| Standing::of(&timings, checker)).collect(),
            timings,
        })
    }
}
