//! Lines such as "people: Ann, Bob" and "places in order: 1 to 5".

use super::Cast;
use crate::logic::error::Read;
use crate::logic::limits::{self, at_most};
use crate::logic::puzzle::{List, Name, NameId};
use crate::logic::reading::order::qualities::first_of;
use crate::logic::reading::order::scale::Scale;
use crate::logic::reading::outline::{Form, Sentence};
use crate::logic::reading::text::cursor::Cursor;
use crate::logic::reading::text::spelling::{is_slip_for, quoted};
use crate::logic::reading::text::tokens::{
    Token, between_commas, implied, is_in_number, occurrences, span_of, text_of,
};

impl Cast {
    pub(super) fn declare_list(&mut self, line: &Sentence, all: &[Sentence]) -> Read<()> {
        at_most(limits::LISTS, self.puzzle.lists.len() + 1, "lists", span_of(line.head()))?;
        let (title, ordered) = without_order(line.head());
        if let [_, .., before, last] = title
            && before.is("in")
            && is_slip_for(&last.key, "order")
        {
            return Err(last
                .span
                .error("This line should read like “floors in order: 1 to 5”.")
                .suggesting("order"));
        }
        let name = self.spelling(title)?;
        if self.lists.exactly(title).is_some() {
            return Err(
                span_of(title).error(format!("There is already a list called {}.", quoted(&name)))
            );
        }
        if !self.is_printed() {
            self.question_list(title, line, all)?;
        }
        let range = range_of(line.body())?;
        let items: Vec<NameId> = match range.clone() {
            Some(range) => range
                .map(|number| self.declare_name(&implied(&number.to_string(), line.span())))
                .collect::<Read<_>>()?,
            None => self.named_items(line.body(), all)?,
        };
        let texts: Vec<&str> = items.iter().map(|&item| self.name_text(item)).collect();
        let mut scale = ordered.then(|| {
            let measured = Scale::measured(&name, &texts).filter(|scale| scale.sizes.is_sorted());
            measured
                .or_else(|| Scale::by_quality(&name, &texts))
                .unwrap_or_else(|| Scale::plain(&name, items.len()))
        });
        let mut words =
            range.map_or(texts.join(", "), |it| format!("{} to {}", it.start(), it.end()));
        // Or else the stop of "Streeter Inc." would be taken for the line's.
        words.extend(words.ends_with(['.', '!', '?']).then_some(','));
        if let (Some(scale), Some((_, kind))) =
            (&mut scale, self.style.row.as_ref().filter(|row| row.0 == name))
        {
            scale.kind = *kind;
            words.extend(first_of(*kind).map(|first| format!("  # 1 is the {first}")));
        }
        self.read_as(
            line.passage,
            format!("{name}{}: {words}", if ordered { " in order" } else { "" }),
        );
        self.scales.push(scale);
        self.lists.add(self.puzzle.lists.len(), title);
        self.puzzle.lists.push(List { name, items, ordered });
        Ok(())
    }

    fn named_items(&mut self, body: Cursor, all: &[Sentence]) -> Read<Vec<NameId>> {
        let mut pieces = items_of(body, "the list’s items")?;
        if let Some(halves) =
            pieces.last().filter(|_| !self.is_printed()).and_then(|last| as_two_names(last, all))
        {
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
            self.question_item(piece, all);
            items.push(name);
        }
        Ok(items)
    }

    pub(super) fn declare_name(&mut self, tokens: &[Token]) -> Read<NameId> {
        let text = self.spelling(tokens)?;
        Ok(self.names.exactly(tokens).unwrap_or_else(|| {
            let id = self.puzzle.names.len();
            self.names.add(id, tokens);
            self.puzzle.names.push(Name { text, article: None });
            id
        }))
    }

    fn spelling(&mut self, tokens: &[Token]) -> Read<String> {
        let (text, span) = (text_of(tokens), span_of(tokens));
        at_most(limits::NAME_CHARACTERS, text.chars().count(), "characters in a name", span)?;
        self.spellings.push((text.clone(), span));
        Ok(text)
    }
}

/// The pieces between commas. The last may start with "and" or "or".
pub(super) fn items_of<'a>(body: Cursor<'a>, what: &str) -> Read<Vec<&'a [Token]>> {
    let is_stray = |&at: &usize| body.rest[at].is_any(": ;") && !is_in_number(body.rest, at);
    if let Some(sign) = (0..body.rest.len()).find(is_stray).map(|at| &body.rest[at]) {
        let message =
            format!("{} cannot be part of {what}. Put commas between them.", quoted(&sign.exact));
        return Err(sign.span.error(message));
    }
    let mut items = between_commas(body.rest);
    match &mut items[..] {
        [] => return Err(body.here().error(format!("After this there should be {what}."))),
        [_, .., last] if last.len() > 1 && last[0].is_any("and or") => *last = &last[1..],
        _ => {}
    }
    Ok(items)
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
        let first = body.number().filter(|_| body.eat("to|through|-|. ."))?;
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
fn as_two_names<'a>(item: &'a [Token], all: &[Sentence]) -> Option<[&'a [Token]; 2]> {
    let at = (1..item.len() - 1).find(|&at| item[at].is("and"))?;
    let halves = [&item[..at], &item[at + 1..]];
    if item.len() > 2 * limits::NAME_CHARACTERS {
        return None;
    }
    let apart_from_item = |half, in_lists| {
        let mut lines = all.iter().filter(|line| (line.form == Form::List) == in_lists);
        lines.any(|line| occurrences(half, &line.tokens) > occurrences(item, &line.tokens))
    };
    let is_mentioned_alone = |half| apart_from_item(half, false) && !apart_from_item(half, true);
    halves.into_iter().any(is_mentioned_alone).then_some(halves)
}
