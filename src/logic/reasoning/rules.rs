//! The clues as a person uses them: one at a time, on the values still open.

use crate::logic::claim::{Claim, LogicFact, Variable, count_range};
use crate::logic::puzzle::{ClueKind, Puzzle};
use crate::logic::values::Values;

/// A count that several clues speak of, such as the number of knights. It is a variable of its
/// own, after the puzzle's, so that what one clue says of it can be held against another.
pub type Tally = Vec<LogicFact>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Assumed,
    Clue(usize),
    /// Counts what the tally with this variable counts.
    Counting(Variable),
    /// Only one value is left.
    Elimination,
    /// The opposite leads to a contradiction.
    Refutation,
}

pub struct Rule {
    pub cause: Cause,
    claim: Claim,
    pub scope: Vec<Variable>,
    /// The work of looking at it once.
    pub size: usize,
}

pub struct Rules {
    pub all: Vec<Rule>,
    pub tallies: Vec<Tally>,
    /// Every value of each variable.
    pub full: Vec<Values>,
    /// For each variable, the rules that speak of it.
    pub watchers: Vec<Vec<usize>>,
    pub first_tally: Variable,
}

impl Rules {
    /// The rule at an index is the clue at that index. The tallies' rules follow.
    pub fn new(puzzle: &Puzzle) -> Self {
        let first_tally = puzzle.variables().end;
        let mut full: Vec<Values> =
            puzzle.variables().map(|at| Values::below(puzzle.size_of(at))).collect();
        let tallies = shared_counts(puzzle, &full);
        let mut all = Vec::new();
        for (at, clue) in puzzle.clues.iter().enumerate() {
            let claim = match clue.kind {
                ClueKind::Meaning(_) | ClueKind::Fact => with_tallies(&clue.claim, &tallies, &full),
                _ => clue.claim.clone(),
            };
            all.push(Rule::new(Cause::Clue(at), claim));
        }
        for (tally, variable) in tallies.iter().zip(first_tally..) {
            full.push(Values::between(0, tally.len()));
            let parts = tally.iter().copied().map(Claim::Has).collect();
            let mut rule =
                Rule::new(Cause::Counting(variable), Claim::Count { parts, least: 0, most: 0 });
            rule.scope.push(variable);
            all.push(rule);
        }
        let mut watchers = vec![Vec::new(); full.len()];
        for (at, rule) in all.iter().enumerate() {
            rule.scope.iter().for_each(|&variable| watchers[variable].push(at));
        }
        Self { all, tallies, full, watchers, first_tally }
    }
}

impl Rule {
    fn new(cause: Cause, claim: Claim) -> Self {
        let mut size = 0;
        claim.walk(&mut |part| size += if matches!(part, Claim::Pair(..)) { 4 } else { 2 });
        Self { cause, scope: claim.scope(), claim, size }
    }

    fn counts(&self, domains: &[Values]) -> Values {
        let (low, high) = count_range(self.claim.parts().iter().map(|part| part.truth_in(domains)));
        Values::between(low, high)
    }

    pub fn is_broken(&self, domains: &[Values]) -> bool {
        match self.cause {
            Cause::Counting(tally) => (self.counts(domains) & domains[tally]).is_empty(),
            _ => self.claim.truth_in(domains) == Some(false),
        }
    }

    /// Those of `tried` that the variable can take without breaking the rule, and the work done.
    pub fn allowed(
        &self,
        domains: &mut [Values],
        variable: Variable,
        tried: Values,
    ) -> (Values, usize) {
        if self.cause == Cause::Counting(variable) {
            return (self.counts(domains) & tried, self.size);
        }
        let before = domains[variable];
        let fits = |&value: &usize| {
            domains[variable] = Values::only(value);
            !self.is_broken(domains)
        };
        let allowed = tried.iter().filter(fits).collect();
        domains[variable] = before;
        (allowed, self.size * tried.len())
    }

    /// A quick sign that `allowed` would rule nothing out but counts.
    pub fn has_slack(&self, domains: &[Values]) -> bool {
        let Cause::Counting(tally) = self.cause else { return false };
        let counts = self.counts(domains);
        let ends = counts.least().into_iter().chain(counts.most()).collect();
        !((counts - ends) & domains[tally]).is_empty()
    }
}

/// What a claim counts, if it counts one thing that can be put in words.
fn counted(claim: &Claim, full: &[Values]) -> Option<Tally> {
    let Claim::Count { parts, .. } = claim else { return None };
    let exact = |fact: LogicFact| LogicFact { values: fact.values & full[fact.variable], ..fact };
    let facts: Tally = parts.iter().map(|part| part.as_fact().map(exact)).collect::<Option<_>>()?;
    let is_even = facts
        .windows(2)
        .all(|pair| pair[0].values == pair[1].values && pair[0].variable < pair[1].variable);
    (is_even && (3..Values::CAPACITY).contains(&facts.len()) && facts[0].values.len() == 1)
        .then_some(facts)
}

fn opposite(tally: &Tally, full: &[Values]) -> Tally {
    tally
        .iter()
        .map(|&fact| LogicFact { values: full[fact.variable] - fact.values, ..fact })
        .collect()
}

fn shared_counts(puzzle: &Puzzle, full: &[Values]) -> Vec<Tally> {
    let list_of = |fact: &LogicFact| {
        (fact.variable < puzzle.unknowns.len()).then(|| puzzle.group_of(fact.variable).list)
    };
    let mut uses: Vec<(Tally, usize)> = Vec::new();
    for clue in puzzle
        .clues
        .iter()
        .filter(|clue| matches!(clue.kind, ClueKind::Meaning(_) | ClueKind::Fact))
    {
        clue.claim.walk(&mut |claim| {
            let Some(tally) = counted(claim, full) else { return };
            let reverse = opposite(&tally, full);
            match uses.iter_mut().find(|(known, _)| *known == tally || *known == reverse) {
                Some((_, count)) => *count += 1,
                None if tally.iter().all(|fact| list_of(fact) == list_of(&tally[0])) => {
                    uses.push((tally, 1))
                }
                None => {}
            }
        });
    }
    uses.into_iter().filter(|&(_, count)| count > 1).map(|(tally, _)| tally).collect()
}

fn with_tallies(claim: &Claim, tallies: &[Tally], full: &[Values]) -> Claim {
    let within = |part| with_tallies(part, tallies, full);
    match *claim {
        Claim::Has(_) | Claim::Pair(..) => claim.clone(),
        Claim::Not(ref part) => !within(part),
        Claim::Agree(ref sides) => within(&sides[0]).agrees_with(within(&sides[1])),
        Claim::Count { ref parts, least, most } => {
            let as_tally = counted(claim, full).and_then(|own| {
                let tally = |wanted: &Tally, least, most| {
                    let at = tallies.iter().position(|tally| tally == wanted)?;
                    Some(Claim::has(full.len() + at, Values::between(least, most)))
                };
                tally(&own, least, most)
                    .or_else(|| tally(&opposite(&own, full), own.len() - most, own.len() - least))
            });
            as_tally.unwrap_or_else(|| Claim::Count {
                parts: parts.iter().map(within).collect(),
                least,
                most,
            })
        }
    }
}
