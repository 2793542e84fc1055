//! Finds a readable argument against a hypothesis.

use std::collections::BTreeSet;

use crate::logic::claim::{LogicFact, Variable};
use crate::logic::effort::Effort;
use crate::logic::order::sort_by_rank;
use crate::logic::puzzle::{ClueKind, Puzzle};
use crate::logic::reasoning::argument::Argument;
use crate::logic::reasoning::notebook::Notebook;
use crate::logic::reasoning::rules::{Cause, Rules};
use crate::logic::wording::Words;

/// For a clash that shows only when some variable's values are taken in turn.
const FORKS_TRIED: usize = 16;
const MOST_CASES: usize = 5;

pub struct Refuter<'a> {
    pub puzzle: &'a Puzzle,
    pub rules: &'a Rules,
    pub words: Words<'a>,
    pub effort: &'a Effort<'a>,
}

impl Refuter<'_> {
    /// A chain of plain inferences from some of the statements, in one case, to a contradiction.
    pub fn refutation(
        &self,
        assumed: &[bool],
        statements: &[usize],
        case: Option<LogicFact>,
    ) -> Option<Argument> {
        let meaning = |clue: usize| match self.puzzle.clues.get(clue)?.kind {
            ClueKind::Meaning(statement) => Some(statement),
            _ => None,
        };
        let may_use = |clue| {
            meaning(clue).is_none_or(|statement| statements.binary_search(&statement).is_ok())
        };
        let mut notebook = Notebook::new(self.rules, self.effort, may_use);
        notebook.record(
            Cause::Assumed,
            &[self.facts_among(assumed, statements), Vec::from_iter(case)].concat(),
        );
        let mut queue: Vec<usize> = (0..self.rules.all.len()).collect();
        sort_by_rank(&mut queue, |&rule| {
            meaning(rule).map_or(2, |at| usize::from(assumed.get(at) != Some(&true)))
        });
        let breach = notebook.follow(queue.into())?;
        Some(Argument::leading_to(breach, &notebook, 0))
    }

    pub fn statements_in(&self, argument: &Argument) -> Vec<usize> {
        let meant = argument.clues().filter_map(|clue| match self.puzzle.clues[clue].kind {
            ClueKind::Meaning(statement) => Some(statement),
            _ => None,
        });
        let assumed =
            argument.assumed.iter().filter_map(|fact| self.puzzle.statement_at(fact.variable));
        meant.chain(assumed).collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub fn reason_by_cases(&self, assumed: &[bool], clash: &[usize]) -> String {
        let is_open =
            |&at: &Variable| self.puzzle.statement_at(at).is_none_or(|at| at >= assumed.len());
        let forks = self
            .puzzle
            .variables()
            .filter(|&at| self.puzzle.size_of(at) <= MOST_CASES)
            .filter(is_open);
        let splits = forks.take(FORKS_TRIED).filter_map(|fork| {
            let cases = (0..self.puzzle.size_of(fork)).map(|value| LogicFact::is(fork, value));
            cases
                .map(|case| Some((case, self.refutation(assumed, clash, Some(case))?)))
                .collect::<Option<Vec<_>>>()
        });
        match splits
            .min_by_key(|branches| branches.iter().map(|(_, it)| it.length()).sum::<usize>())
        {
            Some(branches) => self.words.clash_by_cases(&branches),
            None => self.words.bare_clash(&self.facts_among(assumed, clash), clash),
        }
    }

    fn facts_among(&self, assumed: &[bool], statements: &[usize]) -> Vec<LogicFact> {
        statements
            .iter()
            .filter_map(|&at| Some(self.puzzle.truth_of(at, *assumed.get(at)?)))
            .collect()
    }
}
