//! Phrases that the explanations share.

use std::fmt::Display;

use crate::english::listed;
use crate::sudoku::{Cells, Digits};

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
