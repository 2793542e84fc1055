//! Lines that bring in unknowns, verbs and speakers.

use super::Cast;
use super::lists::items_of;
use crate::logic::claim::{Claim, LogicFact};
use crate::logic::english::verb::Verb;
use crate::logic::error::{Fault, Read};
use crate::logic::limits::{self, at_most};
use crate::logic::puzzle::{Article, Clue, ClueKind, Group, NameId, Unknown};
use crate::logic::reading::order::qualities::Way;
use crate::logic::reading::outline::{Form, Sentence};
use crate::logic::reading::text::cursor::{Cursor, contains};
use crate::logic::reading::text::speech::{DENIALS, without_adverbs};
use crate::logic::reading::text::spelling::{nearest, quoted};
use crate::logic::reading::text::tokens::{Token, span_of, text_of};
use crate::logic::reading::text::vocabulary::is_denying;

impl Cast {
    pub(super) fn declare_verbs(&mut self, line: &Sentence) -> Read<()> {
        let mut declared = Vec::new();
        for phrase in items_of(line.body(), "the verbs")? {
            at_most(limits::VERBS, self.verbs.len() + 1, "verbs", span_of(phrase))?;
            let words = self.verb_in(phrase);
            if words.len() < phrase.len() {
                let text = format!(
                    "Only part of {} is a verb. Its other words keep their usual meaning.",
                    quoted(&text_of(phrase))
                );
                self.note(span_of(phrase), text);
            } else if is_denying(&words[0]) {
                let text = format!(
                    "Like every verb, {} is taken to mean “is”, and not “is not”.",
                    quoted(&text_of(words))
                );
                self.note(span_of(phrase), text);
            }
            self.verbs
                .push(Verb::of_words(&Vec::from_iter(words.iter().map(|it| it.key.as_str()))));
            declared.push(text_of(words));
            self.spellings.push((words[0].key.clone(), words[0].span));
        }
        self.read_as(line.passage, format!("Verbs: {}", declared.join(", ")));
        Ok(())
    }

    /// A verb means "is", so it may not swallow the "not" of "cannot be" or the "next to" of
    /// "sits next to".
    fn verb_in<'a>(&self, phrase: &'a [Token]) -> &'a [Token] {
        let mut at = Cursor::new(phrase);
        let denial = phrase.iter().rposition(|word| word.is_any("not never"));
        if let Some(denial) =
            denial.filter(|&denial| denial + 1 < phrase.len() && !phrase[0].is_any("is was"))
        {
            at.take(denial + 1);
        }
        let has_order = self.puzzle.lists.iter().any(|list| list.ordered);
        let is_idiom = matches!(at.rest, [.., verb, last] if last.is("after") && matches!(verb.stem.as_str(), "look" | "nam" | "tak"));
        let is_order = |mut here: Cursor| {
            here.sees("next to|beside|between|adjacent|just|immediately|directly|to the left|to the right") || Way::comparative(&mut here).is_some()
        };
        let is_loaded =
            |here: &Cursor| here.sees("not|never") || has_order && !is_idiom && is_order(*here);
        at.onwards().skip(1).find(is_loaded).map_or(at.rest, |end| end.since(at))
    }

    /// "Each of men, pets has a different one of houses"
    pub(super) fn declare_groups(&mut self, line: &Sentence) -> Read<()> {
        let mut body = line.body();
        let mut owners = vec![self.expect_list(&mut body)?];
        while body.eat(", and|,|and") {
            owners.push(self.expect_list(&mut body)?);
        }
        if !body.eat("has|have|is|gets") {
            return Err(body.expected("“has one of” or “has a different one of”", "has"));
        }
        let distinct = body.eat("a different|different");
        if !body.eat("one of|1 of|exactly one of") {
            body.eat("a");
            return Err(body.expected("“one of” or “a different one of”", "different|one"));
        }
        let list = self.expect_list(&mut body)?;
        body.expect_end()?;
        let title = |list: usize| self.puzzle.lists[list].name.as_str();
        let (titles, kind) = (
            Vec::from_iter(owners.iter().map(|&it| title(it))),
            if distinct { "a different one" } else { "one" },
        );
        self.read_as(
            line.passage,
            format!("Each of {} has {kind} of {}.", titles.join(", "), title(list)),
        );
        for members in owners {
            let names = self.puzzle.lists[members].items.clone();
            let group =
                Group { members: Some(members), list, unknowns: Vec::new(), distinct, voice: None };
            self.add_group(group, &names, line)?;
        }
        Ok(())
    }

    /// "The culprit is one of suspects". False if the line is a clue instead.
    pub(super) fn declare_unknown(&mut self, line: &Sentence, all: &[Sentence]) -> Read<bool> {
        let Some((words, list)) = self.lone_unknown(line) else { return Ok(false) };
        let is_narrower = |other: usize| {
            let [own, other] = [list, other].map(|list| &self.puzzle.lists[list].items);
            own.len() < other.len() && own.iter().all(|item| other.contains(item))
        };
        let bare = |words| {
            Cursor::new(words).skipping(usize::from(words.len() > 1 && words[0].is("the"))).rest
        };
        let keys = |words| bare(words).iter().map(|word| &word.key);
        let mut declared =
            all.iter().filter(|it| it.form == Form::Bare).filter_map(|it| self.lone_unknown(it));
        let known = self.names.whole(bare(words)).map(|found| found.id);
        let has_wider = |name| {
            self.puzzle.unknowns_named(name).any(|it| is_narrower(self.puzzle.group_of(it).list))
        };
        if known.is_some_and(has_wider)
            || declared.any(|(name, other)| keys(name).eq(keys(words)) && is_narrower(other))
        {
            return Ok(false);
        }
        let name = self.introduce(words)?;
        self.read_as(
            line.passage,
            format!("{} is one of {}.", text_of(words), self.puzzle.lists[list].name),
        );
        let group =
            Group { members: None, list, unknowns: Vec::new(), distinct: false, voice: None };
        self.add_group(group, &[name], line)?;
        Ok(true)
    }

    fn lone_unknown<'a>(&self, line: &'a Sentence) -> Option<(&'a [Token], usize)> {
        let (words, mut rest) = split_at_is_one_of(&line.tokens)?;
        let list = self.list(&mut rest).filter(|_| rest.is_done())?;
        let is_claim = words.len() > 1
            && self.names.whole(words).is_none()
            && (Cursor::new(words)
                .sees("if|either|neither|both|not|exactly|at least|at most|none")
                || self.mentions(words) > 0 && contains(words, "is|are|or|and|.|;"));
        (!is_claim).then_some((words, list))
    }

    fn add_group(&mut self, mut group: Group, names: &[NameId], line: &Sentence) -> Read<()> {
        let (id, span, passage) = (self.puzzle.groups.len(), line.span(), line.passage);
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
        let mut add = |kind, claim| self.puzzle.clues.push(Clue { kind, claim, span, passage });
        if group.distinct && names.len() > size {
            add(ClueKind::Crowded { group: id }, Claim::constant(false));
        } else if group.distinct {
            for value in 0..size {
                let has = |&unknown| Claim::Has(LogicFact::is(unknown, value));
                let holders: Vec<Claim> = group.unknowns.iter().map(has).collect();
                add(ClueKind::Unshared { group: id, value }, Claim::count(holders.clone(), 0, 1));
                if names.len() == size {
                    add(ClueKind::Needed { group: id, value }, Claim::any(holders));
                }
            }
        }
        self.puzzle.groups.push(group);
        Ok(())
    }

    /// A speaker needs no list, so other words must not pass for part of a new name.
    pub(super) fn declare_speaker(&mut self, mut words: &[Token]) -> Read<NameId> {
        if self.names.whole(words).is_none() {
            words = without_adverbs(words);
        }
        let is_tangled = words.iter().any(|word| word.is_any(DENIALS))
            || self.mentions(words) > 0 && contains(words, "and|is|,|.");
        if is_tangled && self.names.whole(words).is_none() {
            let advice = "A statement starts with one speaker’s name, as in “Ann says: …”.";
            return Err(span_of(words)
                .error(format!("{} is not one speaker. {advice}", quoted(&text_of(words)))));
        }
        let speaker = self.introduce(words)?;
        if !self.speakers.contains(&speaker) {
            self.speakers.push(speaker);
        }
        Ok(speaker)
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

    /// How many names the words have in them.
    pub fn mentions(&self, words: &[Token]) -> usize {
        self.names.all_in(words).len()
    }

    pub fn list(&self, at: &mut Cursor) -> Option<usize> {
        let skip = |at: &mut Cursor, count| {
            let found = self.lists.longest(at.rest.get(count..)?)?;
            at.take(count + found.length);
            Some(found.id)
        };
        let has_article = at.rest.first().is_some_and(Token::is_article);
        skip(at, 0).or_else(|| if has_article { skip(at, 1) } else { None })
    }

    pub fn expect_list(&self, at: &mut Cursor) -> Read<usize> {
        self.list(at).ok_or_else(|| self.unknown_list(*at))
    }

    pub fn unknown_list(&self, mut at: Cursor) -> Fault {
        at.eat("the");
        let is_in_name = |word: &&Token| {
            !word.is_sign() && !word.is_any("is are was were has have and or would")
        };
        let words = &at.rest[..at.rest.iter().take(4).take_while(is_in_name).count()];
        let Some(first) = words.first() else { return at.expected("the name of a list", "") };
        if first.is_any("them us these those") {
            return first
                .span
                .error("Say who is meant: a list, “the speakers” or “the statements”.");
        }
        let titles = || self.puzzle.lists.iter().map(|list| list.name.as_str());
        let missing = |words| {
            span_of(words).error(format!("There is no list called {}.", quoted(&text_of(words))))
        };
        let mut guesses = (1..=words.len()).rev().filter_map(|length| {
            Some((&words[..length], nearest(&text_of(&words[..length]), titles())?))
        });
        if let Some((words, meant)) = guesses.next() {
            return missing(words).suggesting(meant);
        }
        let mut error = missing(words);
        error.message +=
            &format!(" Declare it on a line such as “{}: one, another”.", text_of(words));
        error
    }
}

pub fn split_at_is_one_of(tokens: &[Token]) -> Option<(&[Token], Cursor<'_>)> {
    (1..tokens.len()).find_map(|at| {
        let mut rest = Cursor::new(&tokens[at..]);
        rest.eat("is one of|was one of|is in one of").then_some((&tokens[..at], rest))
    })
}
