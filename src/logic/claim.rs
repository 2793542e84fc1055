//! What a sentence means, once its words are gone.

use std::ops::Not;

use serde::Serialize;

use super::order::sorted_set;
use super::values::{Relation, Values};

/// An index: a puzzle's unknowns come first, and then the truth values of its statements.
pub type Variable = usize;

/// That a variable's value is one of a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LogicFact {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub variable: Variable,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub values: Values,
}

impl LogicFact {
    pub fn is(variable: Variable, value: usize) -> Self {
        Self { variable, values: Values::only(value) }
    }

    pub fn truth_in(self, domains: &[Values]) -> Option<bool> {
        let domain = domains[self.variable];
        decided(domain.is_within(self.values), (domain & self.values).is_empty())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Claim {
    Has(LogicFact),
    Pair(Variable, Relation, Variable),
    Not(Box<Claim>),
    /// Both hold, or neither does.
    Agree(Box<[Claim; 2]>),
    /// How many of the parts hold. "And" and "or" are cases of it.
    Count {
        parts: Vec<Claim>,
        least: usize,
        most: usize,
    },
}

impl Claim {
    pub fn has(variable: Variable, values: Values) -> Self {
        Self::Has(LogicFact { variable, values })
    }

    pub fn constant(holds: bool) -> Self {
        Self::Count { parts: Vec::new(), least: usize::from(!holds), most: 0 }
    }

    pub fn count(mut parts: Vec<Self>, least: usize, most: usize) -> Self {
        let most = most.min(parts.len());
        match (parts.len(), least, most) {
            _ if least > most => Self::constant(false),
            (1, 1, 1) => parts.remove(0),
            (1, 0, 0) => !parts.remove(0),
            _ => Self::Count { parts, least, most },
        }
    }

    pub fn all(parts: Vec<Self>) -> Self {
        let size = parts.len();
        Self::count(parts, size, size)
    }

    pub fn any(parts: Vec<Self>) -> Self {
        let merged = parts.iter().map(Self::as_fact).reduce(|first, second| {
            let (first, second) = (first?, second?);
            (first.variable == second.variable)
                .then_some(LogicFact { values: first.values | second.values, ..first })
        });
        merged.flatten().map_or_else(|| Self::count(parts, 1, usize::MAX), Self::Has)
    }

    pub fn implies(self, consequence: Self) -> Self {
        Self::any(vec![!self, consequence])
    }

    pub fn agrees_with(self, other: Self) -> Self {
        Self::Agree(Box::new([self, other]))
    }

    pub fn as_fact(&self) -> Option<LogicFact> {
        if let Self::Has(fact) = self { Some(*fact) } else { None }
    }

    /// Whether it holds, as far as each part can tell on its own from the values still open.
    pub fn truth_in(&self, domains: &[Values]) -> Option<bool> {
        match self {
            Self::Has(fact) => fact.truth_in(domains),
            &Self::Pair(first, relation, second) => {
                let (firsts, seconds) = (domains[first], domains[second]);
                let suits_all = |value| seconds.is_within(relation.partners(Values::only(value)));
                decided(
                    firsts.iter().all(suits_all),
                    (relation.partners(firsts) & seconds).is_empty(),
                )
            }
            Self::Not(claim) => claim.truth_in(domains).map(bool::not),
            Self::Agree(sides) => Some(sides[0].truth_in(domains)? == sides[1].truth_in(domains)?),
            Self::Count { parts, least, most } => {
                let (low, high) = count_range(parts.iter().map(|part| part.truth_in(domains)));
                decided(
                    *least <= low && high <= *most,
                    high < *least || *most < low || least > most,
                )
            }
        }
    }

    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Has(_) | Self::Pair(..) => &[],
            Self::Not(claim) => std::slice::from_ref(claim),
            Self::Agree(sides) => &sides[..],
            Self::Count { parts, .. } => parts,
        }
    }

    /// Visits this claim and every claim inside it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        self.parts().iter().for_each(|part| part.walk(visit));
    }

    /// The variables that it speaks of, in order.
    pub fn scope(&self) -> Vec<Variable> {
        let mut scope = Vec::new();
        self.walk(&mut |claim| match *claim {
            Self::Has(fact) => scope.push(fact.variable),
            Self::Pair(first, _, second) => scope.extend([first, second]),
            _ => {}
        });
        sorted_set(&scope)
    }
}

impl Not for Claim {
    type Output = Self;
    fn not(self) -> Self {
        match self {
            Self::Has(fact) => Self::has(fact.variable, !fact.values),
            Self::Not(claim) => *claim,
            claim => Self::Not(Box::new(claim)),
        }
    }
}

/// The fewest and the most that can hold.
pub fn count_range(truths: impl Iterator<Item = Option<bool>>) -> (usize, usize) {
    truths.fold((0, 0), |(low, high), truth| {
        (low + usize::from(truth == Some(true)), high + usize::from(truth != Some(false)))
    })
}

fn decided(must_hold: bool, cannot_hold: bool) -> Option<bool> {
    (must_hold || cannot_hold).then_some(!cannot_hold)
}
