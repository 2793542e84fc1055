//! A contender's source as the page shows it: its own file, and each helper that it reaches.

use serde::Serialize;

use crate::magic::Checker;
use crate::sudoku::Solver;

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

macro_rules! helpers {
    ($($name:literal in $file:literal,)*) => {
        &[$(Helper { name: $name, source: include_str!(concat!("../", $file, ".rs")) }),*]
    };
}

const HELPERS: &[Helper] = helpers![
    "count_digits" in "magic/checkers/helpers/count_digits",
    "flip_bits" in "magic/checkers/helpers/flip_bits",
    "parity_fits" in "magic/checkers/helpers/parity_fits",
    "pack" in "magic/checkers/helpers/pack",
    "sieve" in "magic/checkers/helpers/sieve",
    "perfect_hash" in "magic/checkers/perfect_hash",
    "fold" in "magic/checkers/helpers/fold",
    "slot" in "magic/checkers/helpers/slot",
    "TABLE" in "magic/checkers/helpers/table",
    "KEYS" in "magic/checkers/helpers/keys",
    "ANSWERS" in "magic/checkers/helpers/answers",
    "SUM" in "magic/checkers/helpers/sum",
    "clashes" in "sudoku/exhibits/helpers/clashes",
    "ONES" in "sudoku/exhibits/helpers/ones",
    "Board" in "sudoku/exhibits/helpers/board",
    "solve_all" in "sudoku/fast/search",
    "Lanes" in "sudoku/fast/lanes",
    "narrow" in "sudoku/fast/kernel",
];

impl Listing {
    /// A checker or a solver, by id.
    pub fn find(wanted: &str) -> Option<Self> {
        let checker = Checker::find(wanted).ok().map(|c| (c.id, c.name, c.source));
        let (id, name, source) =
            checker.or(Solver::find(wanted).map(|s| (s.id, s.name, s.source)))?;
        let mut helpers = Vec::new();
        gather_helpers(source, &mut helpers);
        helpers.sort_by_key(|helper| HELPERS.iter().position(|listed| listed == helper));
        Some(Self { id, name, source, helpers })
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
