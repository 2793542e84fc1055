use serde::Serialize;

use super::LogicSheet;
use crate::logic::claim::LogicFact;
use crate::logic::effort::{Effort, Worked};
use crate::logic::explaining::derivation::{LogicStep, next_steps};
use crate::logic::puzzle::Puzzle;
use crate::logic::search::{Prover, Search};
use crate::logic::values::Values;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LogicMark {
    pub cell: usize,
    pub is_tick: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum LogicHint {
    /// No solution has all these marks, though one has any fewer of them.
    Wrong {
        cells: Vec<usize>,
    },
    /// The last step gives these marks. Any before it only count something.
    Next {
        steps: Vec<LogicStep>,
        marks: Vec<LogicMark>,
    },
    /// The marks leave open only what the clues do.
    Done,
    /// The clues have no solution to be right about.
    Impossible,
    TooHard,
}

pub fn hint(puzzle: &Puzzle, search: &Search, marks: &[LogicMark], effort: &Effort) -> LogicHint {
    if search.solutions.is_empty() {
        return LogicHint::Impossible;
    }
    let sheet = LogicSheet::new(puzzle);
    let marks: Vec<LogicMark> =
        marks.iter().copied().filter(|mark| mark.cell < sheet.cells.len()).collect();
    let work = || -> Worked<LogicHint> {
        if let Some(cells) = wrong_marks(puzzle, &sheet, &marks, effort)? {
            return Ok(LogicHint::Wrong { cells });
        }
        let steps = next_steps(puzzle, search, &known_from(puzzle, &sheet, &marks), effort)?;
        let Some(last) = steps.last() else { return Ok(LogicHint::Done) };
        let mut new = marks_for(&sheet, &last.found);
        new.retain(|mark| !marks.contains(mark));
        Ok(LogicHint::Next { steps, marks: new })
    };
    work().unwrap_or(LogicHint::TooHard)
}

fn wrong_marks(
    puzzle: &Puzzle,
    sheet: &LogicSheet,
    marks: &[LogicMark],
    effort: &Effort,
) -> Worked<Option<Vec<usize>>> {
    let mut prover = Prover::of_all_clues(puzzle, effort);
    let premise = |mark: &LogicMark| {
        let holds = prover.claim(&sheet.cells[mark.cell].claim);
        vec![if mark.is_tick { holds } else { !holds }]
    };
    let premises: Vec<_> = marks.iter().map(premise).collect();
    let conflict = prover.minimal_conflict(&[], &premises, (0..marks.len()).collect())?;
    Ok(conflict.map(|some| some.into_iter().map(|at| marks[at].cell).collect()))
}

/// What the marks say of each variable. A tick says all, and otherwise each cross counts.
fn known_from(puzzle: &Puzzle, sheet: &LogicSheet, marks: &[LogicMark]) -> Vec<LogicFact> {
    let mut known = Vec::new();
    for variable in puzzle.variables() {
        let own = marks.iter().filter_map(|mark| {
            let fact = sheet.cells[mark.cell].fact.filter(|it| it.variable == variable)?;
            Some((mark.is_tick, fact))
        });
        let full = Values::below(puzzle.size_of(variable));
        match own.clone().find(|&(is_tick, _)| is_tick) {
            Some((_, fact)) => known.push(fact),
            None => known.extend(own.map(|(_, it)| LogicFact { values: full - it.values, ..it })),
        }
    }
    known
}

fn marks_for(sheet: &LogicSheet, found: &[LogicFact]) -> Vec<LogicMark> {
    let mark = |cell: usize| {
        let own = sheet.cells[cell].fact?;
        let about = || found.iter().filter(|it| it.variable == own.variable);
        let is_tick = about().any(|it| it.values == own.values);
        // A tick crosses off the rest of its row by itself, but a statement has only one cell.
        let is_implied =
            about().any(|it| it.values.len() == 1) && !sheet.statements.contains(&cell);
        let is_cross = !is_implied && about().any(|it| (it.values & own.values).is_empty());
        (is_tick || is_cross).then_some(LogicMark { cell, is_tick })
    };
    (0..sheet.cells.len()).filter_map(mark).collect()
}
