//! Random grids with one solution. `generator` makes puzzles for people from these.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{CELLS, Cell, Grid, fast};

/// For timing solvers on: neither symmetric nor rated.
pub fn puzzle(givens: usize, rng: &mut impl Rng) -> Grid {
    let full = full_grid(rng);
    let mut cells: Vec<[Cell; 1]> = Cell::all().map(|cell| [cell]).collect();
    cells.shuffle(rng);
    thinned(full, cells, givens)
}

pub fn puzzles(givens: usize, seed: u64) -> impl Iterator<Item = Grid> {
    let mut rng = Pcg32::seed_from_u64(seed);
    std::iter::repeat_with(move || puzzle(givens, &mut rng))
}

pub(super) fn full_grid(rng: &mut impl Rng) -> Grid {
    // The three boxes on a diagonal share no line, and can always be completed.
    let mut seed = Grid::EMPTY;
    for block in [0, 4, 8] {
        let cells = Cell::all().filter(|cell| cell.block() == block);
        cells.zip(shuffled_digits(rng)).for_each(|(cell, digit)| seed.set(cell, Some(digit)));
    }
    fast::solve_all(&[seed], 1)[0].solutions[0]
}

/// Takes out each group of cells in turn, if one solution and `givens` digits would remain.
pub(super) fn thinned<const N: usize>(
    mut puzzle: Grid,
    groups: Vec<[Cell; N]>,
    givens: usize,
) -> Grid {
    for group in groups {
        let mut fewer = puzzle;
        group.into_iter().for_each(|cell| fewer.set(cell, None));
        if CELLS - fewer.blanks().count() >= givens && fast::solve_all(&[fewer], 2)[0].count == 1 {
            puzzle = fewer;
        }
    }
    puzzle
}

/// The same puzzle with its digits renamed, which leaves its search tree the same size.
pub fn relabelled(puzzle: &Grid, rng: &mut impl Rng) -> Grid {
    let names = shuffled_digits(rng);
    Grid(puzzle.0.map(|digit| digit.checked_sub(1).map_or(0, |index| names[usize::from(index)])))
}

fn shuffled_digits(rng: &mut impl Rng) -> [u8; 9] {
    let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    digits.shuffle(rng);
    digits
}
