//! Keeps the lanes busy: after each sweep, a lane that is stuck guesses, and one that is finished
//! takes up another branch or another puzzle.

use super::branches::{Branch, Branches};
use super::branching::{most_telling, narrowest};
use super::lanes::{EVERY_LANE, LANES, LaneMask, Lanes, Seen, each};
use super::node::Node;
use super::places::Places;
use crate::sudoku::Grid;

/// After this many guesses a puzzle is stubborn, and gets the rule in `triads` as well.
const PATIENCE: u32 = 600;
/// A puzzle with fewer open cells at its first guess has a small tree, where choosing well saves
/// little. It is guessed at hastily, for up to `HASTY_GUESSES`.
const FEW_OPEN: u32 = 48;
const HASTY_GUESSES: u32 = 24;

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
///
/// With a cap of 1 the order of the search is fixed for good, because the generator fills its
/// grids that way and a seed must always give the same puzzles.
pub fn solve_all(puzzles: &[Grid], cap: u32) -> Vec<Found> {
    let nothing = |_| Found { count: 0, solutions: [Grid::EMPTY; 2], guesses: 0 };
    let mut search = Search {
        puzzles,
        cap,
        fixed_order: cap == 1,
        found: puzzles.iter().map(nothing).collect(),
        started: 0,
        lanes: Lanes::default(),
        jobs: Default::default(),
        busy: 0,
        hasty: 0,
        stubborn: 0,
        scratch: Node::default(),
    };
    search.run();
    search.found
}

/// What one lane is working on.
#[derive(Default)]
struct Job {
    puzzle: usize,
    branches: Branches,
}

struct Search<'a> {
    puzzles: &'a [Grid],
    cap: u32,
    fixed_order: bool,
    found: Vec<Found>,
    started: usize,
    lanes: Lanes,
    jobs: [Job; LANES],
    busy: LaneMask,
    hasty: LaneMask,
    stubborn: LaneMask,
    scratch: Node,
}

impl Search<'_> {
    fn run(&mut self) {
        self.employ(EVERY_LANE);
        let mut changed = EVERY_LANE;
        while self.busy != 0 {
            if changed != 0 {
                self.lanes.refresh_triads();
            }
            if self.stubborn & self.busy != 0 {
                self.lanes.count_triads();
            }
            let seen = self.lanes.sweep();
            let solved = self.busy & seen.solved;
            self.busy &= seen.sound & !solved;
            each(solved).for_each(|lane| self.record_solution(lane));

            let stuck = self.busy & self.stuck(&seen, changed);
            each(stuck).for_each(|lane| self.guess(lane));
            let idle = !self.busy & EVERY_LANE;
            self.employ(idle);
            changed = stuck | idle;
        }
    }

    /// The lanes for which a guess promises more than another sweep.
    fn stuck(&self, seen: &Seen, just_changed: LaneMask) -> LaneMask {
        let [first, second, third] = seen.quiet;
        if self.fixed_order {
            return first & second & third & !just_changed;
        }
        // What the first diagonal placed, the other two have already seen.
        second & third | self.hasty & (second | third)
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
        let Job { puzzle, branches } = &mut self.jobs[lane];
        let guesses = &mut self.found[*puzzle].guesses;
        let branch = branches.push();
        let node = &mut branch.node;
        self.lanes.read(lane, node);

        let this_lane = 1 << lane;
        if *guesses == 0 && !self.fixed_order && Places::open(node).len() < FEW_OPEN {
            self.hasty |= this_lane;
        }
        let choice = if self.hasty & this_lane != 0 {
            Places::open(node).any()
        } else if self.fixed_order {
            narrowest(node, Places::open(node))
        } else {
            most_telling(node)
        };
        let Some(cell) = choice else {
            branches.pop();
            return;
        };
        let mask = &mut node.masks_mut()[cell];
        let lowest = *mask & mask.wrapping_neg();
        *mask ^= lowest;
        branch.cell = cell;
        self.lanes.place(lane, cell, lowest);

        *guesses += 1;
        self.hasty &= !(LaneMask::from(*guesses >= HASTY_GUESSES) << lane);
        self.stubborn |= LaneMask::from(*guesses > PATIENCE) << lane;
    }

    fn employ(&mut self, idle: LaneMask) {
        for lane in each(idle) {
            if self.resume(lane, lane) || self.start_puzzle(lane) || self.help(lane) {
                self.busy |= 1 << lane;
            }
        }
    }

    /// Takes up the deepest branch that `owner` has put aside.
    #[inline(always)]
    fn resume(&mut self, lane: usize, owner: usize) -> bool {
        let Some(Branch { node, cell }) = self.jobs[owner].branches.pop() else { return false };
        self.lanes.write(lane, node);
        let left = node.masks()[*cell];
        if left & (left - 1) == 0 && !self.fixed_order {
            self.lanes.place(lane, *cell, left);
        }
        self.jobs[lane].puzzle = self.jobs[owner].puzzle;
        true
    }

    fn start_puzzle(&mut self, lane: usize) -> bool {
        let Some(puzzle) = self.puzzles.get(self.started) else { return false };
        self.scratch.load(puzzle);
        self.lanes.write(lane, &self.scratch);
        self.jobs[lane].puzzle = self.started;
        self.started += 1;
        self.hasty &= !(1 << lane);
        self.stubborn &= !(1 << lane);
        true
    }

    /// The last resort, since a puzzle with many solutions may never need its other branches.
    fn help(&mut self, lane: usize) -> bool {
        let owner = (0..LANES).find(|&owner| !self.jobs[owner].branches.is_empty());
        owner.is_some_and(|owner| self.resume(lane, owner))
    }
}
