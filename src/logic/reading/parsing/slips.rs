//! What to say of words that cannot be read. No suggestion here may change what a clue means.

use super::Parser;
use super::verbs::DENYING_HELPERS;
use crate::english::listed;
use crate::logic::error::Fault;
use crate::logic::reading::cast::{Clue, split_at_is_one_of};
use crate::logic::reading::outline::Form;
use crate::logic::reading::text::cursor::{Cursor, contains};
use crate::logic::reading::text::spelling::{nearest, quoted, slips};
use crate::logic::reading::text::tokens::{Token, span_of, text_of};
use crate::logic::reading::text::vocabulary::{honesty, is_denying, is_loaded};

/// Words that end a name which is not known.
const AFTER_NAMES: &str = "is am are was has and or then but would exactly if tells lies";
const PREDICATES: &str =
    "true|false|truthful|lying|before|after|next|between|just|odd|even|not|one";

/// Each line's first word, and an example of the line.
const OPENINGS: [(&str, &str); 5] = [
    ("Each", "“Each of people has one of kinds” or “Each speaker makes exactly 1 true statement”"),
    ("Whoever", "“Whoever is a knight tells the truth”"),
    ("Fact:", "“Fact: Ann is not the culprit”"),
    ("Verbs:", "“Verbs: won, lives in”"),
    ("Ask:", "“Ask: culprit”"),
];

const WAYS_TO_WRITE: &str = "A clue can say that something is or is not so, or that one thing is \
    before, after, next to, or so much more or less than another.";

impl Parser<'_> {
    /// For where a name, or one of `keywords`, should have been.
    pub(super) fn unknown_name(self, mut at: Cursor, what: &str, keywords: &str) -> Fault {
        if self.is_free() && !at.sees("he|she|they") {
            return self.unread(at);
        }
        if at.rest.len() > 1 && at.rest[0].is_article() {
            at.take(1);
        }
        let is_in_name = |here: &Cursor| {
            !here.rest[0].is_sign()
                && !here.rest[0].is_any(AFTER_NAMES)
                && (here.rest.len() == at.rest.len() || self.verb(&mut { *here }).is_none())
        };
        let words = &at.rest[..at.onwards().take(4).take_while(is_in_name).count()];
        if words.is_empty() {
            return at.expected(what, "");
        }
        if at.sees("i|me") {
            return at.here().error("Only a speaker can say “I” or “me”. Use a name here.");
        }
        if at.sees("he|she|they|him|her|you|it") {
            return at
                .here()
                .error(format!("{} could be anyone. Use a name here.", quoted(&words[0].exact)));
        }
        self.nearest_name(words, keywords).unwrap_or_else(|| {
            let names = self.cast.puzzle.names.iter().map(|name| &name.text);
            let advice = match names.len() {
                1..=12 => format!("The names are {}.", listed(names, "and")),
                _ => "Add it to a list.".to_owned(),
            };
            span_of(words).error(format!("{} {advice}", not_a_name(words)))
        })
    }

    fn nearest_name(self, words: &[Token], keywords: &str) -> Option<Fault> {
        let names = self.cast.puzzle.names.iter().map(|name| name.text.as_str());
        let candidates = names.chain(keywords.split_terminator('|'));
        // A word of logic is no slip for a name, and a name may not take its place.
        let length = words.iter().take_while(|word| !word.is_any("not no never nor non")).count();
        let guesses = (1..=length).rev().filter_map(|length| {
            let typed = text_of(&words[..length]);
            let meant = nearest(&typed, candidates.clone())
                .filter(|meant| !is_opposite(&words[0].key, meant))?;
            Some((slips(&typed, meant), &words[..length], meant))
        });
        let (_, words, meant) = guesses.min_by_key(|&(slips, ..)| slips)?;
        Some(span_of(words).error(not_a_name(words)).suggesting(meant))
    }

    /// For where a printed clue stops making sense.
    pub(super) fn unread(self, start: Cursor) -> Fault {
        let at = self.past_plain_words(start);
        let is_slip = |error: &Fault| error.length > 3;
        let mut slips = start
            .onwards()
            .take_while(|here| here.rest.len() >= at.rest.len())
            .filter(|here| !is_loaded(&here.rest[0]) && !self.sees_name(*here));
        let slip = slips.find_map(|here| self.nearest_name(&here.rest[..1], "").filter(is_slip));
        let Some(word) = at.rest.first() else {
            let words = if start.is_done() { start.last } else { span_of(start.rest) };
            return slip.unwrap_or(words.error("This part names nothing from the puzzle’s lists. Write the clue as a plain sentence that ties two names."));
        };
        let text = quoted(&word.exact);
        match word.is_sign() || self.sees_name(at) {
            false if !is_loaded(word) && slip.is_some() => slip.unwrap_or(word.span.error(WAYS_TO_WRITE)),
            true => word.span.error(format!("The clue is not understood from {text} on. Write each thing that it says as a sentence of its own.")),
            false if is_denying(word) => word.span.error(format!("{text} may mean “not”, so it cannot be passed over. Write “is” or “is not”.")),
            false => word.span.error(format!("{text} could change what this clue means, and is not understood here. {WAYS_TO_WRITE}")),
        }
    }

    pub(super) fn no_predicate(self, at: Cursor) -> Fault {
        self.unknown_name(at, "a name, or a word such as “true” or “before”", PREDICATES)
    }

    pub(super) fn unknown_verb(self, mut at: Cursor) -> Fault {
        at.eat(DENYING_HELPERS);
        let Some(first) =
            at.rest.first().filter(|first| !first.is_sign() && !first.is_any(AFTER_NAMES))
        else {
            return at.expected("a verb, such as “is”", "");
        };
        let text = quoted(&first.exact);
        if first.is_any("says said say") {
            return first.span.error(
                "A statement needs a line of its own. For reported speech, write “would say”.",
            );
        }
        if is_loaded(first) {
            return first.span.error(format!(
                "{text} is not a known verb, and may not mean “is”. {WAYS_TO_WRITE}"
            ));
        }
        let heads = self.cast.verbs.iter().map(|verb| verb.head.as_str());
        let meant = nearest(&first.key, heads.chain(["is", "are", "would", "lies"]));
        if let Some(meant) =
            meant.filter(|meant| slips(&first.key, meant) == 1 && !is_opposite(&first.key, meant))
        {
            return first.span.error(format!("{text} is not a known verb.")).suggesting(meant);
        }
        let is_in_verb = |here: &Cursor| {
            !self.sees_name(*here)
                && !is_loaded(&here.rest[0])
                && self.comparison(&mut { *here }).is_none()
                && !here.rest[0].is_sign()
                && !here.sees("a|an|the|just")
        };
        let words = &at.rest[..1 + at.onwards().skip(1).take(2).take_while(is_in_verb).count()];
        let text = text_of(words);
        let advice = match self.cast.is_printed() {
            true => "Say who is what, who did it, or who is lying.".to_owned(),
            false => format!("If it means “is”, add the line “Verbs: {text}”."),
        };
        span_of(words).error(format!("{} is not a known verb. {advice}", quoted(&text)))
    }

    /// A line without a keyword is a fact. If it fails as one, it may be another form mistyped.
    pub(super) fn as_another_form(self, form: Form, line: Cursor, error: Fault) -> Fault {
        let at = line.rest.iter().position(|token| token.span.column == error.column);
        at.filter(|_| form == Form::Bare)
            .and_then(|at| self.another_form(line.rest, at, &error))
            .unwrap_or(error)
    }

    fn another_form(self, tokens: &[Token], at: usize, error: &Fault) -> Option<Fault> {
        let (word, is_unhelped) = (&tokens[at], error.replacement.is_none());
        let is_about_honesty = Cursor::new(tokens)
            .onwards()
            .any(|mut end| honesty(&mut end).is_some() && end.is_done());
        let form = match tokens[0].is_any("each every everyone everybody") {
            true => Some(OPENINGS[0]),
            false => (is_about_honesty && tokens[0].is_any("only all those anyone"))
                .then_some(OPENINGS[1]),
        };
        if let Some((_, example)) = form.filter(|_| is_unhelped && at <= 1) {
            return Some(span_of(tokens).error(format!("This line should read like {example}.")));
        }
        if self.sees_name(Cursor::new(&tokens[at..])) {
            return None;
        }
        if at > usize::from(tokens[0].is_article()) {
            let says = nearest(&word.key, ["says"]).filter(|_| is_unhelped);
            return says.map(|_| word.span.error("This is not a known verb.").suggesting("says:"));
        }
        if let Some((_, mut list)) = split_at_is_one_of(tokens) {
            return self.cast.expect_list(&mut list).err().filter(|_| is_unhelped);
        }
        let opening = nearest(&word.key, OPENINGS.map(|(opening, _)| opening));
        if let Some((opening, example)) =
            OPENINGS.into_iter().find(|&(known, _)| Some(known) == opening)
        {
            let error = word.span.error(format!("This line should read like {example}."));
            return Some(if word.exact.eq_ignore_ascii_case(opening) {
                error
            } else {
                error.suggesting(opening)
            });
        }
        is_unhelped.then(|| {
            word.span.error(format!(
                "{} is not a name or the start of a rule. A line can be a list (“people: Ann, \
                 Bob”), a statement (“Ann says: …”), a clue (“Fact: …”) or a comment (“# …”).",
                quoted(&word.exact)
            ))
        })
    }

    /// A slip in "The thief is one of suspects" makes every clue about the thief unreadable too.
    pub(super) fn mistyped_declaration(self, clues: &[Clue]) -> Option<Fault> {
        let mut bare = clues.iter().map(|clue| clue.sentence).filter(|it| it.form == Form::Bare);
        bare.find_map(|line| {
            let [_, .., verb, one, of, _] = &line.tokens[..] else { return None };
            let is_known = self.sees_name(line.body()) || contains(&line.tokens, "if|or|and");
            let words = [(verb, "is"), (one, "one"), (of, "of")]
                .map(|(word, meant)| (slips(&word.key, meant), word, meant));
            let wrong = words
                .iter()
                .max_by_key(|it| it.0)
                .filter(|_| !is_known && words.iter().map(|it| it.0).sum::<usize>() <= 1)?;
            match wrong {
                (0, ..) => self
                    .cast
                    .expect_list(&mut Cursor::new(&line.tokens[line.tokens.len() - 1..]))
                    .err(),
                (_, word, meant) => Some(
                    word.span
                        .error("This line should read like “The thief is one of suspects”.")
                        .suggesting(meant),
                ),
            }
        })
    }
}

fn not_a_name(words: &[Token]) -> String {
    format!("{} is not a name in this puzzle.", quoted(&text_of(words)))
}

/// "untrue" is near "true" only in spelling.
fn is_opposite(typed: &str, meant: &str) -> bool {
    let meant = meant.to_ascii_lowercase();
    let denies = |long: &str, short: &str| {
        long.strip_suffix(short)
            .is_some_and(|start| ["un", "dis", "in", "im", "non", "mis"].contains(&start))
    };
    denies(typed, &meant) || denies(&meant, typed)
}
