//! Magic-square checkers as something that `measure` can time.

use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::magic::{CHECKERS, Checker, Input, Order, SLICE_LEN};
use crate::measure::{Clock, Contest, MeasureError, Plan, Sampler};

/// Compiled, the empty loop takes under 2 ns a square even on an old phone.
const SLOWEST_COMPILED_LOOP_NS: f64 = 4.0;

pub struct CheckerContest {
    checkers: Vec<&'static Checker>,
    order: Order,
    rng: Pcg32,
    input: Input,
    /// Shared, so that no contender starts on a slice that another has just pulled into cache.
    next_slice: usize,
}

impl CheckerContest {
    pub fn new(checkers: Vec<&'static Checker>, order: Order, seed: u64) -> Self {
        let mut rng = Pcg32::seed_from_u64(seed);
        let input = Input::draw(order, &mut rng);
        Self { checkers, order, rng, input, next_slice: 0 }
    }
}

impl Contest for CheckerContest {
    fn contenders(&self) -> usize {
        self.checkers.len()
    }

    fn refresh(&mut self) {
        self.input = Input::draw(self.order, &mut self.rng);
    }

    fn work(&mut self, contender: usize, units: u64) -> Result<u64, MeasureError> {
        let checker = self.checkers[contender];
        let is_floor = checker.is_floor();
        for _ in 0..units {
            let slice = &self.input.slices[self.next_slice];
            self.next_slice = (self.next_slice + 1) % self.input.slices.len();
            let found = (checker.count)(&slice.squares);
            let expected = if is_floor { 0 } else { slice.magic };
            if found != expected {
                let name = format!("“{}”", checker.name);
                return Err(MeasureError::Miscount { name, found, expected });
            }
        }
        Ok(units * SLICE_LEN as u64)
    }
}

/// Is the browser interpreting WebAssembly, as hardened modes and debuggers can make it do?
pub fn engine_is_slow(clock: &impl Clock, plan: &Plan) -> Result<bool, MeasureError> {
    let floor = CHECKERS.iter().filter(|checker| checker.is_floor()).collect();
    let mut contest = CheckerContest::new(floor, Order::InOrder, 0);
    let mut sampler = Sampler::default();
    // Several tries, since some engines start every function in an interpreter.
    for _ in 0..10 {
        let sample = sampler.take(clock, plan, |units| contest.work(0, units))?;
        if sample.ns() < SLOWEST_COMPILED_LOOP_NS {
            return Ok(false);
        }
    }
    Ok(true)
}
