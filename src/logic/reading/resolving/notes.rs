//! Things that the language allows, but that are more often slips than meant.

use super::Resolver;
use crate::english::listed;
use crate::logic::claim::Claim;
use crate::logic::error::TextSpan;
use crate::logic::order::sort_by_rank;
use crate::logic::puzzle::{ClueKind, NameId};
use crate::logic::reading::parsing::Parse;
use crate::logic::reading::text::spelling::{nearest, quoted};
use crate::logic::reading::text::tokens::{Token, tokens_of};

const MOST_STRANGE_WORDS: usize = 40;

type Note = (TextSpan, String);

/// The reader knows which words carry weight from lists, and no list has them all.
fn strange_words(words: &[Token]) -> Option<Note> {
    let span = words.first()?.span;
    let firsts =
        (0..words.len()).filter(|&at| words[..at].iter().all(|it| it.stem != words[at].stem));
    let words = listed(firsts.take(MOST_STRANGE_WORDS).map(|at| quoted(&words[at].exact)), "and");
    Some((
        span,
        format!(
            "No meaning is given to {words}, beyond tying a clue’s names together. Check that none means “not” or “near”."
        ),
    ))
}

impl Resolver {
    pub(super) fn add_notes(&mut self, parse: &Parse) {
        let stories = parse.named_in_story.iter().map(|&(name, span)| {
            (
                span,
                format!(
                    "This is taken for story, though it names {}.",
                    quoted(self.cast.name_text(name))
                ),
            )
        });
        let notes = self
            .stray_speakers()
            .chain(self.idle_statements())
            .chain(self.shadowed_name())
            .chain(stories);
        for (span, text) in Vec::from_iter(notes.chain(strange_words(&parse.strange_words))) {
            self.cast.note(span, text);
        }
        sort_by_rank(&mut self.cast.puzzle.notes, |note| note.line);
    }

    /// Every verb means "is", so "Ann beat Bob" says that they share a place.
    pub(super) fn question_sameness(&mut self, subject: NameId, object: NameId, span: TextSpan) {
        let puzzle = &self.cast.puzzle;
        let is_member =
            |unknowns: &[usize], name| unknowns.iter().any(|&at| puzzle.unknowns[at].name == name);
        let apart = puzzle.groups.iter().find(|group| {
            group.distinct
                && is_member(&group.unknowns, subject)
                && is_member(&group.unknowns, object)
        });
        if let Some(group) =
            apart.filter(|_| subject != object && self.cast.holdings(subject, object).is_empty())
        {
            let text = format!(
                "This says that {} and {} have the same one of {}, which cannot be. For an order, write “is before” or “is after”.",
                self.cast.name_text(subject),
                self.cast.name_text(object),
                puzzle.lists[group.list].name
            );
            self.cast.note(span, text);
        }
    }

    fn shadowed_name(&self) -> Option<Note> {
        let puzzle = &self.cast.puzzle;
        let name = puzzle.names.iter().position(|name| name.text == "I")?;
        let mut by_others =
            puzzle.statements.iter().filter(|it| it.speaker.is_some_and(|speaker| speaker != name));
        let said = by_others
            .find(|it| tokens_of(&puzzle.text_at(it.span), 1).iter().any(|word| word.is("i")))?;
        let text = "Here “I” is the speaker, and not the name “I”. To mean the name, rename it.";
        Some((said.span, text.to_owned()))
    }

    /// A speaker needs no list, so a mistyped one is taken for a newcomer.
    fn stray_speakers(&self) -> impl Iterator<Item = Note> {
        let puzzle = &self.cast.puzzle;
        let (listed, strays): (Vec<_>, Vec<_>) = (puzzle.speakers().into_iter())
            .partition(|speaker| puzzle.lists.iter().any(|list| list.items.contains(speaker)));
        strays.into_iter().filter(move |_| !listed.is_empty()).filter_map(move |stray| {
            let items = puzzle.lists.iter().flat_map(|list| &list.items);
            let meant =
                nearest(self.cast.name_text(stray), items.map(|&item| self.cast.name_text(item)));
            let hint = meant.map(|meant| format!(" Did you mean “{meant}”?")).unwrap_or_default();
            let span = puzzle.statements[puzzle.statements_of(stray).next()?].span;
            Some((
                span,
                format!(
                    "{} is in no list, unlike other speakers.{hint}",
                    quoted(self.cast.name_text(stray))
                ),
            ))
        })
    }

    /// Numbered clues copied from a book are meant as facts, but a statement may be false.
    fn idle_statements(&self) -> Option<Note> {
        let puzzle = &self.cast.puzzle;
        let span = puzzle.statements.first()?.span;
        let is_about_statements =
            |claim: &Claim| claim.scope().iter().any(|&at| puzzle.statement_at(at).is_some());
        let is_tied = puzzle.clues.iter().any(|clue| match clue.kind {
            ClueKind::Meaning(_) => is_about_statements(&clue.claim.parts()[1]),
            _ => is_about_statements(&clue.claim),
        });
        let text = "Nothing says which statements are true, so they rule nothing out. If they all \
                    are, add “Fact: all of the statements are true”.";
        (!is_tied).then(|| (span, text.to_owned()))
    }
}
