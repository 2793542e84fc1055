//! Who and what a puzzle is about: its names, lists and unknowns, and how any two names can meet.

mod declarations;
pub mod lexicon;
mod links;
mod lists;
mod stray_lists;

pub use declarations::split_at_is_one_of;
pub use links::Standing;

use super::order::scale::Scale;
use super::outline::{Form, Outline, Sentence, Style};
use crate::logic::english::verb::Verb;
use crate::logic::error::{Read, TextSpan};
use crate::logic::passage::{PassageId, on_its_line};
use crate::logic::puzzle::{LogicNote, NameId, Puzzle};
use lexicon::Lexicon;

#[derive(Default)]
pub struct Cast {
    /// All of it but the statements and the clues that sentences give.
    pub puzzle: Puzzle,
    pub style: Style,
    pub names: Lexicon,
    pub lists: Lexicon,
    pub verbs: Vec<Verb>,
    /// One for each list that is in order.
    pub scales: Vec<Option<Scale>>,
    pub speakers: Vec<NameId>,
    /// Each name and list's name where it is declared, since a slip may be there.
    pub spellings: Vec<(String, TextSpan)>,
}

/// A sentence that declares nothing, and who speaks it.
pub struct Clue<'a> {
    pub sentence: &'a Sentence,
    pub speaker: Option<NameId>,
}

impl Cast {
    pub fn new(outline: &mut Outline) -> Self {
        let mut cast = Self { style: std::mem::take(&mut outline.style), ..Self::default() };
        cast.puzzle.source = std::mem::take(&mut outline.source);
        if cast.is_printed() {
            cast.names = Lexicon::for_prose();
        }
        cast
    }

    /// Gives the sentences that declare nothing. Each pass needs only what those before it declared.
    pub fn declare<'a>(&mut self, sentences: &'a [Sentence]) -> Read<Vec<Clue<'a>>> {
        for sentence in sentences.iter().filter(|it| it.form == Form::List) {
            self.declare_list(sentence, sentences)?;
        }
        for sentence in sentences.iter().filter(|it| it.form == Form::Verbs) {
            self.declare_verbs(sentence)?;
        }
        let mut others = Vec::new();
        for sentence in sentences {
            match sentence.form {
                Form::List | Form::Verbs => {}
                Form::Each => self.declare_groups(sentence)?,
                Form::Bare if self.declare_unknown(sentence, sentences)? => {}
                _ => others.push(sentence),
            }
        }
        let mut clues = Vec::new();
        for sentence in others {
            let is_spoken = sentence.form == Form::Speech;
            let speaker =
                if is_spoken { Some(self.declare_speaker(sentence.head())?) } else { None };
            clues.push(Clue { sentence, speaker });
        }
        Ok(clues)
    }

    pub fn is_printed(&self) -> bool {
        self.puzzle.source.is_printed
    }

    pub fn name_text(&self, name: NameId) -> &str {
        &self.puzzle.names[name].text
    }

    pub fn note(&mut self, span: TextSpan, text: String) {
        let line = on_its_line(&self.puzzle.source.lines, span).line;
        if !self.puzzle.notes.iter().any(|note| note.text == text && note.line == line) {
            self.puzzle.notes.push(LogicNote { line, text });
        }
    }

    pub fn read_as(&mut self, passage: PassageId, line: String) {
        self.puzzle.source.passages[passage].read_as.push(line);
    }
}
