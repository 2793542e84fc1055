//! The places in a sentence where it counts things off: "five events: 100m, 200m and shot put".

use std::ops::Range;

use crate::logic::english::grammar::{common, looks_plural, plural_noun, singular};
use crate::logic::english::verb::{Verb, plural};
use crate::logic::reading::text::cursor::{Cursor, contains};
use crate::logic::reading::text::speech::proper_name;
use crate::logic::reading::text::tokens::{Token, between_commas, is_in_number, text_of};
use crate::logic::reading::text::vocabulary::{is_content, is_loaded};

const LONGEST_ITEM: usize = 9;
const VERBS: &str = "is am are was were has have did does says said lies tells who";

pub struct Series<'a> {
    pub items: Vec<&'a [Token]>,
    pub extent: Range<usize>,
    /// How plainly it is set out as a list. The plainest are taken first.
    pub setting: Setting,
    /// The last item has an "and" in it, and may be two.
    pub last_as_two: Option<[&'a [Token]; 2]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    /// After a colon, or between brackets or dashes.
    SetOff,
    /// "The pets are…"
    AfterVerb,
    Running,
}

pub fn all_in(words: &[Token]) -> Vec<Series<'_>> {
    let mut found = Vec::new();
    let mut at = 0;
    while at < words.len() {
        let series = introduced(words, at).or_else(|| running(words, at));
        at = series.as_ref().map_or(at + 1, |it| it.extent.end);
        found.extend(series);
    }
    found
}

fn is_dash(word: &Token) -> bool {
    word.is("-") && (word.is_spaced || !text_of(std::slice::from_ref(word)).is_ascii())
}

fn introduced(words: &[Token], at: usize) -> Option<Series<'_>> {
    let opening = &words[at];
    let names_them = at > 0
        && at < 6
        && words[0].is_any("the their")
        && (looks_plural(&words[at - 1].key) || words[at - 1].is_any("people children men women"));
    let setting = match () {
        () if opening.is_any(": (") && !is_in_number(words, at) || is_dash(opening) => {
            Setting::SetOff
        }
        () if opening.is_any("are were") && names_them => Setting::AfterVerb,
        () => return None,
    };
    let mut rest = Cursor::new(&words[at + 1..]);
    rest.eat("either|namely ,|namely");
    let start = words.len() - rest.rest.len();
    let closes = |word: &Token| {
        word.is(";") || opening.is("(") && word.is(")") || is_dash(opening) && is_dash(word)
    };
    let end = start + rest.rest.iter().take_while(|word| !closes(word)).count();
    let mut pieces = between_commas(&words[start..end]);
    let last = pieces.pop()?;
    let joiner = last.iter().position(|word| word.is_any("and or") && word.quotation.is_none());
    let mut last_as_two = None;
    match joiner.filter(|&joiner| joiner + 1 < last.len()) {
        Some(0) => pieces.push(&last[1..]),
        Some(joiner) => {
            last_as_two = Some([item(&last[..joiner])?, item(&last[joiner + 1..])?]);
            pieces.push(last);
        }
        None => pieces.push(last),
    }
    let whole = |piece| {
        item(piece).or(Some(piece).filter(|it| last_as_two.is_some() && std::ptr::eq(*it, last)))
    };
    let items: Vec<_> = pieces.into_iter().map(whole).collect::<Option<_>>()?;
    (items.len() + usize::from(last_as_two.is_some()) > 1).then_some(Series {
        items,
        extent: start..end,
        setting,
        last_as_two,
    })
}

/// "dog owner", from "one is a dog owner". Nothing if the words are a clause of another kind.
fn item(words: &[Token]) -> Option<&[Token]> {
    let mut at = Cursor::new(words);
    let has_subject = words.len() > 2
        && !words[1].is_capitalised()
        && !words[0].is_capitalised()
        && at.eat("one of them|one person|one|another|someone|the other|the third|the last");
    if has_subject {
        at.eat("only|always");
        let is_being = at.eat("is|was");
        let is_verb = |word: &&Token| {
            !is_loaded(word) && !word.is_article() && (!is_being || word.key.ends_with("ing"))
        };
        at.attempt(|at| at.word().filter(is_verb).filter(|_| !at.is_done()));
        at.attempt(|at| (at.eat("in|on|at|from|with|as") && !at.is_done()).then_some(()));
    }
    if at.rest.len() > 1 && at.rest[0].is_article() && !at.rest[0].is_capitalised() {
        at.take(1);
    }
    let is_clause = at.rest.iter().any(|word| {
        word.is(":") && !word.is_spaced && at.rest.iter().all(|it| !it.starts_with_digit())
            || word.is_any(VERBS) && !word.is_capitalised() && word.exact != "am"
    }) || contains(at.rest, "i am|if|will be");
    (!is_clause && (1..=LONGEST_ITEM).contains(&at.rest.len())).then_some(at.rest)
}

type Shape = for<'a> fn(&mut Cursor<'a>) -> Option<&'a [Token]>;

/// "Ann, Bob and Cy", "a cat, a dog or a fish", "red, green and blue".
fn running(words: &[Token], start: usize) -> Option<Series<'_>> {
    if !contains(&words[start..words.len().min(start + 5)], ",|and|or|&") {
        return None;
    }
    let shapes: [Shape; 3] = [proper_name, with_article, one_word];
    shapes.into_iter().enumerate().find_map(|(shape, read)| {
        let mut at = Cursor::new(&words[start..]);
        let mut items = vec![read(&mut at)?];
        let mut is_closed = false;
        while !is_closed
            && let Some((item, is_last)) = at.attempt(|at| {
                let is_last = at.eat_after_comma("and|or|&");
                (is_last || at.eat(",")).then(|| read(at))?.map(|item| (item, is_last))
            })
        {
            items.push(item);
            is_closed = is_last;
        }
        let is_pair = shape == 0
            && items.len() == 2
            && contains(&words[..start], "meet|met|meets|two|2|encounter|one of");
        let extent = start..words.len() - at.rest.len();
        (items.len() > 2 && (is_closed || shape == 0) || is_closed && is_pair).then_some(Series {
            items,
            extent,
            setting: Setting::Running,
            last_as_two: None,
        })
    })
}

fn with_article<'a>(at: &mut Cursor<'a>) -> Option<&'a [Token]> {
    at.word().filter(|word| word.is_article())?;
    let length = at.rest.iter().take_while(|word| is_content(word)).count();
    (1..=3).contains(&length).then(|| at.take(length))
}

fn one_word<'a>(at: &mut Cursor<'a>) -> Option<&'a [Token]> {
    let start = *at;
    at.eat("$");
    at.word().filter(|word| {
        word.starts_with_digit()
            || is_content(word)
                && !word.is_capitalised()
                && (!is_plural_noun(word)
                    || !at.sees(",")
                    || !at.rest.get(1).is_some_and(Token::is_capitalised))
    })?;
    while is_in_number(start.rest, at.since(start).len()) {
        at.take(2);
    }
    Some(at.since(start))
}

/// What the words before a series call it, in the plural, and how many they say it has.
pub fn heading(
    before: &[Token],
    setting: Setting,
    are_names: bool,
) -> (Option<String>, Option<usize>) {
    let before = &before[..before
        .iter()
        .rposition(|word| !word.is_sign() && !word.is_any("are were named called either"))
        .map_or(0, |at| at + 1)];
    let is_title = before.len() <= 4
        && before.iter().all(|word| !word.is_sign() || word.is_any("- ' . /"))
        && !contains(before, "the|their|you|there|they|each|meet|has|have");
    let mut count = None;
    let mut noun = None;
    for mut at in Cursor::new(before).onwards() {
        let number = at.number().filter(|&number| number > 1);
        let is_cue = at.eat(
            "different|favorite|favourite|unique|distinct|kind of|kinds of|type of|types of|their",
        );
        let length =
            at.rest.iter().take_while(|word| is_content(word) || word.is_any("first last")).count();
        let words = &at.rest[..length];
        let words = words.iter().position(is_plural_noun).map_or(words, |last| &words[..=last]);
        if (number.is_some() || is_cue) && !words.is_empty() {
            // In "three friends each have a pet", the number is not of what follows.
            let is_near = at.rest.len() == words.len();
            (noun, count) = (
                Some(words).filter(|_| is_near || is_cue),
                number.filter(|_| is_near).or(count.filter(|_| is_cue)),
            );
        }
    }
    // "scored 60, 70 and 80"
    if let Some(verb) = before
        .last()
        .filter(|word| setting == Setting::Running && word.is_any("aged scored weighed"))
    {
        return (
            Some(if verb.is("weighed") {
                "weights".to_owned()
            } else {
                plural(&Verb::plain(&verb.key).infinitive())
            }),
            None,
        );
    }
    let last = before.last().filter(|word| {
        is_content(word) && (setting != Setting::Running && !are_names || is_plural_noun(word))
    });
    let title = match noun.or(last.map(std::slice::from_ref)) {
        _ if setting == Setting::SetOff && is_title && noun.is_none() && !before.is_empty() => {
            return (Some(common(&text_of(before))), None);
        }
        words => words.map(|words| common(&text_of(words))),
    };
    (title.map(|title| if singular(&title) == title { plural_noun(&title) } else { title }), count)
}

pub fn is_plural_noun(word: &Token) -> bool {
    looks_plural(&word.key) || word.is_any("people men women children")
}
