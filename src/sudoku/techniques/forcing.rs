//! Forcing chains: every case leads to the same result, or one supposition to a contradiction.

use itertools::{Itertools, iproduct};

use super::implications::{Claim, Implications, Reach, rated_by_length};
use super::words::look_at_digit;
use super::{Deduction, Technique};
use crate::english::listed;
use crate::sudoku::{Candidate, Candidates, Cell, Cells, Digits, Unit};

const BY_CELL: &str =
    "Try each candidate of a cell in turn. Whatever follows in every case is true.";
const BY_UNIT: &str =
    "Try each place for a digit in a row, column or box. Whatever follows in every case is true.";
const CONTRADICTION: Technique = Technique {
    name: "Contradiction chain",
    idea: "Suppose a candidate true, or false, and follow the singles that this leaves. If something comes out both true and false, the supposition was wrong.",
};

/// Candidates of which exactly one is true.
#[derive(Clone, Copy)]
enum Choice {
    OfDigit(Cell),
    OfPlace(u8, Unit),
}

impl Choice {
    fn cases(self, grid: &Candidates) -> Vec<Candidate> {
        match self {
            Self::OfDigit(cell) => grid.among(Cells::of(cell), Digits::ALL),
            Self::OfPlace(digit, unit) => grid.among(unit.cells(), Digits::of(digit)),
        }
    }
}

pub fn by_cases(grid: &Candidates, reach: Reach) -> Option<Deduction> {
    let candidates = grid.all();
    let implied = candidates
        .iter()
        .map(|&case| Implications::new(grid, Claim::is(case), reach))
        .collect_vec();
    let branches = |choice: Choice| {
        let cases = choice.cases(grid).into_iter();
        cases
            .filter_map(|case| Some(&implied[candidates.iter().position(|&other| other == case)?]))
            .collect_vec()
    };
    let places = iproduct!(Digits::ALL.iter(), Unit::all());
    let choices = (grid.open().iter().map(Choice::OfDigit))
        .chain(places.map(|(digit, unit)| Choice::OfPlace(digit, unit)));
    let (length, choice, goal) = choices
        .filter_map(|choice| {
            let branches = branches(choice);
            let shared = branches.first()?.claims.iter().copied();
            let shared = shared.filter(|&claim| branches.iter().all(|branch| branch.has(claim)));
            let length =
                |claim| branches.iter().map(|branch| branch.proof(&[claim]).len()).sum::<usize>();
            shared.map(|claim| (length(claim), choice, claim)).min_by_key(|&(length, ..)| length)
        })
        .min_by_key(|&(length, ..)| length)?;

    let rating = rated_by_length(if reach == Reach::Static { 80 } else { 85 }, length);
    let mut step = Deduction { rating, ..concluding(goal) };
    for branch in branches(choice) {
        branch.show(&branch.proof(&[goal]), &mut step);
    }
    let cases = choice.cases(grid).into_iter();
    let options = match choice {
        Choice::OfDigit(cell) => {
            step.technique = Technique { name: "Cell forcing chains", idea: BY_CELL };
            step.look = format!("Look at what follows from each candidate in {cell}.");
            step.area = Cells::of(cell);
            format!("{cell} is {}", listed(cases.map(|case| case.digit), "or"))
        }
        Choice::OfPlace(digit, unit) => {
            step.technique = Technique { name: "Unit forcing chains", idea: BY_UNIT };
            step.look = look_at_digit(digit, unit);
            step.area = unit.cells();
            format!("the {digit} of {unit} is in {}", listed(cases.map(|case| case.cell), "or"))
        }
    };
    step.reason = format!("Whether {options}, a chain leads to the same end: {goal}.");
    Some(step)
}

pub fn by_contradiction(grid: &Candidates) -> Option<Deduction> {
    let suppositions = grid.all().into_iter().flat_map(|it| [Claim::is(it), Claim::is_not(it)]);
    let (supposed, implied, clash, proof) = suppositions
        .filter_map(|supposed| {
            let implied = Implications::new(grid, supposed, Reach::Dynamic);
            let clash = implied.clash?;
            let proof = implied.proof(&[Claim::is(clash), Claim::is_not(clash)]);
            Some((supposed, implied, clash, proof))
        })
        .min_by_key(|(.., proof)| proof.len())?;

    let conclusion = supposed.opposite();
    let mut step = Deduction {
        technique: CONTRADICTION,
        rating: rated_by_length(85, proof.len()),
        look: format!("Look at what follows if {supposed}."),
        reason: format!(
            "If {supposed}, the chains show that {} both is and is not {}. So {conclusion}.",
            clash.cell, clash.digit
        ),
        ..concluding(conclusion)
    };
    implied.show(&proof, &mut step);
    step.area = Cells::of(supposed.candidate.cell);
    Some(step)
}

fn concluding(Claim { candidate, holds }: Claim) -> Deduction {
    let removed = if holds { Vec::new() } else { vec![candidate] };
    Deduction { placed: holds.then_some(candidate), removed, ..Deduction::default() }
}
