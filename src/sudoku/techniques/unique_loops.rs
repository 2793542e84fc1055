//! Unique rectangles and longer loops: cells that must not be left with just two digits between
//! them, since those could be swapped for a second solution.

use itertools::Itertools;

use super::step::{if_any, ruled_out};
use super::words::{cells_named, digits_named, look_at_cells};
use super::{Deduction, Technique};
use crate::english::listed;
use crate::sudoku::rating::Rating;
use crate::sudoku::{Candidate, Candidates, Cell, Cells, Digits, Unit};

const RECTANGLE: Technique = Technique {
    name: "Unique rectangle",
    idea: "If four blanks in two rows, two columns and two boxes ended up with just two digits, those could be swapped. This puzzle has one solution, so that cannot happen.",
};
const LOOP: Technique = Technique {
    name: "Unique loop",
    idea: "If a loop of blanks, two in each of its rows, columns and boxes, ended up with just two digits, those could be swapped. This puzzle has one solution, so that cannot happen.",
};
const LONGEST: usize = 8;

struct Loop<'a> {
    grid: &'a Candidates,
    pair: Digits,
    cells: Cells,
}

/// What follows from a loop: the removals, the reason for them, and any extra tenths of rating.
type Escape = (Vec<Candidate>, String, u8);

pub fn find(grid: &Candidates) -> Option<Deduction> {
    let mut loops = Vec::new();
    for start in grid.with_count(2).iter() {
        let pair = grid.digits(start);
        let eligible = grid.open().filter(|cell| pair.within(grid.digits(cell)));
        let lone = Loop { grid, pair, cells: Cells::of(start) };
        lone.grow([lone.cells, Cells::NONE], eligible, &mut loops);
    }
    loops.iter().flat_map(Loop::deduction).min_by_key(|step| step.rating)
}

impl<'a> Loop<'a> {
    /// `sides` are the cells that would take one digit, and those that would take the other.
    fn grow(&self, sides: [Cells; 2], eligible: Cells, found: &mut Vec<Loop<'a>>) {
        let mut units = self.cells.iter().flat_map(Cell::units);
        let Some(unpaired) = units.find(|unit| (unit.cells() & self.cells).len() == 1) else {
            return found.push(Loop { ..*self });
        };
        if self.cells.len() == LONGEST {
            return;
        }
        let side = usize::from(sides[0].meets(unpaired.cells()));
        for cell in ((eligible & unpaired.cells()) - self.cells).iter() {
            let longer = Loop { cells: self.cells | Cells::of(cell), ..*self };
            let can_escape = longer.roof().len() <= 2 || longer.extras().len() == 1;
            if can_escape && !cell.peers().meets(sides[side]) {
                let mut sides = sides;
                sides[side] |= Cells::of(cell);
                longer.grow(sides, eligible, found);
            }
        }
    }

    /// The cells that have more candidates than the pair.
    fn roof(&self) -> Cells {
        self.cells.filter(|cell| self.grid.digits(cell) != self.pair)
    }

    fn extras(&self) -> Digits {
        self.grid.digits_in(self.cells) - self.pair
    }

    fn deduction(&self) -> Option<Deduction> {
        let (removed, cause, surcharge) = self
            .one_way_out()
            .or_else(|| self.one_extra_digit())
            .or_else(|| self.pair_digit_locked())
            .or_else(|| self.extras_in_a_subset())?;
        let length = self.cells.len() as u8;
        Some(Deduction {
            technique: if length == 4 { RECTANGLE } else { LOOP },
            rating: Rating(43 + length / 2 + surcharge),
            look: look_at_cells(self.cells),
            area: self.cells,
            reason: format!(
                "If {} held only {}, the two could be swapped for a second solution. {cause}, so {}.",
                cells_named(self.cells),
                digits_named(self.pair),
                ruled_out(&removed)
            ),
            pattern: self.grid.among(self.cells - removed_cells(&removed), self.pair),
            removed,
            ..Deduction::default()
        })
    }

    /// Type 1.
    fn one_way_out(&self) -> Option<Escape> {
        let cell = self.roof().only()?;
        Some((self.grid.among(self.roof(), self.pair), format!("Only {cell} can prevent that"), 0))
    }

    /// Type 2.
    fn one_extra_digit(&self) -> Option<Escape> {
        let digit = self.extras().only()?;
        let removed = if_any(self.grid.among(self.roof().common_peers(), self.extras()))?;
        Some((
            removed,
            format!("To prevent that, {} is {digit}", listed(self.roof().iter(), "or")),
            0,
        ))
    }

    /// Type 4.
    fn pair_digit_locked(&self) -> Option<Escape> {
        let roof = self.roof();
        Unit::around(roof).find_map(|unit| {
            let digit =
                self.pair.filter(|digit| self.grid.places_in(digit, unit) == roof).first()?;
            let cause = format!("The {digit} of {unit} must be in {}", listed(roof.iter(), "or"));
            Some((self.grid.among(roof, self.pair - Digits::of(digit)), cause, 0))
        })
    }

    /// Type 3: the roof acts as one cell that holds the extras.
    fn extras_in_a_subset(&self) -> Option<Escape> {
        let (grid, roof) = (self.grid, self.roof());
        (1..=3).cartesian_product(Unit::around(roof).collect_vec()).find_map(|(size, unit)| {
            let others = (grid.open() & unit.cells()) - roof;
            others.iter().combinations(size).map(Cells::from_iter).find_map(|partners| {
                let digits = Some(self.extras() | grid.digits_in(partners));
                let digits = digits.filter(|digits| digits.len() == size + 1)?;
                let removed = if_any(grid.among(others - partners, digits))?;
                let cause = format!(
                    "To prevent that, {} takes another digit, and with {} uses up {} in {unit}",
                    listed(roof.iter(), "or"),
                    cells_named(partners),
                    digits_named(digits)
                );
                Some((removed, cause, size as u8 - 1))
            })
        })
    }
}

fn removed_cells(removed: &[Candidate]) -> Cells {
    removed.iter().map(|candidate| candidate.cell).collect()
}
