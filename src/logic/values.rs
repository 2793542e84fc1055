//! Sets of the values that a variable can take.

use std::ops::{BitAnd, BitOr, Not, Sub};

use serde::{Serialize, Serializer};

/// A set of positions in a list. A statement's list is: true, false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Values(u128);

impl Values {
    pub const CAPACITY: usize = 127;
    pub const NONE: Self = Self(0);
    pub const TRUE: Self = Self(1);
    pub const FALSE: Self = Self(2);

    pub fn only(value: usize) -> Self {
        Self(1 << value)
    }

    pub fn below(limit: usize) -> Self {
        Self((1 << limit) - 1)
    }

    pub fn between(least: usize, most: usize) -> Self {
        Self::below(most + 1) - Self::below(least)
    }

    pub fn truth(is_true: bool) -> Self {
        if is_true { Self::TRUE } else { Self::FALSE }
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn contains(self, value: usize) -> bool {
        self.0 >> value & 1 == 1
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn single(self) -> Option<usize> {
        self.least().filter(|_| self.0.is_power_of_two())
    }

    pub fn least(self) -> Option<usize> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as usize)
    }

    pub fn most(self) -> Option<usize> {
        self.0.checked_ilog2().map(|value| value as usize)
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.least().inspect(|_| self.0 &= self.0 - 1))
    }
}

impl FromIterator<usize> for Values {
    fn from_iter<I: IntoIterator<Item = usize>>(values: I) -> Self {
        values.into_iter().map(Self::only).fold(Self::NONE, Self::bitor)
    }
}

impl Serialize for Values {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl BitAnd for Values {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Values {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Values {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for Values {
    type Output = Self;
    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// How one position in a list stands to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relation {
    Same,
    Before,
    After,
    JustBefore,
    JustAfter,
    NextTo,
}

impl Relation {
    /// Where the second can be, if the first is among `firsts`. It may run past the list's end.
    pub fn partners(self, firsts: Values) -> Values {
        match self {
            Self::Same => firsts,
            Self::Before => firsts.least().map_or(firsts, |least| !Values::below(least + 1)),
            Self::After => firsts.most().map_or(firsts, Values::below),
            Self::JustBefore => Values(firsts.0 << 1),
            Self::JustAfter => Values(firsts.0 >> 1),
            Self::NextTo => Values(firsts.0 << 1 | firsts.0 >> 1),
        }
    }

    pub fn reversed(self) -> Self {
        match self {
            Self::Before => Self::After,
            Self::After => Self::Before,
            Self::JustBefore => Self::JustAfter,
            Self::JustAfter => Self::JustBefore,
            Self::Same | Self::NextTo => self,
        }
    }
}
