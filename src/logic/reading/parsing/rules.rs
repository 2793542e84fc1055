//! Rules about who can be believed.

use super::Parser;
use super::subjects::quantity;
use crate::logic::error::Read;
use crate::logic::puzzle::NameId;
use crate::logic::reading::outline::{Form, Sentence};
use crate::logic::reading::syntax::{Amount, Line};
use crate::logic::reading::text::cursor::Cursor;
use crate::logic::reading::text::vocabulary::{honesty, is_loaded};

const SAYINGS: &str = "statement statements claim claims prediction predictions guess guesses answer answers thing things part parts";
const OTHERS: &str = "all the others|the others|everyone else|everybody else|the rest|the other two|the other three|the innocent ones|the innocent";

impl Parser<'_> {
    /// Nothing if the sentence is no rule.
    pub(super) fn rules(self, mut at: Cursor) -> Option<Read<Vec<Line>>> {
        if self.starts_clause(at) {
            return self.characters(at).map(Ok);
        }
        if at.eat("each speaker|every speaker") {
            return Some(match at.eat("makes|made|is|was") {
                true => quotas(at),
                false => Err(at.expected("“makes”", "makes")),
            });
        }
        let is_about_honesty = at.onwards().any(|mut here| honesty(&mut here).is_some());
        if (is_about_honesty || !self.is_free()) && at.eat("whoever|anyone who") {
            return Some(self.whoever(at).map(|rule| vec![rule]));
        }
        self.loose_quotas(at).or_else(|| self.characters(at)).map(Ok)
    }

    pub(super) fn is_quota(self, sentence: &Sentence) -> bool {
        let rules = (matches!(sentence.form, Form::Prose(_)) && !self.cast.speakers.is_empty())
            .then(|| self.rules(sentence.body()))
            .flatten();
        rules.is_some_and(|rules| {
            matches!(rules.as_deref(), Ok([Line::Quota { .. } | Line::HalfRight, ..]))
        })
    }

    /// "Each of them was half right", "every girl made one true statement and one false one".
    fn loose_quotas(self, mut at: Cursor) -> Option<Vec<Line>> {
        at.eat("it turned out that|it turns out that|as it turned out ,|in fact ,|in the end ,|however ,|but");
        at.eat("each|every|everyone|everybody|they each|they were all|all").then_some(())?;
        if at.eat("of") {
            at.eat("the|their|these");
        }
        at.attempt(|at| {
            at.number().filter(|&count| count == self.cast.speakers.len() && !at.sees("true|false"))
        });
        at.eat("one");
        while at
            .attempt(|at| {
                at.word().filter(|word| {
                    !is_loaded(word)
                        && !word.is_any("only just exactly at")
                        && self.cast.mentions(std::slice::from_ref(word)) == 0
                })
            })
            .is_some()
        {}
        quotas(at).ok()
    }

    /// "Whoever is a knight tells the truth"
    fn whoever(self, mut at: Cursor) -> Read<Line> {
        let is_denied = self.verb(&mut at).ok_or_else(|| at.expected("“is”", "is"))?.1;
        let kind = self.expect_term(&mut at)?;
        let truth = honesty(&mut at)
            .ok_or_else(|| at.expected("“tells the truth” or “lies”", "tells|lies"))?;
        at.expect_end().map(|()| Line::Character { kind, is_denied, truth })
    }

    /// "Knights tell the truth", "the thief lies and the others tell the truth", "only the thief lies".
    fn characters(self, mut at: Cursor) -> Option<Vec<Line>> {
        let cast = self.cast;
        cast.speakers.first()?;
        let is_kind = |kind: NameId| {
            let is_own = |&speaker: &NameId| {
                !cast.holdings(speaker, kind).is_empty() || !cast.holdings(kind, speaker).is_empty()
            };
            !cast.speakers.contains(&kind) && cast.speakers.iter().any(is_own)
        };
        let (mut rules, mut last) = (Vec::new(), None);
        loop {
            let is_only = at.eat("only");
            let is_others = last.is_some() && at.eat(OTHERS);
            let kind = if is_others {
                last
            } else {
                self.term(&mut at).filter(|kind| kind.name().is_some_and(is_kind))
            }?;
            let truth = honesty(&mut at).or_else(|| {
                at.eat("is|are|was|were").then(|| super::predicates::truth(&mut at))?
            })?;
            rules.push(Line::Character { kind, is_denied: is_others, truth });
            rules.extend(is_only.then_some(Line::Character {
                kind,
                is_denied: true,
                truth: !truth,
            }));
            last = Some(kind);
            if !at.eat_after_comma("and|but|while|whereas") && !at.eat(",") {
                return at.is_done().then_some(rules);
            }
        }
    }
}

/// "exactly 1 true statement", "one truth and one lie", "half right".
fn quotas(mut at: Cursor) -> Read<Vec<Line>> {
    let mut ahead = at;
    ahead.eat("only|exactly|just");
    if ahead.eat("half") && {
        ahead.eat("-");
        ahead.eat("right|true|correct|wrong|false")
    } {
        ahead.eat_after_comma("and half wrong|and half false|half wrong|half false");
        return ahead.expect_end().map(|()| vec![Line::HalfRight]);
    }
    let mut rules = Vec::new();
    loop {
        let early = at.attempt(|at| verdict(at).filter(|_| at.eat("about|on|in")));
        let amount = if !rules.is_empty() && at.eat("the other") {
            Some(Amount::ONE)
        } else {
            quantity(&mut at)
        };
        let amount = amount.ok_or_else(|| {
            at.expected("an amount, such as “exactly 1” or “at most 2”", "exactly|all|none")
        })?;
        at.eat_noun(SAYINGS);
        let truth = early
            .or_else(|| verdict(&mut at))
            .ok_or_else(|| at.expected("“true” or “false”", "true|false"))?;
        _ = at.eat_noun(SAYINGS) || at.eat("one");
        rules.push(Line::Quota { amount, truth });
        if !at.eat_after_comma("and") {
            return if at.is_done() {
                Ok(rules)
            } else {
                Err(at.expected("the end of the line", "statement"))
            };
        }
    }
}

fn verdict(at: &mut Cursor) -> Option<bool> {
    let is_true = at.eat("true|right|correct|correctly|truth|truths");
    (is_true || at.eat("false|wrong|incorrect|lie|lies")).then_some(is_true)
}
