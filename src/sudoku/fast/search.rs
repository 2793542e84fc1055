//! Keeps the lanes busy: after each sweep, a lane that is stuck guesses, and one that is finished
//! takes up another branch or another puzzle.

use super::branching::choose;
use super::kernel::{NONE, Sets};
use super::lanes::{LANES, LaneMask, Lanes, zero_lanes};
use super::node::Node;
use crate::sudoku::Grid;

/// After this many guesses a puzzle is stubborn, and gets the rule in `triads` as well.
const PATIENCE: u32 = 600;
/// No sweep gives this, so a lane that has just changed never looks stuck.
const NO_CHECKSUM: u16 = u16::MAX;
const EVERY_LANE: LaneMask = (1 << LANES) - 1;

/// What is known of one puzzle's solutions.
#[derive(Clone, Copy, Debug)]
pub struct Found {
    /// How many there are, up to the cap.
    pub count: u32,
    /// The first two that turned up. Those beyond `count` are empty.
    pub solutions: [Grid; 2],
    pub guesses: u32,
}

/// Counts each puzzle's solutions, stopping at `cap`.
pub fn solve_all(puzzles: &[Grid], cap: u32) -> Vec<Found> {
    let nothing = Found { count: 0, solutions: [Grid::EMPTY; 2], guesses: 0 };
    let mut search = Search {
        puzzles,
        cap,
        found: vec![nothing; puzzles.len()],
        started: 0,
        lanes: Lanes::default(),
        jobs: Default::default(),
        busy: 0,
        stubborn: 0,
        checksums: NONE,
        scratch: Node::EMPTY,
    };
    search.run();
    search.found
}

/// What one lane is working on.
#[derive(Default)]
struct Job {
    puzzle: usize,
    /// The other sides of its guesses, deepest last.
    branches: Vec<Node>,
}

struct Search<'a> {
    puzzles: &'a [Grid],
    cap: u32,
    found: Vec<Found>,
    started: usize,
    lanes: Lanes,
    jobs: [Job; LANES],
    busy: LaneMask,
    stubborn: LaneMask,
    checksums: Sets,
    scratch: Node,
}

fn each(mut lanes: LaneMask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize % LANES);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}

impl Search<'_> {
    fn run(&mut self) {
        self.employ(EVERY_LANE);
        self.lanes.refresh_triads();
        while self.busy != 0 {
            if self.stubborn & self.busy != 0 {
                self.lanes.count_triads();
            }
            let seen = self.lanes.sweep();
            let alive = self.busy & zero_lanes(seen.broken);
            let solved = alive & zero_lanes(seen.undecided);
            let stuck = alive & !solved & zero_lanes(seen.checksum ^ self.checksums);
            self.checksums = seen.checksum;
            self.busy = alive & !solved;

            each(solved).for_each(|lane| self.record_solution(lane));
            each(stuck).for_each(|lane| self.guess(lane));
            let idle = !self.busy & EVERY_LANE;
            self.employ(idle);
            if stuck | idle != 0 {
                self.lanes.refresh_triads();
            }
        }
    }

    fn record_solution(&mut self, lane: usize) {
        let puzzle = self.jobs[lane].puzzle;
        let found = &mut self.found[puzzle];
        if found.count == self.cap {
            return;
        }
        if let Some(solution) = found.solutions.get_mut(found.count as usize) {
            self.lanes.read(lane, &mut self.scratch);
            self.scratch.store(solution);
        }
        found.count += 1;
        if found.count == self.cap {
            for (lane, job) in self.jobs.iter_mut().enumerate() {
                if job.puzzle == puzzle {
                    job.branches.clear();
                    self.busy &= !(1 << lane);
                }
            }
        }
    }

    fn guess(&mut self, lane: usize) {
        if self.busy & 1 << lane == 0 {
            return;
        }
        self.lanes.read(lane, &mut self.scratch);
        let Some((cell, digit)) = choose(&self.scratch) else { return };
        let job = &mut self.jobs[lane];
        self.scratch.0[cell] ^= digit;
        job.branches.push(self.scratch);
        self.lanes.place(lane, cell, digit);
        self.checksums.as_mut_array()[lane] = NO_CHECKSUM;

        let guesses = &mut self.found[job.puzzle].guesses;
        *guesses += 1;
        self.stubborn |= LaneMask::from(*guesses > PATIENCE) << lane;
    }

    fn employ(&mut self, idle: LaneMask) {
        for lane in each(idle) {
            if self.resume(lane, lane) || self.start_puzzle(lane) || self.help(lane) {
                self.busy |= 1 << lane;
                self.checksums.as_mut_array()[lane] = NO_CHECKSUM;
            }
        }
    }

    /// Takes up the deepest branch that `owner` has put aside.
    fn resume(&mut self, lane: usize, owner: usize) -> bool {
        let branches = &mut self.jobs[owner].branches;
        let Some(node) = branches.last() else { return false };
        self.lanes.write(lane, node);
        branches.truncate(branches.len() - 1);
        self.jobs[lane].puzzle = self.jobs[owner].puzzle;
        true
    }

    fn start_puzzle(&mut self, lane: usize) -> bool {
        let Some(puzzle) = self.puzzles.get(self.started) else { return false };
        self.scratch.load(puzzle);
        self.lanes.write(lane, &self.scratch);
        self.jobs[lane].puzzle = self.started;
        self.started += 1;
        self.stubborn &= !(1 << lane);
        true
    }

    /// The last resort, since a puzzle with many solutions may never need its other branches.
    fn help(&mut self, lane: usize) -> bool {
        let owner = (0..LANES).find(|&owner| !self.jobs[owner].branches.is_empty());
        owner.is_some_and(|owner| self.resume(lane, owner))
    }
}
