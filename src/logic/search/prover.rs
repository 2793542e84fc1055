//! Asks which sets of clues and facts can hold together.

use batsat::{Lit, SolverInterface, lbool};

use super::circuit::Circuit;
use crate::logic::claim::{Claim, LogicFact};
use crate::logic::effort::{Effort, Exhausted, Worked};
use crate::logic::puzzle::{Clue, Puzzle};

/// A clue or a fact, in the form in which the prover assumes it.
pub type Premise = Lit;

/// For each variable, the position of its value.
pub type Assignment = Vec<usize>;

const WORK_OF_A_LITERAL: usize = 10;

pub struct Prover<'a> {
    puzzle: &'a Puzzle,
    circuit: Circuit<'a>,
    effort: &'a Effort<'a>,
    clues: Vec<Premise>,
}

impl<'a> Prover<'a> {
    /// No clue holds until it is assumed.
    pub fn new(puzzle: &'a Puzzle, effort: &'a Effort<'a>) -> Self {
        let mut circuit = Circuit::new(puzzle, effort);
        let clues = puzzle.clues.iter().map(|clue| circuit.claim(&clue.claim)).collect();
        effort.spend(50 * circuit.solver.num_clauses() as usize);
        Self { puzzle, circuit, effort, clues }
    }

    /// Every clue holds for good.
    pub fn of_all_clues(puzzle: &'a Puzzle, effort: &'a Effort<'a>) -> Self {
        let mut prover = Self::new(puzzle, effort);
        prover.clues.iter().for_each(|&clue| prover.circuit.require([clue]));
        prover
    }

    pub fn clue(&self, clue: usize) -> Premise {
        self.clues[clue]
    }

    pub fn clues_where(&self, is_wanted: impl Fn(&Clue) -> bool) -> Vec<Premise> {
        let clues = self.puzzle.clues.iter().zip(&self.clues);
        clues.filter(|(clue, _)| is_wanted(clue)).map(|(_, &premise)| premise).collect()
    }

    pub fn fact(&mut self, fact: LogicFact) -> Premise {
        self.circuit.fact(fact)
    }

    pub fn claim(&mut self, claim: &Claim) -> Premise {
        self.circuit.claim(claim)
    }

    pub fn allows(&mut self, premises: &[Premise]) -> Worked<bool> {
        self.effort.check()?;
        let solver = &mut self.circuit.solver;
        let before = solver.num_propagations();
        let result = solver.solve_limited(premises);
        let literals =
            (solver.num_propagations() - before) as usize + solver.num_vars() as usize / 4;
        self.effort.spend(WORK_OF_A_LITERAL * (literals + premises.len()));
        if result == lbool::UNDEF { Err(Exhausted) } else { Ok(result == lbool::TRUE) }
    }

    pub fn solution(&mut self, premises: &[Premise]) -> Worked<Option<Assignment>> {
        let is_allowed = self.allows(premises)?;
        let Circuit { solver, values, .. } = &self.circuit;
        let value = |literals: &Vec<Lit>| {
            literals.iter().position(|&it| solver.value_lit(it) == lbool::TRUE)
        };
        Ok(if is_allowed { values.iter().map(value).collect() } else { None })
    }

    /// For good.
    pub fn rule_out(&mut self, solution: &Assignment) {
        let literals = self.circuit.values.iter().zip(solution);
        let differences: Vec<Lit> = literals.map(|(literals, &value)| !literals[value]).collect();
        self.circuit.require(differences);
    }

    /// For good.
    pub fn rule_out_together(&mut self, premises: &[Premise]) {
        self.circuit.require(premises.iter().map(|&premise| !premise));
    }

    /// Shrinks `chosen` to a set that cannot hold along with the background, though any smaller
    /// part of it can. Earlier ones are the likelier to stay. Nothing if all of it can hold.
    pub fn minimal_conflict(
        &mut self,
        background: &[Premise],
        bundles: &[Vec<Premise>],
        mut chosen: Vec<usize>,
    ) -> Worked<Option<Vec<usize>>> {
        if !self.narrow(background, bundles, &mut chosen)? {
            return Ok(None);
        }
        for tried in chosen.clone().into_iter().rev() {
            let mut others: Vec<usize> = chosen.iter().copied().filter(|&it| it != tried).collect();
            if others.len() < chosen.len() && self.narrow(background, bundles, &mut others)? {
                chosen = others;
            }
        }
        Ok(Some(chosen))
    }

    /// Whether the chosen bundles conflict. If so, keeps only those that the proof used.
    fn narrow(
        &mut self,
        background: &[Premise],
        bundles: &[Vec<Premise>],
        chosen: &mut Vec<usize>,
    ) -> Worked<bool> {
        let premises = background.iter().chain(chosen.iter().flat_map(|&at| &bundles[at]));
        if self.allows(&premises.copied().collect::<Vec<_>>())? {
            return Ok(false);
        }
        let solver = &self.circuit.solver;
        chosen.retain(|&at| {
            bundles[at].iter().any(|&premise| solver.unsat_core_contains_lit(!premise))
        });
        Ok(true)
    }
}
