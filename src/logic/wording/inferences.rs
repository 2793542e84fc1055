//! Inferences as sentences, one after another.

use super::Words;
use crate::logic::claim::{Claim, LogicFact};
use crate::logic::english::grammar::{
    common, counted, in_turn, indefinite, joined, sentence, singular,
};
use crate::logic::puzzle::{Clue, ClueKind};
use crate::logic::reasoning::argument::{Argument, Inference};
use crate::logic::reasoning::rules::Cause;
use crate::logic::values::Values;

impl Words<'_> {
    pub(super) fn branches(&self, branches: &[(LogicFact, Argument)]) -> Vec<String> {
        let cases = branches.iter().zip(1..).map(|(&(case, ref argument), number)| {
            let chain = self.chain(&[case], &argument.inferences).join(" ");
            format!("Case {number}: {}. {chain}", self.clause(&[case]))
        });
        cases.collect()
    }

    /// A sentence for each inference. What the sentence before has just said is not said again.
    pub(super) fn chain(&self, opening: &[LogicFact], inferences: &[Inference]) -> Vec<String> {
        let mut fresh = opening.to_vec();
        let mut sentences = Vec::new();
        let are_parallel = |a: &Inference, b: &Inference| {
            self.judged(a).is_some() && self.judged(b).is_some() && a.given == b.given
        };
        for run in self.merged(inferences).chunk_by(are_parallel) {
            let found: Vec<LogicFact> =
                run.iter().flat_map(|inference| inference.found.clone()).collect();
            sentences.push(match run {
                [last] if found.is_empty() => {
                    match (self.contradiction(last, &fresh), fresh.is_empty()) {
                        (clause, true) => sentence(&clause),
                        (clause, false) => format!("But {clause}."),
                    }
                }
                _ if self.judged(&run[0]).is_some() => self.judgement(run, &found, &fresh),
                _ => match self.premises(&run[0], &fresh) {
                    premises if premises.is_empty() => format!("Then {}.", self.clause(&found)),
                    premises => {
                        sentence(&format!("{}, so {}", in_turn(premises), self.clause(&found)))
                    }
                },
            });
            fresh = found;
        }
        sentences
    }

    /// One "Whoever…" rule, used on several speakers in a row, is said once.
    fn merged(&self, inferences: &[Inference]) -> Vec<Inference> {
        let rule = |inference: &Inference| {
            let kind = self.clue_of(inference)?.kind;
            let is_rule = matches!(kind, ClueKind::Character { .. });
            (is_rule && !inference.found.is_empty()).then_some(kind)
        };
        let mut merged: Vec<Inference> = Vec::new();
        for inference in inferences {
            let follows =
                |last: &Inference| inference.given.iter().any(|fact| last.found.contains(fact));
            match merged.last_mut() {
                Some(last)
                    if rule(last).is_some() && rule(last) == rule(inference) && !follows(last) =>
                {
                    last.given.extend(&inference.given);
                    last.found.extend(&inference.found);
                }
                _ => merged.push(inference.clone()),
            }
        }
        merged
    }

    /// Statements found true or false by holding them against the facts.
    fn judgement(&self, run: &[Inference], found: &[LogicFact], fresh: &[LogicFact]) -> String {
        let verdict = match (run, self.judged(&run[0])) {
            ([_], Some(statement)) => format!(
                "{} is {}",
                self.quoted_statement(statement),
                found[0].values == Values::TRUE
            ),
            _ => self.clause(found),
        };
        match &run[0].given[..] {
            [] => sentence(&format!("{verdict} in any case")),
            given if given.iter().all(|fact| fresh.contains(fact)) => format!("So {verdict}."),
            given => format!("Since {}, {verdict}.", self.clause(given)),
        }
    }

    fn stale(&self, facts: &[LogicFact], fresh: &[LogicFact]) -> Vec<String> {
        self.clauses(&Vec::from_iter(facts.iter().copied().filter(|fact| !fresh.contains(fact))))
    }

    pub(super) fn contradiction(&self, inference: &Inference, fresh: &[LogicFact]) -> String {
        let since = |clauses: Vec<String>| {
            if clauses.is_empty() { String::new() } else { format!(", since {}", joined(clauses)) }
        };
        if let Some((statement, _)) = self.meaning_of(inference) {
            let verdict = match self.truth_given(inference, statement) {
                Some(truth) => format!("cannot be {truth}"),
                None => "can be neither true nor false".to_owned(),
            };
            let others = self.clauses(&self.apart_from(inference, statement));
            let is_absolute = others.is_empty() && self.truth_given(inference, statement).is_some();
            let reason = if is_absolute { " in any case".to_owned() } else { since(others) };
            return format!("{} {verdict}{reason}", self.quoted_statement(statement));
        }
        if let Cause::Counting(tally) = inference.cause {
            let (counts, parts): (Vec<_>, Vec<_>) =
                inference.given.iter().partition(|fact| fact.variable == tally);
            let counted = &self.tallies[tally - self.puzzle.variables().end];
            let outcome = match parts.iter().filter(|part| counted.contains(part)).count() {
                0 => "leaves too few",
                all if all == parts.len() => "is too many",
                _ => "gives the wrong count",
            };
            let subject = if self.stale(&parts, fresh).is_empty() {
                "that".to_owned()
            } else {
                format!("{}, which", self.clause(&parts))
            };
            return format!("{subject} {outcome}{}", since(self.stale(&counts, fresh)));
        }
        let rule = self.rule(inference).unwrap_or_default();
        match (self.clue_of(inference).map(|clue| clue.kind), &inference.given[..]) {
            (_, []) => format!("{rule}, which cannot be so"),
            (Some(ClueKind::Unshared { .. }), &[first, second])
                if first.values == second.values =>
            {
                self.not_both(first, second)
            }
            (Some(ClueKind::Needed { .. }), _) => format!("{rule}, and now none of them can"),
            (_, given) if self.stale(given, fresh).is_empty() => rule,
            (_, given) => format!("{rule}, and here {}", self.clause(given)),
        }
    }

    pub(super) fn premises(&self, inference: &Inference, fresh: &[LogicFact]) -> Vec<String> {
        let Inference { cause, given, found } = inference;
        let stale = |facts: &[LogicFact]| self.stale(facts, fresh);
        let variable = found[0].variable;
        if let Some((statement, _)) = self.meaning_of(inference) {
            let others = self.apart_from(inference, statement);
            let quoted = self.quoted_statement(statement);
            return match self.truth_given(inference, statement) {
                Some(truth)
                    if others.is_empty()
                        && fresh == [self.puzzle.truth_of(statement, truth)]
                        && self.is_plain(inference) =>
                {
                    Vec::new()
                }
                Some(truth) => [vec![format!("{quoted} is {truth}")], stale(&others)].concat(),
                None => {
                    [vec![format!("{quoted} must not contradict itself")], stale(&others)].concat()
                }
            };
        }
        match (cause, self.clue_of(inference).map(|clue| clue.kind)) {
            (Cause::Elimination, _) if variable < self.puzzle.unknowns.len() => {
                let list = self.puzzle.list_of(variable);
                let for_whom = self
                    .puzzle
                    .group_of(variable)
                    .members
                    .map(|_| format!(" for {}", self.owner(variable)));
                vec![format!(
                    "no other {} is left{}",
                    singular(&list.name),
                    for_whom.unwrap_or_default()
                )]
            }
            (_, Some(ClueKind::Needed { .. })) => Vec::from_iter(
                self.rule(inference).map(|rule| rule + ", and none of the others can"),
            ),
            (Cause::Elimination, _) => vec!["no other number is left".to_owned()],
            (Cause::Counting(_), _) if given.is_empty() => {
                vec!["there are only so many to count".to_owned()]
            }
            (&Cause::Counting(tally), _) if variable == tally => stale(given),
            (Cause::Counting(_), _) => self.clauses(given),
            _ => self.rule(inference).into_iter().chain(stale(given)).collect(),
        }
    }

    /// What a clue other than a statement says.
    fn rule(&self, inference: &Inference) -> Option<String> {
        let clue = self.clue_of(inference)?;
        let text = self.puzzle.text_at(clue.span);
        let names = |group: usize| {
            let group = &self.puzzle.groups[group];
            let members =
                group.members.map_or(String::new(), |list| common(&self.puzzle.lists[list].name));
            (members, &self.puzzle.lists[group.list], group)
        };
        Some(match clue.kind {
            ClueKind::Meaning(_) => return None,
            ClueKind::Fact => {
                format!("{} says “{text}”", self.puzzle.source.cited(&[clue.passage]))
            }
            ClueKind::Character { kind, is_denied, truth } => format!(
                "whoever is {}{} {}",
                if is_denied { "not " } else { "" },
                self.name(kind),
                if truth { "tells the truth" } else { "lies" }
            ),
            ClueKind::Quota { speaker, least, most, truth } => {
                let (bound, count) = match (least, most) {
                    _ if least == most => ("exactly", least),
                    (0, _) => ("at most", most),
                    _ => ("at least", least),
                };
                format!(
                    "{} makes {bound} {}",
                    self.name(speaker),
                    counted(count, &format!("{truth} statement"))
                )
            }
            ClueKind::Unshared { group, .. } => {
                let (members, list, _) = names(group);
                format!("no two {members} share {}", indefinite(&singular(&list.name)))
            }
            ClueKind::Needed { group, value } => {
                let (members, _, group) = names(group);
                let (voice, value) = (
                    self.voice(group.unknowns[0]),
                    self.values(group.unknowns[0], [value].into_iter(), "or"),
                );
                let must = format!("has to {}", voice.verb.infinitive());
                match voice.value_first {
                    true => format!("{value} {must} one of the {members}"),
                    false => format!("one of the {members} {must} {value}"),
                }
            }
            ClueKind::Crowded { group } => {
                let (members, list, group) = names(group);
                format!(
                    "{} {members} each need a different one of {} {}",
                    group.unknowns.len(),
                    list.items.len(),
                    list.name
                )
            }
        })
    }

    pub(super) fn clue_of(&self, inference: &Inference) -> Option<&Clue> {
        inference.clue().map(|clue| &self.puzzle.clues[clue])
    }

    pub(super) fn meaning_of(&self, inference: &Inference) -> Option<(usize, &Clue)> {
        let clue = self.clue_of(inference)?;
        if let ClueKind::Meaning(statement) = clue.kind { Some((statement, clue)) } else { None }
    }

    /// Whether what it finds is just what the statement says, so that quoting it adds nothing.
    fn is_plain(&self, inference: &Inference) -> bool {
        let is_count = inference.found[0].variable >= self.puzzle.variables().end;
        is_count
            || self
                .meaning_of(inference)
                .is_some_and(|(_, clue)| matches!(clue.claim.parts()[1], Claim::Has(_)))
    }

    /// The statement whose truth it finds from what that statement says.
    pub(super) fn judged(&self, inference: &Inference) -> Option<usize> {
        let (statement, _) = self.meaning_of(inference)?;
        let is_own = |fact: &LogicFact| self.puzzle.statement_at(fact.variable) == Some(statement);
        matches!(&inference.found[..], [fact] if is_own(fact)).then_some(statement)
    }

    pub(super) fn truth_given(&self, inference: &Inference, statement: usize) -> Option<bool> {
        [true, false]
            .into_iter()
            .find(|&truth| inference.given.contains(&self.puzzle.truth_of(statement, truth)))
    }

    fn apart_from(&self, inference: &Inference, statement: usize) -> Vec<LogicFact> {
        let is_other =
            |fact: &LogicFact| self.puzzle.statement_at(fact.variable) != Some(statement);
        inference.given.iter().copied().filter(is_other).collect()
    }
}
