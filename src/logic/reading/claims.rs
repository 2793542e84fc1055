//! Claims, and the words that join them.

use super::cursor::{Cursor, Read};
use super::predicates::{Predicate, honesty};
use super::subjects::{Amount, Subject};
use super::{Reader, at_most};
use crate::logic::claim::Claim;
use crate::logic::limits;

const EQUIVALENCES: [&str; 4] = ["exactly when", "if and only if", "iff", "when and only when"];
const DENIALS: [&str; 3] = ["it is not true that", "it is false that", "it is not the case that"];
const JOINERS: [&str; 7] = ["and", "or", "then", "but", "if", "exactly", "unless"];

/// Whether a claim, or a part of one, could end here.
pub fn is_boundary(at: Cursor) -> bool {
    at.is_done()
        || at.sees_any(&JOINERS)
        || at.sees_any(&[")", ",", "iff", "when", "only if", "nor"])
}

impl Reader {
    pub(super) fn whole_claim(&mut self, mut at: Cursor) -> Read<Claim> {
        self.nesting = 0;
        let claim = self.claim(&mut at)?;
        if at.is_done() {
            return Ok(claim);
        }
        Err(if at.sees(")") {
            at.here().error("This bracket was never opened.")
        } else {
            leftover(at, "the end of the statement")
        })
    }

    fn claim(&mut self, at: &mut Cursor) -> Read<Claim> {
        let is_keyword = !self.starts_clause(*at);
        if is_keyword && at.eat("if") {
            let condition = self.series(at)?;
            if !at.eat_after_comma(&["then"]) && !at.eat(",") {
                return Err(at.expected("“then”", &["then"]));
            }
            return Ok(condition.implies(self.series(at)?));
        }
        if is_keyword && !self.starts_named_group(*at) && at.eat("either") {
            return self.either(at);
        }
        let first = self.part(at)?;
        Ok(if at.eat_after_comma(&EQUIVALENCES) {
            first.agrees_with(self.part(at)?)
        } else if at.eat_after_comma(&["only if"]) {
            first.implies(self.part(at)?)
        } else if at.eat_after_comma(&["if"]) {
            self.part(at)?.implies(first)
        } else if at.eat_after_comma(&["unless"]) {
            Claim::any(vec![first, self.part(at)?])
        } else {
            self.rest_of_series(first, at)?
        })
    }

    fn either(&mut self, at: &mut Cursor) -> Read<Claim> {
        let mut parts = vec![self.part(at)?];
        while at.eat_after_comma(&["or"]) {
            parts.push(self.part(at)?);
        }
        if parts.len() == 1 {
            return Err(at.expected("“or”", &["or"]));
        }
        let is_exclusive = parts.len() == 2 && at.eat_after_comma(&["but not both"]);
        Ok(if is_exclusive { Claim::count(parts, 1, 1) } else { Claim::any(parts) })
    }

    fn series(&mut self, at: &mut Cursor) -> Read<Claim> {
        let first = self.part(at)?;
        self.rest_of_series(first, at)
    }

    /// Parts joined by "and" alone, or by "or" alone.
    fn rest_of_series(&mut self, first: Claim, at: &mut Cursor) -> Read<Claim> {
        let mut parts = vec![first];
        let is_choice = { *at }.eat_after_comma(&["or"]);
        let joiners: &[&str] = if is_choice { &["or"] } else { &["and", "but"] };
        while at.eat_after_comma(joiners) {
            parts.push(self.part(at)?);
        }
        Ok(match is_choice {
            true if parts.len() == 2 && at.eat_after_comma(&["but not both"]) => {
                Claim::count(parts, 1, 1)
            }
            true => Claim::any(parts),
            false => Claim::all(parts),
        })
    }

    fn part(&mut self, at: &mut Cursor) -> Read<Claim> {
        at_most(limits::NESTING, self.nesting, "levels of nesting", at.here())?;
        self.nesting += 1;
        let part = self.nested_part(at);
        self.nesting -= 1;
        part
    }

    fn nested_part(&mut self, at: &mut Cursor) -> Read<Claim> {
        let start = at.here();
        if self.starts_clause(*at) {
            return self.clause(at);
        }
        if at.eat("(") {
            let claim = self.claim(at)?;
            return match at.eat(")") {
                true => Ok(claim),
                false if at.is_done() => Err(start.error("This bracket is never closed.")),
                false => Err(leftover(*at, "“)”")),
            };
        }
        if at.eat("not") {
            return Ok(!self.part(at)?);
        }
        if at.eat_any(&DENIALS) {
            return Ok(!self.part_after_that(at)?);
        }
        if at.sees_any(&["true", "false"]) {
            return Ok(Claim::constant(at.take(1)[0].is("true")));
        }
        if at.sees("if") || at.sees("either") && !self.starts_named_group(*at) {
            return Err(start.error("Put brackets round the part that starts here."));
        }
        self.clause(at)
    }

    /// In English, "that" may reach over a following "and", so the writer has to say.
    fn part_after_that(&mut self, at: &mut Cursor) -> Read<Claim> {
        let part = self.part(at)?;
        if at.eat_after_comma(&["and", "or"]) {
            let message =
                "This could be read in two ways. Use brackets to show how far “that” reaches.";
            return Err(at.last.error(message));
        }
        Ok(part)
    }

    /// A name with a verb after it, which makes it a name even if it looks like a keyword.
    pub(super) fn starts_clause(&self, at: Cursor) -> bool {
        self.after_name(at).is_some_and(|after| self.starts_verb(after))
    }

    pub(super) fn starts_verb(&self, mut at: Cursor) -> bool {
        at.sees("would") || honesty(&mut { at }).is_some() || self.verb(&mut at).is_some()
    }

    /// "Ann and Bob are the same kind", or "of different kinds".
    fn likeness(
        &mut self,
        subjects: &[Subject],
        amount: Amount,
        at: &mut Cursor,
    ) -> Read<Option<Claim>> {
        let (&[Subject::Name(first), Subject::Name(second)], Amount::All) = (subjects, amount)
        else {
            return Ok(None);
        };
        let is_unnamed = !self.sees_name(*at);
        let are_alike = at.attempt(|at| {
            at.eat("of");
            let are_alike = at.eat_any(&["the same", "alike"]);
            let is_said = are_alike || at.eat_any(&["different", "opposite"]);
            at.eat_any(&["kind", "kinds", "type", "types"]);
            (is_said && is_unnamed && is_boundary(*at)).then_some(are_alike)
        });
        let Some(are_alike) = are_alike else { return Ok(None) };
        let same =
            self.meaning(Subject::Name(first), &Predicate::OneOf(vec![second]), second.span)?;
        Ok(Some(if are_alike { same } else { !same }))
    }

    /// A subject, and what is said of it.
    fn clause(&mut self, at: &mut Cursor) -> Read<Claim> {
        let start = at.here();
        let (subjects, amount) = self.subjects(at)?;
        let mut is_not_all = false;
        let (predicate, verb, is_denied) = if at.eat("would say") {
            let said = if !self.sees_name(*at) && at.eat_any(&["that", ":"]) {
                self.part_after_that(at)?
            } else {
                self.part(at)?
            };
            (Predicate::WouldSay(said), None, false)
        } else if let Some(truth) = at.attempt(|at| honesty(at).filter(|_| is_boundary(*at))) {
            (Predicate::Truth(truth), None, false)
        } else {
            let (verb, is_denied) = self.verb(at).ok_or_else(|| self.unknown_verb(*at))?;
            if subjects.len() > 1 && !self.sees_name(*at) {
                is_not_all = at.eat_any(&["both", "all"]) && is_denied;
            }
            if let Some(claim) = self.likeness(&subjects, amount, at)? {
                return Ok(if is_denied { !claim } else { claim });
            }
            (self.predicate(&subjects, at)?, Some(verb), is_denied && !is_not_all)
        };
        let span = start.through(at.last);
        if let ([Subject::Name(subject)], Predicate::OneOf(objects), Some(verb)) =
            (&subjects[..], &predicate, verb)
        {
            self.remember_verb(subject.name, verb, objects[0].name);
            if !is_denied {
                self.question_sameness(*subject, objects[0]);
            }
        }
        let mut parts = Vec::new();
        for subject in subjects {
            let claim = self.meaning(subject, &predicate, span)?;
            parts.push(if is_denied { !claim } else { claim });
        }
        let (least, most) = amount.bounds(parts.len());
        let count = Claim::count(parts, least, most);
        Ok(if is_not_all { !count } else { count })
    }
}

/// For words that follow a complete claim.
fn leftover(mut at: Cursor, wanted: &str) -> crate::logic::error::LogicError {
    let has_comma = at.rest.len() > 1 && at.eat(",");
    if at.sees_any(&["and", "or", "exactly when", "if", "iff", "unless"]) {
        let message = "This could be read in two ways. Use brackets, as in “(… and …) or …”.";
        return at.here().error(message);
    }
    if has_comma {
        return at.last.error("Put “;” between two statements, or “and” between the parts of one.");
    }
    at.expected(wanted, &JOINERS)
}
