//! What "is" comes to between two names, and where a name stands in a list.

use super::Cast;
use crate::logic::claim::{Claim, LogicFact, Variable};
use crate::logic::error::{Read, TextSpan};
use crate::logic::puzzle::NameId;
use crate::logic::reading::text::spelling::quoted;
use crate::logic::values::Relation;

#[derive(Clone, Copy)]
pub enum Standing {
    Unknown(Variable),
    /// It is an item of the list.
    Fixed(usize),
    /// It goes with one of the items, by way of another list.
    Linked(NameId),
}

impl Cast {
    pub fn unknown_over(&self, name: NameId, list: usize) -> Option<Variable> {
        self.puzzle.unknowns_named(name).find(|&unknown| self.puzzle.group_of(unknown).list == list)
    }

    pub fn standing(&self, name: NameId, list: usize) -> Option<Standing> {
        let items = &self.puzzle.lists[list].items;
        let fixed = || items.iter().position(|&item| item == name).map(Standing::Fixed);
        // Where several can share a value, "the dog" picks out nobody.
        let is_one_to_one =
            || self.puzzle.groups.iter().all(|group| group.distinct || group.members.is_none());
        let linked =
            || (is_one_to_one() && self.can_be(name, items[0])).then_some(Standing::Linked(name));
        self.unknown_over(name, list).map(Standing::Unknown).or_else(fixed).or_else(linked)
    }

    pub fn holding(&self, unknown: Variable, value: NameId) -> Option<LogicFact> {
        let at = self.puzzle.list_of(unknown).items.iter().position(|&item| item == value)?;
        Some(LogicFact::is(unknown, at))
    }

    /// The ways in which `value` can be the value of `owner`.
    pub fn holdings(&self, owner: NameId, value: NameId) -> Vec<Claim> {
        let facts = self.puzzle.unknowns_named(owner).filter_map(|own| self.holding(own, value));
        facts.map(Claim::Has).collect()
    }

    /// The readings of "first is second", of the plainest kind that has any.
    pub fn readings(&self, first: NameId, second: NameId) -> Vec<Claim> {
        let mut readings = self.holdings(first, second);
        if readings.is_empty() {
            readings = self.holdings(second, first);
        }
        if readings.is_empty() {
            readings.extend(self.puzzle.unknowns_named(first).filter_map(|own| {
                let other = self.unknown_over(second, self.puzzle.group_of(own).list)?;
                Some(if own == other {
                    Claim::constant(true)
                } else {
                    Claim::Pair(own, Relation::Same, other)
                })
            }));
        }
        if readings.is_empty() {
            readings.extend(self.common_holder(first, second));
        }
        readings
    }

    /// "The dog drinks water": that someone who has a pet and a drink has both of these.
    fn common_holder(&self, first: NameId, second: NameId) -> Option<Claim> {
        let has = |unknown, value| self.holding(unknown, value).map(Claim::Has);
        let holders = (0..self.puzzle.unknowns.len()).filter_map(|own| {
            let one = has(own, first).filter(|_| has(own, second).is_none())?;
            let mut others = self.puzzle.unknowns_named(self.puzzle.unknowns[own].name);
            Some(Claim::all(vec![one, others.find_map(|other| has(other, second))?]))
        });
        let holders: Vec<Claim> = holders.collect();
        (!holders.is_empty()).then(|| Claim::any(holders))
    }

    pub fn can_be(&self, first: NameId, second: NameId) -> bool {
        !self.readings(first, second).is_empty()
    }

    pub fn is(&self, first: NameId, second: NameId, span: TextSpan) -> Read<Claim> {
        let mut readings = self.readings(first, second);
        if readings.len() == 1 {
            return Ok(readings.remove(0));
        }
        let [one, other] = [first, second].map(|name| quoted(self.name_text(name)));
        Err(span.error(if readings.is_empty() {
            format!(
                "{one} cannot be {other}: {}, and {}. {}",
                self.described(first),
                self.described(second),
                self.way_to_tie(first, second)
            )
        } else {
            format!("{one} and {other} meet in more than one list, so this could mean either.")
        }))
    }

    /// The first list that has the name.
    pub fn home_of(&self, name: NameId) -> Option<usize> {
        self.puzzle.lists.iter().position(|list| list.items.contains(&name))
    }

    pub fn share_a_list(&self, first: NameId, second: NameId) -> bool {
        self.puzzle
            .lists
            .iter()
            .any(|list| list.items.contains(&first) && list.items.contains(&second))
    }

    pub fn described(&self, name: NameId) -> String {
        let text = self.name_text(name);
        match (self.puzzle.unknowns_named(name).next(), self.home_of(name)) {
            (Some(unknown), _) => {
                format!("{text} has one of {}", self.puzzle.list_of(unknown).name)
            }
            (None, Some(list)) => {
                format!("{text} is in the list of {}", self.puzzle.lists[list].name)
            }
            (None, None) => format!("{text} is in no list"),
        }
    }

    fn way_to_tie(&self, first: NameId, second: NameId) -> String {
        match [first, second].map(|name| self.home_of(name).map(|it| &self.puzzle.lists[it].name)) {
            [Some(one), Some(other)] if one != other => {
                format!("To tie them, add “Each of {one} has one of {other}”.")
            }
            [Some(_), Some(_)] => "Nothing ties them.".to_owned(),
            _ => "Check the spelling, or add the name to a list.".to_owned(),
        }
    }
}
