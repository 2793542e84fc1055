//! Who says what, in the many ways of reporting speech.

use super::cursor::{Cursor, contains};
use super::sentences::{TITLES, without_stops};
use super::tokens::{Token, implied};
use super::vocabulary::{is_loaded, is_proper};
use crate::logic::english::grammar::is_among;

/// As `stem_of` gives them. Each leaves open whether the words are true, as "admit" does not.
const SPEAKING: &str = "say said tell stat claim declar remark not comment mention express assert \
    reply answer respond add insist announc report testify maintain predict guess exclaim whisper \
    shout argu protest retort writ read affirm proclaim alleg swear swor believ think thought";

/// What can stand between a speaker and the verb.
const ADVERBS: &str =
    "then|also|simply|just|finally|quickly|calmly|was heard|was overheard|had|has";
pub const SILENCE: &str = "keeps silent|kept silent|stays silent|stayed silent|remains silent|\
    remained silent|is silent|was silent|keeps quiet|kept quiet|stays quiet|stayed quiet|\
    says nothing|said nothing|does not speak|did not speak|does not say anything|\
    did not say anything|makes no statement|made no statement";

pub struct Speech<'a> {
    pub speaker: &'a [Token],
    pub words: Vec<Token>,
    pub is_quoted: bool,
}

fn is_speaking(token: &Token) -> bool {
    let is_form = token.key.ends_with(['s', 'd', 't', 'e']) && !token.is_any("not note");
    token.is_any("saying say") || is_form && is_among(&token.stem, SPEAKING)
}

/// A run of capitalised words, such as "Mary Ann" or "Mr. Smith".
pub fn proper_name<'a>(at: &mut Cursor<'a>) -> Option<&'a [Token]> {
    let start = *at;
    let is_letter = at.sees("a") && !at.rest.get(1).is_some_and(is_proper);
    if is_letter && at.rest[0].is_capitalised() {
        return Some(at.take(1));
    }
    while let Some(word) = at.rest.first().filter(|word| is_proper(word)) {
        at.take(1);
        let is_hyphenated = at.sees("-") && !at.rest[0].is_spaced;
        if word.is_any(TITLES) && at.sees(".") || is_hyphenated {
            at.take(1);
        }
    }
    Some(at.since(start)).filter(|name| !name.is_empty())
}

/// "Ann", or "the gold casket".
fn speaker<'a>(at: &mut Cursor<'a>) -> Option<&'a [Token]> {
    let start = *at;
    proper_name(at).or_else(|| {
        let is_word = |word: &&Token| {
            !word.is_sign()
                && !is_speaking(word)
                && !word.is_any(DENIALS)
                && !word.is_any("who that")
        };
        let length = start.rest.iter().take_while(is_word).count();
        (start.sees("the") && (2..=4).contains(&length)).then(|| at.take(length))
    })
}

/// Words that would turn a report round, and so cannot be part of a speaker's name.
pub const DENIALS: &str = "not never falsely wrongly if would could might nobody neither nor or";

/// "says", "then told you", "was heard saying".
fn verb(at: &mut Cursor) -> Option<()> {
    at.attempt(|at| {
        at.eat(ADVERBS);
        let verb = at.word().filter(|word| is_speaking(word))?;
        let is_telling = verb.stem == "tell";
        let has_hearer = at.eat("you|me|us|the police|to you|to me|to us");
        (has_hearer || !is_telling).then_some(())
    })
}

/// The words that name the speaker: "Ann said", "according to Ann", "said Ann", "— Ann".
fn attribution<'a>(at: &mut Cursor<'a>) -> Option<&'a [Token]> {
    while at.eat(",|and|but|then|next|finally|so|now") {}
    let start = *at;
    if at.eat("according to|in a statement by|in the words of|-") || verb(at).is_some() {
        return speaker(at);
    }
    let is_as = at.eat("as");
    let name = speaker(at)?;
    let is_reported = verb(at).is_some() || is_as && at.eat("put it|puts it");
    (is_reported || at.sees(":") && !is_as && !start.sees("the")).then_some(name)
}

/// "In Ann's words", with the name as it would be without its ending.
fn owner_of_words(at: &mut Cursor) -> Option<()> {
    at.eat("in");
    let name = proper_name(at)?;
    let is_possessive = name.last()?.key.contains('\'');
    (is_possessive && at.eat("own words|words|statement|claim|prediction|guess"))
        .then(|| _ = at.eat("is|was"))
}

/// The sentence as a report of speech, if it is nothing more than that.
pub fn speech(sentence: &[Token]) -> Option<Speech<'_>> {
    let sentence = without_stops(sentence);
    let opening = sentence.iter().take_while(|token| token.quotation.is_some()).count();
    let mut at = Cursor::new(sentence).skipping(opening);
    let start = at;
    let speaker = match at.attempt(owner_of_words) {
        Some(()) => proper_name(&mut start.skipping(usize::from(start.sees("in"))))?,
        None => attribution(&mut at)?,
    };
    while at.rest.first().is_some_and(|it| it.quotation.is_none()) && at.eat(":|,|that|.|-") {}
    let is_quoted = opening > 0 || at.rest.iter().all(|token| token.quotation.is_some());
    let is_narration =
        |word: &Token| word.quotation.is_none() && (opening > 0 || word.is_any("and but ,"));
    let has_quotation = opening > 0 || at.rest.first().is_some_and(|it| it.quotation.is_some());
    if has_quotation && at.rest.iter().any(is_narration) {
        return None;
    }
    let mut words = [&sentence[..opening], at.rest].concat();
    while words.last().is_some_and(|last| last.is_any(", . ! ;")) {
        words.pop();
    }
    if let [to, be, rest @ ..] = &words[..]
        && to.is("to")
        && be.is("be")
        && !is_quoted
    {
        words = [&implied("I am", to.span.through(be.span))[..], rest].concat();
    }
    // One word is a title, as in: Ann read “Emma”.
    (words.len() > 1 && !contains(sentence, SILENCE)).then_some(Speech {
        speaker,
        words,
        is_quoted,
    })
}

/// Parts "Ann says X, and Bob says Y", and "Ann says X, but Bob keeps silent".
pub fn by_speaker(sentence: &[Token]) -> Vec<&[Token]> {
    let mut parts = Vec::new();
    let (mut start, mut has_speech) = (0, false);
    for (index, here) in Cursor::new(sentence).onwards().enumerate() {
        let mut at = here;
        let is_plain = here.rest[0].quotation.is_none();
        let is_joined = at.eat_after_comma("and|but|while|whereas") || at.eat(",|;");
        let words = sentence.len() - at.rest.len();
        let starts_another =
            proper_name(&mut at).is_some() && (at.sees(SILENCE) || verb(&mut at).is_some());
        if has_speech && is_joined && starts_another && sentence[words].quotation.is_none() {
            parts.push(&sentence[start..index]);
            (start, has_speech) = (words, false);
        }
        has_speech |=
            is_plain && index >= start && (verb(&mut { here }).is_some() || here.sees(SILENCE));
    }
    parts.push(&sentence[start..]);
    parts
}

/// The name in "Then Ann also", where a declared puzzle takes all before "says" for the speaker.
pub fn without_adverbs(words: &[Token]) -> &[Token] {
    let mut at = Cursor::new(words);
    while at.rest.len() > 1 && at.eat("and|but|then|finally|,") {}
    match at.rest {
        [name @ .., last]
            if !name.is_empty()
                && !last.is_capitalised()
                && Cursor::new(&at.rest[name.len()..]).sees(ADVERBS)
                && !is_loaded(&name[0]) =>
        {
            name
        }
        name => name,
    }
}
