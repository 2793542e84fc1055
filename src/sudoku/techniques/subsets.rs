//! Pairs, triples and quads: so many cells of a unit, and as many digits.

use itertools::Itertools;

use super::step::{if_any, ruled_out};
use super::words::{cells_named, digits_named};
use super::{Deduction, Technique};
use crate::sudoku::rating::Rating;
use crate::sudoku::{Candidate, Candidates, Cells, Digits, Unit};

/// By size, from 2.
const NAKED: [(&str, u8); 3] = [("Naked pair", 30), ("Naked triple", 36), ("Naked quad", 50)];
const HIDDEN: [(&str, u8); 3] = [("Hidden pair", 34), ("Hidden triple", 40), ("Hidden quad", 54)];
const DIRECT: [(&str, u8); 2] = [("Direct hidden pair", 20), ("Direct hidden triple", 25)];
const NAKED_IDEAS: [&str; 3] = [
    "Two cells with the same two candidates use both up, so the rest of their row, column or box loses them.",
    "Three cells with only three candidates between them use all three up, so the rest of their row, column or box loses them.",
    "Four cells with only four candidates between them use all four up, so the rest of their row, column or box loses them.",
];
const HIDDEN_IDEAS: [&str; 3] = [
    "Two digits that fit only in the same two cells of a row, column or box fill them, so no other digit can go there.",
    "Three digits that fit only in the same three cells of a row, column or box fill them, so no other digit can go there.",
    "Four digits that fit only in the same four cells of a row, column or box fill them, so no other digit can go there.",
];

struct Subset {
    unit: Unit,
    cells: Cells,
    digits: Digits,
}

fn naked_subsets(grid: &Candidates, size: usize) -> impl Iterator<Item = Subset> {
    Unit::all().flat_map(move |unit| {
        let few = unit.cells().filter(|cell| (2..=size).contains(&grid.digits(cell).len()));
        few.iter().combinations(size).filter_map(move |cells| {
            let cells = Cells::from_iter(cells);
            let digits = grid.digits_in(cells);
            (digits.len() == size).then_some(Subset { unit, cells, digits })
        })
    })
}

fn hidden_subsets(grid: &Candidates, size: usize) -> impl Iterator<Item = Subset> {
    Unit::all().flat_map(move |unit| {
        let few =
            Digits::ALL.filter(|digit| (2..=size).contains(&grid.places_in(digit, unit).len()));
        few.iter().combinations(size).filter_map(move |digits| {
            let cells: Cells = digits.iter().map(|&digit| grid.places_in(digit, unit)).collect();
            (cells.len() == size).then(|| Subset { unit, cells, digits: Digits::from_iter(digits) })
        })
    })
}

/// All that subsets of this step's kind and size rule out, if it is one.
pub fn removals_like(step: &Deduction, grid: &Candidates) -> Option<Vec<Candidate>> {
    let size_in = |names: [(&str, u8); 3]| {
        names.iter().position(|&(name, _)| name == step.technique.name).map(|at| at + 2)
    };
    Some(match size_in(NAKED) {
        Some(size) => naked_subsets(grid, size).flat_map(|it| it.around(grid)).collect(),
        None => hidden_subsets(grid, size_in(HIDDEN)?).flat_map(|it| it.within(grid)).collect(),
    })
}

pub fn naked(grid: &Candidates, size: usize) -> Option<Deduction> {
    naked_subsets(grid, size).find_map(|subset| {
        let Subset { unit, cells, digits } = subset;
        let removed = if_any(subset.around(grid))?;
        let reason = format!(
            "In {unit}, {} must hold {} between them. So {}.",
            cells_named(cells),
            digits_named(digits),
            ruled_out(&removed)
        );
        Some(Deduction {
            reason,
            removed,
            ..subset.outline(grid, NAKED[size - 2], NAKED_IDEAS[size - 2])
        })
    })
}

pub fn hidden(grid: &Candidates, size: usize) -> Option<Deduction> {
    hidden_subsets(grid, size).find_map(|subset| {
        let removed = if_any(subset.within(grid))?;
        let reason = format!("{} So {}.", subset.confinement(), ruled_out(&removed));
        Some(Deduction {
            reason,
            removed,
            ..subset.outline(grid, HIDDEN[size - 2], HIDDEN_IDEAS[size - 2])
        })
    })
}

/// A hidden subset that at once leaves another digit one place in its unit.
pub fn direct_hidden(grid: &Candidates, size: usize) -> Option<Deduction> {
    hidden_subsets(grid, size).find_map(|subset| {
        let Subset { unit, cells, digits } = subset;
        let single = (grid.digits_in(cells) - digits).iter().find_map(|digit| {
            Some(Candidate { cell: (grid.places_in(digit, unit) - cells).only()?, digit })
        })?;
        let Candidate { cell, digit } = single;
        Some(Deduction {
            reason: format!(
                "{} That leaves {cell} as the only place for {digit}.",
                subset.confinement()
            ),
            removed: grid.among(cells, Digits::of(digit)),
            placed: Some(single),
            ..subset.outline(grid, DIRECT[size - 2], HIDDEN_IDEAS[size - 2])
        })
    })
}

impl Subset {
    /// Its digits in the rest of its unit.
    fn around(&self, grid: &Candidates) -> Vec<Candidate> {
        grid.among(self.unit.cells() - self.cells, self.digits)
    }

    /// Other digits in its cells.
    fn within(&self, grid: &Candidates) -> Vec<Candidate> {
        grid.among(self.cells, Digits::ALL - self.digits)
    }

    fn confinement(&self) -> String {
        let (digits, cells) = (digits_named(self.digits), cells_named(self.cells));
        format!("In {}, {digits} fit only in {cells}, so they fill those cells.", self.unit)
    }

    fn outline(
        &self,
        grid: &Candidates,
        (name, tenths): (&'static str, u8),
        idea: &'static str,
    ) -> Deduction {
        Deduction {
            technique: Technique { name, idea },
            rating: Rating(tenths),
            look: format!("Look at the candidates in {}.", self.unit),
            area: self.unit.cells(),
            pattern: grid.among(self.cells, self.digits),
            ..Deduction::default()
        }
    }
}
