use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

pub const CELLS: usize = 81;

/// One of the 81 places, numbered from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(try_from = "u8")]
pub struct Cell(pub(super) u8);

impl Cell {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..CELLS as u8).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> usize {
        self.index() / 9
    }

    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The 3×3 box, numbered in reading order.
    pub const fn block(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// Where it would be if the grid were turned upside down.
    pub fn opposite(self) -> Self {
        Self(CELLS as u8 - 1 - self.0)
    }
}

impl TryFrom<u8> for Cell {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        (usize::from(index) < CELLS).then_some(Self(index)).ok_or("there are only 81 cells")
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

/// A digit or a blank in each cell. As text, it is 81 characters with `.` for a blank.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type = "string"))]
#[serde(into = "String", try_from = "String")]
pub struct Grid(pub(super) [u8; CELLS]);

/// For the text that a grid prints as. People's text goes to `reading`.
#[derive(Debug, Error)]
#[error("a grid is 81 digits or dots")]
pub struct NotAGrid;

impl Grid {
    pub const EMPTY: Self = Self([0; CELLS]);

    /// None unless every byte is a digit or a dot. With no early exit, it compiles to SIMD.
    pub fn from_ascii(text: &[u8; CELLS]) -> Option<Self> {
        let valid = text.iter().fold(true, |valid, &c| valid & (c.is_ascii_digit() | (c == b'.')));
        valid.then(|| Self(text.map(|c| c.saturating_sub(b'0'))))
    }

    /// 0 for a blank.
    pub fn digits(&self) -> [u8; CELLS] {
        self.0
    }

    pub fn to_ascii(&self) -> [u8; CELLS] {
        self.0.map(|digit| if digit == 0 { b'.' } else { b'0' + digit })
    }

    pub fn get(&self, cell: Cell) -> Option<u8> {
        Some(self.0[cell.index()]).filter(|&digit| digit != 0)
    }

    pub(super) fn set(&mut self, cell: Cell, digit: Option<u8>) {
        debug_assert!(digit.is_none_or(|digit| (1..=9).contains(&digit)));
        self.0[cell.index()] = digit.unwrap_or(0);
    }

    pub fn blanks(&self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|&cell| self.get(cell).is_none())
    }

    /// Every cell whose digit also stands in a peer.
    pub fn conflicts(&self) -> Vec<Cell> {
        let clashes = |cell: &Cell| {
            let digit = self.get(*cell);
            digit.is_some() && cell.peers().iter().any(|peer| self.get(peer) == digit)
        };
        Cell::all().filter(clashes).collect()
    }

    /// The cells that this grid fills in and the other does not fill the same way.
    pub fn departures_from(&self, other: &Self) -> Vec<Cell> {
        let departs = |&cell: &Cell| self.get(cell).is_some() && self.get(cell) != other.get(cell);
        Cell::all().filter(departs).collect()
    }

    /// This grid, with its blanks filled from the other.
    pub fn or(mut self, other: &Self) -> Self {
        for cell in Cell::all() {
            self.set(cell, self.get(cell).or(other.get(cell)));
        }
        self
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.to_ascii()))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Grid> for String {
    fn from(grid: Grid) -> Self {
        grid.to_string()
    }
}

impl FromStr for Grid {
    type Err = NotAGrid;

    fn from_str(text: &str) -> Result<Self, NotAGrid> {
        text.as_bytes().try_into().ok().and_then(Self::from_ascii).ok_or(NotAGrid)
    }
}

impl TryFrom<String> for Grid {
    type Error = NotAGrid;

    fn try_from(text: String) -> Result<Self, NotAGrid> {
        text.parse()
    }
}
