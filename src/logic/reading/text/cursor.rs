//! A place among a line's tokens.

use super::numbers::{cardinal, ordinal};
use super::spelling::{nearest, quoted};
use super::tokens::{Token, span_of};
use crate::logic::english::grammar::end_of_part;
use crate::logic::error::{Fault, Read, TextSpan};

/// Copying one is how the reader looks ahead. A phrase is keywords with spaces between them, and
/// a choice of phrases has bars between them.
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

    /// The tokens taken since `earlier`.
    pub fn since(&self, earlier: Self) -> &'a [Token] {
        &earlier.rest[..earlier.rest.len() - self.rest.len()]
    }

    /// Every place from here on that has a token.
    pub fn onwards(self) -> impl Iterator<Item = Self> {
        (0..self.rest.len()).map(move |count| self.skipping(count))
    }

    pub fn sees(&self, phrases: &str) -> bool {
        { *self }.eat(phrases)
    }

    /// Takes the first of the phrases that is here.
    pub fn eat(&mut self, phrases: &str) -> bool {
        let mut start = 0;
        while start < phrases.len() {
            let end = end_of_part(phrases, start, b'|');
            if let Some(length) = length_of(&phrases.as_bytes()[start..end], self.rest) {
                self.take(length);
                return true;
            }
            start = end + 1;
        }
        false
    }

    /// Takes a comma too, if one comes first.
    pub fn eat_after_comma(&mut self, phrases: &str) -> bool {
        let mut ahead = *self;
        ahead.eat(",");
        let is_there = ahead.eat(phrases);
        if is_there {
            *self = ahead;
        }
        is_there
    }

    /// Takes a word if it is one of `nouns`, which has spaces between them.
    pub fn eat_noun(&mut self, nouns: &str) -> bool {
        self.attempt(|at| at.word().filter(|word| word.is_any(nouns))).is_some()
    }

    pub fn word(&mut self) -> Option<&'a Token> {
        self.rest.first().filter(|token| !token.is_sign()).map(|_| &self.take(1)[0])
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

    pub fn ordinal(&mut self) -> Option<usize> {
        ordinal(self.rest.first()?).inspect(|_| _ = self.take(1))
    }

    pub fn expect_number(&mut self) -> Read<usize> {
        self.number().ok_or_else(|| self.expected("a number", ""))
    }

    pub fn expect_end(&self) -> Read<()> {
        if self.is_done() { Ok(()) } else { Err(self.expected("the end of the line", "")) }
    }

    /// Suggests the nearest of `words` in place of the one that is there.
    pub fn expected(&self, what: &str, words: &str) -> Fault {
        let Some(found) = self.rest.first() else {
            return self.last.error(format!("After this there should be {what}."));
        };
        let error = found.span.error(format!("Expected {what}, not {}.", quoted(&found.exact)));
        match nearest(&found.key, words.split_terminator('|'))
            .filter(|word| !found.is(word) && !found.is("when"))
        {
            Some(word) => error.suggesting(word),
            None => error,
        }
    }
}

/// Whether any of the phrases is among the tokens.
pub fn contains(tokens: &[Token], phrases: &str) -> bool {
    let mut start = 0;
    while start < phrases.len() {
        let end = end_of_part(phrases, start, b'|');
        if (0..tokens.len())
            .any(|at| length_of(&phrases.as_bytes()[start..end], &tokens[at..]).is_some())
        {
            return true;
        }
        start = end + 1;
    }
    false
}

/// How many tokens the phrase takes, if they start with it.
fn length_of(phrase: &[u8], tokens: &[Token]) -> Option<usize> {
    let (mut start, mut count) = (0, 0);
    while start < phrase.len() {
        let key = tokens.get(count)?.key.as_bytes();
        let end = start + key.len();
        let ends_word = end == phrase.len() || end < phrase.len() && phrase[end] == b' ';
        if !ends_word || key.is_empty() || phrase[start] != key[0] || phrase[start..end] != *key {
            return None;
        }
        (start, count) = (end + 1, count + 1);
    }
    Some(count)
}
