//! Pointing and claiming: all of a digit's places in one unit lie in another.

use itertools::iproduct;

use super::step::{if_any, ruled_out};
use super::words::look_at_digit;
use super::{Deduction, Technique};
use crate::sudoku::rating::Rating;
use crate::sudoku::{Candidate, Candidates, Digits, Unit};

const POINTING: &str =
    "If a digit’s places in a box all lie on one line, it cannot go anywhere else on that line.";
const CLAIMING: &str =
    "If a digit’s places on a line all lie in one box, it cannot go anywhere else in that box.";

struct Lock {
    digit: u8,
    base: Unit,
    cover: Unit,
}

/// Pointing first, since boxes come first.
fn locks(grid: &Candidates) -> impl Iterator<Item = Lock> {
    iproduct!(Unit::all(), Digits::ALL.iter()).filter_map(|(base, digit)| {
        let places = grid.places_in(digit, base);
        let cover = Unit::around(places).find(|&unit| unit != base && places.len() > 1)?;
        Some(Lock { digit, base, cover })
    })
}

/// All that locks of this step's kind rule out, if it is one that places nothing.
pub fn removals_like(step: &Deduction, grid: &Candidates) -> Option<Vec<Candidate>> {
    let idea = step.technique.idea;
    let alike = locks(grid).filter(|lock| lock.base.is_box() == (idea == POINTING));
    let is_lock = step.placed.is_none() && [POINTING, CLAIMING].contains(&idea);
    is_lock.then(|| alike.flat_map(|lock| lock.removed(grid)).collect())
}

pub fn find(grid: &Candidates) -> Option<Deduction> {
    locks(grid).find_map(|lock| {
        let removed = if_any(lock.removed(grid))?;
        let (name, tenths) = if lock.base.is_box() { ("Pointing", 26) } else { ("Claiming", 28) };
        let ending = format!("So {}.", ruled_out(&removed));
        Some(Deduction { removed, ..lock.explain(grid, name, tenths, &ending) })
    })
}

/// A lock that at once leaves the digit one place in a unit like its base.
pub fn direct(grid: &Candidates) -> Option<Deduction> {
    locks(grid).find_map(|lock| {
        let Lock { digit, base, cover } = lock;
        let mut alike = Unit::all().filter(|&unit| unit.kind() == base.kind() && unit != base);
        let (unit, cell) = alike.find_map(|unit| {
            let places = grid.places_in(digit, unit);
            Some((unit, (places - cover.cells()).only().filter(|_| places.len() > 1)?))
        })?;
        let (name, tenths) =
            if base.is_box() { ("Direct pointing", 17) } else { ("Direct claiming", 19) };
        let ending = format!("That leaves {cell} as the only place for {digit} in {unit}.");
        Some(Deduction {
            look: look_at_digit(digit, format!("{base}, and then in {unit}")),
            area: base.cells() | unit.cells(),
            removed: grid.among(cover.cells() & unit.cells(), Digits::of(digit)),
            placed: Some(Candidate { cell, digit }),
            ..lock.explain(grid, name, tenths, &ending)
        })
    })
}

impl Lock {
    fn removed(&self, grid: &Candidates) -> Vec<Candidate> {
        grid.among(self.cover.cells() - self.base.cells(), Digits::of(self.digit))
    }

    fn explain(
        &self,
        grid: &Candidates,
        name: &'static str,
        tenths: u8,
        ending: &str,
    ) -> Deduction {
        let Self { digit, base, cover } = *self;
        Deduction {
            technique: Technique { name, idea: if base.is_box() { POINTING } else { CLAIMING } },
            rating: Rating(tenths),
            look: look_at_digit(digit, base),
            area: base.cells(),
            reason: format!(
                "Every place for {digit} in {base} lies in {cover}, which has room for only one {digit}. {ending}"
            ),
            pattern: grid.among(base.cells(), Digits::of(digit)),
            ..Deduction::default()
        }
    }
}
