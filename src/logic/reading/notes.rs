//! Things that the language allows, but that are more often slips than meant.

use super::Reader;
use super::mentions::Mention;
use super::spelling::{nearest, quoted};
use super::tokens::tokens_of;
use crate::logic::claim::Claim;
use crate::logic::order::sort_by_rank;
use crate::logic::puzzle::{ClueKind, LogicNote};

impl Reader {
    pub(super) fn add_notes(&mut self) {
        let notes: Vec<_> = self
            .stray_speakers()
            .chain(self.idle_statements())
            .chain(self.shadowed_name())
            .collect();
        self.puzzle.notes.extend(notes);
        sort_by_rank(&mut self.puzzle.notes, |note| note.line);
    }

    pub(super) fn note(&mut self, line: usize, text: String) {
        self.puzzle.notes.push(LogicNote { line, text });
    }

    /// Every verb means "is", so "Ann beat Bob" says that they share a place.
    pub(super) fn question_sameness(&mut self, subject: Mention, object: Mention) {
        let puzzle = &self.puzzle;
        let is_member =
            |unknowns: &[usize], name| unknowns.iter().any(|&at| puzzle.unknowns[at].name == name);
        let apart = puzzle.groups.iter().find(|group| {
            group.distinct
                && is_member(&group.unknowns, subject.name)
                && is_member(&group.unknowns, object.name)
        });
        if let Some(group) = apart.filter(|_| {
            subject.name != object.name && self.holdings(subject.name, object.name).is_empty()
        }) {
            let text = format!(
                "This says that {} and {} have the same one of {}, which cannot be. For an order, write “is before” or “is after”.",
                self.name_text(subject.name),
                self.name_text(object.name),
                puzzle.lists[group.list].name
            );
            self.note(subject.span.line, text);
        }
    }

    fn shadowed_name(&self) -> Option<LogicNote> {
        let puzzle = &self.puzzle;
        let name = puzzle.names.iter().position(|name| name.text == "I")?;
        let mut by_others =
            puzzle.statements.iter().filter(|it| it.speaker.is_some_and(|speaker| speaker != name));
        let said = by_others
            .find(|it| tokens_of(&puzzle.text_at(it.span), 1).iter().any(|word| word.is("i")))?;
        let text = "Here “I” is the speaker, and not the name “I”. To mean the name, rename it.";
        Some(LogicNote { line: said.span.line, text: text.to_owned() })
    }

    /// A speaker needs no list, so a mistyped one is taken for a newcomer.
    fn stray_speakers(&self) -> impl Iterator<Item = LogicNote> {
        let puzzle = &self.puzzle;
        let (listed, strays): (Vec<_>, Vec<_>) = (puzzle.speakers().into_iter())
            .partition(|speaker| puzzle.lists.iter().any(|list| list.items.contains(speaker)));
        strays.into_iter().filter(move |_| !listed.is_empty()).filter_map(move |stray| {
            let items = puzzle.lists.iter().flat_map(|list| &list.items);
            let meant = nearest(self.name_text(stray), items.map(|&item| self.name_text(item)));
            let hint = meant.map(|meant| format!(" Did you mean “{meant}”?")).unwrap_or_default();
            Some(LogicNote {
                line: puzzle.statements[puzzle.statements_of(stray).next()?].span.line,
                text: format!(
                    "{} is in no list, unlike other speakers.{hint}",
                    quoted(self.name_text(stray))
                ),
            })
        })
    }

    /// Numbered clues copied from a book are meant as facts, but a statement may be false.
    fn idle_statements(&self) -> Option<LogicNote> {
        let puzzle = &self.puzzle;
        let line = puzzle.statements.first()?.span.line;
        let is_about_statements =
            |claim: &Claim| claim.scope().iter().any(|&at| puzzle.statement_at(at).is_some());
        let is_tied = puzzle.clues.iter().any(|clue| match clue.kind {
            ClueKind::Meaning(_) => is_about_statements(&clue.claim.parts()[1]),
            _ => is_about_statements(&clue.claim),
        });
        let text = "Nothing says which statements are true, so they rule nothing out. If they all \
                    are, add “Fact: all of the statements are true”.";
        (!is_tied).then(|| LogicNote { line, text: text.to_owned() })
    }
}
