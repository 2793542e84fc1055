//! Tells which form each line has, from its keywords alone. Lines may then come in any order.

use super::cursor::{Cursor, Read};
use super::spelling::quoted;
use super::tokens::Token;

#[derive(Clone, Copy)]
pub enum Form<'a> {
    List {
        name: &'a [Token],
    },
    Each,
    /// "The culprit is one of suspects" if it ends in a list's name, and otherwise a bare fact.
    Sentence,
    Verbs,
    Speech {
        speaker: &'a [Token],
    },
    Numbered(usize),
    Quota,
    Whoever,
    /// "Knights tell the truth". It is a sentence until the speakers are known.
    Character,
    Fact,
    Ask,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub form: Form<'a>,
    /// What follows the words that gave the form away.
    pub body: Cursor<'a>,
    pub tokens: &'a [Token],
}

const SAYS: [&str; 3] = ["says", "said", "say"];

/// Nothing for a line that says nothing.
pub fn line_of(mut tokens: &[Token]) -> Read<Option<Line<'_>>> {
    while let [rest @ .., last] = tokens
        && last.is_any(&[".", "!", "?", ";"])
    {
        tokens = rest;
    }
    if let [bullet, rest @ ..] = tokens
        && bullet.is_any(&["-", "*"])
        && rest.first().is_none_or(|next| next.span.column > bullet.span.column + 1)
    {
        tokens = rest;
    }
    if tokens.is_empty() {
        return Ok(None);
    }
    let mut body = Cursor::new(tokens);
    let form = form_of(&mut body)?;
    Ok(Some(Line { form, body, tokens }))
}

fn form_of<'a>(line: &mut Cursor<'a>) -> Read<Form<'a>> {
    let tokens = line.rest;
    let colon = tokens.iter().position(|token| token.is(":"));
    let is_speech = |&at: &usize| tokens[at].is_any(&SAYS) && !tokens[at - 1].is("would");
    // This comes first, since a name may be "Omar Said".
    let before_colon = colon.filter(|&at| at > 1).map(|at| at - 1).filter(is_speech);
    Ok(if line.eat("fact :") {
        Form::Fact
    } else if line.eat("ask :") {
        Form::Ask
    } else if line.eat_any(&["verbs :", "verb :"]) {
        Form::Verbs
    } else if let Some(number) = line.attempt(statement_number) {
        Form::Numbered(number)
    } else if let Some(at) =
        before_colon.or_else(|| (1..colon.unwrap_or(tokens.len())).find(is_speech))
    {
        let speaker = line.take(at);
        line.take(1);
        line.eat_any(&[":", ",", "that"]);
        Form::Speech { speaker }
    } else if let Some(at) = colon {
        if at == 0 {
            return Err(line.here().error("A list needs a name before the colon."));
        }
        let name = line.take(at);
        line.take(1);
        Form::List { name }
    } else if line.eat_any(&["each speaker", "every speaker"]) {
        Form::Quota
    } else if line.eat("each of") {
        Form::Each
    } else if line.eat_any(&["whoever", "anyone who"]) {
        Form::Whoever
    } else {
        Form::Sentence
    })
}

fn statement_number(line: &mut Cursor) -> Option<usize> {
    let is_named = line.eat("statement");
    let is_in_digits = line.rest.first()?.key.starts_with(|first: char| first.is_ascii_digit());
    let number = line.number().filter(|_| is_named || is_in_digits)?;
    (line.eat_any(&[".", ")"]) || is_named && line.eat(":")).then_some(number)
}

/// The pieces between commas. The last may start with "and" or "or".
pub fn items_of<'a>(body: Cursor<'a>, what: &str) -> Read<Vec<&'a [Token]>> {
    if let Some(sign) = body.rest.iter().find(|token| token.is_any(&[":", ";"])) {
        let message =
            format!("{} cannot be part of {what}. Put commas between them.", quoted(&sign.exact));
        return Err(sign.span.error(message));
    }
    let mut items: Vec<&[Token]> =
        body.rest.split(|token| token.is(",")).filter(|item| !item.is_empty()).collect();
    match &mut items[..] {
        [] => return Err(body.here().error(format!("After this there should be {what}."))),
        [_, .., last] if last.len() > 1 && last[0].is_any(&["and", "or"]) => *last = &last[1..],
        _ => {}
    }
    Ok(items)
}

/// How often a run of words occurs in a line, whatever their case.
pub fn occurrences(words: &[Token], line: &[Token]) -> usize {
    let is_same = |window: &&[Token]| window.iter().zip(words).all(|(a, b)| a.key == b.key);
    line.windows(words.len()).filter(is_same).count()
}
