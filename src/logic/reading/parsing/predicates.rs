//! What a clause says of its subject: the words after the verb.

use super::Parser;
use super::claims::{eat_aside, is_boundary};
use crate::logic::error::Read;
use crate::logic::reading::syntax::{Predicate, Referent, Subjects, Term};
use crate::logic::reading::text::cursor::Cursor;

const AT_AN_END: &str = "one of the ends|one of the two ends|an end|either end|one end";

/// "truthful", "a liar" and the like.
pub fn truth(at: &mut Cursor) -> Option<bool> {
    let is_true = at.eat("true|truthful|telling the truth|honest|a truth - teller|a truth teller");
    (is_true || at.eat("false|lying|a liar|liars|dishonest")).then_some(is_true)
}

impl Parser<'_> {
    /// Nothing if none starts here. "Neither" turns `is_denied` round.
    pub(super) fn predicate(
        self,
        subjects: &Subjects,
        is_denied: &mut bool,
        at: &mut Cursor,
    ) -> Read<Option<Predicate>> {
        let is_verdict = |at: &mut Cursor| {
            at.word()
                .filter(|word| word.is_any("right correct wrong mistaken") && is_boundary(*at))
                .map(|word| word.is_any("right correct"))
        };
        if self.cast.is_printed()
            && !self.cast.speakers.is_empty()
            && self.cast.names.longest(at.rest).is_none()
            && (!self.is_free() || !at.sees("right"))
            && let Some(truth) = at.attempt(is_verdict)
        {
            return Ok(Some(Predicate::Truth(truth)));
        }
        let (mut after_keywords, mut after_name, mut is_neither) = (*at, *at, false);
        let keyword = self.keyword_predicate(&mut is_neither, &mut after_keywords);
        let name =
            if self.is_free() { self.name(&mut after_name) } else { self.term(&mut after_name) };
        // A declared name, such as "odd", comes before a keyword wherever it makes sense.
        let suits = |name| {
            subjects.terms().is_some_and(|terms| {
                terms.iter().all(|own| own.name().is_some_and(|own| self.cast.can_be(own, name)))
            })
        };
        let is_whole = || {
            is_boundary(self.past_plain_words(after_name))
                && after_name.rest.len() <= after_keywords.rest.len()
                || keyword.is_err() && is_boundary(after_name)
        };
        let is_name = name.is_some_and(|term| {
            matches!(keyword, Ok(None))
                || is_whole() && (keyword.is_err() || term.name().is_none_or(suits))
        });
        if !is_name {
            if matches!(keyword, Ok(Some(_))) {
                (*at, *is_denied) = (after_keywords, *is_denied ^ is_neither);
            }
            return keyword;
        }
        let terms =
            self.alternatives(at, if self.is_free() { ", or|or|," } else { "or" }, false)?;
        Ok(Some(self.choice(terms, false, at)))
    }

    fn choice(self, terms: Vec<Term>, is_either: bool, at: &mut Cursor) -> Predicate {
        let homes = Vec::from_iter(
            terms.iter().map(|term| term.name().and_then(|name| self.cast.home_of(name))),
        );
        let mut end = self.past_plain_words(*at);
        if terms.len() == 2 && eat_aside(&mut end, "but not both") {
            *at = end;
            return Predicate::JustOne(terms);
        }
        // In a grid, "either the doctor or the Dane" tells that these are two people.
        let is_exclusive = is_either && self.is_free() && terms.len() == 2 && homes[0] != homes[1];
        if is_exclusive { Predicate::JustOne(terms) } else { Predicate::OneOf(terms) }
    }

    fn keyword_predicate(self, is_neither: &mut bool, at: &mut Cursor) -> Read<Option<Predicate>> {
        if at.eat(AT_AN_END) {
            return Ok(Some(Predicate::AtAnEnd));
        }
        if at.eat("one of") {
            let start = at.here();
            let terms = match at.attempt(|at| self.cast.list(at).filter(|_| is_boundary(*at))) {
                Some(list) => {
                    self.members_of(list, start.through(at.last)).terms().unwrap_or_default()
                }
                None => self.alternatives(at, ", or|, and|,|or|and", true)?,
            };
            return Ok(Some(Predicate::OneOf(terms)));
        }
        if at.eat("either") {
            let terms = self.alternatives(at, ", or|or|,", false)?;
            return Ok(Some(self.choice(terms, true, at)));
        }
        if at.eat("neither") {
            *is_neither = true;
            return Ok(Some(Predicate::OneOf(self.alternatives(at, ", nor|,|nor|or", true)?)));
        }
        let is_same_as = |at: &mut Cursor| {
            (at.eat("the same") && (at.eat("as") || at.word().is_some() && at.eat("as")))
                .then_some(())
        };
        if at.attempt(is_same_as).is_some() {
            return Ok(Some(Predicate::OneOf(self.alternatives(at, "or", false)?)));
        }
        if let Some(truth) = truth(at) {
            return Ok(Some(Predicate::Truth(truth)));
        }
        let is_odd = at.sees("odd|an odd");
        if at.eat("an odd|an even|odd|even") {
            return Ok(Some(Predicate::Odd(is_odd)));
        }
        // "first" may be a name in another list, too.
        let start = *at;
        let place = self
            .cast
            .names
            .longest(at.rest)
            .and_then(|_| at.attempt(|at| self.place(at).filter(|_| is_boundary(*at))));
        if let Some((referent @ (Referent::Nth { .. } | Referent::NthLast(_)), _)) = place {
            return Ok(Some(Predicate::OneOf(vec![Term {
                referent,
                span: start.here(),
                article: None,
            }])));
        }
        *at = start;
        self.position(at)
    }

    /// Names with joiners between them. A name that starts a clause of its own is left for it.
    fn alternatives(
        self,
        at: &mut Cursor,
        joiners: &str,
        may_end_in_comma: bool,
    ) -> Read<Vec<Term>> {
        let mut terms = vec![self.expect_term(at)?];
        let mut complete = (1, *at);
        loop {
            let mut next = self.past_plain_words(*at);
            let is_bare_comma = next.sees(",") && !is_boundary(next.skipping(1));
            if !next.eat(joiners) {
                break;
            }
            let mut after = next;
            match self.expect_term(&mut after) {
                Ok(term)
                    if is_boundary(self.past_plain_words(after))
                        && (is_bare_comma || !self.starts_plural_clause(next)) =>
                {
                    terms.push(term)
                }
                Err(error)
                    if is_bare_comma
                        && may_end_in_comma
                        && next.rest.get(1).is_none_or(|word| word.is(",")) =>
                {
                    return Err(error);
                }
                _ => break,
            }
            *at = after;
            if may_end_in_comma || !is_bare_comma {
                complete = (terms.len(), *at);
            }
        }
        terms.truncate(complete.0);
        *at = complete.1;
        Ok(terms)
    }

    /// As Bob does in "today is one of Mon, Tue and Bob and Cy are lying".
    fn starts_plural_clause(self, mut at: Cursor) -> bool {
        self.name(&mut at).is_some()
            && at.eat("and")
            && self.name(&mut at).is_some()
            && at.sees("are|were")
    }
}
