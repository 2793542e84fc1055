//! What a clause says of its subject: the words after the verb.

use super::Reader;
use super::claims::is_boundary;
use super::cursor::{Cursor, Read};
use super::mentions::Mention;
use super::subjects::Subject;
use crate::logic::claim::Claim;
use crate::logic::values::Relation;

pub enum Predicate {
    OneOf(Vec<Mention>),
    NoneOf(Vec<Mention>),
    Truth(bool),
    Placed(Relation, Mention),
    Between { ends: [Mention; 2], is_tight: bool },
    End { is_last: bool },
    Odd(bool),
    WouldSay(Claim),
}

const FIRST_WORDS: [&str; 13] = [
    "true", "false", "truthful", "lying", "before", "after", "next", "between", "just", "odd",
    "even", "not", "one",
];

/// "tells the truth", "lied", "never lies" and the like.
pub fn honesty(at: &mut Cursor) -> Option<bool> {
    at.attempt(|at| {
        if at.eat_any(&["does not lie", "do not lie", "did not lie"]) {
            return Some(true);
        }
        let is_never = !at.eat("always") && at.eat("never");
        let is_honest = at.eat_any(&["tells the truth", "tell the truth", "told the truth"]);
        (is_honest || at.eat_any(&["lies", "lie", "lied"])).then_some(is_honest != is_never)
    })
}

impl Reader {
    pub(super) fn predicate(&mut self, subjects: &[Subject], at: &mut Cursor) -> Read<Predicate> {
        let mut after_keywords = *at;
        let keyword = self.keyword_predicate(&mut after_keywords);
        let mut after_name = *at;
        // A declared name, such as "odd", comes before a keyword wherever it makes sense.
        if self.after_name(*at).is_some_and(is_boundary) {
            let name = self.expect_name(&mut after_name)?.name;
            let suits = |subject: &Subject| matches!(subject, Subject::Name(own) if self.can_be(own.name, name));
            if !matches!(keyword, Ok(Some(_))) || subjects.iter().all(suits) {
                return Ok(Predicate::OneOf(self.alternatives(at, &["or"])?));
            }
        }
        if let Some(predicate) = keyword? {
            *at = after_keywords;
            return Ok(predicate);
        }
        if !self.sees_name(*at) {
            at.eat_any(&["in", "on", "at", "the same as", "with", "either"]);
        }
        if !self.sees_name(*at) {
            return Err(self.unknown_name(
                *at,
                "a name, or a word such as “true” or “before”",
                &FIRST_WORDS,
            ));
        }
        Ok(Predicate::OneOf(self.alternatives(at, &["or"])?))
    }

    fn keyword_predicate(&mut self, at: &mut Cursor) -> Read<Option<Predicate>> {
        if at.eat("one of") {
            let start = at.here();
            let list = at.attempt(|at| self.list(at).filter(|_| is_boundary(*at)));
            let Some(list) = list else {
                return Ok(Some(Predicate::OneOf(
                    self.alternatives(at, &[", or", ", and", ",", "or", "and"])?,
                )));
            };
            let mention = |&name| Mention { name, span: start.through(at.last) };
            return Ok(Some(Predicate::OneOf(
                self.puzzle.lists[list].items.iter().map(mention).collect(),
            )));
        }
        if at.eat("neither") {
            return Ok(Some(Predicate::NoneOf(self.alternatives(at, &[", nor", ",", "nor"])?)));
        }
        for (words, predicate) in [
            (&["true", "truthful", "telling the truth"][..], Predicate::Truth(true)),
            (&["false", "lying"], Predicate::Truth(false)),
            (&["first"], Predicate::End { is_last: false }),
            (&["last"], Predicate::End { is_last: true }),
            (&["odd"], Predicate::Odd(true)),
            (&["even"], Predicate::Odd(false)),
        ] {
            if at.eat_any(words) {
                return Ok(Some(predicate));
            }
        }
        self.position(at)
    }

    fn position(&mut self, at: &mut Cursor) -> Read<Option<Predicate>> {
        let is_tight = at.eat_any(&["just", "immediately", "directly"]);
        let relation = if at.eat("between") {
            let first = self.expect_name(at)?;
            if !at.eat("and") {
                return Err(at.expected("“and”", &["and"]));
            }
            return Ok(Some(Predicate::Between { ends: [first, self.expect_name(at)?], is_tight }));
        } else if at.eat_any(&["before", "left of", "to the left of"]) {
            if is_tight { Relation::JustBefore } else { Relation::Before }
        } else if at.eat_any(&["after", "right of", "to the right of"]) {
            if is_tight { Relation::JustAfter } else { Relation::After }
        } else if at.eat_any(&["next to", "beside", "adjacent to"]) {
            Relation::NextTo
        } else if is_tight {
            return Err(
                at.expected("“before”, “after” or “between”", &["before", "after", "between"])
            );
        } else if at.eat("next") {
            return Err(at.expected("“to”", &["to"]));
        } else {
            return Ok(None);
        };
        Ok(Some(Predicate::Placed(relation, self.expect_name(at)?)))
    }

    /// Names with joiners between them. A name that starts a clause of its own is left for it.
    fn alternatives(&mut self, at: &mut Cursor, joiners: &[&str]) -> Read<Vec<Mention>> {
        let mut names = vec![self.expect_name(at)?];
        loop {
            let mut next = *at;
            let is_bare_comma = next.sees(",") && !is_boundary(next.skipping(1));
            if !next.eat_any(joiners) {
                return Ok(names);
            }
            match self.after_name(next) {
                Some(after)
                    if is_boundary(after)
                        && (is_bare_comma || !self.starts_plural_clause(next)) => {}
                None if is_bare_comma && next.rest.get(1).is_none_or(|word| word.is(",")) => {}
                _ => return Ok(names),
            }
            *at = next;
            names.push(self.expect_name(at)?);
        }
    }

    /// As Bob does in "today is one of Mon, Tue and Bob and Cy are lying".
    fn starts_plural_clause(&self, at: Cursor) -> bool {
        let second = self.after_name(at).and_then(|mut after| after.eat("and").then_some(after));
        let verb = second.and_then(|second| self.after_name(second));
        verb.is_some_and(|verb| verb.sees_any(&["are", "were"]))
    }
}
