//! Who can be believed: the rules, and what "lying" and "would say" come to under them.

use super::Resolver;
use super::clauses::Topic;
use super::meant::{Meant, amount_in_words};
use crate::logic::claim::Claim;
use crate::logic::error::{Read, TextSpan};
use crate::logic::passage::PassageId;
use crate::logic::puzzle::{ClueKind, NameId};
use crate::logic::reading::syntax::{Amount, Line, Parsed, Term};
use crate::logic::reading::text::spelling::quoted;

/// "Whoever is [not] a knight tells the truth"
#[derive(Clone, Copy)]
pub struct Character {
    kind: NameId,
    is_denied: bool,
    truth: bool,
}

const A_RULE: &str = "a rule such as “Whoever is a knight tells the truth”";

impl Resolver {
    /// A clue may depend on a rule that comes after it.
    pub(super) fn declare_characters(&mut self, lines: &[Parsed]) -> Read<()> {
        for parsed in lines {
            if let Line::Character { kind, is_denied, truth } = parsed.line {
                let kind = self.names(&[kind])?[0];
                self.characters.push(Character { kind, is_denied, truth });
            }
        }
        Ok(())
    }

    pub(super) fn character(
        &mut self,
        term: Term,
        is_denied: bool,
        truth: bool,
        span: TextSpan,
        passage: PassageId,
    ) -> Read<String> {
        let kind = self.names(&[term])?[0];
        let speakers = self.speakers(span, passage)?;
        let covered =
            Vec::from_iter(speakers.iter().copied().filter(|&it| self.cast.can_be(it, kind)));
        if covered.is_empty() && !speakers.is_empty() {
            return Err(term.span.error(format!(
                "No speaker can be {}. Give the speakers a list, and a line such as “Each of \
                 people has one of kinds”.",
                quoted(self.cast.name_text(kind))
            )));
        }
        for speaker in covered {
            let condition = self.fits(speaker, Character { kind, is_denied, truth }, term.span)?;
            let claim = condition.implies(Claim::all(self.truths_of(speaker, truth)));
            self.charge(claim.scope().len(), span)?;
            self.add_clue(ClueKind::Character { kind, is_denied, truth }, claim, span, passage)?;
        }
        let (denial, habit) =
            (if is_denied { "not " } else { "" }, if truth { "tells the truth" } else { "lies" });
        Ok(format!("Whoever is {denial}{} {habit}", self.called(kind)))
    }

    pub(super) fn quota(
        &mut self,
        amount: Amount,
        truth: bool,
        span: TextSpan,
        passage: PassageId,
    ) -> Read<String> {
        for speaker in self.speakers(span, passage)? {
            let parts = self.truths_of(speaker, truth);
            let (least, most) = amount.bounds(parts.len());
            self.charge(parts.len(), span)?;
            self.add_clue(
                ClueKind::Quota { speaker, least, most, truth },
                Claim::count(parts, least, most),
                span,
                passage,
            )?;
        }
        let amount = amount_in_words(amount);
        Ok(format!(
            "Each speaker makes {amount} {truth} statement{}",
            if amount.ends_with(" 1") { "" } else { "s" }
        ))
    }

    /// A rule with nobody to bind is still a clue, which the setter may be told to drop.
    fn speakers(&mut self, span: TextSpan, passage: PassageId) -> Read<Vec<NameId>> {
        let speakers = self.cast.puzzle.speakers();
        if speakers.is_empty() {
            self.add_clue(ClueKind::Fact, Claim::constant(true), span, passage)?;
        }
        Ok(speakers)
    }

    pub(super) fn half(&self, span: TextSpan) -> Read<Amount> {
        let puzzle = &self.cast.puzzle;
        let counts = Vec::from_iter(
            puzzle.speakers().into_iter().map(|it| puzzle.statements_of(it).count()),
        );
        match counts.first() {
            Some(&count) if count % 2 == 0 && counts.iter().all(|&it| it == count) => Ok(Amount::Between(count / 2, count / 2)),
            _ => Err(span.error("To be half right, everyone must say the same even number of things. Put “;” between them.")),
        }
    }

    fn truths_of(&self, speaker: NameId, truth: bool) -> Vec<Claim> {
        let puzzle = &self.cast.puzzle;
        puzzle.statements_of(speaker).map(|it| Claim::Has(puzzle.truth_of(it, truth))).collect()
    }

    fn fits(&self, name: NameId, character: Character, span: TextSpan) -> Read<Claim> {
        self.cast
            .is(name, character.kind, span)
            .map(|claim| if character.is_denied { !claim } else { claim })
    }

    /// That someone is of a kind which always tells the truth, or always lies, if they can be.
    fn by_kind(&self, name: NameId, truth: bool, span: TextSpan) -> Read<Option<Claim>> {
        let rules = self
            .characters
            .iter()
            .filter(|it| it.truth == truth && it.kind != name && self.cast.can_be(name, it.kind));
        let kinds: Vec<Claim> = rules.map(|&it| self.fits(name, it, span)).collect::<Read<_>>()?;
        Ok((!kinds.is_empty()).then(|| Claim::any(kinds)))
    }

    pub(super) fn honesty_of(&mut self, topic: Topic, truth: bool) -> Read<Claim> {
        let truths = self.truths_of(topic.name, truth);
        if truths.len() > 1 && self.characters.is_empty() {
            let (word, other) = if truth { ("Truthful", "false") } else { ("Lying", "true") };
            let text = format!(
                "“{word}” is taken to mean that all of a speaker’s statements are {truth}, and none is {other}."
            );
            self.cast.note(topic.span, text);
        }
        if !truths.is_empty() {
            return Ok(Claim::all(truths));
        }
        let name = quoted(self.cast.name_text(topic.name));
        let claim = self.by_kind(topic.name, truth, topic.span)?;
        claim.ok_or_else(|| {
            topic.span.error(format!("{name} says nothing, and so is neither truthful nor lying."))
        })
    }

    /// A silent knave is still a liar, but a silent suspect is neither truthful nor lying.
    pub(super) fn is_left_out_of_count(&mut self, name: NameId, span: TextSpan) -> bool {
        let has_kind = |truth| {
            self.characters
                .iter()
                .any(|it| it.truth == truth && !self.cast.holdings(name, it.kind).is_empty())
        };
        let is_left_out =
            self.truths_of(name, true).is_empty() && !(has_kind(true) && has_kind(false));
        if is_left_out {
            let text = format!(
                "{} says nothing, and is not counted as truthful or as lying.",
                quoted(self.cast.name_text(name))
            );
            self.cast.note(span, text);
        }
        is_left_out
    }

    pub(super) fn would_say(&self, topic: Topic, reported: &Meant, is_could: bool) -> Read<Meant> {
        let Some(is_truthful) = self.by_kind(topic.name, true, topic.span)? else {
            let name = self.cast.name_text(topic.name);
            return Err(topic
                .span
                .error(format!("What {name} would say depends on {A_RULE}, and none applies.")));
        };
        let said = reported.claim.clone();
        let claim = match is_could {
            true => {
                let as_liar = self
                    .by_kind(topic.name, false, topic.span)?
                    .map(|it| it.implies(!said.clone()));
                Claim::all([is_truthful.implies(said)].into_iter().chain(as_liar).collect())
            }
            false => is_truthful.agrees_with(said),
        };
        let words = format!(
            "{} {} say ({})",
            topic.words,
            if is_could { "could" } else { "would" },
            reported.words
        );
        Ok(Meant { claim, words, is_simple: false })
    }

    /// For "only a knave would say", which tells something only where everyone else is the opposite.
    pub(super) fn is_truthful_kind(&mut self, term: Term) -> Read<bool> {
        let kind = self.names(&[term])?[0];
        let kinds =
            self.cast.home_of(kind).map_or(0, |list| self.cast.puzzle.lists[list].items.len());
        match self.characters[..] {
            [one, other]
                if kinds == 2
                    && one.truth != other.truth
                    && !one.is_denied
                    && !other.is_denied
                    && [one.kind, other.kind].contains(&kind) =>
            {
                Ok(if one.kind == kind { one.truth } else { other.truth })
            }
            _ => Err(term.span.error(format!("This needs just two kinds, each with {A_RULE}."))),
        }
    }
}
