//! BUG: a grid where every blank has two candidates, and every digit two places in each unit, has
//! no solution or several.

use super::step::{if_any, ruled_out};
use super::words::cells_named;
use super::{Deduction, Technique};
use crate::english::listed;
use crate::sudoku::rating::Rating;
use crate::sudoku::{Candidate, Candidates, Cells, Digits, Unit};

const BUG: Technique = Technique {
    name: "BUG",
    idea: "If every blank had two candidates, and every digit two places in each row, column and box, solutions would come in pairs: a “bivalue universal grave”. This puzzle has one, so a spare candidate is true.",
};

pub fn find(grid: &Candidates) -> Option<Deduction> {
    let roof = grid.open() - grid.with_count(2);
    let digit = grid.digits_in(roof).iter().find(|&digit| is_grave_without(grid, roof, digit))?;
    let spares = grid.among(roof, Digits::of(digit));
    let (tenths, placed, removed) = match spares[..] {
        [spare] => (56, Some(spare), Vec::new()),
        _ => (57, None, if_any(grid.among(roof.common_peers(), Digits::of(digit)))?),
    };
    let ending =
        if placed.is_some() { String::new() } else { format!(", and {}", ruled_out(&removed)) };
    Some(Deduction {
        technique: BUG,
        rating: Rating(tenths),
        look: "Look at how many candidates each blank has.".to_owned(),
        area: grid.open(),
        reason: format!(
            "Without the {digit} in {}, every blank would have two candidates and every digit two places, which never gives just one solution. So {} is {digit}{ending}.",
            cells_named(roof),
            listed(roof.iter(), "or")
        ),
        pattern: spares,
        removed,
        placed,
        ..Deduction::default()
    })
}

fn is_grave_without(grid: &Candidates, roof: Cells, digit: u8) -> bool {
    let mut rest = grid.clone();
    roof.iter().for_each(|cell| rest.remove(Candidate { cell, digit }));
    let is_paired =
        |unit| Digits::ALL.iter().all(|digit| matches!(rest.places_in(digit, unit).len(), 0 | 2));
    rest.with_count(2) == grid.open() && Unit::all().all(is_paired)
}
