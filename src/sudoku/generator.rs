//! Puzzles for people: unique, symmetric, and of the level asked for.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::grade::grade_below;
use super::rating::Level;
use super::{CELLS, Cell, Grid, making};

/// An endless run of puzzles. A seed gives the same run on every platform.
pub fn puzzles(level: Level, seed: u64) -> impl Iterator<Item = Grid> {
    // Or one seed would give every level the same solutions.
    let mut rng = Pcg32::seed_from_u64(seed.rotate_left(2) ^ level as u64);
    // Each level turns up often enough that it pays to make puzzles blindly and pick.
    std::iter::repeat_with(move || symmetric(fewest_givens(level), &mut rng)).filter(
        move |puzzle| grade_below(puzzle, level.limit()).is_some_and(|grade| grade.level == level),
    )
}

/// A sparse grid makes even easy steps hard to find.
fn fewest_givens(level: Level) -> usize {
    match level {
        Level::Easy => 36,
        Level::Medium => 28,
        Level::Hard | Level::Diabolical => 0,
    }
}

/// It looks the same when turned upside down.
fn symmetric(givens: usize, rng: &mut impl Rng) -> Grid {
    let full = making::full_grid(rng);
    let mut pairs: Vec<_> =
        Cell::all().take(CELLS / 2 + 1).map(|cell| [cell, cell.opposite()]).collect();
    pairs.shuffle(rng);
    making::thinned(full, pairs, givens)
}
