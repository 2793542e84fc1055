//! A deduction is data. Applying it, and drawing it, are other code's jobs.

use serde::Serialize;

use super::words::cells_named;
use crate::english::listed;
use crate::sudoku::rating::Rating;
use crate::sudoku::{Candidate, Candidates, Cells, Digits};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Technique {
    pub name: &'static str,
    /// How it works in general, which gives nothing away about this grid.
    pub idea: &'static str,
}

/// A line drawn between two candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Link {
    pub from: Candidate,
    pub to: Candidate,
    /// A strong link says "if not that, then this"; a weak one, "if that, then not this".
    pub strong: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Deduction {
    pub technique: Technique,
    pub rating: Rating,
    /// Where to look, in words and as cells.
    pub look: String,
    pub area: Cells,
    /// The reasoning in a sentence or two.
    pub reason: String,
    /// For a chain: its links in words, a paragraph for each case.
    pub cases: Vec<Vec<String>>,
    /// Filled cells that the reasoning rests on.
    pub witnesses: Cells,
    /// Candidates that it rests on. In a chain, those that come out true.
    pub pattern: Vec<Candidate>,
    /// In a chain, the candidates that come out false.
    pub denied: Vec<Candidate>,
    pub links: Vec<Link>,
    pub removed: Vec<Candidate>,
    pub placed: Option<Candidate>,
}

impl Deduction {
    pub fn apply(&self, grid: &mut Candidates) {
        self.removed.iter().for_each(|&candidate| grid.remove(candidate));
        self.placed.into_iter().for_each(|candidate| grid.place(candidate));
    }
}

/// The end of a sentence: "r1c2 and r1c3 cannot be 4 or 5".
pub fn ruled_out(removed: &[Candidate]) -> String {
    let cells: Cells = removed.iter().map(|candidate| candidate.cell).collect();
    let digits: Digits = removed.iter().map(|candidate| candidate.digit).collect();
    if removed.len() == cells.len() * digits.len() {
        return format!("{} cannot be {}", cells_named(cells), listed(digits.iter(), "or"));
    }
    let of_cell = |cell| {
        let here = removed.iter().filter(|candidate| candidate.cell == cell);
        format!("{cell} cannot be {}", listed(here.map(|candidate| candidate.digit), "or"))
    };
    listed(cells.iter().map(of_cell), "and")
}

/// A step must remove something to be one.
pub fn if_any(removed: Vec<Candidate>) -> Option<Vec<Candidate>> {
    (!removed.is_empty()).then_some(removed)
}
