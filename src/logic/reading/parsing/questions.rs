//! What a puzzle wants to know.

use super::Parser;
use crate::logic::error::Read;
use crate::logic::puzzle::Article;
use crate::logic::reading::cast::lexicon::Match;
use crate::logic::reading::syntax::{Line, Subject, Term};
use crate::logic::reading::text::cursor::Cursor;

impl Parser<'_> {
    /// "Ask: thief, statement 3"
    pub(super) fn ask(self, mut at: Cursor) -> Read<Line> {
        let mut asked = Vec::new();
        loop {
            let start = at.here();
            if let Some(term) = self.name(&mut at) {
                // A question names things without the articles that a sentence would give them.
                asked.push(Subject::Term(Term { article: None, ..term }));
            } else if at.eat("statement") {
                asked.push(Subject::Statement(at.expect_number()?, at.last));
            } else if let Some(list) = self.cast.list(&mut at) {
                asked.extend(self.members_of(list, start.through(at.last)).members);
            } else {
                return Err(self.unknown_name(at, "a name", ""));
            }
            if !at.eat(", and|,|and") {
                return at.expect_end().map(|()| Line::Ask(asked));
            }
        }
    }

    /// A closing question narrows the answer only where it plainly asks for the value of what it
    /// names. Otherwise everything is asked, which answers it too.
    pub(super) fn question(self, at: Cursor) -> Line {
        let puzzle = &self.cast.puzzle;
        let mut unknowns = self.cast.names.all_in(at.rest);
        unknowns.retain(|(_, name)| puzzle.unknowns_named(name.id).next().is_some());
        let asks_for_place = |mut here: Cursor| {
            here.sees("where")
                || here.eat("which|what")
                    && here.word().is_some_and(|word| {
                        self.is_list_noun(
                            word,
                            puzzle.groups.first().map(|group| puzzle.lists[group.list].items[0]),
                        )
                    })
        };
        let asks_who = at.onwards().any(|here| here.sees("who|whose|which|how many"))
            && unknowns.iter().any(|(_, name)| self.cast.home_of(name.id).is_some());
        let asks_for_places =
            unknowns.len() == at.onwards().filter(|&here| asks_for_place(here)).count();
        let is_plain = if self.is_free() { asks_for_places } else { !asks_who };
        let term = |(start, name): (usize, Match)| {
            let article = (start > 0 && at.rest[start - 1].is("the")).then_some(Article::Definite);
            Term { article, ..Term::named(name.id, at.rest[start].span) }
        };
        let asked = unknowns.into_iter().filter(|_| is_plain);
        Line::Ask(asked.map(term).map(Subject::Term).collect())
    }
}
