//! The two kinds of job that a Rust pack can set: to compute a value, or to fill a list.

use std::borrow::Borrow;
use std::hint::black_box;

use super::Runner;

/// Input, and the value that must be computed from it.
pub struct Computing<Input, Value> {
    pub input: Input,
    pub operations: usize,
    /// Worked out by code that no contender shares.
    pub answer: Value,
    pub same: fn(&Value, &Value) -> bool,
}

impl<Input: 'static, Value: PartialEq + 'static> Computing<Input, Value> {
    pub fn exactly(answer: Value, operations: usize, input: Input) -> Self {
        Self { input, operations, answer, same: PartialEq::eq }
    }

    /// Lets a contender lay the input out in its own way. That is not timed.
    pub fn arranged<Layout>(self, arrange: fn(Input) -> Layout) -> Computing<Layout, Value> {
        let Self { input, operations, answer, same } = self;
        Computing { input: arrange(input), operations, answer, same }
    }

    pub fn run_by<Data: ?Sized + 'static>(self, function: fn(&Data) -> Value) -> Runner
    where
        Input: Borrow<Data>,
    {
        let Self { input, operations, answer, same } = self;
        // Called through a pointer that no optimiser can see, so that it is never inlined.
        let run = move || same(&black_box(function)(input.borrow()), &answer);
        Runner { address: function as usize, operations, run: Box::new(run) }
    }
}

/// A list, from which another must be filled.
pub struct Filling<In, Out> {
    pub input: Vec<In>,
    /// Code that no contender shares.
    pub oracle: fn(&[In]) -> Vec<Out>,
    pub same: fn(&Out, &Out) -> bool,
}

/// What a function that fills a list returns: how many it wrote, or nothing if it wrote all.
pub trait Written {
    fn of(self, room: usize) -> usize;
}

impl Written for usize {
    fn of(self, _: usize) -> usize {
        self
    }
}

impl Written for () {
    fn of(self, room: usize) -> usize {
        room
    }
}

impl<In: 'static, Out: Clone + Default + 'static> Filling<In, Out> {
    /// Lets a contender put the input in its own order. That is not timed.
    pub fn arranged(mut self, arrange: fn(&mut [In])) -> Self {
        arrange(&mut self.input);
        self
    }

    /// Every item is checked once, before any timing. A timed run checks how many there are.
    pub fn run_by<W: Written + 'static>(self, function: fn(&[In], &mut [Out]) -> W) -> Runner {
        let Self { input, oracle, same } = self;
        let (expected, operations) = (oracle(&input), input.len());
        let mut output = vec![Out::default(); operations];
        black_box(function)(&input, &mut output);
        let is_right = expected.iter().zip(&output).all(|(a, b)| same(a, b));
        let length = expected.len();
        let run =
            move || is_right && black_box(function)(&input, &mut output).of(operations) == length;
        Runner { address: function as usize, operations, run: Box::new(run) }
    }
}
