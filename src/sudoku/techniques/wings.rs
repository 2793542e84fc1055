//! Wings: a cell with two candidates, and a few cells that have one digit to spare.

use itertools::{Itertools, iproduct};

use super::step::{if_any, ruled_out};
use super::words::{cells_named, digits_named, look_at_cells};
use super::{Deduction, Link, Technique};
use crate::sudoku::rating::Rating;
use crate::sudoku::{Candidate, Candidates, Cell, Cells, Digits, Unit};

const XY: Technique = Technique {
    name: "XY-wing",
    idea: "A cell with candidates XY sees one with XZ and one with YZ. Whichever it takes, one of those two is Z, so a cell that sees both is not.",
};
const XYZ: Technique = Technique {
    name: "XYZ-wing",
    idea: "A cell with candidates XYZ sees one with XZ and one with YZ. One of the three is Z, so a cell that sees all three is not.",
};
const LARGE_IDEA: &str = "Some cells of a row, column or box have one candidate more than they can use. A cell with XZ sees all their Xs: if it is not Z, they lose X and must use Z.";
/// By the number of cells, from 4.
const LARGE: [(&str, u8); 2] = [("WXYZ-wing", 55), ("VWXYZ-wing", 63)];

pub fn xy(grid: &Candidates) -> Option<Deduction> {
    pivoted(grid, 2, XY, 42)
}

pub fn xyz(grid: &Candidates) -> Option<Deduction> {
    pivoted(grid, 3, XYZ, 44)
}

fn pivoted(grid: &Candidates, count: usize, technique: Technique, tenths: u8) -> Option<Deduction> {
    let pairs = grid.with_count(2);
    grid.with_count(count).iter().find_map(|pivot| {
        (pairs & pivot.peers()).iter().array_combinations().find_map(|[a, b]| {
            let (of_a, of_b) = (grid.digits(a), grid.digits(b));
            let z = (of_a & of_b).only()?;
            let (x, y) = ((of_a - of_b).only()?, (of_b - of_a).only()?);
            if grid.digits(pivot) - Digits::of(z) != Digits::from_iter([x, y]) {
                return None;
            }
            let cells = Cells::from_iter([pivot, a, b]);
            let removed = seeing_every(grid, z, cells)?;
            let third = if count == 3 { format!("; or it is {z} itself") } else { String::new() };
            let reason = format!(
                "If {pivot} is {x}, then {a} is {z}; if it is {y}, then {b} is {z}{third}. So {}.",
                ruled_out(&removed)
            );
            let links = [(a, x), (b, y)].map(|(cell, digit)| weak_link(digit, pivot, cell)).into();
            Some(Deduction { reason, links, removed, ..outline(grid, technique, tenths, cells) })
        })
    })
}

pub fn large(grid: &Candidates, size: usize) -> Option<Deduction> {
    let pairs = grid.with_count(2);
    Unit::all().find_map(|unit| {
        let few = unit.cells().filter(|cell| (2..=size).contains(&grid.digits(cell).len()));
        let bodies = few.iter().combinations(size - 1).map(Cells::from_iter);
        bodies.filter(|&body| grid.digits_in(body).len() == size).find_map(|body| {
            let digits = grid.digits_in(body);
            let wings = (pairs - body).filter(|wing| grid.digits(wing).within(digits));
            iproduct!(wings.iter(), digits.iter()).find_map(|(wing, x)| {
                let z = (grid.digits(wing) - Digits::of(x)).only()?;
                let xs = grid.places(x) & body;
                if !xs.within(wing.peers()) {
                    return None;
                }
                let cells = body | Cells::of(wing);
                let removed = seeing_every(grid, z, cells)?;
                let reason = format!(
                    "If {wing} is not {z}, it is {x}, and {} must hold {} between them. Either way one of these cells is {z}, so {}.",
                    cells_named(body),
                    digits_named(digits - Digits::of(x)),
                    ruled_out(&removed)
                );
                let links = xs.iter().map(|cell| weak_link(x, wing, cell)).collect();
                let (name, tenths) = LARGE[size - 4];
                let technique = Technique { name, idea: LARGE_IDEA };
                Some(Deduction { reason, links, removed, ..outline(grid, technique, tenths, cells) })
            })
        })
    })
}

/// The candidates for the digit that see all of its places in these cells.
fn seeing_every(grid: &Candidates, digit: u8, cells: Cells) -> Option<Vec<Candidate>> {
    if_any(grid.among((grid.places(digit) & cells).common_peers(), Digits::of(digit)))
}

fn weak_link(digit: u8, from: Cell, to: Cell) -> Link {
    let [from, to] = [from, to].map(|cell| Candidate { cell, digit });
    Link { from, to, strong: false }
}

fn outline(grid: &Candidates, technique: Technique, tenths: u8, cells: Cells) -> Deduction {
    Deduction {
        technique,
        rating: Rating(tenths),
        look: look_at_cells(cells),
        area: cells,
        pattern: grid.among(cells, Digits::ALL),
        ..Deduction::default()
    }
}
