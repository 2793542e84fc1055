//! Names, lists and verbs, where a sentence mentions them.

use std::sync::LazyLock;

use super::Reader;
use super::cursor::{Cursor, Read};
use super::lexicon::Match;
use super::numbers::{cardinal, ordinal};
use super::spelling::{nearest, quoted, slips};
use super::tokens::{Token, folded, span_of, tokens_of};
use crate::english::listed;
use crate::logic::error::{LogicError, TextSpan};
use crate::logic::puzzle::{Article, NameId};
use crate::logic::wording::grammar::singular;
use crate::logic::wording::verb::{Verb, stem_of};

static BUILT_IN_VERBS: LazyLock<[Verb; 2]> = LazyLock::new(|| ["is", "has"].map(Verb::plain));

/// Words that end a name which is not known.
const AFTER_NAMES: [&str; 14] = [
    "is", "am", "are", "was", "has", "and", "or", "then", "but", "would", "exactly", "if", "tells",
    "lies",
];

#[derive(Clone, Copy)]
pub struct Mention {
    pub name: NameId,
    pub span: TextSpan,
}

impl Reader {
    /// The name that starts here, the article before it, and the place after it.
    fn find_name<'a>(&self, at: Cursor<'a>) -> Option<(Match, Article, Cursor<'a>)> {
        let bare = self.find_bare_name(at).map(|(found, after)| (found, Article::Bare, after));
        let Some(first) = at.rest.first().filter(|first| first.is_article()) else { return bare };
        let article = if first.is("the") { Article::Definite } else { Article::Indefinite };
        let articled =
            self.find_bare_name(at.skipping(1)).map(|(found, after)| (found, article, after));
        match (bare, articled) {
            // "A" is a name in "A drinks tea", and an article in "a knight".
            (Some((_, _, after)), Some((_, _, further))) => {
                let ends_well = self.verb(&mut { after }).is_some() && !further.is_done();
                if ends_well || after.rest.len() <= further.rest.len() { bare } else { articled }
            }
            _ => bare.or(articled),
        }
    }

    fn find_bare_name<'a>(&self, at: Cursor<'a>) -> Option<(Match, Cursor<'a>)> {
        let declared = self.names.longest(at.rest).map(|found| (found, at.skipping(found.length)));
        let own = self.speaker.filter(|_| at.sees_any(&["i", "me", "myself"]));
        let own =
            own.map(|id| (Match { id, length: 1, rival: None, is_derived: true }, at.skipping(1)));
        // Of equally long readings, the last wins.
        let readings = [self.find_number(at), declared, own].into_iter().flatten();
        readings.max_by_key(|(_, after)| std::cmp::Reverse(after.rest.len()))
    }

    /// "3", as "three", "third", "floor 3" or "third floor".
    fn find_number<'a>(&self, mut at: Cursor<'a>) -> Option<(Match, Cursor<'a>)> {
        let read = |at: &mut Cursor| {
            let (number, length) =
                cardinal(at.rest).or_else(|| Some((ordinal(at.rest.first()?)?, 1)))?;
            at.take(length);
            self.names.whole(&tokens_of(&number.to_string(), 1))
        };
        let is_its_noun = |found: &Match, word: &Token| {
            let mut lists = self.puzzle.lists.iter().filter(|list| list.items.contains(&found.id));
            lists.any(|list| word.is(&folded(&singular(&list.name))))
        };
        if let Some(found) = at.attempt(read) {
            let has_noun = at.rest.first().is_some_and(|word| is_its_noun(&found, word));
            return Some((found, at.skipping(usize::from(has_noun))));
        }
        let noun = at.rest.first()?;
        at.take(1);
        read(&mut at).filter(|found| is_its_noun(found, noun)).map(|found| (found, at))
    }

    pub(super) fn sees_name(&self, at: Cursor) -> bool {
        self.find_name(at).is_some()
    }

    pub(super) fn after_name<'a>(&self, at: Cursor<'a>) -> Option<Cursor<'a>> {
        self.find_name(at).map(|(_, _, after)| after)
    }

    pub(super) fn name_at<'a>(&self, at: Cursor<'a>) -> Option<(NameId, Cursor<'a>)> {
        self.find_name(at).map(|(found, _, after)| (found.id, after))
    }

    pub(super) fn expect_name(&mut self, at: &mut Cursor) -> Read<Mention> {
        let (found, article, after) =
            self.find_name(*at).ok_or_else(|| self.unknown_name(*at, "a name", &[]))?;
        let span = at.here().through(after.last);
        if let Some(rival) = found.rival {
            let [first, second] = [found.id, rival].map(|name| quoted(self.name_text(name)));
            return Err(
                span.error(format!("This could be {first} or {second}. Spell it as one of them."))
            );
        }
        if !found.is_derived && (article != Article::Bare || !self.is_asking) {
            self.puzzle.names[found.id].article.get_or_insert(article);
        }
        *at = after;
        Ok(Mention { name: found.id, span })
    }

    /// For where a name, or one of `keywords`, should have been.
    pub(super) fn unknown_name(&self, mut at: Cursor, what: &str, keywords: &[&str]) -> LogicError {
        if at.rest.len() > 1 && at.rest[0].is_article() {
            at.take(1);
        }
        let words = self.unknown_words(at);
        if words.is_empty() {
            return at.expected(what, &[]);
        }
        let names = || self.puzzle.names.iter().map(|name| name.text.as_str());
        let not_known = |words: &[Token]| {
            let text = quoted(&self.puzzle.text_at(span_of(words)));
            span_of(words).error(format!("{text} is not a name in this puzzle."))
        };
        if at.sees_any(&["i", "me"]) {
            return at.here().error("Only a speaker can say “I” or “me”. Use a name here.");
        }
        let guesses = (1..=words.len()).rev().filter_map(|length| {
            let typed = self.puzzle.text_at(span_of(&words[..length]));
            let meant = nearest(&typed, names().chain(keywords.iter().copied()))?;
            Some((slips(&typed, meant), length, meant))
        });
        if let Some((_, length, meant)) = guesses.min_by_key(|&(slips, ..)| slips) {
            return not_known(&words[..length]).suggesting(meant);
        }
        let mut error = not_known(words);
        error.message += &match self.puzzle.names.len() {
            1..=12 => format!(" The names are {}.", listed(names().map(str::to_owned), "and")),
            _ => " Add it to a list.".to_owned(),
        };
        error
    }

    fn unknown_words<'a>(&self, at: Cursor<'a>) -> &'a [Token] {
        let is_in_name = |&count: &usize| {
            at.rest.get(count).is_some_and(|word| !word.is_sign() && !word.is_any(&AFTER_NAMES))
                && (count == 0 || self.verb(&mut at.skipping(count)).is_none())
        };
        &at.rest[..(0..4).take_while(is_in_name).count()]
    }

    pub(super) fn list(&self, at: &mut Cursor) -> Option<usize> {
        let skip = |at: &mut Cursor, count| {
            let found = self.lists.longest(at.rest.get(count..)?)?;
            at.take(count + found.length);
            Some(found.id)
        };
        let has_article = at.rest.first().is_some_and(Token::is_article);
        skip(at, 0).or_else(|| if has_article { skip(at, 1) } else { None })
    }

    pub(super) fn expect_list(&self, at: &mut Cursor) -> Read<usize> {
        if let Some(list) = self.list(at) {
            return Ok(list);
        }
        at.eat("the");
        let words = self.unknown_words(*at);
        if words.is_empty() {
            return Err(at.expected("the name of a list", &[]));
        }
        if words[0].is_any(&["them", "us", "these", "those"]) {
            return Err(words[0]
                .span
                .error("Say who is meant: a list, “the speakers” or “the statements”."));
        }
        let text = self.puzzle.text_at(span_of(words));
        let error = span_of(words).error(format!("There is no list called {}.", quoted(&text)));
        Err(match nearest(&text, self.puzzle.lists.iter().map(|list| list.name.as_str())) {
            Some(meant) => error.suggesting(meant),
            None => LogicError {
                message: format!(
                    "{} Declare it on a line such as “{text}: one, another”.",
                    error.message
                ),
                ..error
            },
        })
    }

    /// The verb that starts here, in any person or tense, and whether it is denied.
    pub(super) fn verb(&self, at: &mut Cursor) -> Option<(Verb, bool)> {
        let mut after_head = *at;
        let is_denied = after_head.eat_any(&["does not", "do not", "did not"]);
        let stem = stem_of(&after_head.rest.first()?.key);
        after_head.take(1);
        let readings =
            self.verbs.iter().chain(&*BUILT_IN_VERBS).filter(|verb| verb.stem == stem).map(
                |verb| {
                    let (mut after, mut is_denied) = (after_head, is_denied);
                    is_denied ^= self.denial(&mut after);
                    // The tail may be left out, as in "lives next to".
                    let has_tail = !verb.tail.is_empty() && after.eat(&verb.tail.join(" "));
                    is_denied ^= has_tail && self.denial(&mut after);
                    let merit =
                        (std::cmp::Reverse(after.rest.len()), has_tail || verb.tail.is_empty());
                    (merit, verb, is_denied, after)
                },
            );
        let (_, verb, is_denied, after) = readings.max_by_key(|(merit, ..)| *merit)?;
        *at = after;
        Some((verb.clone(), is_denied))
    }

    /// Takes a "not", unless it starts a name such as "not guilty".
    fn denial(&self, at: &mut Cursor) -> bool {
        self.names.longest(at.rest).is_none_or(|found| found.length == 1 && at.rest.len() > 1)
            && at.eat("not")
    }

    pub(super) fn unknown_verb(&self, at: Cursor) -> LogicError {
        let mut word = at;
        word.eat_any(&["does not", "do not", "did not"]);
        let Some(first) =
            word.rest.first().filter(|first| !first.is_sign() && !first.is_any(&AFTER_NAMES))
        else {
            return word.expected("a verb, such as “is”", &[]);
        };
        if first.is_any(&["says", "said", "say"]) {
            let message =
                "A statement needs a line of its own. For reported speech, write “would say”.";
            return first.span.error(message);
        }
        let length =
            (1..4.min(word.rest.len())).find(|&count| self.sees_name(word.skipping(count)));
        let span = span_of(&word.rest[..length.unwrap_or(1)]);
        let heads = self.verbs.iter().map(|verb| verb.head.as_str());
        match nearest(&first.key, heads.chain(["is", "are", "would", "lies"])) {
            Some(meant) => first
                .span
                .error(format!("{} is not a known verb.", quoted(&first.exact)))
                .suggesting(meant),
            None => {
                let text = self.puzzle.text_at(span);
                span.error(format!(
                    "{} is not a known verb. Use “is”, or add the line “Verbs: {text}”.",
                    quoted(&text)
                ))
            }
        }
    }
}
