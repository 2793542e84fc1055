//! The outline of a text in the puzzle language. Keywords alone tell the form of each line, so
//! lines may come in any order.

use super::outline::{Form, Outline, Sentence, Style};
use super::text::cursor::{Cursor, contains};
use super::text::sentences::{sentences, without_bullet, without_stops};
use super::text::speech::{by_speaker, speech};
use super::text::spelling::{nearest, slips};
use super::text::tokens::{Token, is_in_number, span_of, tokens_of};
use crate::logic::error::Read;
use crate::logic::passage::{Passage, PassageId, SentenceRole, Source};

const SAYS: &str = "says said say";

pub fn outline(lines: &[String]) -> Read<Outline> {
    let mut source = Source { lines: lines.to_vec(), ..Source::default() };
    let mut found = Vec::new();
    for (text, line) in lines.iter().zip(1..) {
        let whole = tokens_of(text, line);
        let tokens = without_bullet(without_stops(&whole));
        if tokens.is_empty() {
            continue;
        }
        for part in parts(tokens) {
            found.push(sentence(without_stops(part), source.passages.len())?);
        }
        // All of the line goes when it is deleted, its quotation marks too.
        let mut span = span_of(&whole);
        (span.column, span.length) = (1, text.chars().count());
        let role = SentenceRole::Cast;
        source.passages.push(Passage {
            span,
            lead: 0,
            number: Some(line),
            role,
            read_as: Vec::new(),
        });
    }
    Ok(Outline { source, sentences: found, style: Style::default() })
}

/// Whether the text has a line that only the puzzle language would, even if mistyped. Then no
/// sentence of it may be taken for story.
pub fn has_declarations(lines: &[String]) -> bool {
    let lines: Vec<Vec<Token>> = lines.iter().map(|text| tokens_of(text, 1)).collect();
    let titles = lines.iter().filter_map(|line| Some(&line[..colon_in(line)?]));
    let titles: Vec<&str> = titles.filter_map(<[_]>::last).map(|it| it.key.as_str()).collect();
    lines.iter().any(|line| {
        let line = without_stops(line);
        let ends_with_list = line.len() > 2
            && contains(
                &line[line.len().saturating_sub(5)..],
                "is one of|has one of|different one of",
            )
            && nearest(&line[line.len() - 1].key, titles.iter().copied()).is_some();
        let is_short =
            |at: usize| at < 6 && Cursor::new(&line[at.saturating_sub(2)..]).sees("in order");
        ends_with_list
            || colon_in(line).is_some_and(is_short)
            || Cursor::new(line).sees("verbs :|ask :")
    })
}

/// A speech runs to the end of its line, unless it has quotation marks or the line is a paragraph.
fn parts(line: &[Token]) -> Vec<&[Token]> {
    let all: Vec<&[Token]> = sentences(line).into_iter().flat_map(by_speaker).collect();
    let speeches = all.iter().filter(|part| says_at(part).is_some()).count();
    let is_one_speech = speeches == 1
        && says_at(all[0]).is_some()
        && all[0].last().is_some_and(|last| {
            last.quotation.is_none() || line[line.len() - 1].quotation.is_some()
        });
    let is_list =
        colon_in(line).is_some_and(|at| says_at(&line[..at]).is_none() && !line[0].is("fact"));
    let is_whole = speeches == 0 || is_one_speech || is_list && speeches == 1 && all.len() == 1;
    if is_whole { vec![line] } else { all }
}

fn colon_in(tokens: &[Token]) -> Option<usize> {
    (0..tokens.len()).find(|&at| tokens[at].is(":") && !is_in_number(tokens, at))
}

fn says_at(tokens: &[Token]) -> Option<usize> {
    let colon = colon_in(tokens);
    let is_speech = |&at: &usize| tokens[at].is_any(SAYS) && !tokens[at - 1].is_any("would could");
    // This comes first, since a name may be "Omar Said".
    let before_colon = colon.filter(|&at| at > 1).map(|at| at - 1).filter(is_speech);
    before_colon.or_else(|| (1..colon.unwrap_or(tokens.len())).find(is_speech))
}

pub fn sentence(tokens: &[Token], passage: PassageId) -> Read<Sentence> {
    let (mut line, mut head) = (Cursor::new(tokens), 0);
    let quoted = speech(tokens).filter(|it| it.is_quoted && colon_in(tokens).is_none());
    let says = says_at(tokens).filter(|&at| {
        quoted.is_none() || !tokens[at - 1].is_sign() && tokens[0].quotation.is_none()
    });
    let form = if line.eat("fact :") {
        Form::Fact
    } else if line.eat("ask :") {
        Form::Ask
    } else if line.eat("verbs :|verb :") {
        Form::Verbs
    } else if let Some(number) = line.attempt(statement_number) {
        Form::Numbered(number)
    } else if let Some(at) = says {
        head = at;
        line.take(at + 1);
        line.eat(":|,|that");
        Form::Speech
    } else if let Some(speech) = quoted {
        return Ok(Sentence::speech(speech.speaker, &speech.words, passage));
    } else if let Some(at) = colon_in(tokens) {
        if at == 0 {
            return Err(line.here().error("A list needs a name before the colon."));
        }
        head = at;
        line.take(at + 1);
        Form::List
    } else if line.eat("each of")
        && contains(tokens, "has|have|is|gets|one of")
        && !line.sees("them|the speakers")
    {
        Form::Each
    } else {
        line = Cursor::new(tokens);
        question_each(tokens)?;
        Form::Bare
    };
    Ok(Sentence {
        head,
        body: tokens.len() - line.rest.len(),
        ..Sentence::new(form, tokens, passage)
    })
}

/// Without this, the first clue to need the unknowns would be blamed for the slip.
fn question_each(tokens: &[Token]) -> Read<()> {
    let [first, second, ..] = tokens else { return Ok(()) };
    if !contains(tokens, "has one of|different one of") {
        return Ok(());
    }
    let (word, meant) = if first.is("each") { (second, "of") } else { (first, "Each") };
    if slips(&word.key, meant) > 1 || !first.is("each") && !second.is("of") {
        return Ok(());
    }
    Err(word
        .span
        .error("This line should read like “Each of people has one of kinds”.")
        .suggesting(meant))
}

fn statement_number(line: &mut Cursor) -> Option<usize> {
    let start = *line;
    let is_named = line.eat("statement");
    let is_in_digits = line.rest.first()?.starts_with_digit();
    let number = line.number().filter(|_| is_named || is_in_digits)?;
    let is_decimal = is_in_number(start.rest, line.since(start).len());
    (!is_decimal && line.eat(".|)") || is_named && line.eat(":")).then_some(number)
}
