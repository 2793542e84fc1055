use std::ops::Deref;
use std::str::FromStr;

use thiserror::Error;

/// How many ways there are to write nine digits 1–9.
pub const CANDIDATES: u32 = 9u32.pow(9);

/// Nine ASCII digits 1–9 in reading order. Checkers take nothing else, and rely on it.
///
/// The bytes are private and every constructor checks them, so this does not compile:
///
/// ```compile_fail,E0423
/// let square = ninefold::magic::Square(*b"00000000x");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub struct Square([u8; 9]);

#[derive(Debug, Error, PartialEq, Eq)]
pub enum SquareError {
    #[error("character {position} is {found:?}, not a digit from 1 to 9")]
    NotADigit { position: usize, found: char },
    #[error("a square has nine digits, not {0}")]
    WrongLength(usize),
}

impl Square {
    /// The candidate at `index` when the first cell changes fastest. Wraps after the last.
    pub fn nth(mut index: u32) -> Self {
        Self(std::array::from_fn(|_| {
            let digit = b'1' + (index % 9) as u8;
            index /= 9;
            digit
        }))
    }

    /// Consecutive candidates from `index` on, without end.
    pub fn in_order_from(index: u32) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::nth(index)), |square| Some(square.successor()))
    }

    /// Makes `block` the 9⁴ candidates from `index`, a multiple of 9⁴, on. The first four cells
    /// run through the same values in every block, so a block that is reused keeps them.
    pub(super) fn fill_block(block: &mut Vec<Self>, index: u32) {
        if block.is_empty() {
            block.extend(Self::in_order_from(0).take(9usize.pow(4)));
        }
        let first = Self::nth(index);
        block.iter_mut().for_each(|square| square.0[4..].copy_from_slice(&first[4..]));
    }

    fn successor(mut self) -> Self {
        for cell in &mut self.0 {
            if *cell < b'9' {
                *cell += 1;
                break;
            }
            *cell = b'1';
        }
        self
    }

    /// None unless each number is from 1 to 9.
    pub fn from_digits(digits: [u8; 9]) -> Option<Self> {
        let valid = digits.iter().all(|digit| (1..=9).contains(digit));
        valid.then(|| Self(digits.map(|digit| digit + b'0')))
    }

    /// The digits as numbers.
    pub fn digits(&self) -> [u8; 9] {
        self.0.map(|cell| cell - b'0')
    }

    pub fn as_str(&self) -> &str {
        // SAFETY: the bytes are ASCII digits. Checking again would be timed as part of the
        // string checkers, whose C++ counterparts do no such thing.
        unsafe { std::str::from_utf8_unchecked(&self.0) }
    }
}

impl Deref for Square {
    type Target = [u8; 9];

    fn deref(&self) -> &[u8; 9] {
        &self.0
    }
}

impl FromStr for Square {
    type Err = SquareError;

    fn from_str(text: &str) -> Result<Self, SquareError> {
        if let Some((found, position)) =
            text.chars().zip(1..).find(|(c, _)| !matches!(c, '1'..='9'))
        {
            return Err(SquareError::NotADigit { position, found });
        }
        let cells = text.as_bytes().try_into();
        cells.map(Self).map_err(|_| SquareError::WrongLength(text.len()))
    }
}
