//! X-wing, swordfish and jellyfish: so many lines hold a digit only in as many crossing lines.

use itertools::{Itertools, iproduct};

use super::step::{if_any, ruled_out};
use super::words::look_at_digit;
use super::{Deduction, Technique};
use crate::english::listed;
use crate::sudoku::rating::Rating;
use crate::sudoku::{Candidates, Cells, Digits, Unit};

/// By size, from 2.
const FISH: [(&str, u8); 3] = [("X-wing", 32), ("Swordfish", 38), ("Jellyfish", 52)];
const IDEAS: [&str; 3] = [
    "If two rows have a digit only in the same two columns, the rest of those columns loses it. Rows and columns can swap parts.",
    "If three rows have a digit only in the same three columns, the rest of those columns loses it. Rows and columns can swap parts.",
    "If four rows have a digit only in the same four columns, the rest of those columns loses it. Rows and columns can swap parts.",
];

type Line = fn(usize) -> Unit;
const DIRECTIONS: [(Line, Line); 2] = [(Unit::Row, Unit::Column), (Unit::Column, Unit::Row)];

pub fn find(grid: &Candidates, size: usize) -> Option<Deduction> {
    iproduct!(Digits::ALL.iter(), DIRECTIONS).find_map(|(digit, (along, across))| {
        let is_sparse = |&line: &Unit| (2..=size).contains(&grid.places_in(digit, line).len());
        (0..9).map(along).filter(is_sparse).combinations(size).find_map(|bases| {
            let area = cells_of(&bases);
            let places = grid.places(digit) & area;
            let covers = (0..9).map(across).filter(|line| line.cells().meets(places)).collect_vec();
            if covers.len() != size {
                return None;
            }
            let removed = if_any(grid.among(cells_of(&covers) - area, Digits::of(digit)))?;
            let (name, tenths) = FISH[size - 2];
            let (bases, covers) = (named(&bases), named(&covers));
            Some(Deduction {
                technique: Technique { name, idea: IDEAS[size - 2] },
                rating: Rating(tenths),
                look: look_at_digit(digit, &bases),
                area,
                reason: format!(
                    "The {digit}s of {bases} can only be in {covers}, one in each. So {}.",
                    ruled_out(&removed)
                ),
                pattern: grid.among(area, Digits::of(digit)),
                removed,
                ..Deduction::default()
            })
        })
    })
}

fn cells_of(lines: &[Unit]) -> Cells {
    lines.iter().map(|line| line.cells()).collect()
}

fn named(lines: &[Unit]) -> String {
    format!("{}s {}", lines[0].kind(), listed(lines.iter().map(|line| line.number()), "and"))
}
