//! What a clause comes to, given what its names stand for.

use super::Reader;
use super::cursor::Read;
use super::mentions::Mention;
use super::predicates::Predicate;
use super::spelling::quoted;
use super::subjects::Subject;
use crate::logic::claim::{Claim, LogicFact, Variable};
use crate::logic::error::TextSpan;
use crate::logic::order::sort_by_rank;
use crate::logic::puzzle::{NameId, Tie, Voice};
use crate::logic::values::{Relation, Values};
use crate::logic::wording::verb::Verb;

/// Where a name stands in a list.
#[derive(Clone, Copy)]
enum Place {
    Unknown(Variable),
    Fixed(usize),
}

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

    /// The ways in which `value` can be the value of `owner`.
    fn holdings(&self, owner: NameId, value: NameId) -> Vec<Claim> {
        let holding = |unknown| {
            let at = self.puzzle.list_of(unknown).items.iter().position(|&item| item == value)?;
            Some(Claim::Has(LogicFact::is(unknown, at)))
        };
        self.puzzle.unknowns_named(owner).filter_map(holding).collect()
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
        readings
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

    fn standing(&self, name: NameId) -> String {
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

    /// The size of the one ordered list in which all the names have a place, and those places.
    fn places<const N: usize>(
        &self,
        names: [NameId; N],
        span: TextSpan,
    ) -> Read<(usize, [Place; N])> {
        let shared = self.puzzle.lists.iter().enumerate().filter_map(|(id, list)| {
            let place = |name: &NameId| {
                let fixed = || list.items.iter().position(|item| item == name).map(Place::Fixed);
                self.unknown_over(*name, id).map(Place::Unknown).or_else(fixed)
            };
            let places: Vec<Place> = names.iter().map(place).collect::<Option<_>>()?;
            let is_open = places.iter().any(|place| matches!(place, Place::Unknown(_)));
            Some(((list.ordered, is_open), list, <[Place; N]>::try_from(places).ok()?))
        });
        let mut shared: Vec<_> = shared.collect();
        sort_by_rank(&mut shared, |&((is_ordered, is_open), ..)| {
            2 * usize::from(!is_ordered) + usize::from(!is_open)
        });
        Err(span.error(match &shared[..] {
            [(merit, one, _), (rival, other, _), ..] if one.ordered && merit == rival => {
                format!(
                    "This could be about {} or about {}, which are both in order.",
                    one.name, other.name
                )
            }
            [(_, list, places), ..] if list.ordered => return Ok((list.items.len(), *places)),
            [(_, list, _), ..] => {
                format!("The list of {0} has no order. Declare it as “{0} in order: …”.", list.name)
            }
            [] => format!(
                "These have no list in common: {}.",
                names.map(|name| self.standing(name)).join(", and ")
            ),
        }))
    }

    /// By its value in a list of numbers, and by its place in another ordered list.
    fn parity(&self, subject: Mention, is_odd: bool) -> Read<Claim> {
        let mut readings = self.puzzle.unknowns_named(subject.name).filter_map(|unknown| {
            let list = self.puzzle.list_of(unknown);
            let numbers: Option<Vec<i64>> =
                list.items.iter().map(|&item| self.name_text(item).parse().ok()).collect();
            let numbers =
                numbers.or_else(|| list.ordered.then(|| (1..).take(list.items.len()).collect()))?;
            let values = (0..numbers.len()).filter(|&at| (numbers[at] % 2 != 0) == is_odd);
            Some(Claim::has(unknown, values.collect()))
        });
        let name = quoted(self.name_text(subject.name));
        match (readings.next(), readings.next(), self.name_text(subject.name).parse::<i64>()) {
            (Some(claim), None, _) => Ok(claim),
            (None, _, Ok(number)) => Ok(Claim::constant((number % 2 != 0) == is_odd)),
            (None, ..) => {
                Err(subject.span.error(format!("{name} has no number to be odd or even.")))
            }
            _ => Err(subject.span.error(format!("{name} has more than one number."))),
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

fn related(first: Place, relation: Relation, second: Place, size: usize) -> Claim {
    let partners = |relation: Relation, value| relation.partners(Values::only(value));
    match (first, second) {
        (Place::Unknown(first), Place::Unknown(second)) if first == second => {
            Claim::constant(relation == Relation::Same)
        }
        (Place::Unknown(first), Place::Unknown(second)) => Claim::Pair(first, relation, second),
        (Place::Unknown(unknown), Place::Fixed(value)) => {
            Claim::has(unknown, partners(relation.reversed(), value) & Values::below(size))
        }
        (Place::Fixed(value), Place::Unknown(unknown)) => {
            Claim::has(unknown, partners(relation, value) & Values::below(size))
        }
        (Place::Fixed(first), Place::Fixed(second)) => {
            Claim::constant(partners(relation, first).contains(second))
        }
    }
}
