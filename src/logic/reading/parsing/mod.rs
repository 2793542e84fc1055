//! From a sentence to its syntax tree. The parser reads the cast and changes nothing, so it can try
//! a reading and drop it.

mod claims;
mod clauses;
mod comparisons;
mod likeness;
mod predicates;
mod questions;
mod rules;
mod shortcuts;
mod slips;
mod story;
mod subjects;
mod terms;
mod verbs;

use super::cast::{Cast, Clue};
use super::outline::{Form, Sentence};
use super::syntax::{Line, Parsed, Said};
use super::text::cursor::Cursor;
use super::text::tokens::{Token, is_in_number, span_of};
use crate::logic::error::{Read, TextSpan};
use crate::logic::limits::{self, at_most};
use crate::logic::puzzle::NameId;

#[derive(Clone, Copy)]
struct Parser<'c> {
    cast: &'c Cast,
    /// Who "I" is.
    speaker: Option<NameId>,
    nesting: usize,
    /// A second try, in which part of a name or another form of it will do.
    is_lenient: bool,
}

#[derive(Default)]
pub struct Parse {
    pub lines: Vec<Parsed>,
    /// Sentences that were taken for story, though they name someone.
    pub named_in_story: Vec<(NameId, TextSpan)>,
    /// Words in a grid's clues that were passed over, and that nothing vouches for.
    pub strange_words: Vec<Token>,
}

pub fn parse(cast: &Cast, clues: &[Clue]) -> Read<Parse> {
    let parser = Parser { cast, speaker: None, nesting: 0, is_lenient: false };
    let has_quota = cast.is_printed() && clues.iter().any(|clue| parser.is_quota(clue.sentence));
    let mut parse = Parse::default();
    for &Clue { sentence, speaker } in clues {
        let parser = Parser { speaker, ..parser };
        let speaks_once = || clues.iter().filter(|other| other.speaker == speaker).count() == 1;
        let in_halves = has_quota && speaker.is_some() && speaks_once();
        let lines = parser.sentence(sentence, in_halves).or_else(|error| {
            let may_retry = parser.is_free() && !parser.is_story(sentence, &parse);
            let retried = may_retry
                .then(|| Parser { is_lenient: true, ..parser }.sentence(sentence, in_halves));
            retried.and_then(Result::ok).ok_or(error)
        });
        let passage = sentence.passage;
        if lines.is_ok() {
            parse.strange_words.extend(parser.strange_words(sentence, clues));
        }
        match lines {
            Ok(lines) => parse.lines.extend(lines.into_iter().map(|(line, span)| Parsed {
                line,
                span,
                passage,
            })),
            Err(_) if parser.is_story(sentence, &parse) => {
                parse.named_in_story.extend(parser.named_in_story(sentence))
            }
            Err(error) => return Err(parser.mistyped_declaration(clues).unwrap_or(error)),
        }
    }
    Ok(parse)
}

type Lines = Vec<(Line, TextSpan)>;

impl Parser<'_> {
    fn sentence(self, sentence: &Sentence, in_halves: bool) -> Read<Lines> {
        let body = sentence.body();
        let statement =
            |number, (said, span)| (Line::Statement { speaker: self.speaker, number, said }, span);
        let mut lines = Vec::new();
        match sentence.form {
            Form::Ask => lines.push((self.ask(body)?, sentence.span())),
            Form::Question => lines.push((self.question(body), sentence.span())),
            Form::Numbered(number) => lines.push(statement(Some(number), self.spanned(body)?)),
            Form::Speech => {
                let pieces = self.pieces(body);
                let halves = (in_halves && pieces.len() == 1).then(|| self.halves(body)).flatten();
                let whole = || pieces.into_iter().map(|piece| self.spanned(piece)).collect();
                let said: Vec<_> = halves.map_or_else(whole, Ok)?;
                lines.extend(said.into_iter().map(|said| statement(None, said)));
            }
            form => {
                for piece in self.pieces(body) {
                    match self.rules(piece).filter(|_| form != Form::Fact) {
                        Some(rules) => {
                            lines.extend(rules?.into_iter().map(|rule| (rule, span_of(piece.rest))))
                        }
                        None => {
                            let fact = self.spanned(piece);
                            let (said, span) =
                                fact.map_err(|error| self.as_another_form(form, piece, error))?;
                            lines.push((Line::Fact(said), span));
                        }
                    }
                }
            }
        }
        Ok(lines)
    }

    fn spanned(self, words: Cursor) -> Read<(Said, TextSpan)> {
        Ok((self.whole_claim(words)?, span_of(words.rest)))
    }

    /// Splits at semicolons, and at full stops that are not part of a name. There is at least one.
    fn pieces(self, mut body: Cursor) -> Vec<Cursor> {
        let whole = body;
        let mut pieces = Vec::new();
        let stops = |rest: &[_], at: usize| {
            // A printed clue has been parted into its sentences already.
            let is_parted = self.cast.is_printed() && self.speaker.is_none();
            let ends_title = is_parted || at > 0 && self.is_title(&rest[at - 1]);
            Cursor::new(&rest[at..]).sees(";|!")
                || Cursor::new(&rest[at..]).sees(".") && !is_in_number(rest, at) && !ends_title
        };
        while !body.is_done() {
            let mut end = 0;
            while end < body.rest.len() && !stops(body.rest, end) {
                end += self.cast.names.longest(&body.rest[end..]).map_or(1, |found| found.length);
            }
            if end > 0 {
                pieces.push(Cursor::new(body.take(end)));
            }
            body.take(body.rest.len().min(1));
        }
        if pieces.is_empty() { vec![whole] } else { pieces }
    }

    /// "Yi won the shot put, and Ding won the high jump", from someone who may be half right.
    fn halves(self, body: Cursor) -> Option<Vec<(Said, TextSpan)>> {
        let mut parts = Vec::new();
        let mut start = body;
        for here in body.onwards().take(limits::WORDS_IN_A_SENTENCE) {
            let mut next = here;
            if here.rest.len() < start.rest.len()
                && (next.eat_after_comma("and|but|while") || next.eat(","))
                && let Ok(part) = self.spanned(Cursor::new(here.since(start)))
            {
                parts.push(part);
                start = next;
            }
        }
        parts.push(self.spanned(start).ok()?);
        Some(parts)
    }

    fn deeper(self, at: Cursor) -> Read<Self> {
        at_most(limits::NESTING, self.nesting, "levels of nesting", at.here())?;
        Ok(Self { nesting: self.nesting + 1, ..self })
    }

    /// In a printed grid, any plain words can join two names. Elsewhere every word must be known.
    fn is_free(self) -> bool {
        self.cast.style.has_free_wording
    }
}
