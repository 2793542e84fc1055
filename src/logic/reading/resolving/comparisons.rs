//! Which list a comparison is about, which way it runs there, and by how much.

use super::Resolver;
use super::clauses::Topic;
use super::meant::Meant;
use super::orders::Order;
use crate::logic::claim::Claim;
use crate::logic::error::{Read, TextSpan};
use crate::logic::puzzle::NameId;
use crate::logic::reading::order::kinds::{Kind, is_place_noun, kind_named};
use crate::logic::reading::order::measures::is_measure_word;
use crate::logic::reading::order::qualities::{AGE, AMOUNT, LEAD, LEVEL, MERIT, SIDE, TIME, Way};
use crate::logic::reading::order::scale::Scale;
use crate::logic::reading::syntax::{Clause, Comparison, Gap};
use crate::logic::reading::text::spelling::quoted;
use crate::logic::reading::text::tokens::tokens_of;
use crate::logic::values::{Relation, Values};

/// One way to take a comparison.
struct Reading<'a> {
    order: &'a Order,
    /// Nothing if it holds on either side.
    is_later: Option<bool>,
}

impl Resolver {
    pub(super) fn scale(&self, order: &Order) -> &Scale {
        self.cast.scales[order.list].as_ref().expect("an ordered list has a scale")
    }

    pub(super) fn compared(
        &mut self,
        topic: Topic,
        comparison: &Comparison,
        other: NameId,
        clause: &Clause,
    ) -> Read<Meant> {
        let span = clause.span;
        let orders = self.orders(&[topic.name, other], comparison.list, span)?;
        let words = |reading: &Reading| {
            topic.being(&self.comparison_in_words(reading, &comparison.gap, other))
        };
        let fitting = Vec::from_iter(
            orders.iter().filter(|order| self.distance(order, &comparison.gap).is_some()),
        );
        let Some(&first) = fitting.first() else {
            let list = &self.cast.puzzle.lists[orders[0].list].name;
            return Err(span.error(format!("No two {list} differ by this amount. Check it, or count in steps, as in “is 2 steps after”.")));
        };
        let readings = fitting.iter().filter_map(|&order| {
            let is_later = comparison
                .way
                .map_or(Some(None), |way| self.direction(way, order, comparison).map(Some))?;
            Some((self.merit(order, comparison, &clause.cues)?, Reading { order, is_later }))
        });
        let mut readings = Vec::from_iter(readings);
        let best = readings.iter().map(|it| it.0).max();
        readings.retain(|it| Some(it.0) == best);
        // Only a clause about one thing can be put in other words whole.
        let doubt = |message: String, both: [&Reading; 2]| match clause.subjects.members.len() {
            1 => span.error(message).asking(both.map(words)),
            _ => {
                span.error(message + " Write “is before” or “is after”, and add “in” and the list.")
            }
        };
        let reading = match &readings[..] {
            [(_, only)] => only,
            [(_, one), (_, rival), ..] => {
                return Err(doubt(self.two_orders(one.order, rival.order), [one, rival]));
            }
            [] => {
                let list = &self.cast.puzzle.lists[first.list].name;
                // "Taller" is no way of saying "older", so neither way round may be offered.
                let is_specific = comparison.noun.is_some()
                    || comparison
                        .way
                        .is_some_and(|way| way.quality > AMOUNT && way.quality != MERIT);
                if is_specific || matches!(self.scale(first).kind, Kind::By(_)) {
                    return Err(span.error(format!("No list gives an order for this. The list of {list} is in an order of another kind.")));
                }
                let [earlier, later] = [false, true]
                    .map(|is_later| Reading { order: first, is_later: Some(is_later) });
                return Err(doubt(
                    format!(
                        "It is not clear that this is about {list}, or which way it runs among them."
                    ),
                    [&earlier, &later],
                ));
            }
        };
        let meant = Meant {
            claim: self.comparison_claim(reading, &comparison.gap, span)?,
            words: words(reading),
            is_simple: true,
        };
        let scale = self.scale(reading.order);
        if matches!(scale.kind, Kind::By(_)) && self.cast.is_printed() {
            let measure = comparison.noun.as_ref().or(clause.cues.first()).filter(|it| {
                it.len() > 2
                    && !["not", "much", "but", "somewhat", "slightly"].contains(&it.as_str())
            });
            if let Some(measure) = measure
                && self.measure.get_or_insert(measure.clone()) != measure
            {
                return Err(span.error("An earlier clue compares something else. Only one order can be worked out from comparisons alone."));
            }
            return Ok(meant);
        }
        if comparison.noun.as_ref().is_some_and(|noun| {
            noun.len() > 2
                && !scale.words.contains(noun)
                && !is_measure_word(noun)
                && !is_measure_word(&format!("{noun}e"))
        }) {
            let list = quoted(&self.cast.puzzle.lists[reading.order.list].name);
            self.cast.note(span, format!("This is taken to compare {list}."));
        }
        Ok(meant)
    }

    /// In the puzzle language, "before" and "left of" go by the order typed, whatever the list is of.
    fn direction(&self, way: Way, order: &Order, comparison: &Comparison) -> Option<bool> {
        let scale = self.scale(order);
        let goes_by_list = (!self.cast.is_printed() || comparison.list.is_some())
            && scale.kind != Kind::RowFromRight;
        let is_timed = matches!(&comparison.gap, Gap::Amount { text, .. } if scale.size_of(text).is_some_and(|it| it.1));
        match (way.quality, scale.kind) {
            (SIDE | TIME, _) if goes_by_list => Some(way.is_more),
            (TIME, Kind::Amounts) if is_timed => Some(way.is_more),
            (LEVEL, Kind::Amounts) if scale.words.iter().any(|word| word == "depth") => None,
            // In golf the lowest score leads.
            (LEAD, Kind::Scores)
                if !scale.words.iter().any(|word| word == "point" || word == "vot") =>
            {
                None
            }
            _ => way.is_later_in(scale.kind),
        }
    }

    /// Higher where more of the clause's words point to the list. Nothing if they point elsewhere.
    fn merit(&self, order: &Order, comparison: &Comparison, cues: &[String]) -> Option<[usize; 4]> {
        let scale = self.scale(order);
        let has_noun = comparison.noun.as_ref().is_some_and(|noun| scale.words.contains(noun));
        let names_list =
            |noun: &String| {
                self.cast.puzzle.lists.iter().any(|list| {
                    tokens_of(&list.name, 1).last().is_some_and(|word| word.stem == *noun)
                })
            };
        let is_counted_noun =
            comparison.way.is_some_and(|way| way.quality == AMOUNT) && comparison.gap == Gap::Any;
        if !has_noun
            && is_counted_noun
            && comparison.list.is_none()
            && comparison.noun.as_ref().is_some_and(names_list)
        {
            return None;
        }
        // "A lower time" is not a lower place.
        let is_place = self.cast.style.row.as_ref().is_some_and(|row| {
            row.0 == self.cast.puzzle.lists[order.list].name && !matches!(row.1, Kind::By(_))
        });
        if is_place
            && comparison.noun.as_ref().is_some_and(|noun| {
                noun.len() > 2
                    && !is_place_noun(noun)
                    && !["down", "along"].contains(&noun.as_str())
            })
        {
            return None;
        }
        let quality = comparison.way.map(|way| way.quality);
        let is_of_money = |noun: &String| {
            noun.len() < 4
                || has_noun
                || is_measure_word(noun)
                || ["money", "each"].contains(&noun.as_str())
        };
        if is_place && quality == Some(LEVEL) && cues.iter().any(|cue| cue == "tim")
            || scale.kind == Kind::Money
                && quality == Some(AMOUNT)
                && comparison.noun.as_ref().is_some_and(|noun| !is_of_money(noun))
        {
            return None;
        }
        let has_unit = self.distance(order, &comparison.gap)?.1;
        let nearness = if self.cast.is_printed() {
            usize::from(
                comparison.way.is_none_or(|way| way.quality == TIME)
                    && scale.kind.is_sequence()
                    && (comparison.way.is_none() || scale.kind == Kind::Dates),
            )
        } else {
            2 - order.remoteness()
        };
        let is_cue = |cue: &String| {
            scale.words.iter().any(|word| word.strip_suffix("ing").unwrap_or(word) == cue)
        };
        let is_of_kind = kind_named(cues) == Some(scale.kind)
            || scale.kind == Kind::Durations && comparison.noun.as_deref() == Some("tim");
        let has_cue = self.cast.is_printed() && (cues.iter().any(is_cue) || is_of_kind);
        Some([has_unit.into(), has_noun.into(), nearness, has_cue.into()])
    }

    /// In the list's own sizes, and whether the amount's words name the list.
    fn distance(&self, order: &Order, gap: &Gap) -> Option<(i64, bool)> {
        let Gap::Amount { text, or_more } = gap else { return Some((0, false)) };
        let scale = self.scale(order);
        let occurs = |size: i64| {
            size > 0
                && (*or_more
                    || scale.sizes.iter().any(|it| scale.sizes.contains(&it.saturating_add(size))))
        };
        scale.size_of(text).filter(|&(size, _)| occurs(size))
    }

    fn comparison_claim(&self, reading: &Reading, gap: &Gap, span: TextSpan) -> Read<Claim> {
        let Reading { order, is_later } = *reading;
        let pair = [order.standings[0], order.standings[1]];
        let sizes = &self.scale(order).sizes;
        let (least, or_more) = match *gap {
            Gap::Any => (1, true),
            Gap::Steps { count, or_more } => (count as i64, or_more),
            Gap::Amount { or_more, .. } => {
                (self.distance(order, gap).map_or(0, |it| it.0), or_more)
            }
        };
        let size =
            |at: usize| if matches!(gap, Gap::Amount { .. }) { sizes[at] } else { at as i64 };
        let partners = |own: usize| {
            let fits = |&other: &usize| {
                let lead = size(own) - size(other);
                let lead =
                    is_later.map_or(lead.abs(), |is_later| if is_later { lead } else { -lead });
                lead == least || or_more && lead > least
            };
            (0..sizes.len()).filter(fits).collect()
        };
        // The search and the proofs are at their best with the plain relations.
        let everywhere = Values::below(sizes.len());
        let is_it = |relation: &Relation| {
            (0..sizes.len())
                .all(|at| partners(at) == relation.partners(Values::only(at)) & everywhere)
        };
        let (all, tight) = (Relation::Before, Relation::JustBefore);
        let plain = match is_later {
            Some(false) => {
                if or_more {
                    all
                } else {
                    tight
                }
            }
            Some(true) => if or_more { all } else { tight }.reversed(),
            None => Relation::NextTo,
        };
        if is_it(&plain) {
            self.related(pair, order.list, plain, span)
        } else {
            self.paired(pair, order.list, &partners, span)
        }
    }

    fn comparison_in_words(&self, reading: &Reading, gap: &Gap, other: NameId) -> String {
        let scale = self.scale(reading.order);
        let more = Way { quality: AMOUNT, is_more: true };
        let is_printed = self.cast.is_printed();
        let way = reading.is_later.map_or("away from".to_owned(), |is_more| {
            let quality = match scale.kind {
                Kind::By(quality) => quality,
                Kind::Row if is_printed => SIDE,
                Kind::Floors if is_printed => LEVEL,
                Kind::Ages if is_printed => AGE,
                kind if is_printed && more.is_later_in(kind) == Some(true) => AMOUNT,
                _ => TIME,
            };
            Way { quality, is_more }.as_comparison()
        });
        let at_least = |or_more: bool| if or_more { "at least " } else { "" };
        let words = match gap {
            Gap::Any => way,
            Gap::Steps { count: 1, or_more: false } if reading.is_later.is_none() => {
                "next to".to_owned()
            }
            Gap::Steps { count: 1, or_more: false } => format!("just {way}"),
            Gap::Steps { count, or_more } => format!("{}{count} steps {way}", at_least(*or_more)),
            Gap::Amount { text, or_more } => {
                let is_known = |word: &str| {
                    is_measure_word(word)
                        || tokens_of(word, 1).iter().all(|it| scale.words.contains(&it.stem))
                };
                let known =
                    text.split(' ').enumerate().filter(|&(at, word)| at == 0 || is_known(word));
                format!(
                    "{}{} {way}",
                    at_least(*or_more),
                    Vec::from_iter(known.map(|it| it.1)).join(" ")
                )
            }
        };
        format!("{words} {}{}", self.called(other), self.in_list(reading.order.list))
    }

    pub(super) fn between(
        &mut self,
        topic: Topic,
        ends: [NameId; 2],
        is_tight: bool,
        named: Option<usize>,
        span: TextSpan,
    ) -> Read<Meant> {
        let Order { list, standings } =
            self.only_order(&[topic.name, ends[0], ends[1]], named, span)?;
        if !is_tight && self.cast.is_printed() && self.cast.puzzle.lists[list].items.len() > 3 {
            self.cast.note(span, "“Between” is taken to allow others in between too. For neighbours, write “directly between”.".to_owned());
        }
        let relation = if is_tight { Relation::JustBefore } else { Relation::Before };
        let before = |first: usize, second: usize| {
            self.related([standings[first], standings[second]], list, relation, span)
        };
        let inside = |low, high| Read::Ok(Claim::all(vec![before(low, 0)?, before(0, high)?]));
        let [first, second] = ends.map(|it| self.called(it));
        let words = format!(
            "{}between {first} and {second}{}",
            if is_tight { "just " } else { "" },
            self.in_list(list)
        );
        Ok(Meant {
            claim: Claim::any(vec![inside(1, 2)?, inside(2, 1)?]),
            words: topic.being(&words),
            is_simple: false,
        })
    }
}
