//! Any line with a colon reads as a list. These checks catch the lines that were not meant as one.

use super::Cast;
use crate::logic::error::Read;
use crate::logic::reading::outline::{Form, Sentence};
use crate::logic::reading::text::spelling::{nearest, quoted, slips};
use crate::logic::reading::text::tokens::{Token, occurrences, span_of, text_of};

impl Cast {
    pub(super) fn question_list(
        &mut self,
        title: &[Token],
        line: &Sentence,
        all: &[Sentence],
    ) -> Read<()> {
        let bare = &title[usize::from(title.len() > 1 && title[0].is_article())..];
        let is_script = is_someone_speaking(bare, all);
        if !is_script && is_used(bare, all) {
            return Ok(());
        }
        let (span, text, body) = (span_of(title), text_of(title), line.body().rest);
        let mut unused = format!("{} starts a list that nothing uses.", quoted(&text));
        let has = |words| body.iter().any(|token| token.is_any(words));
        let last = &title[title.len() - 1];
        let keywords = if title.len() == 1 { "Fact Ask Verbs" } else { "says said" };
        let keyword =
            nearest(&last.key, keywords.split(' ')).filter(|it| slips(&last.key, it) == 1);
        if is_script && body.len() > 1 && !has(", to") {
            return Err(span.error(unused).suggesting(&format!("{text} says")));
        } else if is_script {
            unused += &format!(" For a statement, write “{text} says:”.");
        } else if let Some(keyword) = keyword {
            return Err(last.span.error(unused).suggesting(keyword));
        } else if body.len() > 2 && !has(", to -") || has("is am are ;") {
            let advice = "A statement starts like “Ann says:”, and a clue starts “Fact:”.";
            return Err(span.error(format!("{unused} {advice}")));
        }
        self.note(span, unused);
        Ok(())
    }

    /// A name that looks like several, or like part of one, and that no clue uses.
    pub(super) fn question_item(&mut self, item: &[Token], all: &[Sentence]) {
        let is_odd = match item {
            [only] => only.is_sign() || only.key.len() == 3 && only.key.starts_with("00"),
            [_, inner @ .., _] => {
                inner.iter().any(|word| word.is_any("and or to")) || item.iter().all(Token::is_sign)
            }
            [] => false,
        };
        if is_odd && !is_used(item, all) {
            let advice = "Write out every item, with a comma between items and nowhere else.";
            self.note(
                item[0].span,
                format!("{} is taken as one item. {advice}", quoted(&text_of(item))),
            );
        }
    }
}

fn is_used(words: &[Token], all: &[Sentence]) -> bool {
    all.iter().any(|line| line.form != Form::List && occurrences(words, &line.tokens) > 0)
}

/// "Bob: Ann lies", as in a play: the title is someone, and nothing uses it as a list.
fn is_someone_speaking(title: &[Token], all: &[Sentence]) -> bool {
    let is_title = |words: &[Token]| words.len() == title.len() && occurrences(title, words) > 0;
    let is_someone = all.iter().any(|line| match line.form {
        Form::List => line.body().rest.split(|token| token.is_any(", and")).any(is_title),
        form => form == Form::Speech && is_title(line.head()),
    });
    let uses_as_list = |line: &Sentence| {
        let words = &line.tokens;
        let follows_of = |at: usize| {
            let mut before = words[..at].iter().rev().skip_while(|word| word.is("the"));
            before.next().is_some_and(|word| word.is("of"))
        };
        let is_named = |&at: &usize| words.get(at..at + title.len()).is_some_and(is_title);
        (0..words.len())
            .filter(is_named)
            .any(|at| matches!(line.form, Form::Each | Form::Ask) || follows_of(at))
    };
    is_someone && !all.iter().any(uses_as_list)
}
