//! A puzzle in which people speak, and may be lying.

use super::deed::Deed;
use super::draft::Draft;
use super::kinds::Kinds;
use super::rosters::Roster;
use crate::logic::error::Read;
use crate::logic::reading::outline::{Form, Leeway, Sentence};
use crate::logic::reading::text::cursor::{Cursor, contains};
use crate::logic::reading::text::speech::{SILENCE, by_speaker, proper_name, speech};
use crate::logic::reading::text::spelling::{nearest, quoted};
use crate::logic::reading::text::tokens::{Token, implied, span_of, text_of};
use crate::logic::reading::text::vocabulary::is_proper;

/// Whether there are any.
pub fn find_speeches(draft: &mut Draft) -> Read<bool> {
    let mut others = Vec::new();
    for at in Vec::from_iter(
        draft.narration().map(|(at, _)| at).filter(|&at| draft.remainder_of(at).is_none()),
    ) {
        let Sentence { form, tokens, passage, .. } = &draft.sentences[at];
        let read = |part: &[Token]| match speech(part) {
            Some(mut speech) => {
                if !speech.is_quoted && !contains(part, ":") {
                    in_first_person(&mut speech.words);
                }
                Sentence::speech(&without_possessive(speech.speaker), &speech.words, *passage)
            }
            None => Sentence::new(*form, part, *passage),
        };
        others.push((at, Vec::from_iter(by_speaker(tokens).into_iter().map(read))));
    }
    if !others.iter().flat_map(|it| &it.1).any(|it| it.form == Form::Speech) {
        return Ok(false);
    }
    for (at, mut parts) in others.into_iter().rev() {
        for part in
            parts.iter_mut().filter(|it| it.form != Form::Speech && !contains(&it.tokens, SILENCE))
        {
            if part.tokens.iter().filter(|word| word.quotation.is_some()).count() > 2
                && (part.tokens[0].quotation.is_some() || contains(&part.tokens, "says|said|:"))
            {
                return Err(part
                    .span()
                    .error("It is not clear who says this. Write it as “Ann says: …”."));
            } else if contains(
                &part.tokens,
                "he says|he said|she says|she said|one says|one said|other says|other said",
            ) {
                part.form = Form::Prose(Leeway::None);
            }
        }
        draft.remainders.iter_mut().filter(|it| it.0 > at).for_each(|it| it.0 += parts.len() - 1);
        draft.sentences.splice(at..=at, parts);
    }
    Ok(true)
}

/// In "Ann said that she was lying", "she" is Ann, because nobody else has been named.
fn in_first_person(words: &mut [Token]) {
    for word in words
        .iter_mut()
        .take_while(|word| !is_proper(word))
        .filter(|word| word.is_any("he she himself herself"))
    {
        *word = implied("I", word.span).remove(0);
    }
}

fn without_possessive(name: &[Token]) -> Vec<Token> {
    let text = text_of(name);
    let bare = ["'s", "’s", "'", "’"].iter().find_map(|ending| text.strip_suffix(ending));
    bare.map_or(name.to_vec(), |bare| implied(bare, span_of(name)))
}

pub fn declare(
    draft: &mut Draft,
    people: &Roster,
    mut kinds: Kinds,
    deed: Option<Deed>,
) -> Read<()> {
    draft.declare_list(&people.title, &people.items, people.passage);
    draft.style.crowd = Some(people.title.clone());
    if deed.is_none() {
        kinds.assume_if_none(draft);
    }
    if !kinds.is_empty() {
        check_speakers(draft, people)?;
        kinds.declare(draft, people)?;
    }
    if let Some(deed) = deed {
        deed.declare(draft, people)?;
    }
    draft.settle_remainders(std::slice::from_ref(people));
    let is_silence = |words: &[Token]| {
        let mut at = Cursor::new(words);
        proper_name(&mut at).is_some() && at.eat(SILENCE) && at.is_done()
    };
    for at in
        Vec::from_iter(draft.narration().filter(|(_, it)| is_silence(&it.tokens)).map(|(at, _)| at))
    {
        draft.spend(at);
    }
    Ok(())
}

/// The rules would not bind a speaker who is of no kind.
fn check_speakers(draft: &Draft, people: &Roster) -> Read<()> {
    let names = Draft::lexicon_of(std::slice::from_ref(people));
    let mut speakers =
        draft.sentences.iter().filter(|it| it.form == Form::Speech).map(Sentence::head);
    let Some(stranger) = speakers.find(|name| names.whole(name).is_none()) else { return Ok(()) };
    let (typed, all) =
        (text_of(stranger), Vec::from_iter(people.items.iter().map(|it| text_of(it))));
    let error = span_of(stranger).error(format!(
        "{} speaks, but is not one of the {}.",
        quoted(&typed),
        people.title
    ));
    Err(match nearest(&typed, all.iter().map(String::as_str)) {
        Some(meant) => error.suggesting(meant),
        None => error,
    })
}
