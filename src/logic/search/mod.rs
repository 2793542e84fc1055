//! Finds a puzzle's solutions, and its verdict.

mod circuit;
mod prover;
mod swaps;

use serde::Serialize;

pub use prover::{Assignment, Premise, Prover};

use super::claim::{LogicFact, Variable};
use super::effort::{Effort, Worked};
use super::limits;
use super::order::sorted_set;
use super::puzzle::Puzzle;
use super::values::Values;
use swaps::Swaps;

/// How many answers a logic puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum LogicVerdict {
    /// One solution.
    Unique,
    /// Several, which agree on all that `Ask:` names.
    Settled,
    /// Several otherwise.
    Ambiguous,
    /// None.
    Impossible,
}

pub struct Search {
    pub verdict: LogicVerdict,
    /// In order, up to the limit.
    pub solutions: Vec<Assignment>,
    pub capped: bool,
    /// The values that each variable takes in some solution. If the search is capped there may be
    /// more, but a variable with one value has it in every solution.
    pub possible: Vec<Values>,
    /// Solutions past the limit, which show that a variable can vary.
    pub witnesses: Vec<Assignment>,
}

pub fn search(puzzle: &Puzzle, effort: &Effort) -> Worked<Search> {
    let mut prover = Prover::of_all_clues(puzzle, effort);
    let (mut solutions, mut witnesses) = (Vec::new(), Vec::new());
    let mut possible = vec![Values::NONE; puzzle.variables().len()];
    let tasks = limits::SOLUTIONS + possible.len();
    let mut swaps = Swaps::new(puzzle, effort);
    while witnesses.is_empty()
        && let Some(found) = prover.solution(&[])?
    {
        for solution in swaps.around(found, limits::SOLUTIONS + 1 - solutions.len()) {
            prover.rule_out(&solution);
            include(&mut possible, &solution);
            if solutions.len() < limits::SOLUTIONS { &mut solutions } else { &mut witnesses }
                .push(solution);
        }
        effort.reached(solutions.len(), tasks);
    }
    let capped = !witnesses.is_empty();
    for variable in puzzle.variables().filter(|_| capped) {
        let asked = puzzle.asked_holders.iter().filter(|it| it.variable == variable);
        let own = possible[variable].single().map(|value| LogicFact::is(variable, value));
        for fact in own.into_iter().chain(asked.copied()) {
            if let Some(holds) = fact.truth_in(&possible) {
                let premise = prover.fact(fact);
                let found = prover.solution(&[if holds { !premise } else { premise }])?;
                witnesses.extend(found.inspect(|found| include(&mut possible, found)));
            }
        }
        effort.reached(limits::SOLUTIONS + variable, tasks);
    }
    let solutions = sorted_set(&solutions);
    let is_certain = |&variable: &Variable| possible[variable].len() == 1;
    let is_decided = |fact: &LogicFact| fact.truth_in(&possible).is_some();
    let is_settled =
        puzzle.asked.iter().all(is_certain) && puzzle.asked_holders.iter().all(is_decided);
    let verdict = match solutions.len() {
        0 => LogicVerdict::Impossible,
        1 => LogicVerdict::Unique,
        _ if puzzle.is_asking() && is_settled => LogicVerdict::Settled,
        _ => LogicVerdict::Ambiguous,
    };
    Ok(Search { verdict, solutions, capped, possible, witnesses })
}

fn include(possible: &mut [Values], solution: &Assignment) {
    for (values, &value) in possible.iter_mut().zip(solution) {
        *values = *values | Values::only(value);
    }
}

impl Search {
    /// What every solution agrees on, if it does.
    pub fn certain(&self, variable: Variable) -> Option<LogicFact> {
        self.possible[variable].single().map(|value| LogicFact::is(variable, value))
    }
}
