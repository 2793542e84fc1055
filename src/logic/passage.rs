//! A puzzle's text, in the passages that explanations cite and that a setter can delete.

use serde::Serialize;

use super::english::grammar::{capitalised, numbered};
use super::error::TextSpan;
use super::order::sorted_set;

/// An index into `Source::passages`.
pub type PassageId = usize;

#[derive(Clone, Debug, Default)]
pub struct Source {
    pub lines: Vec<String>,
    pub passages: Vec<Passage>,
    /// The text declares nothing, and its cast was worked out from the prose.
    pub is_printed: bool,
}

/// A line of the puzzle language, or a sentence or numbered clue of a printed puzzle.
#[derive(Clone, Debug)]
pub struct Passage {
    /// It runs on into the following lines, if the sentence does.
    pub span: TextSpan,
    /// How many of those characters are its bullet or its own number.
    pub lead: usize,
    /// What sets a printed puzzle's scene has none, and is taken for granted.
    pub number: Option<usize>,
    pub role: SentenceRole,
    /// The same in the puzzle language.
    pub read_as: Vec<String>,
}

/// What a sentence was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum SentenceRole {
    /// It says who or what the puzzle is about, or by what rules.
    Cast,
    /// No sentence says this, but puzzles of the kind take it for granted.
    Assumed,
    /// A fact, or something that someone says.
    Clue,
    /// What the puzzle asks.
    Question,
    /// It has no bearing on the answer.
    Story,
}

/// Words from the puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LogicQuote {
    /// "Line 3" or "Clue 3"
    pub label: String,
    pub text: String,
}

impl Source {
    /// What a passage is called.
    pub fn noun(&self) -> &'static str {
        if self.is_printed { "clue" } else { "line" }
    }

    /// In order, and each once.
    pub fn numbers(&self, passages: &[PassageId]) -> Vec<usize> {
        let numbers = Vec::from_iter(passages.iter().filter_map(|&id| self.passages[id].number));
        sorted_set(&numbers)
    }

    /// "lines 3 and 4", or nothing if none of them has a number.
    pub fn cited(&self, passages: &[PassageId]) -> String {
        match self.numbers(passages) {
            none if none.is_empty() => String::new(),
            numbers => numbered(self.noun(), &numbers),
        }
    }

    pub fn quote(&self, passage: PassageId, span: TextSpan) -> LogicQuote {
        let text = self.text_at(span).trim().to_owned();
        LogicQuote { label: capitalised(&self.cited(&[passage])), text }
    }

    /// All of a passage, less its bullet.
    pub fn whole_quote(&self, passage: PassageId) -> LogicQuote {
        let Passage { span, lead, .. } = self.passages[passage];
        self.quote(
            passage,
            TextSpan { column: span.column + lead, length: span.length - lead, ..span },
        )
    }

    /// Without control characters, which a terminal would obey. The end of a line is a space.
    pub fn text_at(&self, span: TextSpan) -> String {
        let lines = self.lines[span.line - 1..].iter();
        let characters = lines.flat_map(|line| line.chars().chain([' ']));
        let inside = characters.skip(span.column - 1).take(span.length);
        inside.map(|character| if character.is_control() { ' ' } else { character }).collect()
    }

    /// A printed puzzle's clues keep their own numbers, and those without one come after them.
    pub fn number_the_clues(&mut self) {
        let given = Vec::from_iter(self.passages.iter().filter_map(|it| it.number));
        if !given.is_sorted_by(|a, b| a < b) {
            self.passages.iter_mut().for_each(|it| it.number = None);
        }
        let last = self.passages.iter().filter_map(|it| it.number).max().unwrap_or(0);
        let unnumbered = self
            .passages
            .iter_mut()
            .filter(|it| it.role == SentenceRole::Clue && it.number.is_none());
        unnumbered.zip(last + 1..).for_each(|(passage, number)| passage.number = Some(number));
    }

    /// The text with these passages blanked out, so that the others stay where they are.
    pub fn without(&self, passages: &[PassageId]) -> String {
        let mut lines: Vec<Vec<char>> = self.lines.iter().map(|it| it.chars().collect()).collect();
        for &id in passages {
            let TextSpan { line, column, length } = self.passages[id].span;
            let with_ends =
                lines[line - 1..].iter_mut().flat_map(|it| it.iter_mut().map(Some).chain([None]));
            with_ends.skip(column - 1).take(length).flatten().for_each(|it| *it = ' ');
        }
        Vec::from_iter(lines.iter().map(String::from_iter)).join("\n")
    }
}

/// The words of a wrapped sentence count their columns from its first line. This gives the line
/// that they are really on, and the part of them that is on it.
pub fn on_its_line(lines: &[String], mut span: TextSpan) -> TextSpan {
    let mut width = lines[span.line - 1].chars().count();
    while span.column > width + 1 && span.line < lines.len() {
        span = TextSpan { line: span.line + 1, column: span.column - width - 1, ..span };
        width = lines[span.line - 1].chars().count();
    }
    TextSpan { length: span.length.min((width + 1).saturating_sub(span.column)), ..span }
}
