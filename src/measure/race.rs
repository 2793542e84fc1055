//! A race in small steps. An engine swaps in optimised code only between calls, and the caller
//! needs the gaps to pause in, so nothing here loops over a whole race.

use super::timings::{Block, Burst};
use super::{Clock, MeasureError, Plan, Sample, Sampler, Timings};

/// Warm-up ends when no contender has got faster for this long…
const SETTLED_AFTER_MS: f64 = 60.0;
/// …by at least this factor…
const IMPROVEMENT: f64 = 1.1;
/// …or, on a device that never settles, after this long for each contender.
const MAX_WARM_UP_MS: f64 = 200.0;

/// The things being compared, and the input that they share.
pub trait Contest {
    fn contenders(&self) -> usize;

    /// Draws new input. This is never timed.
    fn refresh(&mut self);

    /// Does `units` small pieces of work, checks their results, and counts the operations done.
    fn work(&mut self, contender: usize, units: u64) -> Result<u64, MeasureError>;
}

pub struct Race<C, K: ?Sized> {
    clock: C,
    contest: Box<K>,
    plan: Plan,
    samplers: Vec<Sampler>,
    warm_up: WarmUp,
    bursts: Vec<Burst>,
    current: Burst,
    dropped_bursts: usize,
}

struct WarmUp {
    best_ns: Vec<f64>,
    total_ms: f64,
    steady_ms: f64,
}

impl<C: Clock, K: Contest + ?Sized> Race<C, K> {
    pub fn new(clock: C, contest: Box<K>) -> Result<Self, MeasureError> {
        let contenders = contest.contenders();
        Ok(Self {
            plan: Plan::for_clock(clock.step_ms()?)?,
            clock,
            contest,
            samplers: vec![Sampler::default(); contenders],
            warm_up: WarmUp {
                best_ns: vec![f64::INFINITY; contenders],
                total_ms: 0.0,
                steady_ms: 0.0,
            },
            bursts: Vec::new(),
            current: Burst::new(),
            dropped_bursts: 0,
        })
    }

    pub fn clock(&self) -> &C {
        &self.clock
    }

    pub fn contest(&self) -> &K {
        &self.contest
    }

    pub fn plan(&self) -> Plan {
        self.plan
    }

    /// Runs each contender once, unrecorded. True when the times have settled.
    pub fn warm_up(&mut self) -> Result<bool, MeasureError> {
        for contender in 0..self.samplers.len() {
            let sample = self.sample(contender)?;
            let WarmUp { best_ns, total_ms, steady_ms } = &mut self.warm_up;
            *total_ms += sample.ms;
            *steady_ms += sample.ms;
            if sample.ns() * IMPROVEMENT < best_ns[contender] {
                best_ns[contender] = sample.ns();
                *steady_ms = 0.0;
            }
        }
        let limit_ms = MAX_WARM_UP_MS * self.samplers.len() as f64;
        Ok(self.warm_up.steady_ms >= SETTLED_AFTER_MS || self.warm_up.total_ms >= limit_ms)
    }

    /// Times one block. True when that completes a burst.
    pub fn run_block(&mut self) -> Result<bool, MeasureError> {
        if self.current.is_empty() {
            // This also wakes the processor after the pause.
            self.contest.refresh();
        }
        let block = self.mirrored_block()?;
        self.current.push(block);
        let complete = self.current.len() == self.plan.blocks_per_burst;
        if complete {
            self.bursts.push(std::mem::take(&mut self.current));
        }
        Ok(complete)
    }

    /// Forgets the latest burst, for a reason that has nothing to do with what it showed.
    pub fn drop_burst(&mut self) {
        self.dropped_bursts += usize::from(self.bursts.pop().is_some());
    }

    pub fn timings(&self) -> Result<Timings, MeasureError> {
        if self.bursts.len() < self.plan.bursts {
            return Err(MeasureError::Unfinished);
        }
        Ok(Timings {
            plan: self.plan,
            bursts: self.bursts.clone(),
            dropped_bursts: self.dropped_bursts,
        })
    }

    /// A B B A, so that a steady drift hits both alike; the next block is B A A B.
    fn mirrored_block(&mut self) -> Result<Block, MeasureError> {
        let contenders = self.samplers.len();
        let first = self.bursts.len() * self.plan.blocks_per_burst + self.current.len();
        let outward = (first..first + contenders).map(|turn| turn % contenders);
        let mut block = vec![Vec::new(); contenders];
        for contender in outward.clone().chain(outward.rev()) {
            block[contender].push(self.sample(contender)?);
        }
        Ok(block)
    }

    fn sample(&mut self, contender: usize) -> Result<Sample, MeasureError> {
        let work = |units| self.contest.work(contender, units);
        self.samplers[contender].take(&self.clock, &self.plan, work)
    }
}
