//! "just before", "to the left of", "4 years older than", "25 more people than", "next to".

use super::Parser;
use super::claims::is_boundary;
use crate::logic::english::grammar::is_among;
use crate::logic::error::Read;
use crate::logic::reading::order::kinds::{FLOOR_NOUNS, ROW_NOUNS};
use crate::logic::reading::order::measures::{is_measure_word, unit};
use crate::logic::reading::order::qualities::{PREPOSITIONS, Way};
use crate::logic::reading::syntax::{Comparison, Gap, Predicate, Term};
use crate::logic::reading::text::cursor::Cursor;
use crate::logic::reading::text::tokens::text_of;
use crate::logic::reading::text::vocabulary::plain_length;

const TIGHTLY: &str = "just|immediately|directly|immediate|exactly|precisely|straight";
const LOOSELY: &str = "somewhere|anywhere|sometime|some time|somewhat";
const ONE_STEP: Gap = Gap::Steps { count: 1, or_more: false };

pub fn next_to() -> Comparison {
    Comparison { way: None, gap: ONE_STEP, list: None, noun: None }
}

fn tightly(at: &mut Cursor) -> bool {
    !at.sees("exactly when|just beat|just beats|just lost") && at.eat(TIGHTLY)
 || at.sees("right before|right after|right behind|right above|right below|right next|right beside|right between|right in front") && at.eat("right")
}

impl Parser<'_> {
    pub(super) fn position(self, at: &mut Cursor) -> Read<Option<Predicate>> {
        if let Some(mut comparison) = at.attempt(|at| self.comparison(at)) {
            let other = self.expect_term(at)?;
            comparison.list = self.named_order(at);
            return Ok(Some(Predicate::Compared(comparison, other)));
        }
        let mut ahead = *at;
        let is_tight = tightly(&mut ahead);
        ahead.eat(LOOSELY);
        if ahead.eat("between|in between") {
            *at = ahead;
            let ends = self.pair(at)?;
            return Ok(Some(Predicate::Between { ends, is_tight, list: self.named_order(at) }));
        }
        match () {
            () if self.is_free() => Ok(None),
            () if is_tight => {
                Err(ahead.expected("“before”, “after” or “between”", "before|after|between"))
            }
            () if ahead.eat("next") => Err(ahead.expected("“to”", "to")),
            () => Ok(None),
        }
    }

    /// "A and B"
    pub(super) fn pair(self, at: &mut Cursor) -> Read<[Term; 2]> {
        let first = self.expect_term(at)?;
        *at = self.past_plain_words(*at);
        if !at.eat("and") {
            return Err(at.expected("“and”", "and"));
        }
        Ok([first, self.expect_term(at)?])
    }

    /// "in days", which says which order is meant.
    fn named_order(self, at: &mut Cursor) -> Option<usize> {
        let mut ahead = *at;
        loop {
            let list = ahead.attempt(|at| {
                at.eat("in").then(|| self.cast.list(at))?.filter(|_| is_boundary(*at))
            });
            if list.is_some() {
                *at = ahead;
                return list;
            }
            self.skip_plain_word(&mut ahead).then_some(())?;
        }
    }

    /// All of it but the thing that is compared with.
    pub(super) fn comparison(self, at: &mut Cursor) -> Option<Comparison> {
        let mut is_tight = tightly(at);
        at.eat(LOOSELY);
        let amount =
            at.attempt(|at| self.amount(at)).or_else(|| at.attempt(|at| self.single_step(at)));
        is_tight |= tightly(at);
        if at.eat("to the|on the") {
            is_tight |= tightly(at);
        }
        if amount.is_none() && at.eat("next to|beside|adjacent to|next door to") {
            return (!at.sees("last|each other|one another")).then(next_to);
        }
        if amount.is_some() && at.eat("away from|apart from")
            || amount.as_ref().is_some_and(counts_steps) && at.eat("from")
        {
            return Some(Comparison { gap: amount?, ..next_to() });
        }
        let is_preposition = at.sees(PREPOSITIONS);
        let way = Way::comparative(at)?;
        let mut noun = None;
        if !is_preposition {
            for _ in 0..5 {
                if let Some(word) = plain_length(*at, &[]).and_then(|_| at.word()) {
                    noun.get_or_insert(word);
                }
            }
            at.eat("than").then_some(())?;
        }
        let gap = match (amount, &noun) {
            // "25 more people"
            (Some(Gap::Amount { text, or_more }), Some(noun))
                if !text.contains(' ') && !noun.is_any("in on at to") =>
            {
                Gap::Amount { text: format!("{text} {}", noun.key), or_more }
            }
            (Some(amount), _) => amount,
            (None, _) if is_tight => ONE_STEP,
            (None, _) => Gap::Any,
        };
        Some(Comparison {
            way: Some(way),
            gap,
            list: None,
            noun: noun.map(|word| word.stem.clone()),
        })
    }

    /// "the day" in "the day after Bob", and "the house" in "the house to the left of Bob".
    fn single_step(self, at: &mut Cursor) -> Option<Gap> {
        at.eat("the|a").then_some(())?;
        let noun = at.word()?;
        let mut next = *at;
        next.eat("to the|on the");
        let is_place = is_among(&noun.stem, ROW_NOUNS)
            || is_among(&noun.stem, FLOOR_NOUNS)
            || noun.is_any("place position");
        match unit(&noun.key, None) {
            _ if !next.sees(PREPOSITIONS)
                || !is_place && self.cast.names.whole(std::slice::from_ref(noun)).is_some() =>
            {
                None
            }
            Some(_) => Some(Gap::Amount { text: format!("1 {}", noun.key), or_more: false }),
            None => is_place.then_some(ONE_STEP),
        }
    }

    /// "next to each other", "two seats apart".
    pub(super) fn apart(self, at: &mut Cursor) -> Option<Comparison> {
        if let Some(gap) = at.attempt(|at| self.amount(at).filter(|_| at.eat("apart"))) {
            return Some(Comparison { gap, ..next_to() });
        }
        tightly(at);
        let is_beside =
            at.eat("next to|beside|adjacent to|next door to") && at.eat("each other|one another");
        (is_beside
            || at.eat(
                "side by side|adjacent|neighbors|neighbours|neighboring|neighbouring|consecutive",
            ))
        .then(next_to)
    }

    /// "4 years", "$2.50", "at least two seats", "one or more letters".
    fn amount(self, at: &mut Cursor) -> Option<Gap> {
        at.eat("exactly");
        let mut or_more = at.eat("at least");
        let start = *at;
        let count = at.number().filter(|_| at.rest.first().is_none_or(|next| next.is_spaced));
        let mut text = count.map(|count| count.to_string());
        if count.is_none() {
            *at = start;
            at.eat("$");
            let is_single = at.rest.get(1).is_some_and(|word| unit(&word.key, None).is_some())
                && at.eat("a|an");
            if !is_single {
                at.word().filter(|word| word.key.contains(|it: char| it.is_ascii_digit()))?;
                while at.rest.first().is_some_and(|next| !next.is_spaced) {
                    at.take(1);
                }
            }
            text = Some(if is_single { "1".to_owned() } else { text_of(at.since(start)) });
        }
        or_more |= at.eat("or more");
        let mut text = text?;
        let has_steps = self
            .cast
            .scales
            .iter()
            .flatten()
            .any(|scale| scale.words.iter().any(|word| word == "step"));
        if !has_steps && at.eat("steps|step") {
            return Some(Gap::Steps { count: count?, or_more });
        }
        for _ in 0..3 {
            let is_unit = |at: Cursor| {
                at.sees("second|seconds")
                    || plain_length(at, &[]).is_some()
                        && !at.sees(TIGHTLY)
                        && !at.sees("to|on|from|in|prior")
            };
            let is_known = at.rest.first().is_some_and(|word| {
                is_measure_word(&word.key)
                    || self
                        .cast
                        .scales
                        .iter()
                        .flatten()
                        .any(|scale| scale.words.contains(&word.stem))
                    || word.is_any("places place")
            });
            if is_unit(*at)
                && (is_known || self.is_free())
                && let Some(word) = at.word()
            {
                text += &format!(" {}", word.key);
            }
        }
        Some(Gap::Amount { text, or_more })
    }
}

/// "Two seats from Bob" is a distance, while "8 miles from York" may be where someone is from.
fn counts_steps(gap: &Gap) -> bool {
    match gap {
        Gap::Amount { text, .. } => ["seat", "house", "door", "place", "spot", "floor"]
            .iter()
            .any(|noun| text.contains(noun)),
        _ => true,
    }
}
