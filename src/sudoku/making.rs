//! Puzzles for timing solvers on. They are unique, but neither symmetric nor rated.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{Cell, Grid, fast};

/// Takes digits out of a random full grid for as long as one solution and `givens` digits remain.
pub fn puzzle(givens: usize, rng: &mut impl Rng) -> Grid {
    // The three boxes on a diagonal share no line, and can always be completed.
    let mut seed = Grid::EMPTY;
    for block in [0, 4, 8] {
        let cells = Cell::all().filter(|cell| cell.block() == block);
        cells.zip(shuffled_digits(rng)).for_each(|(cell, digit)| seed.set(cell, Some(digit)));
    }
    let mut puzzle = fast::solve_all(&[seed], 1)[0].solutions[0];

    let mut cells: Vec<Cell> = Cell::all().collect();
    cells.shuffle(rng);
    let mut remaining = cells.len();
    for cell in cells {
        let mut fewer = puzzle;
        fewer.set(cell, None);
        if remaining > givens && fast::solve_all(&[fewer], 2)[0].count == 1 {
            (puzzle, remaining) = (fewer, remaining - 1);
        }
    }
    puzzle
}

pub fn puzzles(givens: usize, seed: u64) -> impl Iterator<Item = Grid> {
    let mut rng = Pcg32::seed_from_u64(seed);
    std::iter::repeat_with(move || puzzle(givens, &mut rng))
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
