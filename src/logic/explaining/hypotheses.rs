//! The table of hypotheses: each allowed pattern of true and false, and why it stands or falls.

use serde::Serialize;

use super::refuter::Refuter;
use crate::logic::claim::LogicFact;
use crate::logic::effort::{Effort, Exhausted, Worked};
use crate::logic::english::grammar::{counted, runs};
use crate::logic::order::sort_by_rank;
use crate::logic::puzzle::{Clue, ClueKind, Puzzle};
use crate::logic::reasoning::argument::Argument;
use crate::logic::reasoning::rules::Rules;
use crate::logic::search::{Premise, Prover};
use crate::logic::wording::Words;

/// Up to this many patterns get a row each. Any more, and those that fail alike share a row.
const LISTED_SINGLY: usize = 64;
/// Past this many rows, a group that fails is no longer split in search of a short reason.
const SPLIT_UNTIL: usize = 250;
const MOST_NAMED: usize = 6;
const MOST_ROWS: usize = 500;
/// Up to this many statements, every pair is tried, since a clash of two is the easiest to see.
const PAIRS_TRIED: usize = 16;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Hypothesis {
    /// The truth of the first statements. Any after those may go either way.
    pub assumed: Vec<bool>,
    /// The same, for where there are too many statements to give each a column.
    pub in_words: String,
    pub stands: bool,
    /// Statements that cannot all be as assumed, though any fewer can.
    pub clash: Vec<usize>,
    pub reason: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Hypotheses {
    pub summary: String,
    pub rows: Vec<Hypothesis>,
    /// Whether the rows cover every allowed pattern.
    pub complete: bool,
}

struct Table<'a> {
    puzzle: &'a Puzzle,
    refuter: Refuter<'a>,
    words: Words<'a>,
    effort: &'a Effort<'a>,
    prover: Prover<'a>,
    /// The clues that say which patterns are allowed.
    allowing: Vec<Premise>,
    /// Every clue but the statements' meanings.
    background: Vec<Premise>,
    meanings: Vec<Premise>,
    rows: Vec<Hypothesis>,
}

/// Nothing for a puzzle without statements.
pub fn hypotheses(puzzle: &Puzzle, effort: &Effort) -> Option<Hypotheses> {
    puzzle.statements.first()?;
    let rules = Rules::new(puzzle);
    let words = Words::new(puzzle, &rules.tallies);
    let prover = Prover::new(puzzle, effort);
    let is_meaning = |clue: &Clue| matches!(clue.kind, ClueKind::Meaning(_));
    let mut table = Table {
        puzzle,
        refuter: Refuter { puzzle, rules: &rules, words, effort },
        words,
        effort,
        allowing: prover.clues_where(|clue| is_about_truth(puzzle, clue)),
        background: prover.clues_where(|clue| !is_meaning(clue)),
        meanings: prover.clues_where(is_meaning),
        prover,
        rows: Vec::new(),
    };
    let filled = table.fill();
    let rows = table.rows;
    let survivors: Vec<usize> =
        rows.iter().zip(1..).filter(|(row, _)| row.stands).map(|(_, number)| number).collect();
    let standing = match survivors[..] {
        [] => "none stands".to_owned(),
        [only] => format!("only row {only} stands"),
        _ if survivors.len() <= MOST_NAMED => format!("rows {} stand", runs(&survivors, "and")),
        _ => format!("{} stand", survivors.len()),
    };
    let summary = match filled {
        Ok(_) if rows.is_empty() => {
            "The rules allow no pattern of true and false at all.".to_owned()
        }
        Ok(false) => format!(
            "The rules allow {} of true and false, and {standing}.",
            counted(rows.len(), "pattern")
        ),
        Ok(true) => format!(
            "The rules allow more than {LISTED_SINGLY} patterns of true and false, so those that fail \
             for one reason share a row. Of {}, {standing}.",
            counted(rows.len(), "row")
        ),
        Err(_) => format!(
            "There are too many to list. Of the first {}, {standing}.",
            counted(rows.len(), "row")
        ),
    };
    Some(Hypotheses { summary, rows, complete: filled.is_ok() })
}

fn is_about_truth(puzzle: &Puzzle, clue: &Clue) -> bool {
    match clue.kind {
        ClueKind::Quota { .. } | ClueKind::Character { .. } => true,
        ClueKind::Fact => {
            clue.claim.scope().first().is_some_and(|&first| first >= puzzle.unknowns.len())
        }
        _ => false,
    }
}

impl Table<'_> {
    /// Returns whether it had to group.
    fn fill(&mut self) -> Worked<bool> {
        let mut patterns = Vec::new();
        self.explore(&mut Vec::new(), &mut |table, assumed| {
            patterns.extend((assumed.len() == table.meanings.len()).then(|| assumed.to_vec()));
            Ok(patterns.len() <= LISTED_SINGLY)
        })?;
        if patterns.len() > LISTED_SINGLY {
            return self.explore(&mut Vec::new(), &mut Self::add_group).map(|()| true);
        }
        for assumed in &patterns {
            self.add_row(assumed, None)?;
            self.effort.reached(self.rows.len(), patterns.len());
        }
        Ok(false)
    }

    /// Visits each allowed start of a pattern, and goes on from it if the visitor says so.
    fn explore(
        &mut self,
        assumed: &mut Vec<bool>,
        visit: &mut impl FnMut(&mut Self, &[bool]) -> Worked<bool>,
    ) -> Worked<()> {
        let premises = [self.truths(assumed), self.allowing.clone()].concat();
        if self.prover.allows(&premises)?
            && visit(self, assumed)?
            && assumed.len() < self.meanings.len()
        {
            for truth in [true, false] {
                assumed.push(truth);
                self.explore(assumed, visit)?;
                assumed.pop();
            }
        }
        Ok(())
    }

    /// Returns whether the group must be split instead.
    fn add_group(&mut self, assumed: &[bool]) -> Worked<bool> {
        let everything: Vec<usize> = (0..self.meanings.len()).collect();
        let argument = self.refuter.refutation(assumed, &everything, None);
        if argument.is_none() && assumed.len() < everything.len() {
            let premises =
                [self.truths(assumed), self.background.clone(), self.meanings.clone()].concat();
            if self.rows.len() < SPLIT_UNTIL || self.prover.allows(&premises)? {
                return Ok(true);
            }
        }
        if self.rows.len() == MOST_ROWS {
            return Err(Exhausted);
        }
        self.add_row(assumed, argument)?;
        self.effort.reached(
            self.rows.len(),
            MOST_ROWS.min(self.rows.len() + everything.len() - assumed.len()) + 1,
        );
        Ok(false)
    }

    fn facts(&self, assumed: &[bool]) -> Vec<LogicFact> {
        assumed.iter().enumerate().map(|(at, &truth)| self.puzzle.truth_of(at, truth)).collect()
    }

    fn truths(&mut self, assumed: &[bool]) -> Vec<Premise> {
        self.facts(assumed).into_iter().map(|fact| self.prover.fact(fact)).collect()
    }

    fn add_row(&mut self, assumed: &[bool], first_argument: Option<Argument>) -> Worked<()> {
        let mut bundles: Vec<Vec<Premise>> =
            self.meanings.iter().map(|&meaning| vec![meaning]).collect();
        bundles.iter_mut().zip(self.truths(assumed)).for_each(|(bundle, truth)| bundle.push(truth));
        let (assumed, in_words) = (assumed.to_vec(), self.words.assumption(&self.facts(assumed)));
        if let Some(solution) =
            self.prover.solution(&[self.background.clone(), bundles.concat()].concat())?
        {
            let reason = self.words.standing(&solution);
            self.rows.push(Hypothesis {
                assumed,
                in_words,
                stands: true,
                clash: Vec::new(),
                reason,
            });
            return Ok(());
        }
        let everything: Vec<usize> = (0..bundles.len()).collect();
        let argument =
            first_argument.or_else(|| self.refuter.refutation(&assumed, &everything, None));
        let suspects = match self.clashing_pair(&bundles)? {
            Some(pair) => pair,
            None => argument
                .as_ref()
                .map_or(everything, |argument| self.refuter.statements_in(argument)),
        };
        let clash =
            self.prover.minimal_conflict(&self.background, &bundles, suspects)?.unwrap_or_default();
        // The fewest statements may have no plain argument, where a few more have one.
        let reason = match self.refuter.refutation(&assumed, &clash, None).or(argument) {
            Some(argument) => self.words.clash(&argument.inferences),
            None => self.refuter.reason_by_cases(&assumed, &clash),
        };
        self.rows.push(Hypothesis { assumed, in_words, stands: false, clash, reason });
        Ok(())
    }

    /// The plainest clashes come first: one statement about the other, then two that are assumed
    /// true, as in "cannot win both".
    fn clashing_pair(&mut self, bundles: &[Vec<Premise>]) -> Worked<Option<Vec<usize>>> {
        let size = if bundles.len() <= PAIRS_TRIED { bundles.len() } else { 0 };
        let truths = self.truths(&vec![true; size]);
        let mut pairs: Vec<[usize; 2]> =
            (0..size).flat_map(|a| (a + 1..size).map(move |b| [a, b])).collect();
        let puzzle = self.puzzle;
        let meanings = puzzle.clues.iter().filter_map(|clue| match clue.kind {
            ClueKind::Meaning(statement) if size > 0 => Some((statement, clue.claim.scope())),
            _ => None,
        });
        let scopes: Vec<_> = meanings.collect();
        let is_about = |one, other| {
            let variable = puzzle.truth_of(other, true).variable;
            scopes.iter().any(|(statement, scope)| *statement == one && scope.contains(&variable))
        };
        sort_by_rank(&mut pairs, |&[a, b]| {
            let falsehoods =
                [a, b].iter().filter(|&&at| bundles[at].last() != Some(&truths[at])).count();
            falsehoods + if is_about(a, b) || is_about(b, a) { 0 } else { 3 }
        });
        for [first, second] in pairs {
            if !self
                .prover
                .allows(&[&self.background[..], &bundles[first], &bundles[second]].concat())?
            {
                return Ok(Some(vec![first, second]));
            }
        }
        Ok(None)
    }
}
