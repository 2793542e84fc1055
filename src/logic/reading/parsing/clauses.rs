//! A subject, and what is said of it.

use super::Parser;
use super::claims::{is_boundary, would_say};
use super::comparisons::next_to;
use super::subjects::{of_size, quantity};
use super::verbs::{check_link, verb_of};
use crate::logic::error::Read;
use crate::logic::reading::syntax::{
    Amount, Clause, Comparison, Gap, Joiner, Predicate, Said, Subject, Subjects, Term,
};
use crate::logic::reading::text::cursor::Cursor;
use crate::logic::reading::text::tokens::{Token, span_of};
use crate::logic::reading::text::vocabulary::honesty;

impl Parser<'_> {
    pub(super) fn clause(self, at: &mut Cursor) -> Read<Said> {
        let start = *at;
        if let Some(said) = self.there_is(at)?.or(self.roll_call(at)?) {
            return Ok(said);
        }
        if let Some(said) = at.attempt(|at| self.inverted(at)) {
            return Ok(said);
        }
        let subjects = self.subjects(at)?;
        let words = at.since(start);
        let mut parts = Vec::from_iter(self.aside(&subjects, at)?);
        let first = self.said_of(&subjects, words, at)?;
        let first = self.extended(first, at);
        let terms = subjects.terms().unwrap_or_default();
        let is_paired = terms.len() == 2
            && subjects.amount == Amount::ONE
            && at.eat_after_comma("and the other|while the other|the other");
        parts.push(if is_paired { self.one_and_the_other(first, &terms, at)? } else { first });
        // "Ann has the cat and lives in 2"
        while terms.len() == 1
            && let Some(more) = at.attempt(|at| self.continued(&subjects, at))
        {
            parts.push(more);
        }
        // In a grid, "neither Ann nor the doctor" tells that these are two people.
        let is_denied_of_each = subjects.amount == Amount::NONE && subjects.title.is_none();
        if self.is_free() && self.speaker.is_none() && (is_paired || is_denied_of_each) {
            parts.push(Said::Different { terms, is_presumed: true });
        }
        Ok(Said::joined(Joiner::And, parts))
    }

    /// ", who has the cat,"
    fn aside(self, subjects: &Subjects, at: &mut Cursor) -> Read<Option<Said>> {
        let mut ahead = self.past_plain_words(*at);
        if subjects.members.len() > 1 || !ahead.eat(", who|, which|( who|( which") {
            return Ok(None);
        }
        let said = self.deeper(ahead)?.said_of(subjects, &[], &mut ahead)?;
        if !ahead.eat(",|)") {
            return Err(ahead.expected("a comma", ""));
        }
        *at = ahead;
        Ok(Some(said))
    }

    fn continued(self, subjects: &Subjects, at: &mut Cursor) -> Option<Said> {
        at.eat_after_comma("and|but").then_some(())?;
        let mut ahead = *at;
        let is_new_subject = self.term(&mut ahead).is_some()
            || quantity(&mut ahead).is_some()
            || at.sees("it|there|of|only|he|she|they|(|not");
        let starts_verb = self.is_free() || self.starts_verb(*at);
        (starts_verb && !is_new_subject && would_say(&mut { *at }).is_none())
            .then(|| self.said_of(subjects, &[], at).ok())?
    }

    fn one_and_the_other(self, first: Said, terms: &[Term], at: &mut Cursor) -> Read<Said> {
        let Said::Clause(first) = first else {
            return Err(at.last.error("Write this as two clues."));
        };
        at.eat("one");
        let mut second = Clause { is_denied: false, ..(*first).clone() };
        match self.verb(&mut { *at }).is_some() || honesty(&mut { *at }).is_some() || self.is_free()
        {
            true => match self.said_of(&first.subjects, &[], at)? {
                Said::Clause(clause) => second = *clause,
                _ => return Err(at.last.error("Write this as two clues.")),
            },
            false => second.predicate = Predicate::OneOf(vec![self.expect_term(at)?]),
        }
        if matches!(first.predicate, Predicate::WouldSay { .. }) {
            return Err(first.span.error("Write this as two clues."));
        }
        let of = |term: Term, clause: &Clause| {
            Said::Clause(Box::new(Clause {
                subjects: Subjects::only(Subject::Term(term)),
                verb: None,
                ..clause.clone()
            }))
        };
        let way = |one, other| {
            Said::Joined(Joiner::And, vec![of(terms[one], &first), of(terms[other], &second)])
        };
        Ok(Said::Joined(Joiner::Or, vec![way(0, 1), way(1, 0)]))
    }

    /// The verb and all that follows it. `words` are the subject's.
    pub(super) fn said_of(
        self,
        subjects: &Subjects,
        words: &[Token],
        at: &mut Cursor,
    ) -> Read<Said> {
        let start = *at;
        let first = words.first().map_or(start.here(), |word| word.span);
        let clause = |predicate, verb, is_denied, cues, end: Cursor| {
            let span = first.through(end.last);
            Said::Clause(Box::new(Clause {
                subjects: subjects.clone(),
                verb,
                is_denied,
                predicate,
                cues,
                span,
            }))
        };
        if let Some(is_could) = would_say(at) {
            let said = self.reported(at)?;
            return Ok(clause(
                Predicate::WouldSay { said, is_could },
                None,
                false,
                Vec::new(),
                *at,
            ));
        }
        if let Some(truth) = at.attempt(|at| {
            let is_of_all = subjects.members.len() > 1 && at.eat("both|all");
            honesty(at)
                .filter(|_| is_boundary(*at) && (!is_of_all || subjects.amount == Amount::All))
        }) {
            return Ok(clause(Predicate::Truth(truth), None, false, Vec::new(), *at));
        }
        let (mut verb, mut is_denied) = (None, false);
        if !self.is_free() {
            let known = self.verb(at).ok_or_else(|| self.unknown_verb(*at))?;
            (verb, is_denied) = (Some(known.0), known.1);
        }
        let is_several = subjects.members.len() > 1;
        let (mut is_all, mut has_preposition) = (false, false);
        let (predicate, link) = loop {
            let link = at.since(start);
            if let Some(said) = self.mutual(subjects, at)? {
                return Ok(said.denied_if(is_denied));
            }
            if let Some(predicate) = self.predicate(subjects, &mut is_denied, at)? {
                break (predicate, link);
            }
            if is_several && !is_all && at.eat("both|all") {
                is_all = true;
                if at.since(start).last().is_some_and(|word| word.is("both")) {
                    of_size(subjects.clone(), Some(2), first.through(at.last))?;
                }
            } else if self.is_free() && !is_denied && (at.eat("could not") || self.denial(at)) {
                is_denied = true;
            } else if !self.is_free()
                && !has_preposition
                && (at.eat("in|on|at|with") || self.eat_place_noun(at))
            {
                let word = at.since(start).last().filter(|word| word.is_any("in on at"));
                if let Some((verb, word)) =
                    verb.as_mut().filter(|it| it.is_be() && it.tail.is_empty()).zip(word)
                {
                    verb.tail.push(word.key.clone());
                }
                has_preposition = !self.eat_place_noun(&mut { *at });
            } else if !self.skip_plain_word(at) {
                return Err(self.no_predicate(*at));
            }
        };
        let end = *at;
        *at = self.past_plain_words(*at);
        let cues = link
            .iter()
            .rev()
            .take(2)
            .chain(at.since(end).iter().skip_while(|word| !word.is("in")).skip(1).take(1))
            .map(|word| word.stem.clone())
            .collect();
        let mut parts = Vec::new();
        if self.is_free()
            && let Predicate::OneOf(objects) = &predicate
        {
            if link.is_empty()
                && !words.is_empty()
                && objects[0].name().is_some()
                && !words[words.len() - 1].key.contains('\'')
            {
                return Err(start.expected("a verb, such as “is”", ""));
            }
            if objects[0].name().is_some() && !end.since(start).iter().any(|word| word.is("same")) {
                self.check_tie(
                    [words, link, end.since(start), at.since(end)],
                    subjects,
                    objects[0],
                )?;
            }
            verb = verb_of(words, link).filter(|_| !words.is_empty());
            // "Ann has the red car", "the Dane in house 2 drinks tea"
            if !is_denied
                && !is_several
                && objects.len() == 1
                && let Some(third) = self.name(at)
            {
                let link = at.since(end);
                *at = self.past_plain_words(*at);
                check_link(link, &[])?;
                // "prefers tea to milk", "is the oldest doctor"
                let is_rival = objects[0]
                    .name()
                    .zip(third.name())
                    .is_some_and(|(one, other)| self.cast.share_a_list(one, other));
                if is_rival || objects[0].name().is_none() && link.is_empty() {
                    return Err(objects[0].span.through(third.span).error("It is not clear how these two are related. Write each thing that the clue says as a sentence of its own."));
                }
                parts.push(clause(Predicate::OneOf(vec![third]), None, false, Vec::new(), *at));
            }
        }
        let is_not_all = is_all && is_denied;
        parts.insert(
            0,
            clause(predicate, verb, is_denied && !is_not_all, cues, *at).denied_if(is_not_all),
        );
        if is_all && !is_denied && at.eat("or both|or all") {
            parts.push(clause(
                Predicate::OneOf(vec![self.expect_term(at)?]),
                None,
                false,
                Vec::new(),
                *at,
            ));
            return Ok(Said::Joined(Joiner::Or, parts));
        }
        Ok(Said::joined(Joiner::And, parts))
    }

    /// The start of "the house next to Bob".
    fn eat_place_noun(self, at: &mut Cursor) -> bool {
        at.attempt(|at| {
            (at.eat("the")
                && self.is_list_noun(at.word()?, None)
                && self.comparison(&mut { *at }).is_some())
            .then_some(())
        })
        .is_some()
    }

    /// What can only be said of several together: "next to each other", "all different".
    fn mutual(self, subjects: &Subjects, at: &mut Cursor) -> Read<Option<Said>> {
        let terms =
            subjects.terms().filter(|terms| terms.len() > 1 && subjects.amount == Amount::All);
        let Some(terms) = terms.filter(|_| {
            self.cast.names.longest(at.rest).is_none_or(|_| at.sees("1|2|3|4|5|6|7|8|9"))
        }) else {
            return Ok(None);
        };
        let start = *at;
        let closed = |at: &mut Cursor| {
            at.eat("kind|kinds|type|types");
            *at = self.past_plain_words(*at);
            is_boundary(*at).then_some(())
        };
        let are_alike = at.attempt(|at| {
            at.eat("of");
            let are_alike = at.eat("the same|alike");
            at.eat("all");
            let is_counted = at.number().is_none_or(|count| count == terms.len());
            let is_said = are_alike || is_counted && at.eat("different|opposite|distinct|separate");
            closed(at).filter(|()| is_said).map(|()| are_alike)
        });
        let comparison =
            at.attempt(|at| self.apart(at).filter(|_| are_alike.is_none() && closed(at).is_some()));
        let span = terms[0].span.through(at.last);
        let like_first =
            |&other: &Term| Said::clause(terms[0], Predicate::OneOf(vec![other]), span);
        Ok(match (are_alike, comparison, &terms[..]) {
            (Some(true), ..) => {
                Some(Said::joined(Joiner::And, terms[1..].iter().map(like_first).collect()))
            }
            (Some(false), ..) => Some(Said::Different { terms, is_presumed: false }),
            (_, Some(comparison), &[first, second]) => {
                Some(Said::clause(first, Predicate::Compared(comparison, second), span))
            }
            (_, Some(_), _) => {
                return Err(span_of(at.since(start)).error("Say this of two at a time."));
            }
            _ => None,
        })
    }

    /// "There is one house between A and B", "there are two knaves among us".
    fn there_is(self, at: &mut Cursor) -> Read<Option<Said>> {
        let start = *at;
        if self.starts_clause(*at) || !at.eat("there is|there are|there was|there were") {
            return Ok(None);
        }
        let amount = quantity(at).ok_or_else(|| at.expected("an amount, such as “one”", ""))?;
        if let Some(kind) = self.name(at) {
            let group =
                if at.eat("among") { self.group(at)? } else { self.crowd(*at, start.here())? };
            let (subjects, span) = (Subjects { amount, ..group }, span_of(at.since(start)));
            let predicate = Predicate::OneOf(vec![kind]);
            return Ok(Some(Said::Clause(Box::new(Clause {
                subjects,
                verb: None,
                is_denied: false,
                predicate,
                cues: Vec::new(),
                span,
            }))));
        }
        let noun = at
            .attempt(|at| at.word().filter(|word| !word.is("between")))
            .map(|word| word.stem.clone());
        at.eat("in|sitting|standing|living");
        let gap = match amount {
            Amount::Between(least, most)
                if at.eat("between") && (most == least || most == usize::MAX) =>
            {
                Gap::Steps { count: least.saturating_add(1), or_more: most > least }
            }
            _ => {
                return Err(span_of(at.since(start))
                    .error("This should read like “There are two houses between Ann and Bob”."));
            }
        };
        let [first, second] = self.pair(at)?;
        *at = self.past_plain_words(*at);
        let comparison = Comparison { gap, noun, ..next_to() };
        Ok(Some(Said::clause(
            first,
            Predicate::Compared(comparison, second),
            span_of(at.since(start)),
        )))
    }

    /// "The four wines are A, B, C and D", which tells that no two of them are one.
    fn roll_call(self, at: &mut Cursor) -> Read<Option<Said>> {
        let start = at.here();
        let size = at.attempt(|at| {
            let size = at.eat("the").then(|| {
                at.rest.first().filter(|it| !it.starts_with_digit()).and_then(|_| at.number())
            })??;
            at.word()?;
            if !at.sees("are|were|will be") {
                at.word()?;
            }
            (at.eat("are|were|will be") && self.starts_named_group(*at)).then_some(size)
        });
        let Some(size) = size.filter(|_| self.is_free()) else { return Ok(None) };
        let group = self.named_group(at)?;
        *at = self.past_plain_words(*at);
        let terms = of_size(group, Some(size), start.through(at.last))?.terms().unwrap_or_default();
        Ok(Some(Said::Different { terms, is_presumed: false }))
    }
}
