//! Phrases that the explanations share.

use std::fmt::Display;

use itertools::Itertools;

use crate::sudoku::{Cells, Digits};

/// "1, 2 and 3", with `last` for the "and".
pub fn listed(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let items = items.into_iter().map(|item| item.to_string()).collect_vec();
    match items.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
        _ => items.concat(),
    }
}

pub fn cells_named(cells: Cells) -> String {
    listed(cells.iter(), "and")
}

pub fn digits_named(digits: Digits) -> String {
    listed(digits.iter(), "and")
}

pub fn look_at_cells(cells: Cells) -> String {
    format!("Look at the candidates in {}.", cells_named(cells))
}

pub fn look_at_digit(digit: u8, place: impl Display) -> String {
    format!("Look at where {digit} can go in {place}.")
}
