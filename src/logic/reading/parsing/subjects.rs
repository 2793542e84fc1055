//! Who or what a clause is about: one name, one statement, or so many of a group.

use super::Parser;
use super::predicates::truth;
use crate::logic::error::{Read, TextSpan};
use crate::logic::limits::{self, at_most};
use crate::logic::puzzle::NameId;
use crate::logic::reading::syntax::{Amount, Subject, Subjects, Term};
use crate::logic::reading::text::cursor::Cursor;
use crate::logic::reading::text::tokens::{span_of, text_of};
use crate::logic::reading::text::vocabulary::{PERSON_NOUNS, honesty};

const FIRST_WORDS: &str = "exactly|statement|either|neither|none|all|not|if|at least|at most";
const STATEMENTS: &str = "statements|statement|claims|claim";

pub fn quantity(at: &mut Cursor) -> Option<Amount> {
    at.attempt(|at| {
        Some(if at.eat("at least|no fewer than") {
            Amount::Between(at.number()?, usize::MAX)
        } else if at.eat("at most|no more than") {
            Amount::Between(0, at.number()?)
        } else if at.eat("more than") {
            Amount::Between(at.number()?.saturating_add(1), usize::MAX)
        } else if at.eat("fewer than|less than") {
            at.number()?
                .checked_sub(1)
                .map_or(Amount::Between(1, 0), |most| Amount::Between(0, most))
        } else if at.eat("none|no one|no|neither|not one|not a single one|not a single|nobody") {
            Amount::NONE
        } else if at.eat("all|both|each|every one|everyone|everybody") {
            Amount::All
        } else if at.eat("some") {
            Amount::SOME
        } else {
            at.eat("exactly|only|just|precisely|one and only");
            let number = at.number()?;
            Amount::Between(number, number)
        })
    })
}

impl Parser<'_> {
    pub(super) fn subjects(self, at: &mut Cursor) -> Read<Subjects> {
        let start = *at;
        if !self.starts_clause(*at) {
            if self.starts_named_group(*at) {
                return self.named_group(at);
            }
            // "Of Ann and Bob, one…"
            if at.eat("of|among") {
                let group = self.group(at)?;
                *at = self.past_plain_words(*at);
                at.eat(",");
                let amount =
                    quantity(at).ok_or_else(|| at.expected("an amount, such as “one”", ""))?;
                at.eat("of them|of us");
                return Ok(Subjects { amount, ..group });
            }
            if let Some(subjects) = self.counted(at)? {
                return Ok(subjects);
            }
        }
        let is_keyword = !self.starts_clause(*at);
        let member = if is_keyword && at.eat("this statement") {
            Subject::ThisStatement(start.here())
        } else if is_keyword && at.eat("statement") {
            Subject::Statement(at.expect_number()?, at.last)
        } else if let Some(number) = at.attempt(nth_statement) {
            Subject::Statement(number, span_of(at.since(start)))
        } else if at.sees("we|statements|they") && !self.sees_name(*at) {
            return self.group(at);
        } else if let Some(term) = self.term(at) {
            Subject::Term(term)
        } else if at.eat("exactly|at least|at most") {
            return Err(at.expected("a number", ""));
        } else {
            return Err(self.unknown_name(*at, "a claim, such as “Ann is a knight”", FIRST_WORDS));
        };
        Ok(Subjects::only(member))
    }

    /// "exactly two of the people", "no statement", "only one".
    fn counted(self, at: &mut Cursor) -> Read<Option<Subjects>> {
        let start = *at;
        let Some(amount) = quantity(at) else { return Ok(None) };
        if amount == Amount::All {
            at.attempt(Cursor::number);
        }
        let is_group = at.eat("of")
            || at.sees(STATEMENTS)
            || at.sees("the statements")
            || self.cast.list(&mut { *at }).is_some();
        let group = match self.sees_name(start) {
            _ if is_group => self.group(at)?,
            false
                if self.cast.is_printed()
                    && (at.eat_noun(PERSON_NOUNS) || self.starts_verb(*at)) =>
            {
                self.crowd(*at, start.here())?
            }
            false => return Err(at.expected("“of” and a list", "of")),
            true => {
                *at = start;
                return Ok(None);
            }
        };
        let is_pair = start.sees("both") && group.terms().is_some();
        let group = of_size(group, is_pair.then_some(2), span_of(at.since(start)))?;
        Ok(Some(Subjects { amount, ..group }))
    }

    /// A name with a verb after it, which makes it a name even if it looks like a keyword.
    pub(super) fn starts_clause(self, mut at: Cursor) -> bool {
        let is_named = self.cast.names.longest(at.rest).is_some() || at.sees("a|an|the|i");
        is_named && self.name(&mut at).is_some() && self.starts_verb(at)
    }

    /// "Ann and Bob are", "either Ann or Bob is", "neither Ann nor Bob is".
    pub(super) fn starts_named_group(self, mut at: Cursor) -> bool {
        at.eat("both|either|neither");
        if self.term(&mut at).is_none() {
            return false;
        }
        at = self.past_plain_words(at);
        at.eat(", and|, or|, nor|,|and|or|nor") && self.term(&mut at).is_some()
    }

    pub(super) fn named_group(self, at: &mut Cursor) -> Read<Subjects> {
        let start = *at;
        let opening = ["both", "either", "neither"].into_iter().find(|word| at.eat(word));
        let mut members = vec![Subject::Term(self.expect_term(at)?)];
        let mut joiner = None;
        loop {
            let mut next = self.past_plain_words(*at);
            if let Some(word) =
                ["and", "or", "nor"].into_iter().find(|word| next.eat_after_comma(word))
            {
                if *joiner.get_or_insert(word) != word {
                    return Err(next
                        .last
                        .error("This mixes “and” with “or”. Write it as separate parts."));
                }
            } else if !next.eat(",") || joiner.is_some() && quantity(&mut { next }).is_some() {
                break;
            }
            *at = next;
            members.push(Subject::Term(self.expect_term(at)?));
        }
        let amount = match (opening, joiner) {
            (Some("neither"), Some("or" | "nor")) | (None, Some("nor")) => Amount::NONE,
            (Some("either") | None, Some("or")) => Amount::SOME,
            (Some("both") | None, Some("and") | None) => Amount::All,
            _ => {
                let advice = "Write “both … and …”, “either … or …” or “neither … nor …”.";
                return Err(
                    span_of(at.since(start)).error(format!("These words do not pair up. {advice}"))
                );
            }
        };
        Ok(Subjects { members, amount, title: None })
    }

    pub(super) fn group(self, at: &mut Cursor) -> Read<Subjects> {
        let start = *at;
        let every = |but_this, title: &str| Subjects {
            title: Some(title.to_owned()),
            ..Subjects::only(Subject::EveryStatement { but_this })
        };
        if let Some(list) = self.cast.list(at) {
            return Ok(self.members_of(list, span_of(at.since(start))));
        }
        if at.eat("the other statements|other statements") {
            return Ok(every(true, "the other statements"));
        }
        if self.speaker.is_some() && at.eat("the three of us|the two of us|us|we") {
            at.attempt(|at| at.number().filter(|_| self.starts_verb(*at)));
            return self.company(
                at.since(start)
                    .iter()
                    .find_map(|word| Cursor::new(std::slice::from_ref(word)).number()),
                start.here(),
            );
        }
        let mut ahead = *at;
        ahead.eat("the|these|their|those");
        let size = ahead.number();
        let group = if ahead.eat(STATEMENTS) {
            *at = ahead;
            if size.is_none() && { *at }.number().is_some() {
                return statement_numbers(at);
            }
            return Ok(every(false, "the statements"));
        } else if ahead.eat("speakers") {
            self.named(self.cast.speakers.clone(), "the speakers", start.here())
        } else if let Some(list) = self.cast.list(&mut ahead).filter(|_| size.is_some()) {
            self.members_of(list, start.here())
        } else if self.term(&mut { start }).is_some()
            && (size.is_none() || self.starts_named_group(start) || !self.cast.is_printed())
        {
            return self.named_group(at);
        } else if self.cast.is_printed()
            && (ahead.eat("them|they") || ahead.eat_noun(PERSON_NOUNS) || size.is_some())
        {
            let mut crowd = self.crowd(ahead, start.here())?;
            // A speaker is not one of "them".
            if self.speaker.is_some()
                && ahead.since(start).iter().any(|word| word.is_any("them they"))
            {
                crowd
                    .members
                    .retain(|it| !matches!(it, Subject::Term(term) if term.name() == self.speaker));
                crowd.title = None;
            }
            if crowd.members.is_empty() {
                return Err(start.here().error("Say who is meant: name them, or their list."));
            }
            crowd
        } else {
            at.eat("the");
            if at.sees("the") {
                return Err(at
                    .last
                    .through(at.here())
                    .error("This word is doubled.")
                    .suggesting("the"));
            }
            let (error, keyword) = (
                self.cast.unknown_list(*at),
                at.expected("a list or “the statements”", "statements|speakers"),
            );
            return Err(if error.replacement.is_none() && keyword.replacement.is_some() {
                keyword
            } else {
                error
            });
        };
        *at = ahead;
        of_size(group, size, span_of(at.since(start)))
    }

    /// "Them", in a printed puzzle: those who speak if it is about truth, and otherwise the cast.
    pub(super) fn crowd(self, mut verb: Cursor, span: TextSpan) -> Read<Subjects> {
        let is_about_truth = honesty(&mut verb).is_some()
            || self.verb(&mut verb).is_some() && truth(&mut verb).is_some();
        let crowd = self
            .cast
            .puzzle
            .lists
            .iter()
            .position(|list| self.cast.style.crowd.as_ref() == Some(&list.name));
        let has_outsider = |list: usize| {
            self.cast.speakers.iter().any(|it| !self.cast.puzzle.lists[list].items.contains(it))
        };
        match crowd {
            Some(list) if !(is_about_truth && has_outsider(list)) => {
                Ok(self.members_of(list, span))
            }
            _ if is_about_truth => Ok(self.named(self.cast.speakers.clone(), "the speakers", span)),
            _ => Err(span.error("Say who is meant: name them, or their list.")),
        }
    }

    /// "Us" is the speaker's list, or else everyone who speaks.
    fn company(self, size: Option<usize>, span: TextSpan) -> Read<Subjects> {
        let all = &self.cast.puzzle.lists;
        let mut lists = (0..all.len())
            .filter(|&list| self.speaker.is_some_and(|it| all[list].items.contains(&it)));
        let group = match (lists.next(), lists.next()) {
            (None, _) => self.named(self.cast.speakers.clone(), "the speakers", span),
            (Some(list), None) => self.members_of(list, span),
            _ => {
                return Err(
                    span.error("The speaker is in more than one list. Name the one that is meant.")
                );
            }
        };
        of_size(group, size, span)
    }

    pub(super) fn members_of(self, list: usize, span: TextSpan) -> Subjects {
        let list = &self.cast.puzzle.lists[list];
        let article = if list.name.to_ascii_lowercase().starts_with("the ") { "" } else { "the " };
        self.named(list.items.clone(), &format!("{article}{}", list.name), span)
    }

    fn named(self, names: Vec<NameId>, title: &str, span: TextSpan) -> Subjects {
        let members =
            names.into_iter().map(|name| Subject::Term(Term::named(name, span))).collect();
        Subjects { members, amount: Amount::All, title: Some(title.to_owned()) }
    }
}

/// "The three" must be all that there are.
pub fn of_size(group: Subjects, size: Option<usize>, span: TextSpan) -> Read<Subjects> {
    match size.filter(|&size| size != group.members.len()) {
        Some(size) => Err(span.error(format!(
            "This speaks of {size}, and there are {}. Name those who are meant.",
            group.members.len()
        ))),
        None => Ok(group),
    }
}

/// "2 to 4", or "1, 3 and 5".
fn statement_numbers(at: &mut Cursor) -> Read<Subjects> {
    let (whole, mut members) = (*at, Vec::new());
    loop {
        let start = at.here();
        let first = at.expect_number()?;
        let last = if at.eat("to|through|-") { at.expect_number()? } else { first };
        let span = start.through(at.last);
        if last < first {
            return Err(span
                .error("A range counts upwards.")
                .suggesting(&format!("{last} to {first}")));
        }
        at_most(
            limits::STATEMENTS,
            members.len().saturating_add(last - first),
            "statements",
            span,
        )?;
        members.extend((first..=last).map(|number| Subject::Statement(number, span)));
        if !at.eat(", and|,|and") {
            let title = Some(format!("statements {}", text_of(at.since(whole))));
            return Ok(Subjects { members, amount: Amount::All, title });
        }
    }
}

/// "the second statement"
fn nth_statement(at: &mut Cursor) -> Option<usize> {
    at.eat("the");
    at.ordinal().filter(|_| at.eat("statement"))
}
