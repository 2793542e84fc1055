//! Sets of cells and of digits, each in one word.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{CELLS, Cell};

macro_rules! bit_set {
    ($name:ident, $word:ty, $item:ty, $bit_of:expr, $item_at:expr) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type = "number[]"))]
        pub struct $name(pub(super) $word);

        impl $name {
            pub const NONE: Self = Self(0);

            pub fn of(item: $item) -> Self {
                Self(1 << $bit_of(item))
            }

            pub fn has(self, item: $item) -> bool {
                self.meets(Self::of(item))
            }

            pub fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            pub fn within(self, other: Self) -> bool {
                (self - other).is_empty()
            }

            pub fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub fn first(self) -> Option<$item> {
                (self.0 != 0).then(|| $item_at(self.0.trailing_zeros() as u8))
            }

            /// The one member, if there is exactly one.
            pub fn only(self) -> Option<$item> {
                self.first().filter(|_| self.len() == 1)
            }

            /// In ascending order.
            pub fn iter(mut self) -> impl Iterator<Item = $item> + Clone {
                std::iter::from_fn(move || {
                    let item = self.first()?;
                    self.0 &= self.0 - 1;
                    Some(item)
                })
            }

            pub fn filter(self, keep: impl Fn($item) -> bool) -> Self {
                self.iter().filter(|&item| keep(item)).collect()
            }
        }

        impl BitAnd for $name {
            type Output = Self;
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl BitOr for $name {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl BitOrAssign for $name {
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }

        impl SubAssign for $name {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        /// The union.
        impl FromIterator<Self> for $name {
            fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
                sets.into_iter().fold(Self::NONE, BitOr::bitor)
            }
        }

        impl FromIterator<$item> for $name {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().map(Self::of).collect()
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.iter())
            }
        }
    };
}

bit_set!(Cells, u128, Cell, Cell::index, Cell);
bit_set!(Digits, u16, u8, |digit| digit - 1, |bit| bit + 1);

impl Cells {
    pub const ALL: Self = Self((1 << CELLS) - 1);

    /// The cells that share a unit with every one of these.
    pub fn common_peers(self) -> Self {
        self.iter().map(Cell::peers).fold(Self::ALL, BitAnd::bitand)
    }
}

impl<'de> Deserialize<'de> for Cells {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Cell>::deserialize(deserializer).map(Self::from_iter)
    }
}

impl Digits {
    pub const ALL: Self = Self(0x1ff);

    /// The lowest bit stands for 1. None if any stands for no digit.
    pub fn from_bits(bits: u16) -> Option<Self> {
        Some(Self(bits)).filter(|digits| digits.within(Self::ALL))
    }
}
