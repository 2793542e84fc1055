//! The verdict and the answer, each in a sentence.

use super::Words;
use crate::english::listed;
use crate::logic::claim::{LogicFact, Variable};
use crate::logic::english::grammar::{counted, joined, sentence, thousands};
use crate::logic::limits;
use crate::logic::order::sort_by_rank;
use crate::logic::search::{Assignment, LogicVerdict, Search};

/// Past this many, a sentence of values is harder to read than the table.
const MOST_IN_A_SENTENCE: usize = 12;

impl Words<'_> {
    pub fn headline(&self, search: &Search) -> String {
        let count = match search.capped {
            true => format!("more than {} solutions", thousands(limits::SOLUTIONS)),
            false => counted(search.solutions.len(), "solution"),
        };
        match search.verdict {
            LogicVerdict::Unique => "Unique: one solution".to_owned(),
            LogicVerdict::Settled => format!("Settled: {count}, one answer"),
            LogicVerdict::Ambiguous => format!("Ambiguous: {count}"),
            LogicVerdict::Impossible => "Impossible: no solution".to_owned(),
        }
    }

    /// What `Ask:` names, or else every unknown, or else every statement.
    pub fn sought(&self) -> Vec<Variable> {
        let puzzle = self.puzzle;
        let mut sought = puzzle.asked.clone();
        sought.extend(
            puzzle.variables().filter(|it| puzzle.is_asked(*it) && !puzzle.asked.contains(it)),
        );
        match puzzle.unknowns.len() {
            _ if puzzle.is_asking() => sought,
            0 => puzzle.variables().collect(),
            count => (0..count).collect(),
        }
    }

    /// Of those who might have had a value that is asked about, only those who can.
    fn answering(&self, search: &Search) -> Vec<Variable> {
        let puzzle = self.puzzle;
        let is_ruled_out = |variable: &Variable| {
            let mut own = puzzle.asked_holders.iter().filter(|it| it.variable == *variable);
            puzzle.is_asking()
                && !puzzle.asked.contains(variable)
                && own.all(|it| it.truth_in(&search.possible) == Some(false))
        };
        self.sought().into_iter().filter(|it| !is_ruled_out(it)).collect()
    }

    pub fn answer(&self, search: &Search) -> String {
        if search.solutions.is_empty() {
            return "Nothing satisfies all of the clues at once.".to_owned();
        }
        let answering = self.answering(search);
        if answering.is_empty() {
            return "Nobody has what is asked about.".to_owned();
        }
        let (certain, open): (Vec<_>, Vec<_>) =
            answering.into_iter().partition(|&at| search.certain(at).is_some());
        let mut clauses = Vec::new();
        let mut facts = Vec::new();
        for variable in certain {
            match self.tied(variable, search).filter(|_| self.puzzle.asked.contains(&variable)) {
                Some(clause) => clauses.push(clause),
                None => facts.extend(search.certain(variable)),
            }
        }
        // Values, then what is true, then what is false.
        sort_by_rank(&mut facts, |fact| {
            self.puzzle
                .statement_at(fact.variable)
                .map_or(0, |_| 1 + usize::from(fact.values.contains(1)))
        });
        clauses.extend(
            self.rows(&facts)
                .or_else(|| self.by_owner(&facts))
                .unwrap_or_else(|| self.clauses(&facts)),
        );
        let known = (!clauses.is_empty()).then(|| sentence(&joined(clauses)));
        let unknown = match open[..] {
            [] if search.verdict == LogicVerdict::Ambiguous => {
                Some("The clues do not say which statements are true.".to_owned())
            }
            [] => None,
            [only] if !search.capped && only < self.puzzle.unknowns.len() => {
                let values = self.values(only, search.possible[only].iter(), "or");
                let choice = self.saying(only, &self.voice(only).verb.affirmed(), &values);
                Some(sentence(&format!("{choice}: the clues do not say which")))
            }
            _ => Some(format!("The clues leave {} undecided.", self.subjects(&open))),
        };
        Vec::from_iter(known.into_iter().chain(unknown)).join(" ")
    }

    fn subjects(&self, variables: &[Variable]) -> String {
        let statements: Vec<usize> =
            variables.iter().filter_map(|&at| self.puzzle.statement_at(at)).collect();
        let mut names: Vec<String> = variables
            .iter()
            .filter(|&&at| at < self.puzzle.unknowns.len())
            .map(|&at| self.owner(at))
            .collect();
        if names.len() > MOST_IN_A_SENTENCE {
            let others = names.drain(MOST_IN_A_SENTENCE - 1..).count();
            names.push(counted(others, "other"));
        }
        names.extend((!statements.is_empty()).then(|| self.statements(&statements)));
        listed(names, "and")
    }

    /// "the Japanese owns the zebra", where the text has a verb between their two groups.
    fn tied(&self, unknown: Variable, search: &Search) -> Option<String> {
        let group = self.puzzle.unknowns.get(unknown)?.group;
        let ties = self
            .puzzle
            .ties
            .iter()
            .filter(|tie| tie.object_group == group && tie.subject_group != group);
        let tie = ties.min_by_key(|tie| tie.subject_group)?;
        let subjects = &self.puzzle.groups[tie.subject_group];
        let partner = subjects
            .unknowns
            .iter()
            .find(|&&other| search.possible[other] == search.possible[unknown])?;
        subjects.distinct.then(|| {
            format!("{} {} {}", self.owner(*partner), tie.verb.affirmed(), self.owner(unknown))
        })
    }

    /// For a grid: "house 1 goes with the Norwegian, yellow and the fox", and so on.
    fn rows(&self, facts: &[LogicFact]) -> Option<Vec<String>> {
        let first = facts.first()?.variable;
        let list_of = |fact: &LogicFact| {
            self.puzzle.unknowns.get(fact.variable).map(|it| self.puzzle.groups[it.group].list)
        };
        let list = list_of(&facts[0])?;
        let is_grid = facts.iter().all(|fact| {
            list_of(fact) == Some(list) && self.puzzle.group_of(fact.variable).distinct
        });
        (is_grid && facts.len() > self.puzzle.size_of(first)).then(|| {
            let row = |value: usize| {
                let holders = facts
                    .iter()
                    .filter(|fact| fact.values.contains(value))
                    .map(|fact| self.owner(fact.variable));
                let holders = listed(holders, "and");
                (!holders.is_empty()).then(|| {
                    format!("{} goes with {holders}", self.values(first, [value].into_iter(), "or"))
                })
            };
            vec![Vec::from_iter((0..self.puzzle.size_of(first)).filter_map(row)).join("; ")]
        })
    }

    /// Where each has a value from several lists: "Ann goes with the cat and tea", and so on.
    fn by_owner(&self, facts: &[LogicFact]) -> Option<Vec<String>> {
        let owners: Vec<_> = facts
            .iter()
            .map(|fact| Some(self.puzzle.unknowns.get(fact.variable)?.name))
            .collect::<Option<_>>()?;
        let firsts =
            Vec::from_iter((0..facts.len()).filter(|&at| !owners[..at].contains(&owners[at])));
        let row = |&first: &usize| {
            let own = facts.iter().zip(&owners).filter(|(_, owner)| **owner == owners[first]);
            let values = own.map(|(fact, _)| self.values(fact.variable, fact.values.iter(), "or"));
            format!("{} goes with {}", self.name(owners[first]), listed(values, "and"))
        };
        (firsts.len() < facts.len())
            .then(|| vec![Vec::from_iter(firsts.iter().map(row)).join("; ")])
    }

    pub fn assumption(&self, facts: &[LogicFact]) -> String {
        if facts.is_empty() {
            "Assume nothing.".to_owned()
        } else {
            format!("Assume {}.", self.clause(facts))
        }
    }

    /// For a hypothesis that stands.
    pub fn standing(&self, solution: &Assignment) -> String {
        let unknowns = 0..self.puzzle.unknowns.len();
        let facts: Vec<LogicFact> =
            unknowns.map(|unknown| LogicFact::is(unknown, solution[unknown])).collect();
        match facts.len() {
            1..=MOST_IN_A_SENTENCE => format!("Nothing clashes if {}.", self.clause(&facts)),
            _ => "Nothing clashes.".to_owned(),
        }
    }
}
