//! The ordered lists in which names can be compared, and claims about places in one.

use super::Resolver;
use crate::logic::claim::Claim;
use crate::logic::error::{Read, TextSpan};
use crate::logic::puzzle::NameId;
use crate::logic::reading::cast::Standing;
use crate::logic::values::{Relation, Values};

/// A list, and where each of some names stands in it.
#[derive(Clone)]
pub struct Order {
    pub list: usize,
    pub standings: Vec<Standing>,
}

impl Order {
    /// Lowest where the names have their own places in the list, and not all are given.
    pub fn remoteness(&self) -> usize {
        let has = |test: fn(&Standing) -> bool| self.standings.iter().any(test);
        match has(|it| matches!(it, Standing::Linked(_))) {
            true => 2,
            false => usize::from(!has(|it| matches!(it, Standing::Unknown(_)))),
        }
    }
}

impl Resolver {
    /// There is at least one.
    pub(super) fn orders(
        &self,
        names: &[NameId],
        named: Option<usize>,
        span: TextSpan,
    ) -> Read<Vec<Order>> {
        let lists = &self.cast.puzzle.lists;
        let shared =
            (0..lists.len()).filter(|&list| named.is_none_or(|it| it == list)).filter_map(|list| {
                Some(Order {
                    list,
                    standings: names
                        .iter()
                        .map(|&it| self.cast.standing(it, list))
                        .collect::<Option<_>>()?,
                })
            });
        let (ordered, others): (Vec<_>, Vec<_>) =
            shared.partition(|order| lists[order.list].ordered);
        let unordered =
            others.iter().filter(|it| it.remoteness() < 2).min_by_key(|it| it.remoteness());
        Err(span.error(match unordered {
            _ if !ordered.is_empty() => return Ok(ordered),
            _ if self.cast.is_printed() => "This compares two things, but no list is known to have an order. Give one as numbers, dates or amounts.".to_owned(),
            Some(order) => format!("The list of {0} has no order. If this compares two {0}, declare it as “{0} in order: …”.", lists[order.list].name),
            None => format!("These have no list in common: {}.", Vec::from_iter(names.iter().map(|&it| self.cast.described(it))).join(", and ")),
        }))
    }

    pub(super) fn only_order(
        &self,
        names: &[NameId],
        named: Option<usize>,
        span: TextSpan,
    ) -> Read<Order> {
        let orders = self.orders(names, named, span)?;
        let distance = |order: &Order| match self.cast.is_printed() {
            true => usize::from(!self.scale(order).kind.is_sequence()),
            false => order.remoteness(),
        };
        let least = orders.iter().map(distance).min();
        match Vec::from_iter(orders.iter().filter(|&it| Some(distance(it)) == least))[..] {
            [one, other, ..] => Err(span.error(self.two_orders(one, other))),
            ref only => Ok(only[0].clone()),
        }
    }

    pub(super) fn two_orders(&self, one: &Order, other: &Order) -> String {
        let [one, other] = [one, other].map(|it| &self.cast.puzzle.lists[it.list].name);
        format!("This could be about {one} or about {other}, which are both in order.")
    }

    /// " in days", where the reading would be in doubt without it.
    pub(super) fn in_list(&self, list: usize) -> String {
        let is_only = self.cast.scales.iter().flatten().count() == 1;
        if is_only { String::new() } else { format!(" in {}", self.cast.puzzle.lists[list].name) }
    }

    pub(super) fn among(
        &self,
        standing: Standing,
        list: usize,
        places: Values,
        span: TextSpan,
    ) -> Read<Claim> {
        let items = &self.cast.puzzle.lists[list].items;
        let places = places & Values::below(items.len());
        Ok(match standing {
            Standing::Unknown(unknown) => Claim::has(unknown, places),
            Standing::Fixed(place) => Claim::constant(places.contains(place)),
            Standing::Linked(name) => Claim::any(
                places.iter().map(|at| self.cast.is(name, items[at], span)).collect::<Read<_>>()?,
            ),
        })
    }

    pub(super) fn related(
        &self,
        pair: [Standing; 2],
        list: usize,
        relation: Relation,
        span: TextSpan,
    ) -> Read<Claim> {
        match pair {
            [Standing::Unknown(first), Standing::Unknown(second)] if first != second => {
                Ok(Claim::Pair(first, relation, second))
            }
            _ => self.paired(pair, list, &|place| relation.partners(Values::only(place)), span),
        }
    }

    /// `partners` gives where the second can be, for each place of the first.
    pub(super) fn paired(
        &self,
        pair: [Standing; 2],
        list: usize,
        partners: &dyn Fn(usize) -> Values,
        span: TextSpan,
    ) -> Read<Claim> {
        let length = self.cast.puzzle.lists[list].items.len();
        let among = |which: usize, places| self.among(pair[which], list, places, span);
        match pair {
            [Standing::Unknown(first), Standing::Unknown(second)] if first == second => {
                Ok(Claim::constant(false))
            }
            [Standing::Fixed(place), _] => among(1, partners(place)),
            [_, Standing::Fixed(place)] => {
                among(0, (0..length).filter(|&at| partners(at).contains(place)).collect())
            }
            _ => {
                let places =
                    (0..length).filter(|&at| !(partners(at) & Values::below(length)).is_empty());
                let ways = places.map(|at| {
                    Ok(Claim::all(vec![among(0, Values::only(at))?, among(1, partners(at))?]))
                });
                ways.collect::<Read<_>>().map(Claim::any)
            }
        }
    }
}
