//! Why a hypothesis falls.

use super::Words;
use crate::logic::claim::LogicFact;
use crate::logic::english::grammar::sentence;
use crate::logic::puzzle::ClueKind;
use crate::logic::reasoning::argument::{Argument, Inference};
use crate::logic::values::Values;

impl Words<'_> {
    /// What the hypothesis assumes is in the table already.
    pub fn clash(&self, inferences: &[Inference]) -> String {
        self.plain_clash(inferences).unwrap_or_else(|| self.chain(&[], inferences).join(" "))
    }

    pub fn clash_by_cases(&self, branches: &[(LogicFact, Argument)]) -> String {
        format!("There are {} cases. {}", branches.len(), self.branches(branches).join(" "))
    }

    pub fn bare_clash(&self, assumed: &[LogicFact], statements: &[usize]) -> String {
        match (assumed, statements) {
            (_, []) => "The other clues contradict each other, whatever is said.".to_owned(),
            ([], _) => {
                format!("No case agrees with what is said in {}.", self.statements(statements))
            }
            _ => format!("Every case fails in which {}.", self.clause(assumed)),
        }
    }

    /// Two claims that name a value each, and collide.
    fn plain_clash(&self, inferences: &[Inference]) -> Option<String> {
        let meant = |inference: &Inference| {
            let (statement, clue) = self.meaning_of(inference)?;
            let is_true = self.truth_given(inference, statement)?;
            let LogicFact { variable, values } = clue.claim.parts()[1].as_fact()?;
            let full = Values::below(self.puzzle.size_of(variable));
            let values = if is_true { full & values } else { full - values };
            (variable < self.puzzle.unknowns.len() && !values.is_empty())
                .then_some(LogicFact { variable, values })
        };
        let (first, second) = (meant(inferences.first()?)?, meant(inferences.get(1)?)?);
        let (voice, owner) = (self.voice(first.variable), self.owner(first.variable));
        let verb = voice.verb.infinitive();
        let [one, other] =
            [first, second].map(|fact| self.values(fact.variable, fact.values.iter(), "or"));
        let are_single = first.values.len() == 1 && second.values.len() == 1;
        let is_shared = |last: &Inference| {
            matches!(self.clue_of(last).map(|clue| clue.kind), Some(ClueKind::Unshared { .. }))
        };
        Some(sentence(&match inferences {
            [_, _] if are_single && voice.value_first => {
                format!("{one} and {other} cannot both {verb} {owner}")
            }
            [_, _] if are_single => format!("{owner} cannot {verb} both {one} and {other}"),
            [_, _] => format!(
                "it cannot be both that {} and that {}",
                self.clause(&[first]),
                self.clause(&[second])
            ),
            [_, _, last] if is_shared(last) && are_single => self.not_both(first, second),
            _ => return None,
        }))
    }

    /// For two unknowns with one value.
    pub(super) fn not_both(&self, first: LogicFact, second: LogicFact) -> String {
        let (voice, value) =
            (self.voice(first.variable), self.values(first.variable, first.values.iter(), "or"));
        let (verb, [one, other]) =
            (voice.verb.infinitive(), [first, second].map(|fact| self.owner(fact.variable)));
        match voice.value_first {
            true => format!("{value} cannot {verb} both {one} and {other}"),
            false => format!("{one} and {other} cannot both {verb} {value}"),
        }
    }
}
