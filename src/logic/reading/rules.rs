//! Lines that add clues, and the line that asks the question.

use super::Reader;
use super::cursor::{Cursor, Read};
use super::declarations::split_at_is_one_of;
use super::forms::{Form, Line};
use super::predicates::honesty;
use super::spelling::{nearest, quoted};
use super::subjects::{Amount, quantity};
use super::tokens::span_of;
use crate::logic::claim::{Claim, Variable};
use crate::logic::error::LogicError;
use crate::logic::puzzle::{ClueKind, NameId};

/// Each line's first word, and an example of the line.
const OPENINGS: [(&str, &str); 5] = [
    ("Each", "“Each of people has one of kinds” or “Each speaker makes exactly 1 true statement”"),
    ("Whoever", "“Whoever is a knight tells the truth”"),
    ("Fact:", "“Fact: Ann is not the culprit”"),
    ("Verbs:", "“Verbs: won, lives in”"),
    ("Ask:", "“Ask: culprit”"),
];

/// "exactly 1 true statement". The last word may wait for a second quota, after "and".
fn quota(body: &mut Cursor) -> Read<(Amount, bool)> {
    let amount = quantity(body).ok_or_else(|| {
        body.expected("an amount, such as “exactly 1” or “at most 2”", &["exactly", "all", "none"])
    })?;
    let truth = body.eat("true");
    if !truth && !body.eat("false") {
        return Err(body.expected("“true” or “false”", &["true", "false"]));
    }
    if !body.eat_any(&["statement", "statements", "claim", "claims"]) && !body.sees("and") {
        return Err(body.expected("“statement”", &["statement"]));
    }
    Ok((amount, truth))
}

impl Reader {
    /// "Each speaker makes exactly 1 true statement"
    pub(super) fn read_quota(&mut self, line: &Line) -> Read<()> {
        let mut body = line.body;
        if !body.eat_any(&["makes", "made"]) {
            return Err(body.expected("“makes”", &["makes"]));
        }
        loop {
            let (amount, truth) = quota(&mut body)?;
            for speaker in self.puzzle.speakers() {
                let parts = self.truths_of(speaker, truth);
                let (least, most) = amount.bounds(parts.len());
                self.charge(parts.len(), span_of(line.tokens))?;
                let kind = ClueKind::Quota { speaker, least, most, truth };
                self.add_clue(kind, Claim::count(parts, least, most), span_of(line.tokens))?;
            }
            if !body.eat_after_comma(&["and"]) {
                return body.expect_end();
            }
        }
    }

    /// "Whoever is a knight tells the truth"
    pub(super) fn read_whoever(&mut self, line: &Line) -> Read<()> {
        let mut body = line.body;
        let is_denied = self.verb(&mut body).ok_or_else(|| body.expected("“is”", &["is"]))?.1;
        self.read_character(body, is_denied, line)
    }

    /// Parts the sentences of a line that has no keyword, and picks out "Knights tell the truth".
    pub(super) fn by_sentence<'a>(&self, line: Line<'a>) -> Vec<Line<'a>> {
        let Form::Sentence = line.form else { return vec![line] };
        let speakers = self.puzzle.speakers();
        let is_character = |body: Cursor| {
            let Some((kind, mut after)) = self.name_at(body) else { return false };
            let is_own = |&speaker: &NameId| {
                !self.holdings(speaker, kind).is_empty() || !self.holdings(kind, speaker).is_empty()
            };
            honesty(&mut after).is_some()
                && after.is_done()
                && !speakers.contains(&kind)
                && speakers.iter().any(is_own)
        };
        let line_of = |body: Cursor<'a>| {
            let form = if is_character(body) { Form::Character } else { Form::Sentence };
            Line { form, body, tokens: if body.is_done() { line.tokens } else { body.rest } }
        };
        self.sentences(line.body).into_iter().map(line_of).collect()
    }

    pub(super) fn read_character(
        &mut self,
        mut body: Cursor,
        is_denied: bool,
        line: &Line,
    ) -> Read<()> {
        let kind = self.expect_name(&mut body)?;
        let truth = honesty(&mut body)
            .ok_or_else(|| body.expected("“tells the truth” or “lies”", &["tells", "lies"]))?;
        body.expect_end()?;
        let speakers = self.puzzle.speakers();
        let (covered, others): (Vec<_>, Vec<_>) =
            speakers.into_iter().partition(|&speaker| self.can_be(speaker, kind.name));
        if covered.is_empty() && !others.is_empty() {
            return Err(kind.span.error(format!(
                "No speaker can be {}. Give the speakers a list, and a line such as “Each of \
                 people has one of kinds”.",
                quoted(self.name_text(kind.name))
            )));
        }
        let span = span_of(line.tokens);
        for speaker in covered {
            let is_of_kind = self.is(speaker, kind.name, kind.span)?;
            let condition = if is_denied { !is_of_kind } else { is_of_kind };
            let claim = condition.implies(Claim::all(self.truths_of(speaker, truth)));
            self.charge(claim.scope().len(), span)?;
            self.add_clue(ClueKind::Character, claim, span)?;
        }
        if truth {
            self.truthful_kinds.push((kind.name, is_denied));
        }
        Ok(())
    }

    pub(super) fn read_statement(&mut self, statement: usize, body: Cursor) -> Read<()> {
        (self.speaker, self.statement) =
            (self.puzzle.statements[statement].speaker, Some(statement));
        let claim = self.whole_claim(body)?;
        (self.speaker, self.statement) = (None, None);
        let meaning = Claim::Has(self.puzzle.truth_of(statement, true)).agrees_with(claim);
        self.add_clue(ClueKind::Meaning(statement), meaning, self.puzzle.statements[statement].span)
    }

    pub(super) fn read_facts(&mut self, body: Cursor) -> Read<()> {
        for sentence in self.sentences(body) {
            let claim = self.whole_claim(sentence)?;
            self.add_clue(ClueKind::Fact, claim, span_of(sentence.rest))?;
        }
        Ok(())
    }

    /// A line of no other form is a fact. If it fails as one, it may be another form mistyped.
    pub(super) fn read_bare_facts(&mut self, line: &Line) -> Read<()> {
        self.read_facts(line.body)
            .map_err(|error| self.as_another_form(line, &error).unwrap_or(error))
    }

    fn as_another_form(&mut self, line: &Line, error: &LogicError) -> Option<LogicError> {
        let at = line.tokens.iter().position(|token| token.span.column == error.column)?;
        let word = &line.tokens[at];
        let is_about_honesty = (0..line.tokens.len()).any(|start| {
            let mut end = Cursor::new(&line.tokens[start..]);
            honesty(&mut end).is_some() && end.is_done()
        });
        let form = match line.tokens[0].is_any(&["each", "every", "everyone", "everybody"]) {
            true => Some(OPENINGS[0]),
            false => (is_about_honesty
                && line.tokens[0].is_any(&["only", "all", "those", "anyone"]))
            .then_some(OPENINGS[1]),
        };
        if let Some((_, example)) = form.filter(|_| error.replacement.is_none() && at <= 1) {
            return Some(
                span_of(line.tokens).error(format!("This line should read like {example}.")),
            );
        }
        if self.sees_name(Cursor::new(&line.tokens[at..])) {
            return None;
        }
        if at > usize::from(line.tokens[0].is_article()) {
            let says = nearest(&word.key, ["says"]).filter(|_| error.replacement.is_none());
            return says.map(|_| word.span.error("This is not a known verb.").suggesting("says:"));
        }
        if let Some((_, mut list)) = split_at_is_one_of(line.tokens) {
            return self.expect_list(&mut list).err().filter(|_| error.replacement.is_none());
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
        error.replacement.is_none().then(|| {
            word.span.error(format!(
                "{} is not a name or the start of a rule. A line can be a list (“people: Ann, \
                 Bob”), a statement (“Ann says: …”), a clue (“Fact: …”) or a comment (“# …”).",
                quoted(&self.puzzle.text_at(word.span))
            ))
        })
    }

    pub(super) fn read_ask(&mut self, mut body: Cursor) -> Read<()> {
        loop {
            for variable in self.question(&mut body)? {
                if !self.puzzle.asked.contains(&variable) {
                    self.puzzle.asked.push(variable);
                }
            }
            if !body.eat_any(&[", and", ",", "and"]) {
                return body.expect_end();
            }
        }
    }

    fn question(&mut self, body: &mut Cursor) -> Read<Vec<Variable>> {
        let start = body.here();
        let names = if self.sees_name(*body) {
            vec![self.expect_name(body)?.name]
        } else if body.eat("statement") {
            let statement = self.numbered_statement(body)?;
            return Ok(vec![self.puzzle.truth_of(statement, true).variable]);
        } else if let Some(list) = self.list(body) {
            self.puzzle.lists[list].items.clone()
        } else {
            return Err(self.unknown_name(*body, "a name", &[]));
        };
        let mut variables = Vec::new();
        for name in names {
            let mut own: Vec<_> = self.puzzle.unknowns_named(name).collect();
            if own.is_empty() {
                own.extend(self.truths_of(name, true).iter().flat_map(Claim::scope));
            }
            if own.is_empty() {
                return Err(start.through(body.last).error(format!(
                    "{} is a value, so there is nothing to find out about it. Ask about something \
                     that has a value.",
                    quoted(self.name_text(name))
                )));
            }
            variables.extend(own);
        }
        Ok(variables)
    }
}
