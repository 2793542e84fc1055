//! What "Ask:" and a closing question narrow the answer to.

use super::Resolver;
use crate::logic::error::{Read, TextSpan};
use crate::logic::reading::syntax::Subject;
use crate::logic::reading::text::spelling::quoted;

impl Resolver {
    /// Gives the line's words. There are none if everything is asked.
    pub(super) fn ask(&mut self, subjects: &[Subject]) -> Read<Option<String>> {
        let mut each = Vec::new();
        for subject in subjects {
            let (mut variables, statements, words) = match *subject {
                Subject::Term(term) => {
                    let name = self.names(&[term])?[0];
                    let (cast, puzzle) = (&self.cast, &self.cast.puzzle);
                    let own = Vec::from_iter(puzzle.unknowns_named(name));
                    let said =
                        Vec::from_iter(puzzle.statements_of(name).filter(|_| own.is_empty()));
                    let words = cast.name_text(name).to_owned();
                    if own.is_empty() && said.is_empty() {
                        let holders = Vec::from_iter(
                            (0..puzzle.unknowns.len()).filter_map(|it| cast.holding(it, name)),
                        );
                        if holders.is_empty() {
                            return Err(term.span.error(format!(
                                "There is nothing to find out about {}: nobody can have it.",
                                quoted(&words)
                            )));
                        }
                        let asked = &mut self.cast.puzzle.asked_holders;
                        asked.extend(Vec::from_iter(
                            holders.into_iter().filter(|it| !asked.contains(it)),
                        ));
                    }
                    (own, said, words)
                }
                _ => {
                    let (statements, words) = self.statements_in(subject, TextSpan::START)?;
                    (Vec::new(), statements, words)
                }
            };
            let puzzle = &mut self.cast.puzzle;
            variables.extend(statements.into_iter().map(|it| puzzle.truth_of(it, true).variable));
            variables.retain(|it| !puzzle.asked.contains(it));
            puzzle.asked.extend(variables);
            each.push(words);
        }
        Ok((!each.is_empty()).then(|| format!("Ask: {}", each.join(", "))))
    }
}
