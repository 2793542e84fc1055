//! Claims, and the words that join them.

use super::Parser;
use crate::logic::error::{Fault, Read};
use crate::logic::reading::syntax::{Joiner, Said};
use crate::logic::reading::text::cursor::Cursor;
use crate::logic::reading::text::tokens::{implied, span_of, text_of};

const TWO_WAYS: &str = "This could be read in two ways.";
const EQUIVALENCES: &str = "exactly when|if and only if|if , and only if ,|iff|when and only when";
const DENIALS: &str = "it is not true that|it is false that|it is not the case that";
const AVOWALS: &str = "i know that|it is true that|it is the case that|we know that";
const JOINERS: &str = "and|or|then|but|if|exactly|unless";
const WOULD_SAY: &str = "would say|would tell you|would claim";
const COULD_SAY: &str = "could say|could tell you|could claim";

/// Whether a claim, or a part of one, could end here.
pub fn is_boundary(at: Cursor) -> bool {
    at.is_done() || at.sees(JOINERS) || at.sees(")|,|iff|when|only if|nor|while|whereas")
}

/// Whether it is "could", which a spy can do whatever the truth.
pub fn would_say(at: &mut Cursor) -> Option<bool> {
    let is_could = at.eat(COULD_SAY);
    (is_could || at.eat(WOULD_SAY)).then_some(is_could)
}

impl Parser<'_> {
    pub(super) fn whole_claim(self, words: Cursor) -> Read<Said> {
        self.unaided_claim(words).map_err(|error| self.with_both_readings(words, error))
    }

    fn unaided_claim(self, mut at: Cursor) -> Read<Said> {
        let said = self.claim(&mut at)?;
        match at.sees(")") {
            _ if at.is_done() => Ok(said),
            true => Err(at.here().error("This bracket was never opened.")),
            false => Err(self.leftover(at, "the end of the statement")),
        }
    }

    /// Where a joiner could reach near or far, offers the claim bracketed each way.
    fn with_both_readings(self, words: Cursor, error: Fault) -> Fault {
        let tokens = words.rest;
        let joiner = tokens.iter().position(|word| word.span == error.span());
        let Some(joiner) = joiner.filter(|_| error.message.starts_with(TWO_WAYS)) else {
            return error;
        };
        let Some(earlier) = tokens[..joiner].iter().rposition(|word| word.is_any("and or that if"))
        else {
            return error;
        };
        let end = joiner - usize::from(tokens[joiner - 1].is(","));
        let [near, after, before, far] =
            [&tokens[..end], &tokens[joiner..], &tokens[..=earlier], &tokens[earlier + 1..]]
                .map(text_of);
        let readings = [format!("({near}) {after}"), format!("{before} ({far})")];
        let is_readable =
            |text: &String| self.unaided_claim(Cursor::new(&implied(text, error.span()))).is_ok();
        if readings.iter().all(is_readable) {
            span_of(tokens).error(TWO_WAYS).asking(readings)
        } else {
            error
        }
    }

    fn claim(self, at: &mut Cursor) -> Read<Said> {
        let is_keyword = !self.starts_clause(*at);
        if is_keyword && at.eat("if") {
            let condition = self.series(at)?;
            if !at.eat_after_comma("then") && !at.eat(",") {
                return Err(at.expected("“then”", "then"));
            }
            return Ok(Said::Joined(Joiner::IfThen, vec![condition, self.series(at)?]));
        }
        if is_keyword && !self.starts_named_group(*at) && at.eat("either") {
            return self.either(at);
        }
        if is_keyword && at.eat("i know that") {
            return self.each_after_that(at, Joiner::And, "and that|and");
        }
        if at.eat("at least one of the following is true") {
            at.eat(": that|:|, that|,");
            return self.each_after_that(at, Joiner::Or, "or that|or");
        }
        if at.sees("both") && self.starts_clause(at.skipping(1)) {
            at.take(1);
        }
        let first = self.part(at)?;
        let (joiner, is_reversed) = match () {
            () if at.eat_after_comma(EQUIVALENCES) => (Joiner::ExactlyWhen, false),
            () if at.eat_after_comma("only if") => (Joiner::IfThen, false),
            () if at.eat_after_comma("if") => (Joiner::IfThen, true),
            () if at.eat_after_comma("unless") => (Joiner::Or, false),
            () => return self.rest_of_series(first, at),
        };
        let second = self.part(at)?;
        Ok(Said::Joined(
            joiner,
            if is_reversed { vec![second, first] } else { vec![first, second] },
        ))
    }

    fn each_after_that(self, at: &mut Cursor, joiner: Joiner, words: &str) -> Read<Said> {
        let mut parts = vec![self.part(at)?];
        while at.eat_after_comma(words) {
            parts.push(self.part(at)?);
        }
        Ok(Said::joined(joiner, parts))
    }

    fn either(self, at: &mut Cursor) -> Read<Said> {
        let first = self.part(at)?;
        if !{ *at }.eat_after_comma("or") {
            return Err(at.expected("“or”", "or"));
        }
        self.rest_of_series(first, at)
    }

    fn series(self, at: &mut Cursor) -> Read<Said> {
        let first = self.part(at)?;
        self.rest_of_series(first, at)
    }

    /// Parts joined by "and" alone, or by "or" alone.
    fn rest_of_series(self, first: Said, at: &mut Cursor) -> Read<Said> {
        let mut parts = vec![first];
        let is_choice = { *at }.eat_after_comma("or");
        let joiners = if is_choice { "or else|or" } else { "and|but|while|whereas" };
        let says_both = |mut at: Cursor| at.eat_after_comma("or both") && at.is_done();
        while !says_both(*at) && at.eat_after_comma(joiners) {
            let echo = at.attempt(|at| self.echo(parts.last()?, at));
            parts.push(echo.map_or_else(|| self.part(at), Ok)?);
        }
        let joiner = match is_choice {
            true if parts.len() == 2 && eat_aside(at, "but not both") => Joiner::OrButNotBoth,
            true => {
                eat_aside(at, "or both");
                Joiner::Or
            }
            false => Joiner::And,
        };
        Ok(Said::joined(joiner, parts))
    }

    pub(super) fn part(self, at: &mut Cursor) -> Read<Said> {
        let (parser, start) = (self.deeper(*at)?, at.here());
        if parser.starts_clause(*at) {
            return parser.clause(at);
        }
        if at.eat("(") {
            let said = parser.claim(at)?;
            return match at.eat(")") {
                true => Ok(said),
                false if at.is_done() => Err(start.error("This bracket is never closed.")),
                false => Err(parser.leftover(*at, "“)”")),
            };
        }
        if !at.sees("not one|not a single") && at.eat("not") {
            return Ok(parser.part(at)?.denied_if(true));
        }
        let is_denied = at.eat(DENIALS);
        if is_denied || at.eat(AVOWALS) {
            return Ok(parser.part_after_that(at)?.denied_if(is_denied));
        }
        if at.sees("true|false") {
            return Ok(Said::Constant(at.take(1)[0].is("true")));
        }
        if at.sees("if") || at.sees("either") && !parser.starts_named_group(*at) {
            return Err(start.error("Put brackets round the part that starts here."));
        }
        let only = at.attempt(|at| {
            at.eat("only").then_some(())?;
            let kind = parser.term(at)?;
            would_say(at).map(|_| kind)
        });
        match only {
            Some(kind) => Ok(Said::OnlyWouldSay(kind, Box::new(parser.reported(at)?))),
            None => parser.clause(at),
        }
    }

    /// What follows "would say".
    pub(super) fn reported(self, at: &mut Cursor) -> Read<Said> {
        if !self.sees_name(*at) && at.eat("that|:") {
            self.part_after_that(at)
        } else {
            self.part(at)
        }
    }

    /// In English, "that" may reach over a following "and", so the writer has to say.
    fn part_after_that(self, at: &mut Cursor) -> Read<Said> {
        let part = self.part(at)?;
        if at.eat_after_comma("and|or") {
            return Err(at
                .last
                .error(format!("{TWO_WAYS} Use brackets to show how far “that” reaches.")));
        }
        Ok(part)
    }

    /// For words that follow a complete claim.
    fn leftover(self, mut at: Cursor, wanted: &str) -> Fault {
        let has_comma = at.rest.len() > 1 && at.eat(",");
        if at.sees("and|or|exactly when|if|iff|unless") {
            return at.here().error(format!("{TWO_WAYS} Use brackets, as in “(… and …) or …”."));
        }
        if has_comma {
            return at
                .last
                .error("Put “;” between two statements, or “and” between the parts of one.");
        }
        if self.is_free() { self.unread(at) } else { at.expected(wanted, JOINERS) }
    }
}

/// The phrase, with or without a comma before it or brackets round it.
pub fn eat_aside(at: &mut Cursor, phrase: &str) -> bool {
    at.eat_after_comma(phrase) || at.eat(&format!("( {phrase} )"))
}
