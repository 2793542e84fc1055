//! A digit with one place, or a place with one digit.

use super::{Deduction, Technique};
use crate::sudoku::rating::Rating;
use crate::sudoku::{Candidate, Candidates, Cell, Cells, Digits, Unit};

const LAST_CELL: Technique = Technique {
    name: "Last cell",
    idea: "When a row, column or box has one blank left, it takes the digit that is missing.",
};
const HIDDEN: Technique = Technique {
    name: "Hidden single",
    idea: "Pick a missing digit, and cross out each blank that has it in its row, column or box. If one blank is left, the digit goes there.",
};
const NAKED: Technique = Technique {
    name: "Naked single",
    idea: "Pick a blank, and cross out each digit in its row, column and box. If one digit is left, it goes there.",
};

/// Every single of the same kind as this step. None if it is not a single.
pub fn singles_like(step: &Deduction, grid: &Candidates) -> Option<Vec<Candidate>> {
    let is_alike: fn(&Candidates, Candidate, Unit) -> bool = match step.technique {
        LAST_CELL => |grid, _, unit| (grid.open() & unit.cells()).len() == 1,
        HIDDEN => |grid, single, unit| grid.places_in(single.digit, unit).len() == 1,
        NAKED => |grid, single, _| grid.digits(single.cell).len() == 1,
        _ => return None,
    };
    let mut all = grid.all();
    all.retain(|&it| it.cell.units().into_iter().any(|unit| is_alike(grid, it, unit)));
    Some(all)
}

pub fn last_cell(grid: &Candidates) -> Option<Deduction> {
    let open = grid.open();
    Unit::all().find_map(|unit| {
        let cell = (open & unit.cells()).only()?;
        let digit = grid.digits(cell).only()?;
        Some(Deduction {
            reason: format!("The only digit missing from {unit} is {digit}, so it goes in {cell}."),
            ..placing(LAST_CELL, 10, unit, Candidate { cell, digit })
        })
    })
}

pub fn hidden(grid: &Candidates) -> Option<Deduction> {
    let (unit, single) = Unit::all().find_map(|unit| {
        Digits::ALL.iter().find_map(|digit| {
            Some((unit, Candidate { cell: grid.places_in(digit, unit).only()?, digit }))
        })
    })?;
    let Candidate { cell, digit } = single;
    let others = (grid.open() & unit.cells()) - Cells::of(cell);
    let (witnesses, unseen) = blockers(grid, digit, others);
    let cause = if unseen.is_empty() {
        format!("Every other blank in {unit} shares a row, column or box with a ringed {digit}")
    } else {
        format!("No other blank in {unit} still has {digit} as a candidate")
    };
    Some(Deduction {
        reason: format!("{cause}. So {digit} goes in {cell}."),
        witnesses,
        pattern: if unseen.is_empty() { vec![] } else { vec![single] },
        ..placing(HIDDEN, if unit.is_box() { 12 } else { 15 }, unit, single)
    })
}

pub fn naked(grid: &Candidates) -> Option<Deduction> {
    let cell = grid.with_count(1).first()?;
    let single = Candidate { cell, digit: grid.digits(cell).only()? };
    let digit = single.digit;
    let witnesses: Cells = Digits::ALL
        .iter()
        .filter_map(|other| (holding(grid, other) & cell.peers()).first())
        .collect();
    let all_seen = witnesses.len() == 8;
    Some(Deduction {
        look: format!("Look at what can go in {cell}."),
        area: Cells::of(cell),
        reason: if all_seen {
            format!(
                "The row, column and box of {cell} hold every digit but {digit}, so it goes there."
            )
        } else {
            format!("The only candidate left in {cell} is {digit}, so it goes there.")
        },
        witnesses,
        pattern: if all_seen { vec![] } else { vec![single] },
        ..placing(NAKED, 23, Unit::Box(cell.block()), single)
    })
}

fn placing(technique: Technique, tenths: u8, unit: Unit, single: Candidate) -> Deduction {
    Deduction {
        technique,
        rating: Rating(tenths),
        look: format!("Look at {unit}."),
        area: unit.cells(),
        placed: Some(single),
        ..Deduction::default()
    }
}

fn holding(grid: &Candidates, digit: u8) -> Cells {
    Cell::all().filter(|&cell| grid.grid().get(cell) == Some(digit)).collect()
}

/// A few placed digits that see these blanks between them, and the blanks that none sees.
fn blockers(grid: &Candidates, digit: u8, mut blanks: Cells) -> (Cells, Cells) {
    let placed = holding(grid, digit);
    let mut chosen = Cells::NONE;
    while let Some(best) = placed.iter().max_by_key(|cell| (cell.peers() & blanks).len())
        && best.peers().meets(blanks)
    {
        chosen |= Cells::of(best);
        blanks -= best.peers();
    }
    (chosen, blanks)
}
