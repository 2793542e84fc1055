//! A printed puzzle on its way to an outline.

use super::rosters::Roster;
use super::row::{has_ordinal, is_left_to_right};
use crate::logic::error::TextSpan;
use crate::logic::passage::{PassageId, SentenceRole, Source};
use crate::logic::reading::cast::lexicon::Lexicon;
use crate::logic::reading::order::qualities::Way;
use crate::logic::reading::outline::{Form, Leeway, Outline, Sentence, Style};
use crate::logic::reading::text::cursor::{Cursor, contains};
use crate::logic::reading::text::tokens::{Token, implied};
use crate::logic::reading::text::vocabulary::{is_denying, is_number};

/// The passage that has no words, for what puzzles of a kind take for granted.
pub const ASSUMED: PassageId = 0;

/// With one of these, the order or the members of a list tell something.
const TELLING: &str = "respectively|in that order|in this order|in order|not|never|except|neither|the culprit|truth|truthful|lie|lies|lied|lying|liars|honest|next to|side by side|adjacent|consecutive";

pub struct Draft {
    pub source: Source,
    /// The text's own. One that only gave the cast is left without tokens.
    pub sentences: Vec<Sentence>,
    /// For each sentence that a list was taken from, its index and its other words.
    pub remainders: Vec<(usize, Vec<Token>)>,
    pub declarations: Vec<Sentence>,
    pub style: Style,
}

impl Draft {
    /// The sentences that nobody speaks and that ask nothing, each with its index.
    pub fn narration(&self) -> impl Iterator<Item = (usize, &Sentence)> {
        self.sentences
            .iter()
            .enumerate()
            .filter(|(_, it)| matches!(it.form, Form::Prose(_)) && !it.tokens.is_empty())
    }

    /// The sentence has given all that it says to the cast.
    pub fn spend(&mut self, sentence: usize) {
        self.sentences[sentence].tokens.clear();
        self.mark_as_cast(self.sentences[sentence].passage);
    }

    pub fn remainder_of(&self, sentence: usize) -> Option<&[Token]> {
        self.remainders.iter().find(|it| it.0 == sentence).map(|it| &it.1[..])
    }

    /// A sentence that says more than its lists must be read as a clue too.
    pub fn settle_remainders(&mut self, rosters: &[Roster]) {
        let mut names = Self::lexicon_of(rosters);
        let lists = self.declarations.iter().filter(|it| it.form == Form::List);
        lists
            .flat_map(|it| it.body().rest.split(|word| word.is(",")))
            .for_each(|item| names.add(0, item));
        for (sentence, words) in std::mem::take(&mut self.remainders) {
            let is_title = words.len() < 6 && words.last().is_some_and(|last| last.is(":"));
            let has_place = Cursor::new(&words)
                .onwards()
                .any(|mut at| Way::superlative(&mut at).is_some() && !at.sees("friends"))
                || has_ordinal(&words);
            let counts_some = Cursor::new(&words).onwards().any(|mut at| {
                (at.number().is_some_and(|count| count > 1)
                    || at.eat("some|least one|most one|none"))
                    && at.sees("of")
            });
            let names_others = names.all_in(&words).iter().any(|&(at, _)| !is_number(&words[at]));
            match is_title && !contains(&words, "to")
                || !(contains(&words, TELLING)
                    || has_place
                    || counts_some
                    || names_others
                    || words.iter().any(is_denying)
                    || is_left_to_right(&words))
            {
                true => self.spend(sentence),
                false => self.sentences[sentence].form = Form::Prose(Leeway::None),
            }
        }
    }

    pub fn lexicon_of(rosters: &[Roster]) -> Lexicon {
        let mut names = Lexicon::for_prose();
        rosters.iter().flat_map(|it| &it.items).for_each(|item| names.add(0, item));
        names
    }

    pub fn mark_as_cast(&mut self, passage: PassageId) {
        if passage != ASSUMED {
            self.source.passages[passage].role = SentenceRole::Cast;
        }
    }

    pub fn declare_list(&mut self, title: &str, items: &[Vec<Token>], passage: PassageId) {
        let span = self.span_of(passage);
        let mut tokens = implied(title, span);
        let head = tokens.len();
        for (at, item) in items.iter().enumerate() {
            tokens.extend(implied(if at == 0 { ":" } else { "," }, span));
            tokens.extend(item.iter().cloned());
            let first = tokens.len() - item.len();
            tokens[first].is_spaced = true;
        }
        self.declarations.push(Sentence {
            form: Form::List,
            tokens,
            head,
            body: head + 1,
            passage,
        });
        self.mark_as_cast(passage);
    }

    /// A line of the puzzle language that is no list.
    pub fn declare(&mut self, line: &str, passage: PassageId) {
        let tokens = implied(line, self.span_of(passage));
        let is_each = line.starts_with("Each of ");
        let sentence =
            Sentence::new(if is_each { Form::Each } else { Form::Bare }, &tokens, passage);
        self.declarations.push(Sentence { body: 2 * usize::from(is_each), ..sentence });
        self.mark_as_cast(passage);
    }

    pub fn span_of(&self, passage: PassageId) -> TextSpan {
        self.source.passages[passage].span
    }

    pub fn finished(mut self) -> Outline {
        self.sentences.retain(|it| !it.tokens.is_empty());
        self.declarations.append(&mut self.sentences);
        Outline { source: self.source, sentences: self.declarations, style: self.style }
    }
}
