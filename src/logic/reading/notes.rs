//! Things that the language allows, but that are more often slips than meant.

use super::Reader;
use super::spelling::{nearest, quoted};
use crate::logic::claim::Claim;
use crate::logic::order::sort_by_rank;
use crate::logic::puzzle::{ClueKind, LogicNote};

impl Reader {
    pub(super) fn add_notes(&mut self) {
        let notes: Vec<_> = self.stray_speakers().chain(self.idle_statements()).collect();
        self.puzzle.notes.extend(notes);
        sort_by_rank(&mut self.puzzle.notes, |note| note.line);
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
