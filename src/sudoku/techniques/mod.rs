//! Solving as people do, one explained step at a time. `docs/hints.md` lists the techniques, and
//! says how to add one.

mod bivalue_grave;
mod chains;
mod fish;
mod forcing;
mod implications;
mod locked;
mod singles;
mod step;
mod strong_links;
mod subsets;
mod unique_loops;
mod wings;
mod words;

pub use singles::singles_like;
pub use step::{Deduction, Link, Technique};

use self::implications::Reach;
use super::rating::Rating;
use super::{Candidate, Candidates};

type Finder = fn(&Candidates) -> Option<Deduction>;

/// A way to find a step, and the lowest rating that its steps get.
struct Rung {
    from: Rating,
    needs_one_solution: bool,
    find: Finder,
}

const fn any(tenths: u8, find: Finder) -> Rung {
    Rung { from: Rating(tenths), needs_one_solution: false, find }
}

const fn if_unique(tenths: u8, find: Finder) -> Rung {
    Rung { needs_one_solution: true, ..any(tenths, find) }
}

/// Cheapest first. A finder may take it that those above it found nothing.
const LADDER: &[Rung] = &[
    any(10, singles::last_cell),
    any(12, singles::hidden),
    any(17, locked::direct),
    any(20, |grid| subsets::direct_hidden(grid, 2)),
    any(23, singles::naked),
    any(25, |grid| subsets::direct_hidden(grid, 3)),
    any(26, locked::find),
    any(30, |grid| subsets::naked(grid, 2)),
    any(32, |grid| fish::find(grid, 2)),
    any(34, |grid| subsets::hidden(grid, 2)),
    any(36, |grid| subsets::naked(grid, 3)),
    any(38, |grid| fish::find(grid, 3)),
    any(40, |grid| subsets::hidden(grid, 3)),
    any(40, |grid| strong_links::plain(grid, 2)),
    // Out of order, as in Sudoku Explainer, whose ratings depend on it.
    any(43, |grid| strong_links::grouped(grid, 2)),
    any(42, wings::xy),
    any(44, wings::xyz),
    if_unique(45, unique_loops::find),
    any(50, |grid| subsets::naked(grid, 4)),
    any(52, |grid| fish::find(grid, 4)),
    any(54, |grid| subsets::hidden(grid, 4)),
    any(54, |grid| strong_links::plain(grid, 3)),
    any(55, |grid| wings::large(grid, 4)),
    if_unique(56, bivalue_grave::find),
    any(57, |grid| strong_links::grouped(grid, 3)),
    any(63, |grid| wings::large(grid, 5)),
    any(65, chains::find),
    any(80, |grid| forcing::by_cases(grid, Reach::Static)),
    any(85, forcing::by_contradiction),
    any(85, |grid| forcing::by_cases(grid, Reach::Dynamic)),
];

/// The cheapest step, from the techniques that start below `limit`.
pub fn cheapest(grid: &Candidates, one_solution: bool, limit: Rating) -> Option<Deduction> {
    let rungs = LADDER.iter().take_while(|rung| rung.from < limit);
    rungs.filter(|rung| one_solution || !rung.needs_one_solution).find_map(|rung| (rung.find)(grid))
}

/// Any single. The scale puts a naked one after the direct techniques, but a learner would not.
pub fn single(grid: &Candidates) -> Option<Deduction> {
    [singles::last_cell, singles::hidden, singles::naked].iter().find_map(|find| find(grid))
}

/// All that this step's technique rules out anywhere in the grid, if it is a lock or a subset.
pub fn removals_like(step: &Deduction, grid: &Candidates) -> Option<Vec<Candidate>> {
    locked::removals_like(step, grid).or_else(|| subsets::removals_like(step, grid))
}
