//! What to tell a player who is stuck: a slip of their own first, or else the cheapest step.

use serde::Serialize;

use super::{Move, Play, Position};
use crate::english::listed;
use crate::sudoku::rating::Rating;
use crate::sudoku::techniques::{self, Deduction, Technique};
use crate::sudoku::{Candidate, Candidates, Cell, Cells, Digits, Grid, fast};

const TRIAL: Technique = Technique {
    name: "Trial",
    idea: "No technique that Ninefold can explain applies here, so this step is not reasoned: it comes from a search.",
};
const PLACES_NAMED: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum HintKind {
    WrongDigit,
    LostMark,
    Step,
    Trial,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Hint {
    pub kind: HintKind,
    pub step: Deduction,
    /// The position that the step is drawn on.
    pub digits: Grid,
    pub candidates: Vec<Digits>,
    /// What "Apply" does.
    pub action: Move,
}

impl Hint {
    fn new(kind: HintKind, step: Deduction, grid: &Candidates) -> Self {
        let action = match kind {
            HintKind::WrongDigit => Move::Retract { cells: step.area },
            HintKind::LostMark => Move::MarkAll { cells: step.area },
            _ => Move::Deduce { removed: step.removed.clone(), placed: step.placed },
        };
        let candidates = Cell::all().map(|cell| grid.digits(cell)).collect();
        Self { kind, step, digits: *grid.grid(), candidates, action }
    }
}

/// None if the game is solved, or its puzzle has no solution.
pub fn hint(play: &Play) -> Option<Hint> {
    let position = play.position();
    let of_givens = search(&position.givens)?;
    let unique = (of_givens.count == 1).then_some(of_givens.solutions[0]);
    let mut grid = Candidates::new(&position.digits());

    let wrong = wrong_digits(play);
    if !wrong.is_empty() {
        return Some(Hint::new(HintKind::WrongDigit, wrong_digit_step(wrong), &grid));
    }
    let lost = unique.map_or(Cells::NONE, |solution| position.lost_marks(&solution));
    if !lost.is_empty() {
        return Some(Hint::new(HintKind::LostMark, lost_mark_step(lost), &grid));
    }
    sound_exclusions(position, unique.as_ref())
        .into_iter()
        .for_each(|candidate| grid.remove(candidate));
    match techniques::single(&grid) {
        Some(step) => Some(Hint::new(HintKind::Step, step, &grid)),
        None => next_step(&grid, unique.is_some()),
    }
}

/// Every step from the givens to a solution. None if there is no solution.
pub fn walkthrough(puzzle: &Grid) -> Vec<Hint> {
    let Some(found) = search(puzzle) else { return Vec::new() };
    let mut grid = Candidates::new(puzzle);
    let steps = std::iter::from_fn(|| {
        next_step(&grid, found.count == 1).inspect(|hint| hint.step.apply(&mut grid))
    });
    steps.collect()
}

/// None if there is no solution.
fn search(puzzle: &Grid) -> Option<fast::Found> {
    Some(fast::solve_all(&[*puzzle], 2)[0]).filter(|found| found.count > 0)
}

fn with(mut grid: Grid, cell: Cell, digit: Option<u8>) -> Grid {
    grid.set(cell, digit);
    grid
}

/// The digits that leave no solution, given the right ones that were written before them.
fn wrong_digits(play: &Play) -> Cells {
    let position = play.position();
    let (mut kept, mut wrong) = (position.givens, Cells::NONE);
    for cell in play.entries_in_order() {
        let more = with(kept, cell, position.at(cell).digit);
        match search(&more) {
            Some(_) => kept = more,
            None => wrong |= Cells::of(cell),
        }
    }
    wrong
}

/// The excluded candidates that no solution uses.
fn sound_exclusions(position: &Position, unique: Option<&Grid>) -> Vec<Candidate> {
    let digits = position.digits();
    let mut excluded = position.excluded();
    excluded.retain(|candidate| match unique {
        Some(solution) => !candidate.is_in(solution),
        None => search(&with(digits, candidate.cell, Some(candidate.digit))).is_none(),
    });
    excluded
}

fn next_step(grid: &Candidates, one_solution: bool) -> Option<Hint> {
    grid.open().first()?;
    Some(match techniques::cheapest(grid, one_solution, Rating::TRIAL) {
        Some(step) => Hint::new(HintKind::Step, step, grid),
        None => Hint::new(HintKind::Trial, trial(grid)?, grid),
    })
}

fn trial(grid: &Candidates) -> Option<Deduction> {
    let fast::Found { count, solutions: [solution, other], .. } = search(grid.grid())?;
    // With one solution the other is empty, and every cell departs from it.
    let undecided = solution.departures_from(&other);
    let cell = undecided.into_iter().filter(|&cell| grid.open().has(cell));
    let cell = cell.min_by_key(|&cell| grid.digits(cell).len())?;
    let digit = solution.get(cell)?;
    let reason = if count == 1 {
        let rest = listed((grid.digits(cell) - Digits::of(digit)).iter(), "or");
        format!(
            "This is a trial: a search that tries {rest} in {cell} meets only dead ends. So it is {digit}."
        )
    } else {
        let rest = other.get(cell)?;
        format!(
            "This is a trial: {cell} is {digit} in one solution and {rest} in another, so logic cannot decide. Take {digit}."
        )
    };
    Some(Deduction {
        technique: TRIAL,
        rating: Rating::TRIAL,
        look: format!("Only a trial helps here. Look at {cell}."),
        area: Cells::of(cell),
        reason,
        pattern: grid.among(Cells::of(cell), Digits::ALL),
        placed: Some(Candidate { cell, digit }),
        ..Deduction::default()
    })
}

fn places(cells: Cells) -> String {
    let more = cells.len().saturating_sub(PLACES_NAMED);
    let named = cells.iter().take(PLACES_NAMED).map(|cell| cell.to_string());
    listed(named.chain((more > 0).then(|| format!("{more} more"))), "and")
}

fn slip(name: &'static str, area: Cells, reason: String) -> Deduction {
    Deduction { technique: Technique { name, idea: "" }, area, reason, ..Deduction::default() }
}

fn wrong_digit_step(cells: Cells) -> Deduction {
    let (name, digits) =
        if cells.len() == 1 { ("A wrong digit", "digit") } else { ("Wrong digits", "digits") };
    slip(
        name,
        cells,
        format!("The puzzle cannot be finished with your {digits} in {}.", places(cells)),
    )
}

fn lost_mark_step(cells: Cells) -> Deduction {
    let reason =
        format!("The centre marks in {} leave out the digit that belongs there.", places(cells));
    slip("A missing mark", cells, reason)
}
