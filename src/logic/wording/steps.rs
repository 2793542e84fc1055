//! The reasons that a step gives for its conclusion.

use super::Words;
use crate::english::listed;
use crate::logic::claim::{LogicFact, Variable};
use crate::logic::english::grammar::{in_turn, sentence, singular};
use crate::logic::puzzle::ClueKind;
use crate::logic::reasoning::argument::{Argument, Inference};
use crate::logic::reasoning::rules::Cause;
use crate::logic::values::Values;

impl Words<'_> {
    /// Why what one inference found is so, for a step that has already stated it. `sources` is
    /// what it is given, with "Wu won it" in place of "Yi did not" where that is how we know.
    pub fn grounds(&self, inference: &Inference, sources: &[LogicFact]) -> String {
        let Inference { cause, given, found } = inference;
        if found.is_empty() {
            return sentence(&self.contradiction(inference, &[]));
        }
        let known = self.clause(sources);
        if let Some(statement) = self.judged(inference) {
            let text = self.puzzle.text_at(self.puzzle.statements[statement].span);
            return match (given.is_empty(), found[0].values == Values::TRUE) {
                (true, is_true) => format!("It says “{text}”, which cannot be {}.", !is_true),
                (_, true) if known.eq_ignore_ascii_case(&text) => {
                    format!("It says “{text}”, which is so.")
                }
                (_, true) => format!("It says “{text}”, and {known}."),
                (_, false) => format!("It says “{text}”, but {known}."),
            };
        }
        let takers: Vec<LogicFact> =
            sources.iter().copied().filter(|fact| !given.contains(fact)).collect();
        let premises = in_turn(self.premises(inference, &[]));
        let is_needed =
            matches!(self.clue_of(inference).map(|clue| clue.kind), Some(ClueKind::Needed { .. }));
        sentence(&match cause {
            Cause::Elimination if !takers.is_empty() => self.taken(found[0].variable, sources),
            Cause::Counting(_) => format!("count them: {premises}"),
            _ if takers.is_empty() || is_needed => premises,
            _ => format!("{premises}. Recall that {}", self.clause(&takers)),
        })
    }

    fn taken(&self, unknown: Variable, sources: &[LogicFact]) -> String {
        let own = sources.iter().filter(|fact| fact.variable == unknown);
        let full = Values::below(self.puzzle.size_of(unknown));
        let ruled_out = own.fold(Values::NONE, |values, fact| values | (full - fact.values));
        let taken =
            format!("every other {} is taken", singular(&self.puzzle.list_of(unknown).name));
        if ruled_out.is_empty() {
            return taken;
        }
        let values = self.values(unknown, ruled_out.iter(), "or");
        format!(
            "{}, and {taken}",
            self.saying(
                unknown,
                &format!("cannot {}", self.voice(unknown).verb.infinitive()),
                &values
            )
        )
    }

    fn suppose(&self, supposed: LogicFact) -> String {
        match self.puzzle.statement_at(supposed.variable) {
            Some(at) => format!(
                "Suppose {} is {}.",
                self.quoted_statement(at),
                supposed.values == Values::TRUE
            ),
            None => format!("Suppose {}.", self.clause(&[supposed])),
        }
    }

    pub fn supposition(&self, supposed: LogicFact, inferences: &[Inference]) -> Vec<String> {
        [vec![self.suppose(supposed)], self.chain(&[supposed], inferences)].concat()
    }

    pub fn split(&self, supposed: LogicFact, branches: &[(LogicFact, Argument)]) -> Vec<String> {
        let opening = format!(
            "{} There are {} cases, and each fails.",
            self.suppose(supposed),
            branches.len()
        );
        [vec![opening], self.branches(branches)].concat()
    }

    pub fn cases(&self, clues: &[usize], given: &[LogicFact], is_final: bool) -> String {
        let passages = Vec::from_iter(clues.iter().map(|&clue| self.puzzle.clues[clue].passage));
        let source = &self.puzzle.source;
        let broken = match source.numbers(&passages) {
            none if none.is_empty() => "the rules of the puzzle".to_owned(),
            few if few.len() <= 3 => format!("{} {}", source.noun(), listed(few, "or")),
            _ => format!("one of {}", source.cited(&passages)),
        };
        let known = if given.is_empty() {
            String::new()
        } else {
            format!(", given that {}", self.clause(given))
        };
        let others = if is_final { "" } else { "other " };
        format!("This takes trying case after case. Every {others}case breaks {broken}{known}.")
    }
}
