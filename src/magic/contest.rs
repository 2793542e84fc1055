//! Magic-square checkers as something that the timer can race.

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::{Checker, FunnelCounter, Input, SLICE_LEN, Square};
use crate::quiz::{Funnel, Order, WorkError};

/// Compiled, the empty loop takes well under a nanosecond a square on a server core.
const SLOWEST_COMPILED_LOOP_NS: f64 = 4.0;

/// How many of some squares a checker accepts.
pub type Count = Box<dyn FnMut(&[Square]) -> Result<usize, WorkError>>;

pub struct RunnableChecker {
    name: String,
    count: Count,
    accepts_nothing: bool,
    funnel_counter: Option<FunnelCounter>,
    /// Slices checked for each one credited, and how far behind on that it is.
    workload: f64,
    owed: f64,
}

impl RunnableChecker {
    pub fn rust(checker: &'static Checker) -> Self {
        Self {
            accepts_nothing: checker.is_floor(),
            funnel_counter: FunnelCounter::of(checker),
            ..Self::foreign(checker.name, Box::new(|squares| Ok((checker.count)(squares))))
        }
    }

    /// A checker written in some other language.
    pub fn foreign(name: &str, count: Count) -> Self {
        let name = format!("“{name}”");
        Self { name, count, accepts_nothing: false, funnel_counter: None, workload: 1.0, owed: 0.0 }
    }

    /// Plants a known difference, for the timer to be tested on: 1.25 does a quarter more work.
    pub fn with_workload(self, workload: f64) -> Self {
        Self { workload, ..self }
    }

    pub fn count(&mut self, squares: &[Square]) -> Result<usize, WorkError> {
        (self.count)(squares)
    }
}

pub struct CheckerContest {
    checkers: Vec<RunnableChecker>,
    order: Order,
    input: Input,
    /// Shared, so that no contender starts on a slice that another has just pulled into cache.
    next_slice: usize,
}

impl CheckerContest {
    pub fn new(checkers: Vec<RunnableChecker>, order: Order) -> Self {
        Self { checkers, order, input: Input { slices: Vec::new() }, next_slice: 0 }
    }

    pub fn draw(&mut self, seed: u64) {
        self.input = Input::draw(self.order, &mut Pcg32::seed_from_u64(seed));
        for counter in self.checkers.iter_mut().filter_map(|it| it.funnel_counter.as_mut()) {
            self.input.slices.iter().for_each(|slice| counter.add(&slice.squares));
        }
    }

    /// Over all the input that was drawn.
    pub fn funnel(&self, contender: usize) -> Option<&Funnel> {
        Some(&self.checkers.get(contender)?.funnel_counter.as_ref()?.funnel)
    }

    /// Checks so many slices, and returns the squares in them.
    pub fn work(&mut self, contender: usize, units: u64) -> Result<u64, WorkError> {
        let checker = &mut self.checkers[contender];
        checker.owed += units as f64 * checker.workload;
        while checker.owed >= 1.0 {
            checker.owed -= 1.0;
            let slice = &self.input.slices[self.next_slice];
            self.next_slice = (self.next_slice + 1) % self.input.slices.len();
            let found = checker.count(&slice.squares)?;
            let expected = if checker.accepts_nothing { 0 } else { slice.magic };
            if found != expected {
                return Err(WorkError::Miscount { name: checker.name.clone(), found, expected });
            }
        }
        Ok(units * SLICE_LEN as u64)
    }
}

/// Is the browser interpreting WebAssembly, as hardened modes and debuggers can make it do?
pub fn is_interpreted(empty_loop_ns: f64) -> bool {
    empty_loop_ns >= SLOWEST_COMPILED_LOOP_NS
}
