//! Who or what a clause is about: one name, one statement, or so many of a group.

use super::Reader;
use super::cursor::{Cursor, Read};
use super::mentions::Mention;
use super::numbers::ordinal;
use crate::logic::error::TextSpan;

#[derive(Clone, Copy)]
pub enum Subject {
    Name(Mention),
    Statement(usize),
}

#[derive(Clone, Copy)]
pub enum Amount {
    All,
    Between(usize, usize),
}

impl Amount {
    const SOME: Self = Self::Between(1, usize::MAX);
    const NONE: Self = Self::Between(0, 0);

    pub fn bounds(self, size: usize) -> (usize, usize) {
        match self {
            Self::All => (size, size),
            Self::Between(least, most) => (least, most),
        }
    }
}

const FIRST_WORDS: [&str; 10] = [
    "exactly",
    "statement",
    "either",
    "neither",
    "none",
    "all",
    "not",
    "if",
    "at least",
    "at most",
];

pub fn quantity(at: &mut Cursor) -> Option<Amount> {
    at.attempt(|at| {
        Some(if at.eat("at least") {
            Amount::Between(at.number()?, usize::MAX)
        } else if at.eat_any(&["at most", "no more than"]) {
            Amount::Between(0, at.number()?)
        } else if at.eat("more than") {
            Amount::Between(at.number()?.saturating_add(1), usize::MAX)
        } else if at.eat_any(&["fewer than", "less than"]) {
            at.number()?
                .checked_sub(1)
                .map_or(Amount::Between(1, 0), |most| Amount::Between(0, most))
        } else if at.eat_any(&["none", "no", "neither"]) {
            Amount::NONE
        } else if at.eat_any(&["all", "both", "each"]) {
            Amount::All
        } else if at.eat("some") {
            Amount::SOME
        } else {
            at.eat_any(&["exactly", "only", "just"]);
            let number = at.number()?;
            Amount::Between(number, number)
        })
    })
}

impl Reader {
    pub(super) fn subjects(&mut self, at: &mut Cursor) -> Read<(Vec<Subject>, Amount)> {
        if self.starts_clause(*at) {
            return Ok((vec![Subject::Name(self.expect_name(at)?)], Amount::All));
        }
        if self.starts_named_group(*at) {
            return self.named_group(at);
        }
        let start = *at;
        if let Some(amount) = quantity(at) {
            if at.eat("of")
                || at.sees_any(&["statement", "the statements", "statements"])
                || self.list(&mut { *at }).is_some()
            {
                return Ok((self.group(at)?, amount));
            }
            if !self.sees_name(start) {
                return Err(at.expected("“of” and a list", &["of"]));
            }
            *at = start;
        }
        let subjects = if at.eat("this statement") {
            let own =
                self.statement.ok_or_else(|| start.here().error("A fact is not a statement."))?;
            vec![Subject::Statement(own)]
        } else if at.eat("statement") {
            vec![Subject::Statement(self.numbered_statement(at)?)]
        } else if let Some(statement) = at.attempt(|at| self.nth_statement(at)) {
            vec![Subject::Statement(statement)]
        } else if self.sees_name(*at) {
            vec![Subject::Name(self.expect_name(at)?)]
        } else if at.sees_any(&["we", "statements"]) {
            self.group(at)?
        } else if at.eat_any(&["exactly", "at least", "at most"]) {
            return Err(at.expected("a number", &[]));
        } else {
            return Err(self.unknown_name(*at, "a claim, such as “Ann is a knight”", &FIRST_WORDS));
        };
        Ok((subjects, Amount::All))
    }

    /// "Ann and Bob are", "either Ann or Bob is", "neither Ann nor Bob is".
    pub(super) fn starts_named_group(&self, mut at: Cursor) -> bool {
        at.eat_any(&["both", "either", "neither"]);
        self.after_name(at).is_some_and(|mut after| {
            after.eat_any(&[",", "and", "or", "nor"]) && self.sees_name(after)
        })
    }

    fn named_group(&mut self, at: &mut Cursor) -> Read<(Vec<Subject>, Amount)> {
        at.eat_any(&["both", "either", "neither"]);
        let mut subjects = vec![Subject::Name(self.expect_name(at)?)];
        let mut joiner = None;
        loop {
            if let Some(word) =
                ["and", "or", "nor"].into_iter().find(|word| at.eat_after_comma(&[word]))
            {
                if *joiner.get_or_insert(word) != word {
                    return Err(at
                        .last
                        .error("This mixes “and” with “or”. Write it as separate parts."));
                }
            } else if !at.eat(",") {
                break;
            }
            subjects.push(Subject::Name(self.expect_name(at)?));
        }
        let amount = match joiner {
            Some("or") => Amount::SOME,
            Some("nor") => Amount::NONE,
            _ => Amount::All,
        };
        Ok((subjects, amount))
    }

    fn group(&mut self, at: &mut Cursor) -> Read<Vec<Subject>> {
        let start = at.here();
        let everything = 0..self.puzzle.statements.len();
        let statements = |chosen: Vec<usize>| chosen.into_iter().map(Subject::Statement).collect();
        let names = if let Some(list) = self.list(at) {
            self.puzzle.lists[list].items.clone()
        } else if at.eat_any(&["the other statements", "other statements"]) {
            return Ok(statements(
                everything.filter(|&other| Some(other) != self.statement).collect(),
            ));
        } else if at.eat_any(&["the statements", "these statements", "statements", "statement"]) {
            let is_numbered = { *at }.number().is_some();
            return Ok(statements(if is_numbered {
                self.statement_numbers(at)?
            } else {
                everything.collect()
            }));
        } else if at.eat_any(&["the speakers", "speakers"]) {
            self.puzzle.speakers()
        } else if self.speaker.is_some() && at.eat_any(&["us", "we"]) {
            self.company(start)?
        } else if self.sees_name(*at) {
            return Ok(self.named_group(at)?.0);
        } else {
            at.eat("the");
            let error = self.expect_list(&mut { *at }).expect_err("no list starts here");
            let keyword = at.expected("a list or “the statements”", &["statements", "speakers"]);
            return Err(if error.replacement.is_none() && keyword.replacement.is_some() {
                keyword
            } else {
                error
            });
        };
        let span = start.through(at.last);
        Ok(names.into_iter().map(|name| Subject::Name(Mention { name, span })).collect())
    }

    /// "Us" is the speaker's list, or else everyone who speaks.
    fn company(&self, span: TextSpan) -> Read<Vec<usize>> {
        let has_speaker =
            |items: &&Vec<usize>| self.speaker.is_some_and(|speaker| items.contains(&speaker));
        let mut lists = self.puzzle.lists.iter().map(|list| &list.items).filter(has_speaker);
        match (lists.next(), lists.next()) {
            (None, _) => Ok(self.puzzle.speakers()),
            (Some(items), None) => Ok(items.clone()),
            _ => {
                Err(span.error("The speaker is in more than one list. Name the one that is meant."))
            }
        }
    }

    /// "2 to 4", or "1, 3 and 5".
    fn statement_numbers(&self, at: &mut Cursor) -> Read<Vec<usize>> {
        let mut statements = Vec::new();
        loop {
            let start = at.here();
            let first = at.expect_number()?;
            let last =
                if at.eat_any(&["to", "through", "-"]) { at.expect_number()? } else { first };
            let span = start.through(at.last);
            if last < first {
                return Err(span
                    .error("A range counts upwards.")
                    .suggesting(&format!("{last} to {first}")));
            }
            for number in first..=last {
                let statement = self.statement_called(number, span)?;
                if statements.contains(&statement) {
                    return Err(span.error(format!("Statement {number} is counted twice here.")));
                }
                statements.push(statement);
            }
            if !at.eat_any(&[", and", ",", "and"]) {
                return Ok(statements);
            }
        }
    }

    pub(super) fn numbered_statement(&self, at: &mut Cursor) -> Read<usize> {
        let number = at.expect_number()?;
        self.statement_called(number, at.last)
    }

    /// "the second statement"
    fn nth_statement(&self, at: &mut Cursor) -> Option<usize> {
        at.eat("the");
        let number = ordinal(at.rest.first()?)?;
        at.take(1);
        at.eat("statement").then(|| self.statement_called(number, at.last).ok())?
    }

    /// A number that the text gave comes before a spoken statement's place in the text.
    fn statement_called(&self, number: usize, span: TextSpan) -> Read<usize> {
        let all = &self.puzzle.statements;
        let called = (0..all.len()).filter(|&at| all[at].number == number);
        called
            .min_by_key(|&at| all[at].speaker.is_some())
            .ok_or_else(|| span.error(format!("There is no statement {number}.")))
    }
}
