//! Lines that bring in unknowns, verbs and statements.

use super::cursor::{Cursor, Read};
use super::forms::{Form, Line, items_of};
use super::spelling::quoted;
use super::tokens::{Token, span_of};
use super::{Reader, at_most};
use crate::logic::claim::{Claim, LogicFact};
use crate::logic::error::TextSpan;
use crate::logic::limits;
use crate::logic::puzzle::{Article, ClueKind, Group, NameId, Statement, Unknown};
use crate::logic::wording::verb::Verb;

impl Reader {
    pub(super) fn declare_verbs(&mut self, body: Cursor) -> Read<()> {
        for words in items_of(body, "the verbs")? {
            at_most(limits::VERBS, self.verbs.len() + 1, "verbs", span_of(words))?;
            let tail = words[1..].iter().map(|word| word.key.clone()).collect();
            self.verbs.push(Verb { tail, ..Verb::plain(&words[0].key) });
        }
        Ok(())
    }

    /// "Each of men, pets has a different one of houses"
    pub(super) fn declare_groups(&mut self, line: &Line) -> Read<()> {
        let mut body = line.body;
        let mut owners = vec![self.expect_list(&mut body)?];
        while body.eat_any(&[", and", ",", "and"]) {
            owners.push(self.expect_list(&mut body)?);
        }
        if !body.eat_any(&["has", "have", "is", "gets"]) {
            return Err(body.expected("“has one of” or “has a different one of”", &["has"]));
        }
        let distinct = body.eat_any(&["a different", "different"]);
        if !body.eat_any(&["one of", "1 of", "exactly one of"]) {
            let mut word = body;
            word.eat("a");
            return Err(word.expected("“one of” or “a different one of”", &["different", "one"]));
        }
        let list = self.expect_list(&mut body)?;
        body.expect_end()?;
        let span = span_of(line.tokens);
        for members in owners {
            let names = self.puzzle.lists[members].items.clone();
            let group =
                Group { members: Some(members), list, unknowns: Vec::new(), distinct, voice: None };
            self.add_group(group, &names, span)?;
        }
        Ok(())
    }

    /// "The culprit is one of suspects". False if the line has another form.
    pub(super) fn declare_unknown(&mut self, line: &Line) -> Read<bool> {
        let Some((name, mut rest)) = split_at_is_one_of(line.tokens) else { return Ok(false) };
        let Some(list) = self.list(&mut rest).filter(|_| rest.is_done()) else { return Ok(false) };
        let name = self.introduce(name)?;
        let items = &self.puzzle.lists[list].items;
        let narrows = |own| items.iter().all(|item| self.puzzle.list_of(own).items.contains(item));
        if self.puzzle.unknowns_named(name).any(narrows) {
            let text =
                "This adds a second unknown of the same name. For a clue, start with “Fact:”.";
            self.note(line.tokens[0].span.line, text.to_owned());
        }
        let group =
            Group { members: None, list, unknowns: Vec::new(), distinct: false, voice: None };
        self.add_group(group, &[name], span_of(line.tokens))?;
        Ok(true)
    }

    fn add_group(&mut self, mut group: Group, names: &[NameId], span: TextSpan) -> Read<()> {
        let id = self.puzzle.groups.len();
        for &name in names {
            if self.unknown_over(name, group.list).is_some() {
                let list = &self.puzzle.lists[group.list].name;
                return Err(span.error(format!(
                    "{} already has one of {list}. If two things share that name, rename one.",
                    quoted(self.name_text(name))
                )));
            }
            group.unknowns.push(self.puzzle.unknowns.len() + group.unknowns.len());
        }
        at_most(limits::UNKNOWNS, self.puzzle.unknowns.len() + names.len(), "unknowns", span)?;
        self.puzzle.unknowns.extend(names.iter().map(|&name| Unknown { name, group: id }));
        let size = self.puzzle.lists[group.list].items.len();
        if group.distinct && names.len() > size {
            self.add_clue(ClueKind::Crowded { group: id }, Claim::constant(false), span)?;
        } else if group.distinct {
            for value in 0..size {
                let has = |&unknown| Claim::Has(LogicFact::is(unknown, value));
                let holders: Vec<Claim> = group.unknowns.iter().map(has).collect();
                let unshared = Claim::count(holders.clone(), 0, 1);
                self.add_clue(ClueKind::Unshared { group: id, value }, unshared, span)?;
                if names.len() == size {
                    self.add_clue(
                        ClueKind::Needed { group: id, value },
                        Claim::any(holders),
                        span,
                    )?;
                }
            }
        }
        self.puzzle.groups.push(group);
        Ok(())
    }

    /// A name that needs no list: a speaker's, or a lone unknown's.
    fn introduce(&mut self, tokens: &[Token]) -> Read<NameId> {
        let known = |tokens| {
            self.names.whole(tokens).filter(|found| !found.is_derived && found.rival.is_none())
        };
        if let Some(found) = known(tokens) {
            return Ok(found.id);
        }
        let has_article = tokens.len() > 1 && tokens[0].is("the");
        let bare = &tokens[usize::from(has_article)..];
        let with_article = self.names.whole(bare).filter(|found| {
            self.name_text(found.id)
                .get(..4)
                .is_some_and(|start| start.eq_ignore_ascii_case("the "))
        });
        let name = match known(bare).or(with_article) {
            Some(found) => found.id,
            None => self.declare_name(bare)?,
        };
        if has_article {
            self.puzzle.names[name].article = Some(Article::Definite);
        }
        Ok(name)
    }

    /// Returns the words of each, to be read once all are known.
    pub(super) fn declare_statements<'a>(&mut self, lines: &[Line<'a>]) -> Read<Vec<Cursor<'a>>> {
        let mut speakers = Vec::new();
        for line in lines {
            speakers.push(match line.form {
                Form::Speech { speaker } => Some(self.introduce(speaker)?),
                _ => None,
            });
        }
        let mut bodies = Vec::new();
        for (line, speaker) in lines.iter().zip(speakers) {
            let (sentences, given_number) = match line.form {
                Form::Speech { .. } => (self.sentences(line.body), None),
                Form::Numbered(number) => (vec![line.body], Some(number)),
                _ => continue,
            };
            let is_repeat =
                |other: &Statement| other.speaker.is_none() && Some(other.number) == given_number;
            if let Some(first) = self.puzzle.statements.iter().find(|other| is_repeat(other)) {
                let message =
                    format!("Line {} is already statement {}.", first.span.line, first.number);
                return Err(line.tokens[0].span.error(message));
            }
            for body in sentences {
                let span = if body.is_done() { body.last } else { span_of(body.rest) };
                at_most(limits::STATEMENTS, bodies.len() + 1, "statements", span)?;
                bodies.push(body);
                let number = given_number.unwrap_or(bodies.len());
                self.puzzle.statements.push(Statement { speaker, number, span });
            }
        }
        Ok(bodies)
    }

    /// Splits at semicolons, and at full stops that are not part of a name. There is at least one.
    pub(super) fn sentences<'a>(&self, mut body: Cursor<'a>) -> Vec<Cursor<'a>> {
        let whole = body;
        let mut sentences = Vec::new();
        while !body.is_done() {
            let mut end = 0;
            while body.rest.get(end).is_some_and(|token| !token.is_any(&[";", ".", "!"])) {
                end += self.names.longest(&body.rest[end..]).map_or(1, |found| found.length);
            }
            if end > 0 {
                sentences.push(Cursor::new(body.take(end)));
            }
            body.take(body.rest.len().min(1));
        }
        if sentences.is_empty() { vec![whole] } else { sentences }
    }
}

pub fn split_at_is_one_of(tokens: &[Token]) -> Option<(&[Token], Cursor<'_>)> {
    (1..tokens.len()).find_map(|at| {
        let mut rest = Cursor::new(&tokens[at..]);
        rest.eat_any(&["is one of", "was one of"]).then_some((&tokens[..at], rest))
    })
}
