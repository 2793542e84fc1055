//! Which name a term stands for, where it says "second", "last" or "the oldest".

use super::Resolver;
use super::clauses::Topic;
use super::meant::Meant;
use crate::logic::claim::Claim;
use crate::logic::error::Read;
use crate::logic::puzzle::NameId;
use crate::logic::reading::cast::Standing;
use crate::logic::reading::order::kinds::Kind;
use crate::logic::reading::syntax::{Referent, Term};
use crate::logic::reading::text::spelling::quoted;

impl Resolver {
    /// The names among the terms show which list a place is in.
    pub(super) fn names(&mut self, terms: &[Term]) -> Read<Vec<NameId>> {
        let company = Vec::from_iter(terms.iter().filter_map(|term| term.name()));
        terms.iter().map(|&term| self.name(term, &company)).collect()
    }

    fn name(&mut self, term: Term, company: &[NameId]) -> Read<NameId> {
        let text = |name| self.cast.name_text(name).to_owned();
        let name = match term.referent {
            Referent::Name(name) => name,
            Referent::Like(name) => {
                let note = format!(
                    "{} is taken for {}.",
                    quoted(&self.cast.puzzle.text_at(term.span)),
                    quoted(&text(name))
                );
                self.cast.note(term.span, note);
                name
            }
            Referent::Either(one, other) => {
                return Err(term
                    .span
                    .error("This could be either of two names.")
                    .asking([one, other].map(text)));
            }
            place => {
                match self.at_place(place, company)[..] {
                    [name] => name,
                    [one, other, ..] => {
                        return Err(term
                            .span
                            .error("This could be either of two places.")
                            .asking([one, other].map(text)));
                    }
                    [] => {
                        let words = quoted(&self.cast.puzzle.text_at(term.span));
                        return Err(term.span.error(format!("{words} picks out no one place in a list that is in order. Name the place.")));
                    }
                }
            }
        };
        if let Some(article) = term.article {
            self.cast.puzzle.names[name].article.get_or_insert(article);
        }
        Ok(name)
    }

    fn at_place(&self, place: Referent, company: &[NameId]) -> Vec<NameId> {
        let (mut direct, mut linked) = (Vec::new(), Vec::new());
        for (id, scale) in self.cast.scales.iter().enumerate() {
            let (Some(scale), items) = (scale, &self.cast.puzzle.lists[id].items) else { continue };
            let item = self.position(place, scale.kind, items.len()).and_then(|at| items.get(at));
            let is_direct = company.is_empty()
                || company
                    .iter()
                    .any(|&it| matches!(self.cast.standing(it, id), Some(Standing::Unknown(_))));
            if is_direct || company.iter().any(|&it| self.cast.standing(it, id).is_some()) {
                if is_direct || self.cast.is_printed() { &mut direct } else { &mut linked }
                    .extend(item);
            }
        }
        let mut readings: Vec<NameId> = if direct.is_empty() { linked } else { direct };
        if let Referent::Nth { numeral: Some(numeral), .. } = place {
            if readings.contains(&numeral) {
                return vec![numeral];
            }
            readings.extend(
                (readings.is_empty() || company.iter().any(|&it| self.cast.can_be(it, numeral)))
                    .then_some(numeral),
            );
        }
        readings.dedup();
        readings
    }

    fn position(&self, place: Referent, kind: Kind, length: usize) -> Option<usize> {
        let counts_from_first = !self.cast.is_printed() || kind.is_sequence();
        let from = |count: usize, is_from_end| {
            if is_from_end {
                length.checked_sub(count).filter(|_| count > 0)
            } else {
                count.checked_sub(1)
            }
        };
        match place {
            Referent::Nth { count, .. } if counts_from_first => from(count, false),
            Referent::NthLast(count) if counts_from_first => from(count, true),
            Referent::NthMost(count, way) => from(count, way.is_later_in(kind)?),
            Referent::Side(way) if length <= 3 => from(1, way.is_later_in(kind)?),
            Referent::Middle if length % 2 == 1 => Some(length / 2),
            _ => None,
        }
    }

    pub(super) fn at_an_end(&mut self, topic: Topic) -> Read<Meant> {
        let order = self.only_order(&[topic.name], None, topic.span)?;
        let items = &self.cast.puzzle.lists[order.list].items;
        let claim = self.among(
            order.standings[0],
            order.list,
            [0, items.len() - 1].into_iter().collect(),
            topic.span,
        )?;
        Ok(Meant { claim, words: topic.being("at one of the ends"), is_simple: true })
    }

    /// By its value in a list of numbers, and by its place in another ordered list.
    pub(super) fn parity(&self, topic: Topic, is_odd: bool) -> Read<Claim> {
        let (cast, puzzle) = (&self.cast, &self.cast.puzzle);
        let mut readings = puzzle.unknowns_named(topic.name).filter_map(|unknown| {
            let list = puzzle.list_of(unknown);
            let numbers: Option<Vec<i64>> =
                list.items.iter().map(|&item| cast.name_text(item).parse().ok()).collect();
            let numbers = numbers.or_else(|| {
                (list.ordered && !cast.is_printed()).then(|| (1..).take(list.items.len()).collect())
            })?;
            let values = (0..numbers.len()).filter(|&at| (numbers[at] % 2 != 0) == is_odd);
            Some(Claim::has(unknown, values.collect()))
        });
        let name = quoted(cast.name_text(topic.name));
        match (readings.next(), readings.next(), cast.name_text(topic.name).parse::<i64>()) {
            (Some(claim), None, _) => Ok(claim),
            (None, _, Ok(number)) => Ok(Claim::constant((number % 2 != 0) == is_odd)),
            (None, ..) => Err(topic.span.error(format!("{name} has no number to be odd or even."))),
            _ => Err(topic.span.error(format!("{name} has more than one number."))),
        }
    }
}
