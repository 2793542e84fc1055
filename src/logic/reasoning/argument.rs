//! The part of a notebook that leads to a contradiction.

use std::collections::BTreeSet;

use super::notebook::{Breach, Notebook};
use super::rules::Cause;
use crate::logic::claim::LogicFact;

/// One use of one rule.
#[derive(Clone, Debug)]
pub struct Inference {
    pub cause: Cause,
    pub given: Vec<LogicFact>,
    /// Empty if the rule cannot be kept.
    pub found: Vec<LogicFact>,
}

pub struct Argument {
    /// The assumptions that it uses.
    pub assumed: Vec<LogicFact>,
    /// In order. The last is the contradiction.
    pub inferences: Vec<Inference>,
    /// The entries from before it began that it uses.
    pub rests_on: Vec<usize>,
}

impl Argument {
    /// Works back from the breach, as far as the entry at `start`.
    pub fn leading_to(breach: Breach, notebook: &Notebook, start: usize) -> Self {
        let mut needed = BTreeSet::from_iter(notebook.reasons_against(breach));
        let cause = notebook.rules.all[breach.rule].cause;
        let mut inferences =
            vec![Inference { cause, given: notebook.facts(&needed), found: Vec::new() }];
        let mut assumed = Vec::new();
        while let Some(&last) = needed.last().filter(|&&last| last >= start) {
            let entry = notebook.entries[last];
            let batch = needed.split_off(&entry.batch);
            let (inference, reasons) = notebook.inference(&batch);
            needed.extend(reasons);
            match entry.cause {
                Cause::Assumed => assumed.extend(inference.found),
                _ => inferences.push(inference),
            }
        }
        inferences.reverse();
        Self { assumed, inferences, rests_on: needed.into_iter().collect() }
    }

    pub fn clues(&self) -> impl Iterator<Item = usize> {
        self.inferences.iter().filter_map(Inference::clue)
    }

    /// How much a reader has to take in.
    pub fn length(&self) -> usize {
        self.inferences.iter().map(|inference| 3 + inference.given.len()).sum()
    }
}

/// Why an entry holds that no one rule gives.
pub enum Proof {
    Supposition {
        supposed: LogicFact,
        argument: Argument,
    },
    /// The supposition fails whichever value a second variable has.
    Split {
        supposed: LogicFact,
        branches: Vec<(LogicFact, Argument)>,
        rests_on: Vec<usize>,
    },
    /// No short argument was found, but the prover has tried every case.
    Cases {
        clues: Vec<usize>,
        rests_on: Vec<usize>,
    },
}

impl Proof {
    pub fn length(&self) -> usize {
        match self {
            Self::Supposition { argument, .. } => argument.length(),
            Self::Split { branches, .. } => {
                branches.iter().map(|(_, argument)| argument.length()).sum()
            }
            Self::Cases { clues, rests_on } => 3 * clues.len() + rests_on.len(),
        }
    }
}

impl Inference {
    pub fn clue(&self) -> Option<usize> {
        if let Cause::Clue(clue) = self.cause { Some(clue) } else { None }
    }
}

impl Notebook<'_> {
    pub fn facts(&self, entries: &BTreeSet<usize>) -> Vec<LogicFact> {
        entries.iter().map(|&at| self.entries[at].fact).collect()
    }

    /// For one or more entries of one batch. Also returns the entries that they need.
    pub fn inference(&self, entries: &BTreeSet<usize>) -> (Inference, BTreeSet<usize>) {
        let reasons = entries.iter().flat_map(|&at| self.reasons_for(at)).collect();
        let cause = entries.first().map_or(Cause::Assumed, |&at| self.entries[at].cause);
        (Inference { cause, given: self.facts(&reasons), found: self.facts(entries) }, reasons)
    }
}
