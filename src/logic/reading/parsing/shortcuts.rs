//! Clauses that are turned round, or that borrow words from the clause before them.

use super::Parser;
use super::claims::{eat_aside, is_boundary};
use crate::logic::reading::order::qualities::{TIME, Way};
use crate::logic::reading::syntax::{
    Clause, Comparison, Gap, Joiner, Predicate, Said, Subject, Subjects, Term,
};
use crate::logic::reading::text::cursor::Cursor;

const PLACE_FIRST: &str =
    "at|in|on|to the|next to|beside|between|directly|immediately|exactly to|somewhere|just";
const PLACING: &str = "is are was were lives sits stands sat stood";

impl Parser<'_> {
    /// "At one of the ends is Holly"
    pub(super) fn inverted(self, at: &mut Cursor) -> Option<Said> {
        (self.is_free() && at.sees(PLACE_FIRST)).then_some(())?;
        let words = at.rest;
        let verb = (1..words.len())
            .find(|&at| words[at].is_any(PLACING) && !words[at - 1].is_any("who that which"))?;
        let (mut place, mut subject) = (Cursor::new(&words[..verb]), at.skipping(verb + 1));
        let subjects = Subjects::only(Subject::Term(self.expect_term(&mut subject).ok()?));
        let said = self.said_of(&subjects, &[], &mut place).ok()?;
        *at = self.past_plain_words(subject);
        (place.is_done() && at.is_done()).then_some(said)
    }

    /// What can follow a clause and add to it: "…older than Cy and Dee", "…a dog, not a cat".
    pub(super) fn extended(self, said: Said, at: &mut Cursor) -> Said {
        let Said::Clause(clause) = &said else { return said };
        let with = |predicate, is_denied| {
            Said::Clause(Box::new(Clause { predicate, is_denied, ..(**clause).clone() }))
        };
        let mut object_after = |joiners| {
            at.attempt(|at| {
                let term = at.eat(joiners).then(|| self.term(at))??;
                *at = self.past_plain_words(*at);
                at.is_done().then_some(term)
            })
        };
        let more = match &clause.predicate {
            _ if clause.subjects.members.len() > 1 || !self.cast.is_printed() => None,
            Predicate::Compared(comparison, _) => {
                object_after(if clause.is_denied { "or|nor" } else { "and" }).map(|other| {
                    with(Predicate::Compared(comparison.clone(), other), clause.is_denied)
                })
            }
            Predicate::OneOf(_) if !clause.is_denied => {
                object_after(", not|, and not|, but not|but not|and not")
                    .map(|other| with(Predicate::OneOf(vec![other]), true))
            }
            &Predicate::Between { ends, list, .. }
                if !clause.is_denied && eat_aside(at, "in that order") =>
            {
                let comparison = Comparison {
                    way: Some(Way { quality: TIME, is_more: true }),
                    gap: Gap::Any,
                    list,
                    noun: None,
                };
                Some(with(Predicate::Compared(comparison, ends[0]), false))
            }
            _ => None,
        };
        Said::joined(Joiner::And, [said].into_iter().chain(more).collect())
    }

    /// "…but Bob isn't", "…and so am I", "…and neither is Cy".
    pub(super) fn echo(self, before: &Said, at: &mut Cursor) -> Option<Said> {
        let Said::Clause(clause) = before else { return None };
        let verb = |at: &mut Cursor| at.eat("is|am|are|was|does|did");
        let (term, is_denied): (Term, _) = match at.eat("so|neither|nor") {
            true => (verb(at).then(|| self.name(at))??, clause.is_denied),
            false => (self.name(at).filter(|_| verb(at))?, at.eat("not")),
        };
        at.eat("too|either");
        let subjects = Subjects::only(Subject::Term(term));
        is_boundary(*at)
            .then(|| Said::Clause(Box::new(Clause { subjects, is_denied, ..(**clause).clone() })))
    }
}
