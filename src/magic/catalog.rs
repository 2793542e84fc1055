//! Every checker by name, each compiled into a loop of its own.

use thiserror::Error;

use super::{Square, checkers};
use crate::quiz::{Helper, Listing};

#[derive(Debug)]
pub struct Checker {
    /// The name of its file, which is also how the page and saved data refer to it.
    pub id: &'static str,
    pub name: &'static str,
    /// The text of the file that `count` was compiled from.
    pub source: &'static str,
    /// How many of these squares the checker accepts.
    pub count: fn(&[Square]) -> usize,
}

#[derive(Debug, Error, PartialEq, Eq)]
#[error("there is no checker named {0:?}")]
pub struct UnknownChecker(String);

macro_rules! checker {
    ($file:ident, $name:literal) => {
        checker!($file, $name, |squares| one_at_a_time(squares, checkers::$file::is_magic))
    };
    ($file:ident, $name:literal, $count:expr) => {
        Checker {
            id: stringify!($file),
            name: $name,
            source: include_str!(concat!("checkers/", stringify!($file), ".rs")),
            count: $count,
        }
    };
}

pub static CHECKERS: &[Checker] = &[
    checker!(empty, "empty"),
    checker!(sums_first, "sums first"),
    checker!(digits_first, "digits first"),
    checker!(fewer_sums, "fewer sums"),
    checker!(bit_map, "bit map"),
    checker!(parity_filter, "parity filter"),
    checker!(centre_five, "centre five"),
    checker!(string_list, "string list"),
    checker!(string_tree, "string tree"),
    checker!(string_hash, "string hash"),
    checker!(parity_then_strings, "parity, then strings"),
    checker!(packed_list, "packed list"),
    checker!(packed_tree, "packed tree"),
    checker!(packed_hash, "packed hash"),
    checker!(perfect_hash, "perfect hash"),
    checker!(simd_sieve, "SIMD sieve", checkers::simd_sieve::count),
];

macro_rules! helpers {
    ($($name:literal in $file:literal,)*) => {
        &[$(Helper { name: $name, source: include_str!(concat!("checkers/", $file, ".rs")) }),*]
    };
}

const HELPERS: &[Helper] = helpers![
    "count_digits" in "helpers/count_digits",
    "flip_bits" in "helpers/flip_bits",
    "parity_fits" in "helpers/parity_fits",
    "pack" in "helpers/pack",
    "sieve" in "helpers/sieve",
    "perfect_hash" in "perfect_hash",
    "fold" in "helpers/fold",
    "slot" in "helpers/slot",
    "TABLE" in "helpers/table",
    "KEYS" in "helpers/keys",
    "ANSWERS" in "helpers/answers",
    "SUM" in "helpers/sum",
];

impl Checker {
    pub fn find(id: &str) -> Result<&'static Self, UnknownChecker> {
        let found = CHECKERS.iter().find(|checker| checker.id == id);
        found.ok_or_else(|| UnknownChecker(id.to_owned()))
    }

    pub fn listing(&self) -> Listing {
        Listing::new(self.id, self.name, self.source, HELPERS)
    }

    /// The empty checker is the loop alone, and accepts nothing.
    pub fn is_floor(&self) -> bool {
        self.id == "empty"
    }
}

/// Generic, so that each checker is inlined: an indirect call costs as much as a fast checker.
fn one_at_a_time(squares: &[Square], is_magic: impl Fn(&Square) -> bool) -> usize {
    let visit = |square: &&Square| {
        // One byte is always read. Otherwise the compiler deletes the empty checker's loop,
        // and may run some checkers, but not others, on several squares at once.
        // SAFETY: the pointer comes from a reference.
        unsafe { std::ptr::read_volatile(&square[0]) };
        is_magic(square)
    };
    squares.iter().filter(visit).count()
}
