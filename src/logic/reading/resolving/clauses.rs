//! What a clause comes to, given what its names stand for.

use super::Resolver;
use super::meant::{Meant, amount_in_words};
use crate::english::listed;
use crate::logic::claim::Claim;
use crate::logic::error::{Read, TextSpan};
use crate::logic::puzzle::NameId;
use crate::logic::reading::syntax::{Amount, Clause, Joiner, Predicate, Subject, Subjects, Term};
use crate::logic::reading::text::spelling::quoted;

/// Up to this many subjects each get a clause of their own in the reading.
const SPELLED_OUT: usize = 3;

/// A clause's subject, and its words.
#[derive(Clone, Copy)]
pub struct Topic<'a> {
    pub name: NameId,
    pub span: TextSpan,
    pub words: &'a str,
    /// "is", "are not" and the like.
    pub is_plural: bool,
    pub is_denied: bool,
}

impl Topic<'_> {
    pub fn being(self, what: &str) -> String {
        let verb = if self.is_plural { "are" } else { "is" };
        format!("{} {verb}{} {what}", self.words, if self.is_denied { " not" } else { "" })
    }
}

impl Resolver {
    pub(super) fn clause(&mut self, clause: &Clause) -> Read<Meant> {
        let Clause { subjects, predicate, .. } = clause;
        let Some(terms) = subjects.terms() else { return self.about_statements(clause) };
        let all = self.names(&[&terms, predicate.terms()].concat())?;
        let (names, objects) = all.split_at(terms.len());
        let reported = match predicate {
            Predicate::WouldSay { said, .. } => Some(self.said(said, false)?),
            _ => None,
        };
        if let (&[subject], Predicate::OneOf(_) | Predicate::JustOne(_)) = (names, predicate) {
            self.learn_from(clause, subject, objects[0]);
        }
        let is_spelled_out = names.len() <= SPELLED_OUT
            && subjects.title.is_none()
            && (names.len() == 1 || reported.is_none());
        let spelled_out = match subjects.amount {
            Amount::All => Some((Joiner::And, clause.is_denied)),
            Amount::SOME => Some((Joiner::Or, clause.is_denied)),
            Amount::NONE if reported.is_none() => Some((Joiner::And, !clause.is_denied)),
            _ => None,
        };
        let spelled_out = spelled_out.filter(|_| is_spelled_out);
        let each = Vec::from_iter(names.iter().map(|&name| self.called(name)));
        let (group, is_plural) = group_in_words(subjects, &each);
        let mut parts = Vec::new();
        for ((&name, term), own) in names.iter().zip(&terms).zip(&each) {
            let topic = match spelled_out {
                Some((_, is_denied)) => {
                    Topic { name, span: term.span, words: own, is_plural: false, is_denied }
                }
                None => Topic {
                    name,
                    span: term.span,
                    words: &group,
                    is_plural,
                    is_denied: clause.is_denied,
                },
            };
            let is_counted = subjects.title.is_some() && matches!(predicate, Predicate::Truth(_));
            if is_counted && self.is_left_out_of_count(name, clause.span) {
                continue;
            }
            let meant = self.said_of(topic, clause, objects, reported.as_ref())?;
            let claim = self.charge_for(meant.claim, clause.span)?;
            parts.push(Meant { claim: if topic.is_denied { !claim } else { claim }, ..meant });
        }
        if let Some((joiner, _)) = spelled_out {
            return Ok(Meant::joined(joiner, parts));
        }
        let Some(first) = parts.first() else {
            return Err(clause
                .span
                .error("None of these says anything, so none is truthful or lying."));
        };
        let (words, is_simple) = (first.words.clone(), first.is_simple && subjects.title.is_some());
        let (least, most) = subjects.amount.bounds(parts.len());
        Ok(Meant {
            claim: Claim::count(parts.into_iter().map(|it| it.claim).collect(), least, most),
            words,
            is_simple,
        })
    }

    /// The words have the topic's "not", and the claim does not.
    fn said_of(
        &mut self,
        topic: Topic,
        clause: &Clause,
        objects: &[NameId],
        reported: Option<&Meant>,
    ) -> Read<Meant> {
        let simple =
            |claim, words: &str| Meant { claim, words: topic.being(words), is_simple: true };
        Ok(match (&clause.predicate, reported) {
            (Predicate::OneOf(terms) | Predicate::JustOne(terms), _) => {
                self.charge(4 * objects.len(), clause.span)?;
                let options = objects
                    .iter()
                    .zip(terms)
                    .map(|(&object, term)| self.is(topic.name, object, term, clause));
                let options = options.collect::<Read<_>>()?;
                let is_exclusive = matches!(clause.predicate, Predicate::JustOne(_));
                let words = match is_exclusive {
                    true => topic.being(&format!(
                        "{} or {} but not both",
                        self.called(objects[0]),
                        self.called(objects[1])
                    )),
                    false => format!(
                        "{} {}",
                        topic.words,
                        self.link(topic.name, objects, topic.is_plural, topic.is_denied)
                    ),
                };
                let claim =
                    if is_exclusive { Claim::count(options, 1, 1) } else { Claim::any(options) };
                Meant { claim, words, is_simple: objects.len() == 1 }
            }
            (&Predicate::Truth(truth), _) => {
                simple(self.honesty_of(topic, truth)?, if truth { "truthful" } else { "lying" })
            }
            (Predicate::Compared(comparison, _), _) => {
                self.compared(topic, comparison, objects[0], clause)?
            }
            (&Predicate::Between { is_tight, list, .. }, _) => {
                self.between(topic, [objects[0], objects[1]], is_tight, list, clause.span)?
            }
            (Predicate::AtAnEnd, _) => self.at_an_end(topic)?,
            (&Predicate::Odd(is_odd), _) => {
                simple(self.parity(topic, is_odd)?, if is_odd { "odd" } else { "even" })
            }
            (&Predicate::WouldSay { is_could, .. }, Some(reported)) => {
                self.would_say(topic, reported, is_could)?
            }
            (Predicate::WouldSay { .. }, None) => Meant::constant(true),
        })
    }

    /// In a printed grid any verb means "goes with", which two from one list never do.
    fn is(&self, subject: NameId, object: NameId, term: &Term, clause: &Clause) -> Read<Claim> {
        if !self.are_apart_in_grid(subject, object) {
            return self.cast.is(subject, object, term.span);
        }
        let [one, other] = [subject, object].map(|name| quoted(self.cast.name_text(name)));
        Err(clause.span.error(format!(
            "{one} and {other} are in one list, and this does not say how they differ. For an order, write “is before” or “is after”."
        )))
    }

    pub(super) fn are_apart_in_grid(&self, first: NameId, second: NameId) -> bool {
        self.cast.style.has_free_wording && self.cast.share_a_list(first, second)
    }

    fn about_statements(&mut self, clause: &Clause) -> Read<Meant> {
        let Clause { subjects, is_denied, span, .. } = clause;
        let Predicate::Truth(truth) = clause.predicate else {
            return Err(span.error("A statement can only be true or false."));
        };
        let (mut statements, mut each) = (Vec::new(), Vec::new());
        for member in &subjects.members {
            let (own, words) = self.statements_in(member, *span)?;
            if let Subject::Statement(number, span) = member
                && statements.contains(&own[0])
            {
                return Err(span.error(format!("Statement {number} is counted twice here.")));
            }
            statements.extend(own);
            each.push(words);
        }
        self.charge(2 * statements.len(), *span)?;
        let truth = truth != *is_denied;
        let parts = Vec::from_iter(
            statements.into_iter().map(|at| Claim::Has(self.cast.puzzle.truth_of(at, truth))),
        );
        let (least, most) = subjects.amount.bounds(parts.len());
        let (group, is_plural) = if subjects.title.is_some() {
            group_in_words(subjects, &each)
        } else {
            (each.concat(), false)
        };
        let words = format!("{group} {} {truth}", if is_plural { "are" } else { "is" });
        Ok(Meant { claim: Claim::count(parts, least, most), words, is_simple: true })
    }

    /// The statements that a subject speaks of, and its words.
    pub(super) fn statements_in(
        &self,
        subject: &Subject,
        span: TextSpan,
    ) -> Read<(Vec<usize>, String)> {
        let all = &self.cast.puzzle.statements;
        let this = |span: TextSpan| {
            self.statement.ok_or_else(|| {
                span.error(
                    "Only a statement can speak of “this statement” or “the other statements”.",
                )
            })
        };
        match *subject {
            Subject::Statement(number, span) => {
                let called = (0..all.len())
                    .filter(|&at| all[at].number == number)
                    .min_by_key(|&at| all[at].speaker.is_some());
                let called =
                    called.ok_or_else(|| span.error(format!("There is no statement {number}.")))?;
                Ok((vec![called], format!("statement {number}")))
            }
            Subject::ThisStatement(span) => Ok((vec![this(span)?], "this statement".to_owned())),
            Subject::EveryStatement { but_this } if !all.is_empty() || !self.cast.is_printed() => {
                let left_out = but_this.then(|| this(span)).transpose()?;
                Ok(((0..all.len()).filter(|&at| Some(at) != left_out).collect(), String::new()))
            }
            _ => Err(span.error(
                "This puzzle has no statements. A statement starts like “Ann says:” or “1.”.",
            )),
        }
    }
}

/// "exactly 2 of the people", and whether it takes "are".
fn group_in_words(subjects: &Subjects, each: &[String]) -> (String, bool) {
    let members = subjects.title.clone().unwrap_or_else(|| listed(each, "and"));
    let is_one = matches!(subjects.amount, Amount::Between(0 | 1, 1) | Amount::SOME);
    let amount = if subjects.amount == Amount::NONE {
        "none".to_owned()
    } else {
        amount_in_words(subjects.amount)
    };
    (format!("{amount} of {members}"), !is_one)
}
