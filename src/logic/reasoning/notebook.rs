//! What is known so far, and why. Each entry follows from one rule and some earlier entries.

use std::collections::VecDeque;

use super::rules::{Cause, Rule, Rules};
use crate::logic::claim::{LogicFact, Variable};
use crate::logic::effort::Effort;
use crate::logic::order::sort_by_rank;
use crate::logic::values::Values;

#[derive(Clone, Copy)]
pub struct KnownFact {
    pub fact: LogicFact,
    pub cause: Cause,
    /// The first of the entries that one use of a rule made. Only those before it can be reasons.
    pub batch: usize,
}

/// A rule that cannot be kept.
#[derive(Clone, Copy)]
pub struct Breach {
    pub rule: usize,
    /// Set if it takes trying each value of a variable to see that.
    pub variable: Option<Variable>,
}

pub struct Notebook<'a> {
    pub rules: &'a Rules,
    pub effort: &'a Effort<'a>,
    /// Which rules may be used.
    pub active: Vec<bool>,
    pub domains: Vec<Values>,
    pub entries: Vec<KnownFact>,
}

impl<'a> Notebook<'a> {
    pub fn new(rules: &'a Rules, effort: &'a Effort<'a>, may_use: impl Fn(usize) -> bool) -> Self {
        let is_active =
            |rule: &Rule| if let Cause::Clue(clue) = rule.cause { may_use(clue) } else { true };
        let active = rules.all.iter().map(is_active).collect();
        Self { rules, effort, active, domains: rules.full.clone(), entries: Vec::new() }
    }

    /// The new facts that a rule gives.
    pub fn consult(&mut self, at: usize) -> Result<Vec<LogicFact>, Breach> {
        let rule = &self.rules.all[at];
        self.effort.spend(rule.size);
        if rule.is_broken(&self.domains) {
            return Err(Breach { rule: at, variable: None });
        }
        let first = if rule.has_slack(&self.domains) { rule.scope.len() - 1 } else { 0 };
        let mut facts = Vec::new();
        for &variable in &rule.scope[first..] {
            let (domain, full) = (self.domains[variable], self.rules.full[variable]);
            if domain.len() == 1 {
                continue;
            }
            let (left, work) = rule.allowed(&mut self.domains, variable, domain);
            self.effort.spend(work);
            if left.is_empty() {
                return Err(Breach { rule: at, variable: Some(variable) });
            } else if left == domain {
                continue;
            }
            let allowed = left | rule.allowed(&mut self.domains, variable, full - domain).0;
            let news = match (allowed.least(), allowed.most()) {
                _ if allowed.len() == 1 => vec![allowed],
                // Apart, because a count's two bounds have different reasons.
                (Some(least), Some(most)) if variable >= self.rules.first_tally => {
                    let gaps = Values::between(least, most) - allowed;
                    vec![full - Values::below(least), Values::between(0, most), full - gaps]
                }
                _ => vec![full - (domain - left)],
            };
            let news = news.into_iter().filter(|&values| !domain.is_within(values));
            facts.extend(news.map(|values| LogicFact { variable, values }));
        }
        Ok(facts)
    }

    pub fn record(&mut self, cause: Cause, facts: &[LogicFact]) {
        let batch = self.entries.len();
        for &fact in facts {
            self.domains[fact.variable] = self.domains[fact.variable] & fact.values;
            self.entries.push(KnownFact { fact, cause, batch });
        }
        for (at, &LogicFact { variable, values }) in facts.iter().enumerate() {
            let left = self.domains[variable];
            let is_last = facts.get(at + 1).is_none_or(|next| next.variable != variable);
            if left.len() == 1 && left != values && is_last {
                let fact = LogicFact { variable, values: left };
                self.entries.push(KnownFact {
                    fact,
                    cause: Cause::Elimination,
                    batch: self.entries.len(),
                });
            }
        }
    }

    /// Uses the rules in the queue, and then any that their findings bear on, nearest first.
    pub fn follow(&mut self, mut queue: VecDeque<usize>) -> Option<Breach> {
        let mut is_queued = vec![false; self.active.len()];
        queue.iter().for_each(|&rule| is_queued[rule] = true);
        while let Some(rule) = queue.pop_front() {
            is_queued[rule] = false;
            let facts = match self.active[rule].then(|| self.consult(rule)) {
                Some(Ok(facts)) => facts,
                Some(Err(breach)) => return Some(breach),
                None => continue,
            };
            self.record(self.rules.all[rule].cause, &facts);
            for &next in facts.iter().flat_map(|fact| &self.rules.watchers[fact.variable]) {
                if !std::mem::replace(&mut is_queued[next], true) {
                    queue.push_back(next);
                }
            }
        }
        None
    }

    /// Forgets all but the first entries.
    pub fn keep(&mut self, count: usize) {
        self.entries.truncate(count);
        self.domains = self.domains_from(0..count);
        self.effort.spend(count + self.domains.len() + self.active.len());
    }

    fn domains_from(&self, entries: impl IntoIterator<Item = usize>) -> Vec<Values> {
        let mut domains = self.rules.full.clone();
        for fact in entries.into_iter().map(|at| self.entries[at].fact) {
            domains[fact.variable] = domains[fact.variable] & fact.values;
        }
        domains
    }

    /// The earlier entries that an entry needs, none of which can be spared.
    pub fn reasons_for(&self, at: usize) -> Vec<usize> {
        let KnownFact { fact, cause, batch } = self.entries[at];
        let others = |domains: &[Values]| domains[fact.variable] - fact.values;
        let rule = match cause {
            Cause::Assumed | Cause::Refutation => return Vec::new(),
            Cause::Elimination => {
                return self.fewest(batch, &[fact.variable], |domains| others(domains).is_empty());
            }
            Cause::Clue(clue) => &self.rules.all[clue],
            Cause::Counting(tally) => {
                &self.rules.all[self.rules.all.len() - (self.domains.len() - tally)]
            }
        };
        self.fewest(batch, &rule.scope, |domains| {
            self.allows_none(rule, domains, fact.variable, others(domains))
        })
    }

    pub fn reasons_against(&self, breach: Breach) -> Vec<usize> {
        let rule = &self.rules.all[breach.rule];
        self.fewest(self.entries.len(), &rule.scope, |domains| match breach.variable {
            Some(variable) => self.allows_none(rule, domains, variable, domains[variable]),
            None => {
                self.effort.spend(rule.size);
                rule.is_broken(domains)
            }
        })
    }

    fn allows_none(
        &self,
        rule: &Rule,
        domains: &mut [Values],
        variable: Variable,
        tried: Values,
    ) -> bool {
        let (allowed, work) = rule.allowed(domains, variable, tried);
        self.effort.spend(work);
        allowed.is_empty()
    }

    /// Drops entries while the rest suffice. "Is not" goes first, since "is" says more in fewer words.
    fn fewest(
        &self,
        before: usize,
        scope: &[Variable],
        suffices: impl Fn(&mut [Values]) -> bool,
    ) -> Vec<usize> {
        let fact = |at: usize| self.entries[at].fact;
        let mut kept: Vec<usize> =
            (0..before).filter(|&at| scope.binary_search(&fact(at).variable).is_ok()).collect();
        let mut domains = self.domains_from(kept.iter().copied());
        let mut order = kept.clone();
        order.reverse();
        sort_by_rank(&mut order, |&at| usize::from(fact(at).values.len() == 1));
        self.effort.spend(before + domains.len() + kept.len().pow(2));
        for tried in order {
            let variable = fact(tried).variable;
            let others = kept.iter().filter(|&&at| at != tried && fact(at).variable == variable);
            let without =
                others.fold(self.rules.full[variable], |values, &at| values & fact(at).values);
            let with = std::mem::replace(&mut domains[variable], without);
            if with == without || suffices(&mut domains) {
                kept.retain(|&at| at != tried);
            } else {
                domains[variable] = with;
            }
        }
        kept
    }
}
