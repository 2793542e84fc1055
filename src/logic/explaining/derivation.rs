//! The steps from the clues to the answer, without those that led nowhere.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;
use serde::Serialize;

use crate::logic::claim::LogicFact;
use crate::logic::effort::{Effort, Worked};
use crate::logic::error::TextSpan;
use crate::logic::passage::{LogicQuote, PassageId, on_its_line};
use crate::logic::puzzle::{ClueKind, Puzzle};
use crate::logic::reasoning::argument::{Argument, Inference, Proof};
use crate::logic::reasoning::deducer::{Deducer, Ending};
use crate::logic::reasoning::notebook::{KnownFact, Notebook};
use crate::logic::reasoning::rules::{Cause, Rules, Tally};
use crate::logic::search::{LogicVerdict, Search};
use crate::logic::values::Values;
use crate::logic::wording::Words;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LogicStep {
    pub conclusion: String,
    pub reasons: Vec<String>,
    /// The clues that it rests on.
    pub clues: Vec<TextSpan>,
    /// Their words.
    pub quotes: Vec<LogicQuote>,
    /// "lines 3 and 4", or nothing.
    pub cited: String,
    /// The earlier steps that it rests on, counted from 0.
    pub after: Vec<usize>,
    /// What it takes from those steps.
    #[serde(skip)]
    pub given: Vec<LogicFact>,
    /// Nothing, if it ends in a contradiction.
    pub found: Vec<LogicFact>,
    /// What a logic grid then crosses off, because no two share a value.
    pub crossed: Vec<LogicFact>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Derivation {
    pub steps: Vec<LogicStep>,
    /// Says where the steps stop short of one answer, and why.
    pub closing: Option<String>,
    /// What the variables past the puzzle's own are counting.
    #[serde(skip)]
    pub tallies: Vec<Tally>,
}

/// A step before it is numbered.
struct Draft {
    step: LogicStep,
    clues: Vec<usize>,
    entries: BTreeSet<usize>,
    rests_on: BTreeSet<usize>,
}

/// Uses only the clues of the passages that it `may_use`.
pub fn derive(
    puzzle: &Puzzle,
    search: &Search,
    may_use: impl Fn(PassageId) -> bool,
    effort: &Effort,
) -> Derivation {
    let rules = Rules::new(puzzle);
    let notebook = Notebook::new(&rules, effort, |clue| may_use(puzzle.clues[clue].passage));
    let mut deducer = Deducer::new(puzzle, search, notebook);
    let ending = deducer.run(|_| false);
    let writer =
        Writer { puzzle, words: Words::new(puzzle, &rules.tallies), notebook: &deducer.notebook };
    let entries = &deducer.notebook.entries;
    let last = match &ending {
        Ok(Ending::Breach(breach)) => {
            let Argument { inferences, rests_on, .. } =
                Argument::leading_to(*breach, writer.notebook, entries.len());
            Some(writer.direct(&inferences[0], rests_on.into_iter().collect(), BTreeSet::new()))
        }
        Ok(Ending::Conflict(proof)) => Some(writer.indirect(proof, BTreeSet::new())),
        _ => None,
    };
    let is_goal = |&at: &usize| {
        let LogicFact { variable, values } = entries[at].fact;
        let is_whole_story =
            ending.is_ok() && search.certain(variable.min(rules.first_tally - 1)).is_some();
        last.is_none()
            && variable < rules.first_tally
            && crossing_off(puzzle, writer.notebook, at).is_none()
            && (values.len() == 1 || !is_whole_story)
    };
    let goals = (0..entries.len()).filter(is_goal).collect();
    let drafts = writer.drafts(goals, last, &deducer.proofs);
    let closing = match (ending, search.verdict) {
        (Err(_), _) => {
            Some("The rest is too long to set out in steps. The verdict does not depend on them.")
        }
        (_, LogicVerdict::Unique | LogicVerdict::Impossible) => None,
        _ if drafts.is_empty() => Some("The clues fix nothing for certain."),
        _ => Some("The clues fix nothing more."),
    };
    Derivation {
        steps: numbered(drafts),
        closing: closing.map(str::to_owned),
        tallies: rules.tallies.clone(),
    }
}

/// The simplest step that tells more than is `known`, after any counting that it needs. None if
/// the clues tell no more.
pub fn next_steps(
    puzzle: &Puzzle,
    search: &Search,
    known: &[LogicFact],
    effort: &Effort,
) -> Worked<Vec<LogicStep>> {
    let rules = Rules::new(puzzle);
    let mut notebook = Notebook::new(&rules, effort, |_| true);
    notebook.record(Cause::Assumed, known);
    let news = |notebook: &Notebook| -> Vec<usize> {
        let is_news = |&at: &usize| {
            notebook.entries[at].fact.variable < rules.first_tally
                && crossing_off(puzzle, notebook, at).is_none()
        };
        (known.len()..notebook.entries.len()).filter(is_news).collect()
    };
    let mut deducer = Deducer::new(puzzle, search, notebook);
    deducer.run(|notebook| !news(notebook).is_empty())?;
    let notebook = &deducer.notebook;
    let mut goals = news(notebook);
    let first_batch = goals.first().map(|&at| notebook.entries[at].batch);
    goals.retain(|&at| Some(notebook.entries[at].batch) == first_batch);
    let writer = Writer { puzzle, words: Words::new(puzzle, &rules.tallies), notebook };
    Ok(numbered(writer.drafts(goals.into_iter().collect(), None, &deducer.proofs)))
}

/// The clue, if all that an entry says is that someone else has a value.
fn crossing_off(puzzle: &Puzzle, notebook: &Notebook, entry: usize) -> Option<usize> {
    let KnownFact { cause: Cause::Clue(clue), fact, .. } = notebook.entries[entry] else {
        return None;
    };
    let is_unshared = matches!(puzzle.clues[clue].kind, ClueKind::Unshared { .. });
    (is_unshared && fact.values.len() > 1).then_some(clue)
}

struct Writer<'a> {
    puzzle: &'a Puzzle,
    words: Words<'a>,
    notebook: &'a Notebook<'a>,
}

impl Writer<'_> {
    /// Works back from the goals, so that only what they need is written.
    fn drafts(
        &self,
        mut needed: BTreeSet<usize>,
        last: Option<Draft>,
        proofs: &HashMap<usize, Proof>,
    ) -> Vec<Draft> {
        let mut drafts = Vec::from_iter(last);
        needed.extend(drafts.iter().flat_map(|last| &last.rests_on));
        while let Some(&latest) = needed.last() {
            let entries = needed.split_off(&self.notebook.entries[latest].batch);
            let draft = match proofs.get(&latest) {
                Some(proof) => self.indirect(proof, entries),
                None => {
                    let (inference, rests_on) = self.notebook.inference(&entries);
                    self.direct(&inference, rests_on, entries)
                }
            };
            needed.extend(&draft.rests_on);
            drafts.push(draft);
        }
        drafts.reverse();
        drafts
    }

    fn direct(
        &self,
        inference: &Inference,
        rests_on: BTreeSet<usize>,
        entries: BTreeSet<usize>,
    ) -> Draft {
        let mut draft = self.draft(inference.clue().into_iter().collect(), rests_on, entries);
        draft.step.reasons = vec![self.words.grounds(inference, &draft.step.given)];
        draft
    }

    fn indirect(&self, proof: &Proof, entries: BTreeSet<usize>) -> Draft {
        let (clues, rests_on) = match proof {
            Proof::Supposition { argument, .. } => (argument.clues().collect(), &argument.rests_on),
            Proof::Split { branches, rests_on, .. } => {
                (branches.iter().flat_map(|(_, argument)| argument.clues()).collect(), rests_on)
            }
            Proof::Cases { clues, rests_on } => (clues.clone(), rests_on),
        };
        let mut draft = self.draft(clues, rests_on.iter().copied().collect(), entries);
        draft.step.reasons = match proof {
            Proof::Supposition { supposed, argument } => {
                self.words.supposition(*supposed, &argument.inferences)
            }
            Proof::Split { supposed, branches, .. } => self.words.split(*supposed, branches),
            Proof::Cases { .. } => {
                vec![self.words.cases(&draft.clues, &draft.step.given, draft.entries.is_empty())]
            }
        };
        draft
    }

    /// Crossing a taken value off is no step of its own: a step that needs it cites who took it.
    fn draft(
        &self,
        mut clues: Vec<usize>,
        needs: BTreeSet<usize>,
        entries: BTreeSet<usize>,
    ) -> Draft {
        let mut rests_on = BTreeSet::new();
        for entry in needs {
            let crossing = crossing_off(self.puzzle, self.notebook, entry);
            clues.extend(crossing);
            rests_on.extend(if crossing.is_some() {
                self.notebook.reasons_for(entry)
            } else {
                vec![entry]
            });
        }
        let (given, found) = (self.notebook.facts(&rests_on), self.notebook.facts(&entries));
        // Clues are in the order of the text.
        let used = BTreeSet::from_iter(clues.iter().copied()).into_iter();
        let used = Vec::from_iter(
            used.map(|clue| &self.puzzle.clues[clue]).map(|it| (it.passage, it.span)).dedup(),
        );
        let source = &self.puzzle.source;
        let numbered =
            used.iter().filter(|&&(passage, _)| source.passages[passage].number.is_some());
        let step = LogicStep {
            conclusion: self.words.conclusion(&found),
            reasons: Vec::new(),
            clues: numbered.clone().map(|&(_, span)| on_its_line(&source.lines, span)).collect(),
            quotes: numbered.map(|&(passage, span)| source.quote(passage, span)).collect(),
            cited: source.cited(&Vec::from_iter(used.iter().map(|it| it.0))),
            after: Vec::new(),
            crossed: found.iter().flat_map(|&fact| self.crossed_by(fact)).collect(),
            given,
            found,
        };
        // What a player has marked needs no step.
        rests_on.retain(|&at| self.notebook.entries[at].cause != Cause::Assumed);
        Draft { step, clues, entries, rests_on }
    }

    fn crossed_by(&self, fact: LogicFact) -> Vec<LogicFact> {
        let is_taken = fact.variable < self.puzzle.unknowns.len() && fact.values.len() == 1;
        let group =
            is_taken.then(|| self.puzzle.group_of(fact.variable)).filter(|group| group.distinct);
        let others =
            group.iter().flat_map(|group| &group.unknowns).filter(|&&other| other != fact.variable);
        let left = |variable| Values::below(self.puzzle.size_of(variable)) - fact.values;
        others.map(|&variable| LogicFact { variable, values: left(variable) }).collect()
    }
}

fn numbered(drafts: Vec<Draft>) -> Vec<LogicStep> {
    let mut step_of = HashMap::new();
    let steps = drafts.into_iter().enumerate().map(|(at, draft)| {
        let after: BTreeSet<usize> = draft.rests_on.iter().map(|entry| step_of[entry]).collect();
        step_of.extend(draft.entries.into_iter().map(|entry| (entry, at)));
        LogicStep { after: after.into_iter().collect(), ..draft.step }
    });
    steps.collect()
}
