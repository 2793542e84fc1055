//! Facts as clauses: "Yi won the shot put", "statements 1 to 4 are false".

use super::Words;
use crate::english::listed;
use crate::logic::claim::{LogicFact, Variable};
use crate::logic::english::grammar::{joined, looks_plural, runs, sentence};
use crate::logic::english::verb::plural;
use crate::logic::order::sort_by_rank;
use crate::logic::puzzle::Article;
use crate::logic::values::Values;

impl Words<'_> {
    /// As few clauses as will say it all.
    pub(super) fn clauses(&self, facts: &[LogicFact]) -> Vec<String> {
        let mut merged: Vec<LogicFact> = Vec::new();
        for &fact in facts {
            match merged.iter_mut().find(|known| known.variable == fact.variable) {
                Some(known) => known.values = known.values & fact.values,
                None => merged.push(fact),
            }
        }
        let mut alike: Vec<(Vec<Variable>, Values)> = Vec::new();
        for LogicFact { variable, values } in merged {
            match alike
                .iter_mut()
                .find(|(others, same)| *same == values && self.are_alike(others[0], variable))
            {
                Some((others, _)) => others.push(variable),
                None => alike.push((vec![variable], values)),
            }
        }
        let clauses = alike.into_iter().flat_map(|(mut variables, values)| {
            sort_by_rank(&mut variables, |&it| it);
            self.clauses_about(&variables, values)
        });
        clauses.collect()
    }

    pub(super) fn clause(&self, facts: &[LogicFact]) -> String {
        joined(self.clauses(facts))
    }

    pub fn sentences(&self, facts: &[LogicFact]) -> Vec<String> {
        self.clauses(facts).iter().map(|clause| sentence(clause)).collect()
    }

    pub fn conclusion(&self, found: &[LogicFact]) -> String {
        if found.is_empty() {
            "The clues contradict each other.".to_owned()
        } else {
            sentence(&self.clause(found))
        }
    }

    fn are_alike(&self, first: Variable, second: Variable) -> bool {
        match [first, second].map(|at| self.puzzle.unknowns.get(at)) {
            [Some(first), Some(second)] => first.group == second.group,
            _ => [first, second].iter().all(|&at| self.puzzle.statement_at(at).is_some()),
        }
    }

    fn clauses_about(&self, variables: &[Variable], values: Values) -> Vec<String> {
        let first = variables[0];
        if let Some(tally) = first.checked_sub(self.puzzle.variables().end) {
            return vec![self.count_clause(tally, values)];
        }
        if self.puzzle.statement_at(first).is_some() {
            let statements: Vec<usize> =
                variables.iter().filter_map(|&at| self.puzzle.statement_at(at)).collect();
            let speaker = self.puzzle.statements[statements[0]].speaker;
            let is_whole_speech = speaker
                .is_some_and(|it| self.puzzle.statements_of(it).eq(statements.iter().copied()));
            let verb = match statements.len() {
                1 => "is",
                2 if is_whole_speech => "are both",
                _ if is_whole_speech => "are all",
                _ => "are",
            };
            return vec![format!(
                "{} {verb} {}",
                self.statements(&statements),
                values == Values::TRUE
            )];
        }
        let voice = self.voice(first);
        let (size, is_several) = (self.puzzle.size_of(first), variables.len() > 1);
        let others = Values::below(size) - values;
        let owners = |joiner| listed(variables.iter().map(|&unknown| self.owner(unknown)), joiner);
        if is_several && !voice.value_first {
            if let Some(kind) = values.single().and_then(|value| self.kind_in_plural(first, value))
            {
                return vec![format!("{} are {kind}", owners("and"))];
            }
            if values.len() > 1 && others.len() <= values.len() {
                let nobody = match variables.len() {
                    2 => format!("neither {}", owners("nor")),
                    _ => format!("none of {}", owners("and")),
                };
                return vec![format!(
                    "{nobody} {} {}",
                    voice.verb.affirmed(),
                    self.values(first, others.iter(), "or")
                )];
            }
        }
        variables
            .iter()
            .map(|&unknown| self.clause_about(unknown, values & Values::below(size), others))
            .collect()
    }

    fn clause_about(&self, unknown: Variable, values: Values, others: Values) -> String {
        let (voice, owner) = (self.voice(unknown), self.owner(unknown));
        let is_denial = values.len() > 1 && others.len() <= values.len();
        let named = if is_denial { others } else { values };
        let verb = if is_denial { voice.verb.denied() } else { voice.verb.affirmed() };
        match (voice.value_first, is_denial, named.len()) {
            (true, true, 2..) => {
                format!(
                    "neither {} {} {owner}",
                    self.values(unknown, named.iter(), "nor"),
                    voice.verb.affirmed()
                )
            }
            _ => self.saying(unknown, &verb, &self.values(unknown, named.iter(), "or")),
        }
    }

    /// An unknown and its values, on the sides of the verb where the text puts them.
    pub(super) fn saying(&self, unknown: Variable, verb: &str, values: &str) -> String {
        let owner = self.owner(unknown);
        match verb.strip_prefix("is") {
            _ if self.voice(unknown).value_first => format!("{values} {verb} {owner}"),
            Some(tail) if looks_plural(&owner) && (tail.is_empty() || tail.starts_with(' ')) => {
                format!("{owner} are{tail} {values}")
            }
            _ => format!("{owner} {verb} {values}"),
        }
    }

    /// "knights", if the text says "is a knight".
    fn kind_in_plural(&self, unknown: Variable, value: usize) -> Option<String> {
        let name = self.puzzle.list_of(unknown).items[value];
        let is_kind = self.voice(unknown).verb.affirmed() == "is"
            && self.article(name) == Article::Indefinite;
        is_kind.then(|| plural(&self.puzzle.names[name].text))
    }

    /// "the number of knights"
    pub(super) fn tally_name(&self, tally: usize) -> String {
        let facts = &self.tallies[tally];
        let LogicFact { variable: first, values } = facts[0];
        let statements: Vec<usize> =
            facts.iter().filter_map(|fact| self.puzzle.statement_at(fact.variable)).collect();
        if !statements.is_empty() {
            let truth = values == Values::TRUE;
            return match statements.len() == self.puzzle.statements.len() {
                true => format!("the number of {truth} statements"),
                false => {
                    format!("the number that are {truth} among {}", self.statements(&statements))
                }
            };
        }
        let is_everyone = facts.iter().map(|fact| fact.variable).eq(self
            .puzzle
            .group_of(first)
            .unknowns
            .iter()
            .copied());
        let owners = listed(facts.iter().map(|fact| self.owner(fact.variable)), "and");
        let among = if is_everyone { String::new() } else { format!(" among {owners}") };
        match values.single().and_then(|value| self.kind_in_plural(first, value)) {
            Some(kind) => format!("the number of {kind}{among}"),
            None => format!("the number with {}{among}", self.values(first, values.iter(), "or")),
        }
    }

    fn count_clause(&self, tally: usize, counts: Values) -> String {
        let full = Values::between(0, self.tallies[tally].len());
        let (least, most) = (counts.least().unwrap_or(0), counts.most().unwrap_or(0));
        let numbers = |values: Values| runs(&Vec::from_iter(values.iter()), "or");
        let is_unbroken = counts.len() > 1 && counts == Values::between(least, most);
        let amount = match () {
            () if is_unbroken && least == 0 => format!("at most {most}"),
            () if is_unbroken && full.most() == Some(most) => format!("at least {least}"),
            () if (full - counts).len() < counts.len() => format!("not {}", numbers(full - counts)),
            () => numbers(counts),
        };
        format!("{} is {amount}", self.tally_name(tally))
    }
}
