//! The words between a subject and what is said of it.

use super::Parser;
use super::claims::would_say;
use crate::logic::english::verb::{BE, Verb};
use crate::logic::error::Read;
use crate::logic::reading::order::kinds::Kind;
use crate::logic::reading::syntax::{Subjects, Term};
use crate::logic::reading::text::cursor::Cursor;
use crate::logic::reading::text::spelling::quoted;
use crate::logic::reading::text::tokens::{Token, span_of, text_of};
use crate::logic::reading::text::vocabulary::{PERSON_NOUNS, honesty, is_proper};

pub const DENYING_HELPERS: &str = "does not|do not|did not|can not|could not|will not|never";
const BUILT_IN: [&[&str]; 3] = [&["is"], &["has"], &["goes", "with"]];

impl Parser<'_> {
    /// A declared or built-in verb, in any person or tense, and whether it is denied.
    pub(super) fn verb(self, at: &mut Cursor) -> Option<(Verb, bool)> {
        let mut after_head = *at;
        let is_denied = after_head.eat(DENYING_HELPERS);
        let is_declared = |at: Cursor| self.cast.verbs.iter().any(|verb| at.sees(&verb.head));
        if !is_declared(after_head) {
            after_head.eat("also|will");
        }
        let stem = &after_head.word()?.stem;
        let built_in = BUILT_IN
            .iter()
            .filter(|_| ["be", "hav", "go"].contains(&stem.as_str()))
            .map(|words| Verb::of_words(words));
        let declared = self.cast.verbs.iter().filter(|verb| verb.stem == *stem).cloned();
        let readings =
            built_in.rev().filter(|verb| verb.stem == *stem).chain(declared).map(|verb| {
                let (mut after, mut is_denied) = (after_head, is_denied);
                is_denied ^= self.denial(&mut after);
                // The tail may be left out, as in "lives next to".
                let has_tail = !verb.tail.is_empty() && after.eat(&verb.tail.join(" "));
                is_denied ^= has_tail && self.denial(&mut after);
                let merit = (std::cmp::Reverse(after.rest.len()), has_tail || verb.tail.is_empty());
                (merit, verb, is_denied, after)
            });
        let (_, verb, is_denied, after) = readings.max_by_key(|(merit, ..)| *merit)?;
        *at = after;
        Some((verb, is_denied))
    }

    /// Takes a "not", unless it starts a name such as "not guilty".
    pub(super) fn denial(self, at: &mut Cursor) -> bool {
        self.cast.names.longest(at.rest).is_none_or(|found| found.length == 1 && at.rest.len() > 1)
            && at.eat("not|never")
    }

    /// Whether a plain verb can tie these. The words are the subject's, the link's, the link's with
    /// the object's, and those after the object.
    pub(super) fn check_tie(
        self,
        [subject, link, through_object, trailing]: [&[Token]; 4],
        subjects: &Subjects,
        object: Term,
    ) -> Read<()> {
        let home = |term: &Term| term.name().and_then(|name| self.cast.home_of(name));
        let is_person = |term: &Term| {
            home(term).is_some_and(|it| {
                self.cast.style.persons.contains(&self.cast.puzzle.lists[it].name)
            })
        };
        let is_owner = |words: &[Token]| {
            words.iter().any(|word| word.key.ends_with("'s") || word.key.ends_with('\''))
        };
        let is_personal = |word: &Token| word.is_any(PERSON_NOUNS) && !word.is("one");
        let are_named = subjects.terms().is_some_and(|it| it.iter().all(is_person));
        let span = span_of(subject).through(object.span);
        let is_date = home(&object)
            .and_then(|it| self.cast.scales[it].as_ref())
            .is_some_and(|it| it.kind == Kind::Dates);
        if is_date && link.last().is_some_and(|word| word.is("by")) {
            return Err(span.error("“By” may mean “then or earlier”. Write “on”, or “not after”."));
        }
        let has_friend = link.iter().chain(trailing).any(|word| word.stem == "friend")
            && (is_owner(subject) || is_owner(through_object));
        if has_friend
            || are_named
                && is_person(&object)
                && !subject.is_empty()
                && is_owner(subject) != is_owner(through_object)
        {
            return Err(span.error("This speaks of someone’s friend or belongings, and not of them. Say who is, or is not, who."));
        }
        let is_of_person = !is_owner(subject)
            && (are_named || subject.iter().chain(link.first()).any(is_personal));
        let is_to_person = !is_owner(through_object)
            && (is_person(&object) || are_named && trailing.first().is_some_and(is_personal));
        let verb_end = link.iter().rposition(|word| !word.is_article()).map_or(0, |at| at + 1);
        let has_own_article =
            through_object.get(link.len()).is_some_and(Token::is_article) || is_person(&object);
        match is_of_person
            && is_to_person
            && has_own_article
            && !link.iter().any(|word| word.is_any("who whose"))
        {
            true => check_for_being(&link[..verb_end]),
            false => check_link(link, trailing),
        }
    }

    pub(super) fn starts_verb(self, mut at: Cursor) -> bool {
        at.sees("would")
            || would_say(&mut at).is_some()
            || honesty(&mut at).is_some()
            || self.verb(&mut at).is_some()
    }
}

/// "won" or "lives in", if that is all there is between a name and its object. The explanations
/// will use it.
pub fn verb_of(subject: &[Token], link: &[Token]) -> Option<Verb> {
    let is_bare_name = subject
        .iter()
        .skip_while(|word| word.is("the"))
        .all(|word| is_proper(word) && !word.key.contains('\''));
    let [head, tail @ ..] = link else { return None };
    if is_bare_name && head.stem == "be" && tail.iter().all(|word| word.is("not")) {
        return Some(Verb::plain("is"));
    }
    let is_verb = head.key.len() > 2
        && head.stem != "be"
        && (head.key.ends_with('s')
            || head.key.ends_with("ed")
            || !head.key.starts_with(&head.stem))
        && tail.len() < 2
        && tail.iter().all(|word| word.is_any("in on at with for"));
    (is_bare_name && is_verb)
        .then(|| Verb::of_words(&Vec::from_iter(link.iter().map(|word| word.key.as_str()))))
}

/// Any verb can lead to a thing, but only "is" can lead to a person: "Ann trounced the man from
/// York" does not make her that man. `link` and `trailing` are the words on each side of the object.
pub fn check_link(link: &[Token], trailing: &[Token]) -> Read<()> {
    let is_personal =
        |word: &Token| word.is_any(PERSON_NOUNS) || word.is_any("who whom whose whoever");
    let determiner = link.iter().rposition(|word| word.is_article() || word.is("whoever"));
    let person = link.iter().position(|word| is_personal(word) && determiner.is_some());
    let verb_end = match person
        .and_then(|at| link[..=at].iter().rposition(|word| word.is_article() || word.is("whoever")))
    {
        Some(article) => article,
        None if trailing.first().is_some_and(is_personal) => determiner.unwrap_or(link.len()),

        None => return Ok(()),
    };
    check_for_being(&link[..verb_end])
}

fn check_for_being(words: &[Token]) -> Read<()> {
    let mut verb = words.iter().rev().skip_while(|word| word.is_any("not also either"));
    if verb
        .next()
        .is_none_or(|word| BE.contains(&word.key.as_str()) || word.is_any("as named called became"))
    {
        return Ok(());
    }
    let advice =
        "If they are one person, write “is”. For an order, write “is before” or “is after”.";
    Err(span_of(words)
        .error(format!("{} stands between two people. {advice}", quoted(&text_of(words)))))
}
