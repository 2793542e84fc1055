//! What a clause about order or number comes to.

use super::Reader;
use super::cursor::Read;
use super::mentions::Mention;
use super::spelling::quoted;
use crate::logic::claim::{Claim, LogicFact, Variable};
use crate::logic::error::TextSpan;
use crate::logic::order::sort_by_rank;
use crate::logic::puzzle::NameId;
use crate::logic::values::{Relation, Values};

/// Where a name stands in a list.
#[derive(Clone, Copy)]
pub enum Place {
    Unknown(Variable),
    Fixed(usize),
}

impl Reader {
    /// The size of the one ordered list in which all the names have a place, and those places.
    pub(super) fn places<const N: usize>(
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
    pub(super) fn parity(&self, subject: Mention, is_odd: bool) -> Read<Claim> {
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

    pub(super) fn at_end(&self, subject: Mention, is_last: bool) -> Read<Claim> {
        let mut ordered =
            self.puzzle.unknowns_named(subject.name).filter(|&at| self.puzzle.list_of(at).ordered);
        let (Some(unknown), None) = (ordered.next(), ordered.next()) else {
            let name = quoted(self.name_text(subject.name));
            return Err(subject.span.error(format!(
                "To be first or last, {name} needs a place in just one ordered list."
            )));
        };
        Ok(Claim::Has(LogicFact::is(
            unknown,
            if is_last { self.puzzle.size_of(unknown) - 1 } else { 0 },
        )))
    }
}

pub fn related(first: Place, relation: Relation, second: Place, size: usize) -> Claim {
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
