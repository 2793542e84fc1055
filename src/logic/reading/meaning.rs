//! What a clause comes to, given what its names stand for.

use super::Reader;
use super::cursor::Read;
use super::mentions::Mention;
use super::places::{Place, related};
use super::predicates::Predicate;
use super::spelling::quoted;
use super::subjects::Subject;
use crate::logic::claim::{Claim, LogicFact, Variable};
use crate::logic::error::TextSpan;
use crate::logic::puzzle::{NameId, Tie, Voice};
use crate::logic::values::Relation;
use crate::logic::wording::verb::Verb;

impl Reader {
    pub(super) fn meaning(
        &mut self,
        subject: Subject,
        predicate: &Predicate,
        span: TextSpan,
    ) -> Read<Claim> {
        let claim = match (subject, predicate) {
            (Subject::Name(subject), _) => self.said_of(subject, predicate, span)?,
            (Subject::Statement(statement), &Predicate::Truth(truth)) => {
                Claim::Has(self.puzzle.truth_of(statement, truth))
            }
            (Subject::Statement(_), _) => {
                return Err(span.error("A statement can only be true or false."));
            }
        };
        let mut comparisons = 0;
        claim.walk(&mut |part| {
            comparisons += match *part {
                Claim::Pair(first, ..) => self.puzzle.size_of(first).pow(2),
                _ => 2,
            }
        });
        let names = if let Predicate::OneOf(names) | Predicate::NoneOf(names) = predicate {
            names.len()
        } else {
            0
        };
        self.charge(comparisons + 4 * names, span)?;
        Ok(claim)
    }

    fn said_of(&self, subject: Mention, predicate: &Predicate, span: TextSpan) -> Read<Claim> {
        let one_of = |objects: &[Mention]| {
            let options =
                objects.iter().map(|object| self.is(subject.name, object.name, object.span));
            options.collect::<Read<_>>().map(Claim::any)
        };
        match predicate {
            Predicate::OneOf(objects) => one_of(objects),
            Predicate::NoneOf(objects) => Ok(!one_of(objects)?),
            &Predicate::Truth(truth) => {
                let truths = self.truths_of(subject.name, truth);
                if truths.is_empty() {
                    let name = quoted(self.name_text(subject.name));
                    return Err(subject.span.error(format!(
                        "{name} says nothing, and so is neither truthful nor lying."
                    )));
                }
                Ok(Claim::all(truths))
            }
            Predicate::Placed(relation, other) => {
                let (size, [own, other]) = self.places([subject.name, other.name], span)?;
                Ok(related(own, *relation, other, size))
            }
            Predicate::Between { ends, is_tight } => {
                let (size, [own, first, second]) =
                    self.places([subject.name, ends[0].name, ends[1].name], span)?;
                let before = if *is_tight { Relation::JustBefore } else { Relation::Before };
                let inside = |low, high| {
                    Claim::all(vec![
                        related(low, before, own, size),
                        related(own, before, high, size),
                    ])
                };
                Ok(Claim::any(vec![inside(first, second), inside(second, first)]))
            }
            &Predicate::End { is_last } => self.at_end(subject, is_last),
            &Predicate::Odd(is_odd) => self.parity(subject, is_odd),
            Predicate::WouldSay(claim) => {
                Ok(self.is_truth_teller(subject)?.agrees_with(claim.clone()))
            }
        }
    }

    pub(super) fn truths_of(&self, speaker: NameId, truth: bool) -> Vec<Claim> {
        let statements = self.puzzle.statements_of(speaker);
        statements.map(|statement| Claim::Has(self.puzzle.truth_of(statement, truth))).collect()
    }

    pub(super) fn unknown_over(&self, name: NameId, list: usize) -> Option<Variable> {
        self.puzzle.unknowns_named(name).find(|&unknown| self.puzzle.group_of(unknown).list == list)
    }

    fn holding(&self, unknown: Variable, value: NameId) -> Option<Claim> {
        let at = self.puzzle.list_of(unknown).items.iter().position(|&item| item == value)?;
        Some(Claim::Has(LogicFact::is(unknown, at)))
    }

    /// The ways in which `value` can be the value of `owner`.
    pub(super) fn holdings(&self, owner: NameId, value: NameId) -> Vec<Claim> {
        self.puzzle
            .unknowns_named(owner)
            .filter_map(|unknown| self.holding(unknown, value))
            .collect()
    }

    /// The readings of "first is second", of the plainest kind that has any.
    fn readings(&self, first: NameId, second: NameId) -> Vec<Claim> {
        let mut readings = self.holdings(first, second);
        if readings.is_empty() {
            readings = self.holdings(second, first);
        }
        if readings.is_empty() {
            readings.extend(self.puzzle.unknowns_named(first).filter_map(|own| {
                let other = self.unknown_over(second, self.puzzle.group_of(own).list)?;
                Some(related(Place::Unknown(own), Relation::Same, Place::Unknown(other), 0))
            }));
        }
        if readings.is_empty() {
            readings.extend(self.common_holder(first, second));
        }
        readings
    }

    /// "The dog drinks water": that someone who has a pet and a drink has both of these.
    fn common_holder(&self, first: NameId, second: NameId) -> Option<Claim> {
        let has = |unknown, value| self.holding(unknown, value);
        let holders = (0..self.puzzle.unknowns.len()).filter_map(|own| {
            let one = has(own, first).filter(|_| has(own, second).is_none())?;
            let mut others = self.puzzle.unknowns_named(self.puzzle.unknowns[own].name);
            Some(Claim::all(vec![one, others.find_map(|other| has(other, second))?]))
        });
        let holders: Vec<Claim> = holders.collect();
        (!holders.is_empty()).then(|| Claim::any(holders))
    }

    pub(super) fn can_be(&self, first: NameId, second: NameId) -> bool {
        !self.readings(first, second).is_empty()
    }

    pub(super) fn is(&self, first: NameId, second: NameId, span: TextSpan) -> Read<Claim> {
        let mut readings = self.readings(first, second);
        if readings.len() == 1 {
            return Ok(readings.remove(0));
        }
        let [one, other] = [first, second].map(|name| quoted(self.name_text(name)));
        Err(span.error(if readings.is_empty() {
            format!(
                "{one} cannot be {other}: {}, and {}. {}",
                self.standing(first),
                self.standing(second),
                self.way_to_tie(first, second)
            )
        } else {
            format!("{one} and {other} meet in more than one list, so this could mean either.")
        }))
    }

    fn home_of(&self, name: NameId) -> Option<&str> {
        self.puzzle
            .lists
            .iter()
            .find(|list| list.items.contains(&name))
            .map(|list| list.name.as_str())
    }

    pub(super) fn standing(&self, name: NameId) -> String {
        let text = self.name_text(name);
        match (self.puzzle.unknowns_named(name).next(), self.home_of(name)) {
            (Some(unknown), _) => {
                format!("{text} has one of {}", self.puzzle.list_of(unknown).name)
            }
            (None, Some(list)) => format!("{text} is in the list of {list}"),
            (None, None) => format!("{text} is in no list"),
        }
    }

    fn way_to_tie(&self, first: NameId, second: NameId) -> String {
        match (self.home_of(first), self.home_of(second)) {
            (Some(one), Some(other)) if one != other => {
                format!("To tie them, add “Each of {one} has one of {other}”.")
            }
            (Some(_), Some(_)) => "Nothing ties them.".to_owned(),
            _ => "Check the spelling, or add the name to a list.".to_owned(),
        }
    }

    /// Keeps the text's own way of speaking, for the explanations.
    pub(super) fn remember_verb(&mut self, subject: NameId, verb: Verb, object: NameId) {
        let group_of = |unknown: Variable| self.puzzle.unknowns[unknown].group;
        match self.readings(subject, object)[..] {
            [Claim::Has(LogicFact { variable, .. })] => {
                let value_first = self.puzzle.unknowns[variable].name != subject;
                let group = group_of(variable);
                let voice = &mut self.puzzle.groups[group].voice;
                if voice
                    .as_ref()
                    .is_none_or(|voice| voice.verb == Verb::plain("is") && verb != voice.verb)
                {
                    *voice = Some(Voice { verb, value_first });
                }
            }
            [Claim::Pair(own, _, other)] => {
                let tie = Tie { subject_group: group_of(own), verb, object_group: group_of(other) };
                self.puzzle.ties.push(tie);
            }
            _ => {}
        }
    }

    fn is_truth_teller(&self, subject: Mention) -> Read<Claim> {
        let mut kinds = Vec::new();
        for &(kind, is_denied) in
            self.truthful_kinds.iter().filter(|(kind, _)| self.can_be(subject.name, *kind))
        {
            let is_of_kind = self.is(subject.name, kind, subject.span)?;
            kinds.push(if is_denied { !is_of_kind } else { is_of_kind });
        }
        if kinds.is_empty() {
            return Err(subject.span.error(format!(
                "What {} would say depends on a rule such as “Whoever is a knight tells the truth”, and none applies.",
                self.name_text(subject.name)
            )));
        }
        Ok(Claim::any(kinds))
    }
}
