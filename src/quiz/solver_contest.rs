//! Sudoku solvers as something that the timer can race.

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::{QuizContest, WorkError};
use crate::sudoku::{Grid, Solver, making};

/// Puzzles differ a lot in cost, so a unit of work is always the whole of one set.
const PUZZLES: usize = 32;
/// Easy enough for the slowest solver to finish the set within a sample or so.
const GIVENS: usize = 38;
/// The set comes in this many disguises, so that a branch predictor cannot learn it.
const DISGUISES: usize = 32;

pub struct SolverContest {
    solvers: Vec<&'static Solver>,
    sets: Vec<Vec<Grid>>,
    next_set: usize,
}

impl SolverContest {
    pub fn new(solvers: Vec<&'static Solver>) -> Self {
        // The same puzzles for every visitor, so that a repeat measures the same thing.
        let mut fixed = Pcg32::seed_from_u64(9);
        let set = (0..PUZZLES).map(|_| making::puzzle(GIVENS, &mut fixed)).collect();
        Self { solvers, sets: vec![set; DISGUISES], next_set: 0 }
    }
}

impl QuizContest for SolverContest {
    fn draw(&mut self, seed: u64) {
        let mut rng = Pcg32::seed_from_u64(seed);
        for puzzle in self.sets.iter_mut().flatten() {
            *puzzle = making::relabelled(puzzle, &mut rng);
        }
    }

    fn work(&mut self, contender: usize, units: u64) -> Result<u64, WorkError> {
        let solver = self.solvers[contender];
        for _ in 0..units {
            self.next_set = (self.next_set + 1) % DISGUISES;
            let found = (solver.count)(&self.sets[self.next_set]) as usize;
            if found != PUZZLES {
                let name = format!("“{}”", solver.name);
                return Err(WorkError::Miscount { name, found, expected: PUZZLES });
            }
        }
        Ok(units * PUZZLES as u64)
    }
}
