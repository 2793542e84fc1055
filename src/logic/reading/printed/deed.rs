//! What one of the people did, and the many ways of saying who it was.

use super::draft::{ASSUMED, Draft};
use super::rosters::Roster;
use crate::logic::error::{Read, TextSpan};
use crate::logic::reading::outline::Form;
use crate::logic::reading::text::cursor::{Cursor, contains};
use crate::logic::reading::text::speech::proper_name;
use crate::logic::reading::text::tokens::{Token, implied, span_of};
use crate::logic::reading::text::vocabulary::{CULPRITS, honesty, is_content, is_loaded};

const SEVERAL: &str = "accomplice|accomplices|culprits|thieves|murderers|one or more|at least one of them is the culprit|at least one is the culprit|are the culprit|were the culprit";

const FOR_SEVERAL: &str =
    "For several, declare “verdicts: guilty, innocent” and “Each of people has one of verdicts”.";

pub struct Deed {
    /// "broke the window", if the text says what was done.
    act: Vec<Token>,
    /// The text speaks of guilt, and does not only ask "Who…?".
    pub is_certain: bool,
}

impl Deed {
    pub fn find(draft: &Draft, is_talk: bool) -> Option<Self> {
        let speaks_of_guilt = |words: &[Token]| {
            words.iter().any(|word| word.is_any(CULPRITS))
                || contains(words, "guilty|innocent|did it|do it|done it")
        };
        let is_certain = draft.sentences.iter().any(|it| speaks_of_guilt(&it.tokens));
        let asked = draft
            .sentences
            .iter()
            .filter(|it| it.form == Form::Question)
            .find_map(|it| act_asked(it.body()));
        let act = asked.or_else(|| draft.narration().find_map(|(_, it)| act_told(it.body())));
        (is_certain || is_talk && act.is_some())
            .then(|| Self { act: act.unwrap_or_default().to_vec(), is_certain })
    }

    pub fn declare(&self, draft: &mut Draft, people: &Roster) -> Read<()> {
        let mut passage = ASSUMED;
        let is_single = |words: &[Token]| {
            words.iter().any(|word| word.is_any(CULPRITS))
                || contains(
                    words,
                    "did it|do it|one of|only one|exactly one|who is guilty|the guilty|which",
                )
        };
        if self.act.is_empty() && !draft.sentences.iter().any(|it| is_single(&it.tokens)) {
            return Err(TextSpan::START.error(format!("Nothing says how many are guilty. If it is one, add “Exactly one of them is guilty”. {FOR_SEVERAL}")));
        }
        for at in 0..draft.sentences.len() {
            let sentence = &mut draft.sentences[at];
            if sentence.tokens.is_empty() {
                continue;
            }
            let words = self.in_plain_words(sentence.body().rest);
            sentence.tokens.splice(sentence.body.., words);
            if !matches!(sentence.form, Form::Prose(_)) {
                continue;
            }
            let (words, own) = (&sentence.tokens, sentence.passage);
            let counts_several = sentence.body().number().is_some_and(|count| count > 1)
                && contains(&words[..words.len().min(3)], "of")
                && contains(words, "the culprit");
            if counts_several || contains(words, SEVERAL) && !contains(words, "neither|not") {
                return Err(sentence
                    .span()
                    .error(format!("Only one culprit can be read from prose. {FOR_SEVERAL}")));
            }
            if is_one_of_all(sentence.body(), people) {
                passage = own;
                draft.remainders.retain(|it| it.0 != at);
                draft.spend(at);
            }
        }
        draft.declare(&format!("The culprit is one of {}", people.title), passage);
        Ok(())
    }

    /// With "is the culprit" for each way of saying so.
    pub fn in_plain_words(&self, words: &[Token]) -> Vec<Token> {
        let (mut at, mut plain) = (Cursor::new(words), Vec::new());
        while !at.is_done() {
            let start = at;
            match at.attempt(|at| self.rewording(at)) {
                Some(text) => plain.extend(implied(text, span_of(at.since(start)))),
                None => plain.extend_from_slice(at.take(1)),
            }
        }
        plain
    }

    fn rewording(&self, at: &mut Cursor) -> Option<&'static str> {
        if at.eat("the guilty one|the guilty boy|the guilty girl|the guilty man|the guilty child|the guilty party|the guilty person|the one who did it|guilty|not innocent") {
            return Some("the culprit");
        } else if at.eat("the innocent ones|the innocent") {
return Some("the others");
} else if at.eat("innocent") {
            return Some("not the culprit");
        }
        let is_noun =
            at.attempt(|at| (at.eat("the") && at.eat_noun(CULPRITS)).then_some(())).is_some();
        let is_cleft = at.sees("it was|it is")
            && !at.skipping(2).sees("true|false|not true|not the case|the case");
        if is_noun || is_cleft && at.eat("it") {
            return Some("the culprit");
        }
        let is_denied = at.eat("did not|does not|do not|has not|have not|never");
        let is_elided = |at: &Cursor| at.is_done() || at.sees(".|,|;|!|and|or|but|then");
        let has_helper = is_denied || !at.sees("did it") && at.eat("has|have|did");
        let is_done =
            at.eat("did it|do it|done it") || self.eat_act(at) || has_helper && is_elided(at);
        is_done.then_some(if is_denied { "is not the culprit" } else { "is the culprit" })
    }

    /// Its verb in any form, and then its object or "it".
    fn eat_act(&self, at: &mut Cursor) -> bool {
        let Some((verb, object)) = self.act.split_first() else { return false };
        let found = at.attempt(|at| {
            at.word().filter(|word| word.stem == verb.stem)?;
            let whole = Vec::from_iter(object.iter().map(|word| word.key.as_str())).join(" ");
            let short = object.last().map(|noun| format!("the {}", noun.key));
            (short.is_none_or(|short| at.eat(&format!("{whole}|{short}|it|them|him|her"))))
                .then_some(())
        });
        found.is_some()
    }
}

/// "Who broke the window?", "Which of them ate the cake?"
fn act_asked(question: Cursor<'_>) -> Option<&[Token]> {
    question.onwards().find_map(|mut at| {
        at.eat("who|which of them|which one|which of the three|which of the four").then_some(())?;
        at.eat("really|actually");
        as_act(at)
    })
}

/// "One of Ann, Bob and Cy broke the window", "Someone ate the cake".
fn act_told(mut at: Cursor<'_>) -> Option<&[Token]> {
    at.eat("exactly|only|just");
    if at.eat("one of") {
        while at.eat(",|and|or|them|the|these")
            || at.number().is_some()
            || proper_name(&mut at).is_some()
            || at.rest.first().is_some_and(super::series::is_plural_noun) && at.word().is_some()
        {
        }
    } else {
        at.eat("someone|somebody").then_some(())?;
    }
    as_act(at)
}

fn as_act(mut at: Cursor<'_>) -> Option<&[Token]> {
    at.eat("has|had");
    let verb = at.rest.first().filter(|verb| is_content(verb) && honesty(&mut { at }).is_none())?;
    let is_past = !verb.key.ends_with('s');
    (is_past
        && at.rest.iter().all(|word| {
            !word.is_sign() && (!is_loaded(word) || word.is("last")) && !word.is("what")
        }))
    .then_some(at.rest)
}

/// "One of them is the culprit" says no more than that there is one.
fn is_one_of_all(mut at: Cursor, people: &Roster) -> bool {
    at.eat("exactly|only|just");
    let names = Draft::lexicon_of(std::slice::from_ref(people)).all_in(at.rest).len();
    let is_plain = !contains(at.rest, "not|lie|lies|lying|truth|if");
    let ends_with_deed = Cursor::new(&at.rest[at.rest.len().saturating_sub(3)..])
        .sees("is the culprit|was the culprit");
    at.sees("one of|someone|somebody")
        && ends_with_deed
        && is_plain
        && (names == 0 || names == people.items.len())
}
