//! More solutions from one, by letting two members of a large group trade values. Checking a trade
//! costs far less than a search.

use std::collections::HashSet;

use super::Assignment;
use crate::logic::claim::{Claim, Variable};
use crate::logic::effort::Effort;
use crate::logic::puzzle::{ClueKind, Puzzle};
use crate::logic::values::Values;

/// In a smaller group, a search is quick enough.
const LARGE_GROUP: usize = 13;
const WORK_OF_A_CHECK: usize = 50;

pub struct Swaps<'a> {
    effort: &'a Effort<'a>,
    groups: Vec<&'a [Variable]>,
    /// For each variable, the clues that a trade of its value could break.
    at_risk: Vec<Vec<&'a Claim>>,
    seen: HashSet<Assignment>,
}

impl<'a> Swaps<'a> {
    pub fn new(puzzle: &'a Puzzle, effort: &'a Effort<'a>) -> Self {
        let groups = puzzle.groups.iter().map(|group| &group.unknowns[..]);
        let groups = Vec::from_iter(groups.filter(|members| members.len() >= LARGE_GROUP));
        let mut at_risk = vec![Vec::new(); puzzle.variables().len()];
        for clue in puzzle.clues.iter().filter(|_| !groups.is_empty()) {
            if !matches!(clue.kind, ClueKind::Unshared { .. } | ClueKind::Needed { .. }) {
                clue.claim.scope().into_iter().for_each(|it| at_risk[it].push(&clue.claim));
            }
        }
        Self { effort, groups, at_risk, seen: HashSet::new() }
    }

    /// A new solution, and those a trade away from it that are new too: up to `most` in all.
    pub fn around(&mut self, solution: Assignment, most: usize) -> Vec<Assignment> {
        let mut values = Vec::from_iter(solution.iter().map(|&value| Values::only(value)));
        let mut found = vec![solution.clone()];
        self.seen.insert(solution.clone());
        let pairs = self.groups.iter().flat_map(|members| {
            (1..members.len()).flat_map(|gap| members.iter().zip(&members[gap..]))
        });
        for (&one, &other) in pairs {
            if found.len() == most {
                break;
            }
            values.swap(one, other);
            let mut claims = self.at_risk[one].iter().chain(&self.at_risk[other]);
            if claims.all(|claim| {
                self.effort.spend(WORK_OF_A_CHECK * (1 + claim.parts().len()));
                claim.truth_in(&values) == Some(true)
            }) {
                let mut traded = solution.clone();
                traded.swap(one, other);
                found.extend(self.seen.insert(traded.clone()).then_some(traded));
            }
            values.swap(one, other);
        }
        found
    }
}
