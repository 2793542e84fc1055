//! A contender's source as the page shows it: its own file, and each helper that it reaches.

use serde::Serialize;

use crate::magic::Checker;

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

const CHECKER_HELPERS: &[Helper] = helpers![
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
];

#[cfg(feature = "sudoku")]
const SOLVER_HELPERS: &[Helper] = helpers![
    "clashes" in "sudoku/exhibits/helpers/clashes",
    "ONES" in "sudoku/exhibits/helpers/ones",
    "Board" in "sudoku/exhibits/helpers/board",
    "solve_all" in "sudoku/fast/search",
    "Lanes" in "sudoku/fast/lanes",
    "narrow" in "sudoku/fast/kernel",
];

impl Listing {
    pub fn of_checker(id: &str) -> Option<Self> {
        let Checker { id, name, source, .. } = Checker::find(id).ok()?;
        Some(Self::new(id, name, source, CHECKER_HELPERS))
    }

    #[cfg(feature = "sudoku")]
    pub fn of_solver(id: &str) -> Option<Self> {
        let solver = crate::sudoku::Solver::find(id)?;
        Some(Self::new(solver.id, solver.name, solver.source, SOLVER_HELPERS))
    }

    fn new(id: &'static str, name: &'static str, source: &'static str, known: &[Helper]) -> Self {
        let mut found = Vec::new();
        gather_helpers(source, known, &mut found);
        let helpers = known.iter().copied().filter(|helper| found.contains(helper)).collect();
        Self { id, name, source, helpers }
    }
}

fn gather_helpers(source: &str, known: &[Helper], found: &mut Vec<Helper>) {
    let code = source.lines().filter_map(|line| line.split("//").next());
    let words = code.flat_map(|line| line.split(|c: char| !c.is_ascii_alphanumeric() && c != '_'));
    for word in words {
        if let Some(helper) = known.iter().find(|helper| helper.name == word)
            && !found.contains(helper)
        {
            found.push(*helper);
            gather_helpers(helper.source, known, found);
        }
    }
}
