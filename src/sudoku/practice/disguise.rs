//! The symmetries of sudoku, which change how a puzzle looks and nothing of its logic.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use crate::sudoku::{CELLS, Candidate, Candidates, Cell, Grid};

/// Where each cell goes, and what each digit is called.
pub struct Disguise {
    cells: [Cell; CELLS],
    digits: [u8; 9],
}

impl Disguise {
    pub fn random(rng: &mut impl Rng) -> Self {
        let (rows, columns) = (shuffled_lines(rng), shuffled_lines(rng));
        let (down, across) = if rng.random() { (9, 1) } else { (1, 9) };
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        digits.shuffle(rng);
        let place = |at: usize| Cell(rows[at / 9] * down + columns[at % 9] * across);
        Self { cells: std::array::from_fn(place), digits }
    }

    pub fn of(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        Candidate { cell: self.cells[cell.index()], digit: self.digits[usize::from(digit) - 1] }
    }

    pub fn of_grid(&self, grid: &Grid) -> Grid {
        let mut disguised = Grid::EMPTY;
        for given in Cell::all().filter_map(|cell| Some(Candidate { cell, digit: grid.get(cell)? }))
        {
            let Candidate { cell, digit } = self.of(given);
            disguised.set(cell, Some(digit));
        }
        disguised
    }

    pub fn of_candidates(&self, grid: &Candidates) -> Candidates {
        let mut disguised = Candidates::new(&self.of_grid(grid.grid()));
        for candidate in Candidates::new(grid.grid()).all() {
            if !grid.digits(candidate.cell).has(candidate.digit) {
                disguised.remove(self.of(candidate));
            }
        }
        disguised
    }
}

/// Lines move within their band of three, and the bands move whole.
fn shuffled_lines(rng: &mut impl Rng) -> [u8; 9] {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    bands.shuffle(rng);
    bands.iter_mut().for_each(|band| band.shuffle(rng));
    std::array::from_fn(|line| bands[line / 3][line % 3])
}
