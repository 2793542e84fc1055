//! Count the solutions of a set of puzzles, each of which has one.

use std::hint::black_box;
use std::sync::LazyLock;

use ninefold::quiz::{Draw, Order, Runner};
use ninefold::sudoku::{Grid, making};

use crate::Board;

/// Puzzles differ a lot in cost, so a run is always the whole of one set.
const PUZZLES: usize = 32;
/// Easy enough for the slowest solver to finish the set within a sample or so.
const GIVENS: usize = 38;
/// The set comes in this many disguises, so that a branch predictor cannot learn it.
const DISGUISES: usize = 32;

/// The same for every visitor, so that a repeat measures the same thing.
static SET: LazyLock<Vec<Grid>> = LazyLock::new(|| {
    let mut fixed = Draw::new(9, Order::Random);
    (0..PUZZLES).map(|_| making::puzzle(GIVENS, &mut fixed.rng)).collect()
});

pub struct Batches(Vec<Vec<Grid>>);

pub fn batches(draw: &mut Draw) -> Batches {
    let disguise = |_| SET.iter().map(|puzzle| making::relabelled(puzzle, &mut draw.rng)).collect();
    Batches((0..DISGUISES).map(disguise).collect())
}

impl Batches {
    pub fn run_by(self, count: fn(&[Grid]) -> u32) -> Runner {
        self.runner(count as usize, move |set| black_box(count)(set))
    }

    fn runner(self, address: usize, count: impl Fn(&[Grid]) -> u32 + 'static) -> Runner {
        let mut turn = 0;
        let run = move || {
            turn = (turn + 1) % DISGUISES;
            count(&self.0[turn]) as usize == PUZZLES
        };
        Runner { address, operations: PUZZLES, run: Box::new(run) }
    }
}

/// The same puzzles, each made into a solver's own state.
pub struct OneByOne<State>(Batches, fn([u8; 81]) -> State);

pub fn cells(draw: &mut Draw) -> OneByOne<[u8; 81]> {
    OneByOne(batches(draw), |cells| cells)
}

pub fn boards(draw: &mut Draw) -> OneByOne<Board> {
    OneByOne(batches(draw), Board::new)
}

impl<State: 'static> OneByOne<State> {
    pub fn run_by(self, count: fn(&mut State) -> u32) -> Runner {
        let Self(batches, state_of) = self;
        let solve = move |puzzle: &Grid| black_box(count)(&mut state_of(puzzle.digits()));
        batches.runner(count as usize, move |set| set.iter().map(solve).sum())
    }
}
