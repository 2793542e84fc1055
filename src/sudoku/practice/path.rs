//! The way that hints take through a puzzle with one solution.

use crate::sudoku::rating::Rating;
use crate::sudoku::techniques::{self, Deduction};
use crate::sudoku::{Candidates, Grid};

pub fn next_step(grid: &Candidates) -> Option<Deduction> {
    grid.open().first()?;
    techniques::single(grid).or_else(|| techniques::cheapest(grid, true, Rating::TRIAL))
}

/// Each step with the position before it, up to the first trial.
pub fn steps(puzzle: &Grid) -> impl Iterator<Item = (Candidates, Deduction)> + use<> {
    let mut grid = Candidates::new(puzzle);
    std::iter::from_fn(move || {
        let (before, step) = (grid.clone(), next_step(&grid)?);
        step.apply(&mut grid);
        Some((before, step))
    })
}
