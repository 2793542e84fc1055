//! Who a puzzle is about, where it never lists them.

use super::deed::Deed;
use super::draft::{ASSUMED, Draft};
use super::rosters::Roster;
use super::row::has_order_word;
use crate::english::listed;
use crate::logic::error::Read;
use crate::logic::limits::{self, at_most};
use crate::logic::reading::outline::Form;
use crate::logic::reading::text::cursor::Cursor;
use crate::logic::reading::text::speech::{SILENCE, proper_name};
use crate::logic::reading::text::spelling::is_slip_for;
use crate::logic::reading::text::tokens::{Token, span_of, text_of};
use crate::logic::reading::text::vocabulary::{PERSON_NOUNS, honesty};

/// Those who speak, those they speak of, and those whom a clue is about.
pub fn infer(draft: &mut Draft, kinds: &[String], deed: Option<&Deed>) -> Read<Option<Roster>> {
    let is_kind = |name: &[Token]| {
        kinds.iter().any(|kind| name[0].key.starts_with(kind.split('-').next().unwrap_or(kind)))
    };
    let is_talk = draft.sentences.iter().any(|it| it.form == Form::Speech) || deed.is_some();
    let mut mentions: Vec<(Vec<Token>, usize)> = Vec::new();
    for sentence in draft.sentences.iter().filter(|it| it.form != Form::Question) {
        let words = deed.map_or(sentence.body().rest.to_vec(), |deed| {
            deed.in_plain_words(sentence.body().rest)
        });
        let mut at = Cursor::new(&words);
        let is_about_them = |mut here: Cursor| {
            honesty(&mut here).is_some()
                || here.sees(SILENCE)
                || here.sees("the culprit|lying|telling the truth")
                || is_kind(here.rest)
        };
        let is_clue = sentence.form == Form::Speech
            || if is_talk { at.onwards().any(is_about_them) } else { has_order_word(&words) };
        let mut names = Vec::from_iter((sentence.head > 0).then(|| sentence.head()));
        while is_clue && !at.is_done() {
            let is_place = words.len() > at.rest.len()
                && words[words.len() - at.rest.len() - 1].is_any("the in on at from");
            match at.attempt(proper_name) {
                Some(name) => names.extend(
                    (!is_place && !is_kind(name) && !name[0].key.contains('\'')).then_some(name),
                ),
                None => _ = at.take(1),
            }
        }
        for (place, name) in names.into_iter().enumerate() {
            // A speaker is no slip.
            let weight = 1 + usize::from(place == 0 && sentence.head > 0);
            match mentions.iter_mut().find(|(known, _)| text_of(known) == text_of(name)) {
                Some((_, count)) => *count += weight,
                None => mentions.push((name.to_vec(), weight)),
            }
            at_most(limits::LIST_ITEMS, mentions.len(), "items in a list", span_of(name))?;
        }
    }
    let is_slip = |name: &[Token]| {
        mentions.iter().any(|(other, count)| {
            *count > 1 && name[0].key.len() > 3 && is_slip_for(&text_of(name), &text_of(other))
        })
    };
    let items = Vec::from_iter(
        mentions.iter().filter(|(name, count)| *count > 1 || !is_slip(name)).map(|it| it.0.clone()),
    );
    if items.len() < 2 {
        return Ok(None);
    }
    check_count(draft, &items)?;
    Ok(Some(Roster { title: "people".to_owned(), items, passage: ASSUMED, is_of_roles: false }))
}

/// "Five friends" are more than the clues name, perhaps.
fn check_count(draft: &Draft, people: &[Vec<Token>]) -> Read<()> {
    for (_, sentence) in draft.narration().take(2) {
        for start in sentence.body().onwards() {
            let mut at = start;
            let is_whole = !start
                .since(sentence.body())
                .last()
                .is_some_and(|it| it.is_any("only exactly just least most"));
            let count = at.number().filter(|&count| count > 1 && is_whole);
            let is_counted = at.rest.first().is_some_and(|it| {
                it.is_any(PERSON_NOUNS)
                    || it.is_any("runners students brothers sisters kids players")
            });
            if let Some(count) = count.filter(|&count| is_counted && count != people.len()) {
                let named = listed(people.iter().map(|it| text_of(it)), "and");
                return Err(span_of(&start.rest[..=at.since(start).len()]).error(format!(
                    "This speaks of {count}, but the puzzle names {named}. List them all, as in “people: Ann, Bob, Cy”."
                )));
            }
        }
    }
    Ok(())
}
