//! Claims as literals of a SAT solver. Each literal equals its claim, so it can be assumed either way.

use std::collections::HashMap;
use std::rc::Rc;

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts};

use crate::logic::claim::{Claim, LogicFact, Variable};
use crate::logic::effort::Effort;
use crate::logic::order::sorted_set;
use crate::logic::puzzle::Puzzle;
use crate::logic::values::{Relation, Values};

const WORK_OF_A_CONFLICT: usize = 50_000;
/// Up to this many values, "at most one" is a clause for each pair.
const FEW_VALUES: usize = 12;

pub struct Meter<'a>(&'a Effort<'a>);

impl Callbacks for Meter<'_> {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        if matches!(kind, ClauseKind::Learnt) {
            self.0.spend(WORK_OF_A_CONFLICT);
        }
    }

    fn stop(&self) -> bool {
        self.0.check().is_err()
    }
}

pub struct Circuit<'a> {
    pub solver: Solver<Meter<'a>>,
    /// For each variable, a literal for each value.
    pub values: Vec<Vec<Lit>>,
    truth: Lit,
    disjunctions: HashMap<Vec<Lit>, Lit>,
    pairs: HashMap<(Variable, Relation, Variable), Lit>,
    counters: HashMap<(Vec<Lit>, usize), Rc<[Lit]>>,
}

impl<'a> Circuit<'a> {
    pub fn new(puzzle: &Puzzle, effort: &'a Effort<'a>) -> Self {
        let mut solver = Solver::new(SolverOpts::default(), Meter(effort));
        let truth = Lit::new(solver.new_var_default(), true);
        let (disjunctions, pairs, counters) = Default::default();
        let mut circuit = Self { solver, values: Vec::new(), truth, disjunctions, pairs, counters };
        circuit.require([truth]);
        for variable in puzzle.variables() {
            let values = circuit.one_of(puzzle.size_of(variable));
            circuit.values.push(values);
        }
        circuit
    }

    /// At least one of the literals must hold.
    pub fn require(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.solver.add_clause_reuse(&mut literals.into_iter().collect());
    }

    fn fresh(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    fn one_of(&mut self, size: usize) -> Vec<Lit> {
        if size == 2 {
            let first = self.fresh();
            return vec![first, !first];
        }
        let values: Vec<Lit> = (0..size).map(|_| self.fresh()).collect();
        self.require(values.iter().copied());
        if size > FEW_VALUES {
            let several = self.at_least(2, &values);
            self.require([!several]);
            return values;
        }
        for (at, &first) in values.iter().enumerate() {
            values[..at].iter().for_each(|&second| self.require([!first, !second]));
        }
        values
    }

    pub fn fact(&mut self, fact: LogicFact) -> Lit {
        let [inside, outside] =
            [fact.values, !fact.values].map(|values| self.among(fact.variable, values));
        if outside.len() < inside.len() { !self.any(outside) } else { self.any(inside) }
    }

    fn among(&self, variable: Variable, values: Values) -> Vec<Lit> {
        let literals = &self.values[variable];
        (values & Values::below(literals.len())).iter().map(|value| literals[value]).collect()
    }

    pub fn claim(&mut self, claim: &Claim) -> Lit {
        let parts: Vec<Lit> = claim.parts().iter().map(|part| self.claim(part)).collect();
        match *claim {
            Claim::Has(fact) => self.fact(fact),
            Claim::Pair(first, relation, second) => self.pair(first, relation, second),
            Claim::Not(_) => !parts[0],
            Claim::Agree(_) => {
                let (agree, first, second) = (self.fresh(), parts[0], parts[1]);
                self.require([!agree, !first, second]);
                self.require([!agree, first, !second]);
                self.require([agree, first, second]);
                self.require([agree, !first, !second]);
                agree
            }
            Claim::Count { least, most, .. } => {
                let too_few = !self.at_least(least, &parts);
                let too_many = self.at_least(most + 1, &parts);
                !self.any(vec![too_few, too_many])
            }
        }
    }

    fn any(&mut self, mut literals: Vec<Lit>) -> Lit {
        literals.retain(|&literal| literal != !self.truth);
        let literals = sorted_set(&literals);
        match (&literals[..], self.disjunctions.get(&literals)) {
            ([], _) => return !self.truth,
            (&[only], _) | (_, Some(&only)) => return only,
            _ => {}
        }
        let any = self.fresh();
        literals.iter().for_each(|&literal| self.require([!literal, any]));
        self.require(literals.iter().copied().chain([!any]));
        self.disjunctions.insert(literals, any);
        any
    }

    fn pair(&mut self, first: Variable, relation: Relation, second: Variable) -> Lit {
        if let Some(&holds) = self.pairs.get(&(first, relation, second)) {
            return holds;
        }
        let holds = self.fresh();
        self.pairs.insert((first, relation, second), holds);
        // Either direction would do. Both let the solver reason from either end.
        for (own, relation, other) in
            [(first, relation, second), (second, relation.reversed(), first)]
        {
            for (value, literal) in self.values[own].clone().into_iter().enumerate() {
                let values = relation.partners(Values::only(value));
                let partners = self.fact(LogicFact { variable: other, values });
                self.require([!literal, !holds, partners]);
                self.require([!literal, holds, !partners]);
            }
        }
        holds
    }

    fn at_least(&mut self, count: usize, literals: &[Lit]) -> Lit {
        let size = literals.len();
        let negated = || literals.iter().map(|&literal| !literal).collect::<Vec<_>>();
        match count {
            0 => self.truth,
            _ if count > size => !self.truth,
            1 => self.any(literals.to_vec()),
            _ if count == size => !self.any(negated()),
            // So that counting the false and counting the true share one counter.
            _ if literals.iter().all(|literal| !literal.sign()) => {
                !self.at_least(size - count + 1, &negated())
            }
            _ => self.counter(literals, if count == 2 { 2 } else { size })[count - 1],
        }
    }

    /// A totalizer: the literal at `n` says that more than `n` hold. It counts up to `cap`.
    fn counter(&mut self, literals: &[Lit], cap: usize) -> Rc<[Lit]> {
        let key = (literals.to_vec(), cap.min(literals.len()));
        if literals.len() == 1 {
            return literals.into();
        } else if let Some(counter) = self.counters.get(&key) {
            return counter.clone();
        }
        let (left, right) = literals.split_at(literals.len() / 2);
        let (left, right) = (self.counter(left, cap), self.counter(right, cap));
        let sum: Rc<[Lit]> = (0..key.1).map(|_| self.fresh()).collect();
        let truth = self.truth;
        let reaches = |counter: &[Lit], count: usize| match count {
            0 => truth,
            _ => counter.get(count - 1).copied().unwrap_or(!truth),
        };
        for a in 0..=left.len() {
            for b in (0..=right.len()).take_while(|b| a + b <= sum.len()) {
                self.require([!reaches(&left, a), !reaches(&right, b), reaches(&sum, a + b)]);
                self.require([
                    reaches(&left, a + 1),
                    reaches(&right, b + 1),
                    !reaches(&sum, a + b + 1),
                ]);
            }
        }
        self.counters.insert(key, sum.clone());
        sum
    }
}
