//! A place among a line's tokens.

use super::numbers::cardinal;
use super::spelling::{nearest, quoted};
use super::tokens::{Token, span_of};
use crate::logic::error::{LogicError, TextSpan};

pub type Read<T> = Result<T, LogicError>;

/// Copying one is how the reader looks ahead. A phrase is keywords with spaces between them.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub rest: &'a [Token],
    /// The last token taken, which is what an error points to when nothing is left.
    pub last: TextSpan,
}

impl<'a> Cursor<'a> {
    pub fn new(tokens: &'a [Token]) -> Self {
        Self { rest: tokens, last: span_of(tokens) }
    }

    pub fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn here(&self) -> TextSpan {
        self.rest.first().map_or(self.last, |token| token.span)
    }

    pub fn take(&mut self, count: usize) -> &'a [Token] {
        let (taken, rest) = self.rest.split_at(count);
        self.rest = rest;
        self.last = taken.last().map_or(self.last, |token| token.span);
        taken
    }

    pub fn skipping(mut self, count: usize) -> Self {
        self.take(count);
        self
    }

    pub fn sees(&self, phrase: &str) -> bool {
        let mut tokens = self.rest.iter();
        phrase.split(' ').all(|word| tokens.next().is_some_and(|token| token.is(word)))
    }

    pub fn sees_any(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.sees(phrase))
    }

    pub fn eat(&mut self, phrase: &str) -> bool {
        let is_there = self.sees(phrase);
        if is_there {
            self.take(phrase.split(' ').count());
        }
        is_there
    }

    pub fn eat_any(&mut self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.eat(phrase))
    }

    /// Takes a comma too, if one comes first.
    pub fn eat_after_comma(&mut self, phrases: &[&str]) -> bool {
        self.attempt(|ahead| {
            ahead.eat(",");
            ahead.eat_any(phrases).then_some(())
        })
        .is_some()
    }

    /// Moves on only if the reading succeeds.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    pub fn number(&mut self) -> Option<usize> {
        let (number, length) = cardinal(self.rest)?;
        self.take(length);
        Some(number)
    }

    pub fn expect_number(&mut self) -> Read<usize> {
        self.number().ok_or_else(|| self.expected("a number", &[]))
    }

    pub fn expect_end(&self) -> Read<()> {
        if self.is_done() { Ok(()) } else { Err(self.expected("the end of the line", &[])) }
    }

    /// Suggests the nearest of `words` in place of the one that is there.
    pub fn expected(&self, what: &str, words: &[&str]) -> LogicError {
        let Some(found) = self.rest.first() else {
            return self.last.error(format!("After this there should be {what}."));
        };
        let error = found.span.error(format!("Expected {what}, not {}.", quoted(&found.exact)));
        match nearest(&found.key, words.iter().copied()).filter(|word| !found.is(word)) {
            Some(word) => error.suggesting(word),
            None => error,
        }
    }
}
