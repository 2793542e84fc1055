//! Lines such as "people: Ann, Bob" and "places in order: 1 to 5".

use super::cursor::{Cursor, Read};
use super::forms::{Form, Line, items_of, occurrences};
use super::spelling::{nearest, quoted, slips};
use super::tokens::{Token, span_of, tokens_of};
use super::{Reader, at_most};
use crate::logic::limits;
use crate::logic::puzzle::{List, Name, NameId};

impl Reader {
    pub(super) fn declare_lists(&mut self, lines: &[Line]) -> Read<()> {
        for line in lines {
            let Form::List { name } = line.form else { continue };
            at_most(limits::LISTS, self.puzzle.lists.len() + 1, "lists", span_of(name))?;
            let (name, ordered) = without_order(name);
            let text = self.checked_name(name)?;
            if self.lists.exactly(name).is_some() {
                return Err(span_of(name)
                    .error(format!("There is already a list called {}.", quoted(&text))));
            }
            let bare = &name[usize::from(name.len() > 1 && name[0].is_article())..];
            let mut uses = lines.iter().filter(|other| !matches!(other.form, Form::List { .. }));
            if is_someone_speaking(bare, lines) {
                self.question_script(name, line)?;
            } else if !uses.any(|other| occurrences(bare, other.tokens) > 0) {
                self.question_unused(name, line)?;
            }
            let items = match range_of(line.body)? {
                Some(range) => range.map(|number| self.number_name(number)).collect(),
                None => self.named_items(line.body, lines)?,
            };
            self.lists.add(self.puzzle.lists.len(), name);
            self.puzzle.lists.push(List { name: text, items, ordered });
        }
        Ok(())
    }

    /// Any line with a colon reads as a list, so a mistyped "Fact:" would otherwise drop a clue.
    fn question_unused(&mut self, name: &[Token], line: &Line) -> Read<()> {
        let text = quoted(&self.puzzle.text_at(span_of(name)));
        let last = &name[name.len() - 1];
        let keywords: &[&str] =
            if name.len() == 1 { &["Fact", "Ask", "Verbs"] } else { &["says", "said"] };
        let unused = format!("{text} starts a list that nothing uses.");
        if let Some(keyword) = nearest(&last.key, keywords.iter().copied())
            && slips(&last.key, keyword) == 1
        {
            return Err(last.span.error(unused).suggesting(keyword));
        }
        let body = line.body.rest;
        let is_one_phrase =
            body.len() > 2 && !body.iter().any(|token| token.is_any(&[",", "to", "-"]));
        if is_one_phrase || body.iter().any(|token| token.is_any(&["is", "am", "are", ";"])) {
            let advice = "A statement starts like “Ann says:”, and a clue starts “Fact:”.";
            return Err(span_of(name).error(format!("{unused} {advice}")));
        }
        self.note(last.span.line, unused);
        Ok(())
    }

    /// "Bob: Ann lies", as in a play.
    fn question_script(&mut self, name: &[Token], line: &Line) -> Read<()> {
        let (span, body) = (span_of(name), line.body.rest);
        let text = self.puzzle.text_at(span);
        let unused = format!("{} starts a list that nothing uses.", quoted(&text));
        if body.len() > 1 && !body.iter().any(|token| token.is_any(&[",", "to"])) {
            return Err(span.error(unused).suggesting(&format!("{text} says")));
        }
        self.note(span.line, format!("{unused} For a statement, write “{text} says:”."));
        Ok(())
    }

    /// A name that looks like several, or like part of one, and that no clue uses.
    fn question_item(&mut self, item: &[Token], lines: &[Line]) {
        let is_odd = match item {
            [only] => only.is_sign() || only.key.len() == 3 && only.key.starts_with("00"),
            [_, inner @ .., _] => {
                inner.iter().any(|word| word.is_any(&["and", "or", "to"]))
                    || item.iter().all(Token::is_sign)
            }
            [] => false,
        };
        let mut clues = lines.iter().filter(|line| !matches!(line.form, Form::List { .. }));
        if is_odd && !clues.any(|line| occurrences(item, line.tokens) > 0) {
            let text = quoted(&self.puzzle.text_at(span_of(item)));
            let advice = "Write out every item, with a comma between items and nowhere else.";
            self.note(item[0].span.line, format!("{text} is taken as one item. {advice}"));
        }
    }

    fn named_items(&mut self, body: Cursor, lines: &[Line]) -> Read<Vec<NameId>> {
        let mut pieces = items_of(body, "the list’s items")?;
        if let Some(halves) = pieces.last().and_then(|last| as_two_names(last, lines)) {
            pieces.pop();
            pieces.extend(halves);
        }
        let mut items = Vec::new();
        for piece in pieces {
            let span = span_of(piece);
            at_most(limits::LIST_ITEMS, items.len() + 1, "items in a list", span)?;
            let name = self.declare_name(piece)?;
            if items.contains(&name) {
                return Err(
                    span.error(format!("{} is in this list twice.", quoted(self.name_text(name))))
                );
            }
            self.question_item(piece, lines);
            items.push(name);
        }
        Ok(items)
    }

    pub(super) fn declare_name(&mut self, tokens: &[Token]) -> Read<NameId> {
        let text = self.checked_name(tokens)?;
        Ok(self.name_for(tokens, text))
    }

    fn number_name(&mut self, number: usize) -> NameId {
        let text = number.to_string();
        self.name_for(&tokens_of(&text, 1), text)
    }

    fn name_for(&mut self, tokens: &[Token], text: String) -> NameId {
        self.names.exactly(tokens).unwrap_or_else(|| {
            let id = self.puzzle.names.len();
            self.names.add(id, tokens);
            self.puzzle.names.push(Name { text, article: None });
            id
        })
    }

    fn checked_name(&self, tokens: &[Token]) -> Read<String> {
        let span = span_of(tokens);
        at_most(limits::NAME_CHARACTERS, span.length, "characters in a name", span)?;
        Ok(self.puzzle.text_at(span))
    }
}

/// The title is an item of a list, or a speaker, and nothing uses it as a list.
fn is_someone_speaking(title: &[Token], lines: &[Line]) -> bool {
    let is_title = |words: &[Token]| words.len() == title.len() && occurrences(title, words) > 0;
    let is_someone = lines.iter().any(|line| match line.form {
        Form::List { .. } => {
            line.body.rest.split(|token| token.is_any(&[",", "and"])).any(is_title)
        }
        Form::Speech { speaker } => is_title(speaker),
        _ => false,
    });
    let uses_as_list = |line: &Line| {
        let words = line.tokens;
        let follows_of = |at: usize| {
            let mut before = words[..at].iter().rev().skip_while(|word| word.is("the"));
            before.next().is_some_and(|word| word.is("of"))
        };
        let is_named = |&at: &usize| words.get(at..at + title.len()).is_some_and(is_title);
        (0..words.len())
            .filter(is_named)
            .any(|at| matches!(line.form, Form::Each | Form::Ask) || follows_of(at))
    };
    is_someone && !lines.iter().any(uses_as_list)
}

fn without_order(name: &[Token]) -> (&[Token], bool) {
    for ending in ["( in order )", ", in order", "in order"] {
        let start = name.len().saturating_sub(ending.split(' ').count());
        if start > 0 && Cursor::new(&name[start..]).sees(ending) {
            return (&name[..start], true);
        }
    }
    (name, false)
}

fn range_of(mut body: Cursor) -> Read<Option<std::ops::RangeInclusive<usize>>> {
    let span = span_of(body.rest);
    let ends = body.attempt(|body| {
        let first = body.number().filter(|_| body.eat_any(&["to", "through", "-", ". ."]))?;
        Some((first, body.number().filter(|_| body.is_done())?))
    });
    let Some((first, last)) = ends else { return Ok(None) };
    if last < first {
        return Err(span
            .error("A range counts upwards.")
            .suggesting(&format!("{last} to {first}")));
    }
    at_most(limits::LIST_ITEMS, (last - first).saturating_add(1), "items in a list", span)?;
    Ok(Some(first..=last))
}

/// "Bob and Cy" is two names if the clues speak of either alone. "Fish and chips" stays one.
fn as_two_names<'a>(item: &'a [Token], lines: &[Line]) -> Option<[&'a [Token]; 2]> {
    let at = (1..item.len() - 1).find(|&at| item[at].is("and"))?;
    let halves = [&item[..at], &item[at + 1..]];
    if item.len() > 2 * limits::NAME_CHARACTERS {
        return None;
    }
    let apart_from_item = |half, in_lists| {
        let lines = lines.iter().filter(|line| matches!(line.form, Form::List { .. }) == in_lists);
        lines
            .into_iter()
            .any(|line| occurrences(half, line.tokens) > occurrences(item, line.tokens))
    };
    let is_mentioned_alone = |half| apart_from_item(half, false) && !apart_from_item(half, true);
    halves.into_iter().any(is_mentioned_alone).then_some(halves)
}
