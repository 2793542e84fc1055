//! Works a puzzle as a person would, always by the simplest move there is.

use std::collections::HashMap;

use itertools::Itertools;

use super::argument::{Argument, Proof};
use super::notebook::{Breach, Notebook};
use super::rules::Cause;
use crate::logic::claim::{LogicFact, Variable};
use crate::logic::effort::Worked;
use crate::logic::puzzle::{ClueKind, Puzzle};
use crate::logic::search::{Prover, Search};

/// Once one supposition has failed, the work that may go on finding one that fails sooner.
const WORK_ON_BREVITY: u64 = 2_000_000;
const WORK_ON_SPLITS: u64 = 20_000_000;
const MOST_BRANCHES: usize = 3;
/// How many facts are tried in looking for the one that takes the fewest clues to prove.
const PROOFS_COMPARED: usize = 12;

pub enum Ending {
    /// Nothing more is certain, or wanted.
    Done,
    Breach(Breach),
    /// The clues conflict, with no supposition left to refute.
    Conflict(Proof),
}

pub struct Deducer<'a> {
    pub notebook: Notebook<'a>,
    /// By entry.
    pub proofs: HashMap<usize, Proof>,
    puzzle: &'a Puzzle,
    search: &'a Search,
    /// What each rule gave when last consulted, unless it has to be consulted again.
    offers: Vec<Option<Vec<LogicFact>>>,
    /// Made when first needed, which for most puzzles is never.
    prover: Option<Prover<'a>>,
}

impl<'a> Deducer<'a> {
    pub fn new(puzzle: &'a Puzzle, search: &'a Search, notebook: Notebook<'a>) -> Self {
        let offers = vec![None; notebook.active.len()];
        Self { notebook, proofs: HashMap::new(), puzzle, search, offers, prover: None }
    }

    pub fn run(&mut self, is_enough: impl Fn(&Notebook) -> bool) -> Worked<Ending> {
        let total = self.wrong_values().len();
        loop {
            self.notebook.effort.check()?;
            if is_enough(&self.notebook) {
                return Ok(Ending::Done);
            }
            match self.simplest_offer() {
                Err(breach) => return Ok(Ending::Breach(breach)),
                Ok(Some((rule, facts))) => self.record(self.notebook.rules.all[rule].cause, &facts),
                Ok(None) => {
                    let wrong = self.wrong_values();
                    self.notebook.effort.reached(total - wrong.len(), total);
                    if let Some(ending) = self.rule_one_out(&wrong)? {
                        return Ok(ending);
                    }
                }
            }
        }
    }

    /// Values still open that no solution has.
    fn wrong_values(&self) -> Vec<LogicFact> {
        let mut wrong = Vec::new();
        for (variable, &possible) in self.search.possible.iter().enumerate() {
            let domain = self.notebook.domains[variable];
            if domain.len() > 1 && (!self.search.capped || possible.len() == 1) {
                wrong
                    .extend((domain - possible).iter().map(|value| LogicFact::is(variable, value)));
            }
        }
        wrong
    }

    fn record(&mut self, cause: Cause, facts: &[LogicFact]) {
        let start = self.notebook.entries.len();
        self.notebook.record(cause, facts);
        for &rule in facts.iter().flat_map(|fact| &self.notebook.rules.watchers[fact.variable]) {
            self.offers[rule] = None;
        }
        self.notebook.effort.spend(self.offers.len() + self.notebook.entries.len() - start);
    }

    /// Crossing off a taken value comes first, as it does on paper. Then what fixes a value.
    fn simplest_offer(&mut self) -> Result<Option<(usize, Vec<LogicFact>)>, Breach> {
        for rule in 0..self.offers.len() {
            if self.offers[rule].is_none() {
                let facts = if self.notebook.active[rule] {
                    self.notebook.consult(rule)?
                } else {
                    Vec::new()
                };
                self.offers[rule] = Some(facts);
            }
        }
        let Notebook { rules, domains, .. } = &self.notebook;
        let offers = self
            .offers
            .iter()
            .enumerate()
            .filter_map(|(rule, facts)| Some((rule, facts.as_ref()?)));
        let simplest =
            offers.filter(|(_, facts)| !facts.is_empty()).min_by_key(|&(rule, facts)| {
                let kind = self.puzzle.clues.get(rule).map(|clue| clue.kind);
                let fixes = |fact: &LogicFact| (domains[fact.variable] & fact.values).len() == 1;
                let known = rules.all[rule]
                    .scope
                    .iter()
                    .filter(|&&at| domains[at] != rules.full[at])
                    .count();
                (!matches!(kind, Some(ClueKind::Unshared { .. })), !facts.iter().any(fixes), known)
            });
        Ok(simplest.map(|(rule, facts)| (rule, facts.clone())))
    }

    fn rule_one_out(&mut self, wrong: &[LogicFact]) -> Worked<Option<Ending>> {
        let mut found = self.best_refutation(wrong)?;
        if found.is_none() {
            found = self.best_split(wrong)?;
        }
        let found = match found {
            Some(found) => Some(found),
            None if self.search.solutions.is_empty() => {
                return Ok(Some(self.by_cases(None)?.map_or(Ending::Done, Ending::Conflict)));
            }
            None => self.smallest_proof(wrong)?,
        };
        let Some((wrong, proof)) = found else { return Ok(Some(Ending::Done)) };
        self.proofs.insert(self.notebook.entries.len(), proof);
        self.record(Cause::Refutation, &[self.denial(wrong)]);
        Ok(None)
    }

    /// The supposition that fails soonest, allowing a little longer for one that settles more.
    fn best_refutation(&mut self, wrong: &[LogicFact]) -> Worked<Option<(LogicFact, Proof)>> {
        let (start, spent) = (self.notebook.entries.len(), self.notebook.effort.spent());
        let mut best: Option<(usize, LogicFact, Argument)> = None;
        for &supposed in wrong {
            self.notebook.effort.check()?;
            let breach = self.suppose(&[supposed]);
            let argument = breach.map(|breach| Argument::leading_to(breach, &self.notebook, start));
            self.notebook.keep(start);
            let candidate = argument.map(|argument| {
                (argument.length().saturating_pow(3) / self.gain(supposed), supposed, argument)
            });
            best = best.into_iter().chain(candidate).min_by_key(|&(cost, ..)| cost);
            if best.is_some() && self.notebook.effort.spent() > spent + WORK_ON_BREVITY {
                break;
            }
        }
        Ok(best
            .map(|(_, supposed, argument)| (supposed, Proof::Supposition { supposed, argument })))
    }

    /// For when no supposition fails by itself.
    fn best_split(&mut self, wrong: &[LogicFact]) -> Worked<Option<(LogicFact, Proof)>> {
        let spent = self.notebook.effort.spent();
        let is_narrow =
            |&at: &Variable| (2..=MOST_BRANCHES).contains(&self.notebook.domains[at].len());
        let forks: Vec<Variable> = self.puzzle.variables().filter(is_narrow).collect();
        let mut best: Option<(LogicFact, Proof)> = None;
        for (&supposed, &fork) in wrong.iter().cartesian_product(&forks) {
            self.notebook.effort.check()?;
            if self.notebook.effort.spent() > spent + WORK_ON_SPLITS {
                break;
            } else if fork != supposed.variable {
                let candidate = self.split(supposed, fork).map(|proof| (supposed, proof));
                best = best.into_iter().chain(candidate).min_by_key(|(_, proof)| proof.length());
            }
        }
        Ok(best)
    }

    fn split(&mut self, supposed: LogicFact, fork: Variable) -> Option<Proof> {
        let start = self.notebook.entries.len();
        let mut branches = Vec::new();
        for case in self.notebook.domains[fork].iter().map(|value| LogicFact::is(fork, value)) {
            let breach = self.suppose(&[supposed, case]);
            let argument = breach.map(|breach| Argument::leading_to(breach, &self.notebook, start));
            self.notebook.keep(start);
            branches.push((case, argument?));
        }
        let narrowing = (0..start).filter(|&at| self.notebook.entries[at].fact.variable == fork);
        let used = branches.iter().flat_map(|(_, argument)| argument.rests_on.iter().copied());
        let rests_on = narrowing.chain(used).collect();
        Some(Proof::Split { supposed, branches, rests_on })
    }

    fn suppose(&mut self, facts: &[LogicFact]) -> Option<Breach> {
        self.notebook.record(Cause::Assumed, facts);
        let watchers = facts.iter().flat_map(|fact| &self.notebook.rules.watchers[fact.variable]);
        self.notebook.follow(watchers.copied().collect())
    }

    /// How many values go when this one does, itself included.
    fn gain(&mut self, wrong: LogicFact) -> usize {
        let open =
            |notebook: &Notebook| notebook.domains.iter().map(|values| values.len()).sum::<usize>();
        let (start, before) = (self.notebook.entries.len(), open(&self.notebook));
        self.suppose(&[self.denial(wrong)]);
        let gain = before - open(&self.notebook);
        self.notebook.keep(start);
        gain
    }

    fn denial(&self, fact: LogicFact) -> LogicFact {
        LogicFact { values: self.notebook.rules.full[fact.variable] - fact.values, ..fact }
    }

    fn smallest_proof(&mut self, wrong: &[LogicFact]) -> Worked<Option<(LogicFact, Proof)>> {
        let mut proofs = Vec::new();
        for &supposed in wrong.iter().step_by(wrong.len().div_ceil(PROOFS_COMPARED).max(1)) {
            proofs.extend(self.by_cases(Some(supposed))?.map(|proof| (supposed, proof)));
        }
        Ok(proofs.into_iter().min_by_key(|(_, proof)| proof.length()))
    }

    /// A minimal set of clues and entries that rules a supposition out.
    fn by_cases(&mut self, supposed: Option<LogicFact>) -> Worked<Option<Proof>> {
        let Notebook { entries, active, rules, effort, .. } = &self.notebook;
        let prover = self.prover.get_or_insert_with(|| Prover::new(self.puzzle, effort));
        let known: Vec<usize> = (0..entries.len())
            .filter(|&at| entries[at].fact.variable < rules.first_tally)
            .collect();
        let clues: Vec<usize> = (0..self.puzzle.clues.len()).filter(|&clue| active[clue]).collect();
        let mut bundles: Vec<_> =
            known.iter().map(|&at| vec![prover.fact(entries[at].fact)]).collect();
        bundles.extend(clues.iter().map(|&clue| vec![prover.clue(clue)]));
        let background = Vec::from_iter(supposed.map(|fact| prover.fact(fact)));
        let conflict =
            prover.minimal_conflict(&background, &bundles, (0..bundles.len()).collect())?;
        Ok(conflict.map(|conflict| Proof::Cases {
            rests_on: conflict.iter().filter_map(|&at| known.get(at)).copied().collect(),
            clues: conflict
                .iter()
                .filter_map(|at| at.checked_sub(known.len()))
                .map(|at| clues[at])
                .collect(),
        }))
    }
}
