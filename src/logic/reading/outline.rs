//! A text as sentences of known forms. Declared and printed puzzles both come to this.

use super::order::kinds::Kind;
use super::text::cursor::Cursor;
use super::text::tokens::{Token, span_of};
use crate::logic::error::TextSpan;
use crate::logic::passage::{PassageId, Source};

pub struct Outline {
    pub source: Source,
    pub sentences: Vec<Sentence>,
    pub style: Style,
}

/// What prose has said of a puzzle that no declaration could.
#[derive(Default)]
pub struct Style {
    /// It is a grid or a row, in which any plain verb means "goes with".
    pub has_free_wording: bool,
    /// The list that "them" is, by its name.
    pub crowd: Option<String>,
    /// A list of places that was implied, by its name, and what kind of order it has.
    pub row: Option<(String, Kind)>,
    /// The lists whose items are people, by their names: one of names, and any of jobs and the like.
    pub persons: Vec<String>,
    /// The stems of the words in each list's name, and of each word that leads up to a list.
    pub own_words: Vec<Vec<String>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Its head is the list's name.
    List,
    Each,
    Verbs,
    /// Its head is the speaker.
    Speech,
    Numbered(usize),
    Fact,
    Ask,
    /// It has no keyword: a lone unknown, a rule or a fact.
    Bare,
    /// A sentence of a printed puzzle: a rule, a fact or story.
    Prose(Leeway),
    Question,
}

/// How readily a sentence that is no clue is taken for story.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leeway {
    /// It comes before anyone is named.
    Opening,
    Usual,
    /// It has a number or a bullet.
    None,
}

pub struct Sentence {
    pub form: Form,
    pub tokens: Vec<Token>,
    /// How many tokens the head has, and where the body starts.
    pub head: usize,
    pub body: usize,
    pub passage: PassageId,
}

impl Sentence {
    pub fn new(form: Form, tokens: &[Token], passage: PassageId) -> Self {
        Self { form, tokens: tokens.to_vec(), head: 0, body: 0, passage }
    }

    pub fn speech(speaker: &[Token], words: &[Token], passage: PassageId) -> Self {
        let head = speaker.len();
        Self { form: Form::Speech, tokens: [speaker, words].concat(), head, body: head, passage }
    }

    pub fn head(&self) -> &[Token] {
        &self.tokens[..self.head]
    }

    /// What follows the words that gave the form away.
    pub fn body(&self) -> Cursor<'_> {
        Cursor::new(&self.tokens).skipping(self.body)
    }

    pub fn span(&self) -> TextSpan {
        span_of(&self.tokens)
    }
}
