//! From lines on a page to sentences: wrapped lines, headings, numbers and questions.

use super::draft::Draft;
use super::questions::{self, is_question};
use crate::logic::error::{Read, TextSpan};
use crate::logic::limits::{self, at_most};
use crate::logic::passage::{Passage, SentenceRole, Source};
use crate::logic::reading::outline::{Form, Leeway, Sentence};
use crate::logic::reading::text::cursor::{Cursor, contains};
use crate::logic::reading::text::sentences::{sentence_length, sentences, without_stops};
use crate::logic::reading::text::speech::speech;
use crate::logic::reading::text::tokens::{Token, ascii_twin, is_in_number, span_of, tokens_of};

const HEADINGS: &str = "clue ( s )|the clues|clues|clue|hints|hint|facts|fact|notes|note|questions|question|puzzle|problem|rules|conditions|task";
const ANSWER_HEADINGS: &str = "options|choices|the answer|answers|answer|solution";
/// No sentence ends in one of these.
const UNFINISHED: &str =
    ", a an the of to in on at by and or nor than that is are was were who with from";
/// A line this long was more likely wrapped than left without its full stop.
const FULL_LINE: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Marker {
    Bullet,
    Letter,
    Number(usize),
}

pub fn draft(lines: &[String]) -> Read<Draft> {
    let assumed = Passage {
        span: TextSpan::START,
        lead: 0,
        number: None,
        role: SentenceRole::Assumed,
        read_as: Vec::new(),
    };
    let source = Source { lines: lines.to_vec(), passages: vec![assumed], is_printed: true };
    let draft = Draft {
        source,
        sentences: Vec::new(),
        remainders: Vec::new(),
        declarations: Vec::new(),
        style: Default::default(),
    };
    let mut page = Page {
        draft,
        is_past_clues: false,
        follows_question: false,
        follows_choices: false,
        has_supposition: false,
    };
    for (text, line) in paragraphs(lines) {
        page.add_paragraph(&text, line)?;
    }
    Ok(page.draft)
}

/// Each with its first line. Their columns run on from it.
fn paragraphs(lines: &[String]) -> Vec<(String, usize)> {
    let mut found: Vec<(String, usize)> = Vec::new();
    let (mut before, mut is_in_quotation) = (Vec::new(), false);
    for (text, line) in lines.iter().zip(1..) {
        // Past the start of a line, "#" is no comment: it may be "house #2".
        let comment = text.trim_start().strip_prefix(['#', '＃']);
        let is_comment =
            comment.is_some_and(|rest| !rest.starts_with(|it: char| it.is_ascii_digit()));
        let text = if is_comment {
            String::new()
        } else {
            text.replace(['#', '＃'], " ").replace("**", "  ")
        };
        let tokens = tokens_of(&text, line);
        let is_wrapped = runs_on(&before, &tokens, is_in_quotation);
        let has_odd_mark = text.chars().filter(|&it| ascii_twin(it) == '"').count() % 2 == 1;
        is_in_quotation = (is_wrapped && is_in_quotation) != has_odd_mark;
        match found.last_mut() {
            Some((paragraph, _)) if is_wrapped => *paragraph += &format!(" {text}"),
            _ => found.push((text, line)),
        }
        before = tokens;
    }
    found
}

fn runs_on(before: &[Token], line: &[Token], is_in_quotation: bool) -> bool {
    let (Some(last), Some(first)) = (before.last(), line.first()) else { return false };
    let has_title =
        line.iter().take(4).enumerate().any(|(at, word)| word.is(":") && !is_in_number(line, at));
    if marker(&mut Cursor::new(line)).is_some() {
        return false;
    }
    let is_unfinished = last.is_any(UNFINISHED) && !last.is_capitalised();
    let is_full = (last.span.column > FULL_LINE || sentences(before).len() > 1)
        && !contains(&before[..before.len().min(4)], ":")
        && marker(&mut Cursor::new(before)).is_none();
    let may_go_on = first.exact.starts_with(char::is_lowercase)
        || is_full
        || last.is(":") && first.quotation.is_some();
    is_in_quotation && !has_title
        || is_unfinished
        || !last.is_any(". ! ? ;") && last.quotation.is_none() && !has_title && may_go_on
}

/// "1.", "(2)", "Clue 3:", "a)" or a bullet.
fn marker(at: &mut Cursor) -> Option<Marker> {
    at.attempt(|at| {
        if at.eat("-|*")
            || at.rest.get(1).is_some_and(Token::is_capitalised)
                && at.rest[0].exact == "o"
                && at.eat("o")
        {
            return at.rest.first().is_none_or(|it| it.is_spaced).then_some(Marker::Bullet);
        }
        let is_named = at.eat("clue|hint");
        let is_enclosed = at.eat("(|[");
        let label = at.word().filter(|word| word.key.len() < 4)?;
        let is_letter = label.key.len() == 1 && (at.sees(")|]") || !label.is_capitalised());
        let marker =
            label.key.parse().ok().map(Marker::Number).or(is_letter.then_some(Marker::Letter))?;
        let is_closed =
            at.eat(if is_enclosed { ")|]" } else { ". )|.|)|:" }) || is_named && at.eat("-");
        let is_apart = at
            .rest
            .first()
            .is_some_and(|it| it.is_spaced || !it.starts_with_digit() && it.key.len() > 1);
        (is_closed && is_apart).then_some(marker)
    })
}

struct Page {
    draft: Draft,
    /// What follows "Options:" or "Answer:" is not given.
    is_past_clues: bool,
    follows_question: bool,
    follows_choices: bool,
    /// A question has supposed something, which another need not.
    has_supposition: bool,
}

impl Page {
    fn add_paragraph(&mut self, text: &str, line: usize) -> Read<()> {
        let characters = Vec::from_iter(text.chars().map(ascii_twin));
        let tokens = tokens_of(text, line);
        let mut at = Cursor::new(&tokens);
        let mut is_in_item = false;
        while !at.is_done() {
            if self.heading(&mut at) {
                continue;
            }
            let start = at;
            let marker = marker(&mut at);
            let is_lettered = marker == Some(Marker::Letter) || start.sees("a .");
            if !self.is_past_clues
                && (is_lettered && self.follows_question
                    || marker.is_some() && self.follows_choices)
            {
                return Err(start.here().error("These may be clues, or answers to choose from. Put “Clues:” or “Options:” above them."));
            }
            let is_first = at.rest.len() == tokens.len() || marker.is_some();
            let words = at.take(length_of_first(at.rest, is_first));
            let span = with_quotation_marks(span_of(at.since(start)), &characters);
            at_most(limits::WORDS_IN_A_SENTENCE, words.len(), "words in a sentence", span)?;
            let is_question = is_question(words);
            let passages = &mut self.draft.source.passages;
            match passages.last_mut() {
                Some(item) if is_in_item && marker.is_none() && !is_question => {
                    item.span = item.span.through(span)
                }
                _ => {
                    is_in_item = marker.is_some() && !is_question;
                    let number =
                        if let Some(Marker::Number(number)) = marker { Some(number) } else { None };
                    let role =
                        if is_question { SentenceRole::Question } else { SentenceRole::Story };
                    let lead = with_quotation_marks(span_of(words), &characters)
                        .column
                        .saturating_sub(span.column);
                    passages.push(Passage {
                        span,
                        lead,
                        number: number.filter(|_| is_in_item && !self.is_past_clues),
                        role,
                        read_as: Vec::new(),
                    });
                }
            }
            self.follows_question = is_question;
            self.follows_choices = is_question && questions::offers_choices(words);
            if !self.is_past_clues {
                // In "…and Streeter Inc..", the first stop is the name's own.
                let has_two_stops = matches!(words, [.., word, one, other] if !word.is(".") && one.is(".") && other.is(".") && one.quotation.is_none());
                let words =
                    if has_two_stops { &words[..words.len() - 1] } else { without_stops(words) };
                let words = match words {
                    [open, inside @ .., close]
                        if open.is("(") && close.is(")") && !contains(inside, ")") =>
                    {
                        without_stops(inside)
                    }
                    _ => words,
                };
                self.add_sentence(
                    words,
                    is_question,
                    if is_in_item { Leeway::None } else { Leeway::Usual },
                )?;
            }
        }
        Ok(())
    }

    fn heading(&mut self, at: &mut Cursor) -> bool {
        let mut is_here = |headings| {
            at.attempt(|at| (at.eat(headings) && (at.eat(":") || at.is_done())).then_some(()))
                .is_some()
        };
        let is_answer = is_here(ANSWER_HEADINGS);
        let is_heading = is_answer || is_here(HEADINGS);
        if is_heading {
            (self.is_past_clues, self.follows_question, self.follows_choices) =
                (is_answer, false, false);
        }
        is_heading
    }

    fn add_sentence(&mut self, words: &[Token], is_question: bool, leeway: Leeway) -> Read<()> {
        let passage = self.draft.source.passages.len() - 1;
        let (given, rest) = if is_question { questions::split(words)? } else { (&[][..], words) };
        let has_asked = self.draft.sentences.iter().any(|it| it.form == Form::Question);
        if is_question && self.has_supposition || !given.is_empty() && has_asked {
            return Err(span_of(words).error(
                "What one question supposes need not hold for another. Ask one of them at a time.",
            ));
        }
        self.has_supposition |= !given.is_empty();
        let form = if is_question { Form::Question } else { Form::Prose(leeway) };
        let parts = [(Form::Prose(Leeway::None), given), (form, rest)]
            .into_iter()
            .filter(|(_, words)| !words.is_empty());
        self.draft.sentences.extend(parts.map(|(form, words)| Sentence::new(form, words, passage)));
        Ok(())
    }
}

/// "Ann says: …" has no quotation marks to end it. It runs on to the next speech in its paragraph,
/// or to the end of a paragraph that it starts.
fn length_of_first(tokens: &[Token], starts_paragraph: bool) -> usize {
    let length = sentence_length(tokens);
    let first = &tokens[..length];
    if !contains(first, ":")
        || contains(first, ", and|,") && !contains(first, "is|am|are|was|did|says|said")
        || speech(first).is_none_or(|it| it.is_quoted)
    {
        return length;
    }
    let mut end = length;
    for next in sentences(&tokens[length..tokens.len().min(length + limits::WORDS_IN_A_SENTENCE)]) {
        if speech(next).is_some() {
            return end;
        } else if is_question(next) || contains(next, "of them|of these|of the suspects") {
            // What comes between is the puzzle's, and not the speaker's.
            return length;
        }
        end += next.len();
    }
    if starts_paragraph { end } else { length }
}

fn with_quotation_marks(mut span: TextSpan, characters: &[char]) -> TextSpan {
    let is_mark = |at: usize| matches!(characters.get(at), Some('"' | '\''));
    if span.column > 1 && is_mark(span.column - 2) {
        span = TextSpan { column: span.column - 1, length: span.length + 1, ..span };
    }
    TextSpan { length: span.length + usize::from(is_mark(span.column - 1 + span.length)), ..span }
}
