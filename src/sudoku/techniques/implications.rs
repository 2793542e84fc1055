//! What follows from supposing one candidate true or false, and why. Chains are read off this.

use super::{Deduction, Link};
use crate::english::listed;
use crate::sudoku::rating::Rating;
use crate::sudoku::{CELLS, Candidate, Candidates, Cells, Digits, Unit};

/// "This candidate is true", or "is false".
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Claim {
    pub candidate: Candidate,
    pub holds: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Each link must stand in the grid as it is.
    Static,
    /// A link may rest on several things that the supposition has ruled out.
    Dynamic,
}

#[derive(Clone, Copy)]
enum Cause {
    Supposed,
    Rival(Candidate),
    LastDigit,
    LastPlace(Unit),
}

pub struct Implications<'a> {
    grid: &'a Candidates,
    /// Breadth first, so each claim has a shortest derivation.
    pub claims: Vec<Claim>,
    causes: Vec<Option<Cause>>,
    /// With dynamic reach, a candidate that came out both true and false. Nothing is added after it.
    pub clash: Option<Candidate>,
}

impl Claim {
    pub fn is(candidate: Candidate) -> Self {
        Self { candidate, holds: true }
    }

    pub fn is_not(candidate: Candidate) -> Self {
        Self { candidate, holds: false }
    }

    pub fn opposite(self) -> Self {
        Self { holds: !self.holds, ..self }
    }

    fn index(self) -> usize {
        let Candidate { cell, digit } = self.candidate;
        (cell.index() * 9 + usize::from(digit) - 1) * 2 + usize::from(self.holds)
    }
}

impl std::fmt::Display for Claim {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Candidate { cell, digit } = self.candidate;
        write!(f, "{cell} is {}{digit}", if self.holds { "" } else { "not " })
    }
}

impl<'a> Implications<'a> {
    pub fn new(grid: &'a Candidates, supposed: Claim, reach: Reach) -> Self {
        let causes = vec![None; CELLS * 9 * 2];
        let mut all = Self { grid, claims: Vec::new(), causes, clash: None };
        all.add(supposed, Cause::Supposed, reach);
        let mut remaining = grid.clone();
        let mut next = 0;
        while let Some(&Claim { candidate, holds }) = all.claims.get(next)
            && all.clash.is_none()
        {
            next += 1;
            if holds {
                for rival in grid.rivals(candidate) {
                    all.add(Claim::is_not(rival), Cause::Rival(candidate), reach);
                }
                continue;
            }
            if reach == Reach::Dynamic {
                remaining.remove(candidate);
            }
            let Candidate { cell, digit } = candidate;
            if let Some(digit) = (remaining.digits(cell) - Digits::of(digit)).only() {
                all.add(Claim::is(Candidate { cell, digit }), Cause::LastDigit, reach);
            }
            for unit in cell.units() {
                if let Some(cell) = (remaining.places_in(digit, unit) - Cells::of(cell)).only() {
                    all.add(Claim::is(Candidate { cell, digit }), Cause::LastPlace(unit), reach);
                }
            }
        }
        all
    }

    fn add(&mut self, claim: Claim, cause: Cause, reach: Reach) {
        if self.has(claim) || self.clash.is_some() {
            return;
        }
        self.causes[claim.index()] = Some(cause);
        self.claims.push(claim);
        if reach == Reach::Dynamic && self.has(claim.opposite()) {
            self.clash = Some(claim.candidate);
        }
    }

    pub fn has(&self, claim: Claim) -> bool {
        self.causes[claim.index()].is_some()
    }

    fn premises(&self, claim: Claim) -> Vec<Claim> {
        let Candidate { cell, digit } = claim.candidate;
        let others = match self.causes[claim.index()] {
            None | Some(Cause::Supposed) => Vec::new(),
            Some(Cause::Rival(rival)) => return vec![Claim::is(rival)],
            Some(Cause::LastDigit) => {
                self.grid.among(Cells::of(cell), Digits::ALL - Digits::of(digit))
            }
            Some(Cause::LastPlace(unit)) => {
                self.grid.among(unit.cells() - Cells::of(cell), Digits::of(digit))
            }
        };
        others.into_iter().map(Claim::is_not).collect()
    }

    /// The claims that these rest on, each after its premises, ending with these.
    pub fn proof(&self, goals: &[Claim]) -> Vec<Claim> {
        let mut proof = Vec::new();
        goals.iter().for_each(|&goal| self.prove(goal, &mut proof));
        proof
    }

    fn prove(&self, claim: Claim, proof: &mut Vec<Claim>) {
        if !proof.contains(&claim) {
            self.premises(claim).into_iter().for_each(|premise| self.prove(premise, proof));
            proof.push(claim);
        }
    }

    /// Adds a proof to a step, as one case: drawn, and in words.
    pub fn show(&self, proof: &[Claim], step: &mut Deduction) {
        let mut lines = Vec::new();
        for &claim in proof {
            let (Claim { candidate: to, holds }, premises) = (claim, self.premises(claim));
            let drawn = if holds { &mut step.pattern } else { &mut step.denied };
            drawn.push(to);
            let links =
                premises.iter().map(|premise| Link { from: premise.candidate, to, strong: holds });
            step.links.extend(links);
            let so = match premises[..] {
                [only] if only == proof[0] => String::new(),
                _ => format!("{}, so ", listed(&premises, "and")),
            };
            match self.causes[claim.index()] {
                None | Some(Cause::Supposed) => lines.push(format!("Suppose {claim}.")),
                Some(Cause::LastDigit) => lines.push(format!("Then {so}it is {}.", to.digit)),
                Some(Cause::LastPlace(unit)) => {
                    lines.push(format!("Then {so}the {} of {unit} is in {}.", to.digit, to.cell));
                }
                // A denial is told where it is used, unless it is an end in itself.
                Some(Cause::Rival(_)) => {
                    if !proof.iter().any(|&later| self.premises(later).contains(&claim)) {
                        lines.push(format!("Then {claim}."));
                    }
                }
            }
        }
        step.cases.push(lines);
    }
}

/// Sudoku Explainer adds a tenth for each of these lengths that a chain passes.
pub fn rated_by_length(base: u8, claims: usize) -> Rating {
    const LENGTHS: [usize; 10] = [6, 8, 10, 14, 18, 26, 34, 50, 66, 98];
    Rating(base + LENGTHS.iter().filter(|&&length| claims > length).count() as u8)
}
