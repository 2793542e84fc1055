//! A checker's source as the page shows it: its own file, and each helper that it reaches.

use serde::Serialize;

use super::Checker;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Listing {
    pub id: &'static str,
    pub name: &'static str,
    pub source: &'static str,
    pub helpers: Vec<Helper>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Helper {
    pub name: &'static str,
    pub source: &'static str,
}

macro_rules! helper {
    ($name:literal, $file:literal) => {
        Helper { name: $name, source: include_str!(concat!("checkers/helpers/", $file, ".rs")) }
    };
}

const HELPERS: &[Helper] = &[
    helper!("count_digits", "count_digits"),
    helper!("flip_bits", "flip_bits"),
    helper!("parity_fits", "parity_fits"),
    helper!("pack", "pack"),
    helper!("sieve", "sieve"),
    Helper { name: "perfect_hash", source: include_str!("checkers/perfect_hash.rs") },
    helper!("fold", "fold"),
    helper!("slot", "slot"),
    helper!("TABLE", "table"),
    helper!("KEYS", "keys"),
    helper!("ANSWERS", "answers"),
    helper!("SUM", "sum"),
];

impl Listing {
    pub fn of(checker: &Checker) -> Self {
        let mut helpers = Vec::new();
        gather_helpers(checker.source, &mut helpers);
        helpers.sort_by_key(|helper| HELPERS.iter().position(|listed| listed == helper));
        Self { id: checker.id, name: checker.name, source: checker.source, helpers }
    }
}

fn gather_helpers(source: &str, found: &mut Vec<Helper>) {
    let code = source.lines().filter_map(|line| line.split("//").next());
    let words = code.flat_map(|line| line.split(|c: char| !c.is_ascii_alphanumeric() && c != '_'));
    for word in words {
        if let Some(helper) = HELPERS.iter().find(|helper| helper.name == word)
            && !found.contains(helper)
        {
            found.push(*helper);
            gather_helpers(helper.source, found);
        }
    }
}
