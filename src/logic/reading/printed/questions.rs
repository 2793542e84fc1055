//! What a puzzle asks, and any fact that it gives in the asking.

use crate::logic::error::Read;
use crate::logic::reading::text::cursor::{Cursor, contains};
use crate::logic::reading::text::tokens::{Token, span_of};

const REQUESTS: &str = "find|determine|work out|figure out|identify|deduce|prove|show that|explain";
const ASKING: &str = "who|whose|whom|which|what|where|how|can you|could you";
const CONDITIONS: &str = "if|given that|assuming that|assuming|supposing that|supposing|knowing that|knowing|provided that|given only|given exactly|when only|when exactly|when just";
/// No question has these unless it also tells something.
const TELLING: &str =
    "only one|exactly|just one|at least|at most|, who is not|, which is not|, who does not";

pub fn is_question(words: &[Token]) -> bool {
    words.last().is_some_and(|last| last.is("?") && last.quotation.is_none())
        || Cursor::new(words).sees(REQUESTS)
}

/// Whether what follows is likely to be answers to choose from.
pub fn offers_choices(words: &[Token]) -> bool {
    contains(words, "of the following|which statement|which option|of these statements")
}

/// "If only one is lying, who did it?" gives a fact, and then asks.
pub fn split(words: &[Token]) -> Read<(&[Token], &[Token])> {
    let (given, question) =
        given_first(words).or_else(|| given_last(words)).unwrap_or((&[], words));
    if contains(question, TELLING) {
        return Err(span_of(question)
            .error("This question seems to hold a clue. Give the clue a sentence of its own."));
    }
    Ok((given, question))
}

fn given_first(words: &[Token]) -> Option<(&[Token], &[Token])> {
    let mut start = Cursor::new(words);
    start.eat("so ,|so|now ,|now|but|and");
    (!start.sees(ASKING) && !start.sees(REQUESTS)).then_some(())?;
    let is_given = start.eat(CONDITIONS);
    let after_break = |mut at: Cursor<'_>| {
        let has_break = at.eat(", so|, then|,|;|-|so");
        (has_break && at.sees(ASKING)).then_some(at.rest.len())
    };
    let unbroken = || {
        start
            .onwards()
            .filter(|at| is_given && at.sees(ASKING))
            .last()
            .map(|at| (at, at.rest.len()))
    };
    let (end, length) =
        start.onwards().find_map(|at| Some((at, after_break(at)?))).or_else(unbroken)?;
    let given = end.since(start);
    let is_lead_in = contains(given, "clues|information|this|above|you") || given.len() < 3;
    (!is_lead_in).then_some((given, &words[words.len() - length..]))
}

fn given_last(words: &[Token]) -> Option<(&[Token], &[Token])> {
    let whole = Cursor::new(words);
    whole.onwards().skip(2).find_map(|here| {
        let mut given = here;
        let is_whether =
            here.since(whole).last().is_some_and(|it| it.is_any("tell determine out know say"));
        (!is_whether && given.eat_after_comma(CONDITIONS)).then_some(())?;
        // The "only" of "given only one lies" is the fact's own.
        let keeps_last = given.since(here).last().is_some_and(|it| it.is_any("only exactly just"));
        let given = &words[words.len() - given.rest.len() - usize::from(keeps_last)..];
        (!contains(given, "clues|information")).then_some((given, here.since(whole)))
    })
}
