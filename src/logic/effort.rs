//! Bounds long work and reports its progress. Work is counted, not timed, so results repeat.

use std::cell::Cell;

/// The work allowed for a task has run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exhausted;

pub type Worked<T> = Result<T, Exhausted>;

/// Hears what share of a task is done, from 0 to 1.
pub type Listener<'a> = &'a dyn Fn(f64);

const REPORTED_STEP: f64 = 0.005;

/// A unit of work is a few nanoseconds.
pub struct Effort<'a> {
    allowed: u64,
    spent: Cell<u64>,
    reported: Cell<f64>,
    listener: Listener<'a>,
}

impl<'a> Effort<'a> {
    pub fn new(allowed: u64, listener: Listener<'a>) -> Self {
        Self { allowed, spent: Cell::new(0), reported: Cell::new(0.0), listener }
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    pub fn spend(&self, work: usize) {
        self.spent.set(self.spent() + work as u64);
        self.report(self.spent() as f64 / self.allowed as f64);
    }

    pub fn check(&self) -> Worked<()> {
        if self.spent() > self.allowed { Err(Exhausted) } else { Ok(()) }
    }

    pub fn reached(&self, done: usize, total: usize) {
        self.report(done as f64 / total.max(1) as f64);
    }

    /// A task ends when it is done or its work runs out, so its progress is the greater share.
    fn report(&self, share: f64) {
        if share >= self.reported.get() + REPORTED_STEP {
            self.reported.set(share);
            (self.listener)(share.min(1.0));
        }
    }
}
