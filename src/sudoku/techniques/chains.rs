//! Alternating chains: strong and weak links in turn, which prove that one of two ends is true.

use itertools::Itertools;

use super::implications::{Claim, Implications, Reach, rated_by_length};
use super::step::ruled_out;
use super::{Deduction, Technique};
use crate::sudoku::rating::Rating;
use crate::sudoku::{Candidates, Cells};

const X_CHAIN: Technique = Technique {
    name: "X-chain",
    idea: "Follow one digit through rows, columns and boxes where it has two places: if it is not here, it is there, and so not over there. One end of such a chain is always true.",
};
const XY_CHAIN: Technique = Technique {
    name: "XY-chain",
    idea: "Follow cells with two candidates, each of which sees the next: if the first is not one digit, it is the other, which settles the next. One end of such a chain is always true.",
};
const MIXED: Technique = Technique {
    name: "Alternating chain",
    idea: "Suppose a candidate false, and follow cells with two candidates and digits with two places. If another comes out true, one of the two is true, and whatever clashes with both is false.",
};

pub fn find(grid: &Candidates) -> Option<Deduction> {
    // A candidate that denies itself clashes with both ends of the chain in between.
    let (_, start, end) = (grid.all().into_iter())
        .filter_map(|target| {
            let implied = Implications::new(grid, Claim::is(target), Reach::Static);
            let denial = Some(Claim::is_not(target)).filter(|&denial| implied.has(denial))?;
            let proof = implied.proof(&[denial]);
            let chain = &proof[1..proof.len() - 1];
            Some(((classify(grid, chain).1, chain.len()), chain[0], chain[chain.len() - 1]))
        })
        .min_by_key(|&(cost, ..)| cost)?;

    let implied = Implications::new(grid, start, Reach::Static);
    let chain = implied.proof(&[end]);
    let (technique, rating) = classify(grid, &chain);
    let first = start.candidate;
    let mut step = Deduction { technique, rating, ..Deduction::default() };
    implied.show(&chain, &mut step);
    if first == end.candidate {
        step.placed = Some(first);
        step.reason =
            format!("If {start}, the chain shows that it is {} after all. So {end}.", first.digit);
    } else {
        let clashes = |&rival: &_| grid.rivals(end.candidate).contains(&rival);
        step.removed = grid.rivals(first).filter(clashes).collect();
        step.reason = format!(
            "If {start}, the chain shows that {end}. So {} or {end}, and either way {}.",
            start.opposite(),
            ruled_out(&step.removed)
        );
    }
    step.look = format!("Look at what follows if {start}.");
    step.area = Cells::of(first.cell);
    Some(step)
}

/// A chain starts with a false claim and ends with a true one.
fn classify(grid: &Candidates, chain: &[Claim]) -> (Technique, Rating) {
    let candidates = || chain.iter().map(|claim| claim.candidate);
    let one_digit = candidates().map(|candidate| candidate.digit).all_equal();
    let within_cells = candidates().tuples().all(|(from, to)| from.cell == to.cell);
    let technique = if one_digit {
        X_CHAIN
    } else if within_cells {
        XY_CHAIN
    } else {
        MIXED
    };
    let is_cycle = grid.rivals(chain[0].candidate).contains(&chain[chain.len() - 1].candidate);
    let rating = if is_cycle {
        rated_by_length(if technique == MIXED { 70 } else { 65 }, chain.len())
    } else {
        rated_by_length(if one_digit { 66 } else { 70 }, chain.len() + 2)
    };
    (technique, rating)
}
