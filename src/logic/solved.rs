//! A puzzle's solutions by name.

use serde::{Serialize, Serializer};

use super::puzzle::Puzzle;
use super::search::{LogicVerdict, Search};

/// What was found of a logic puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LogicSolved {
    /// Whether the puzzle has its one answer.
    pub verdict: LogicVerdict,
    /// How many solutions are listed.
    pub count: usize,
    /// Whether there are more than those. The verdict holds for them all.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub capped: bool,
    /// Up to 1,000 of them.
    pub solutions: Vec<LogicSolution>,
}

/// A value for every unknown, and a truth value for every statement.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LogicSolution {
    /// Each unknown's name and value, in the order declared.
    #[serde(serialize_with = "as_map")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, string>"))]
    pub values: Vec<(String, String)>,
    /// Whether each statement is true, in the order written.
    pub statements: Vec<bool>,
}

fn as_map<S: Serializer>(pairs: &[(String, String)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(name, value)| (name, value)))
}

impl LogicSolved {
    pub(super) fn new(puzzle: &Puzzle, search: &Search) -> Self {
        let keys: Vec<String> =
            (0..puzzle.unknowns.len()).map(|unknown| puzzle.key_of(unknown)).collect();
        let solutions = search.solutions.iter().map(|solution| {
            let pair = |(at, key): (usize, &String)| {
                (key.clone(), puzzle.value_name(at, solution[at]).to_owned())
            };
            LogicSolution {
                values: keys.iter().enumerate().map(pair).collect(),
                statements: solution[keys.len()..].iter().map(|&value| value == 0).collect(),
            }
        });
        Self {
            verdict: search.verdict,
            count: search.solutions.len(),
            capped: search.capped,
            solutions: solutions.collect(),
        }
    }
}
