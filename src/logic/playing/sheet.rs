//! The grids that a puzzle book would print. Each cell stands for a claim, to tick or to cross.

use serde::Serialize;

use crate::logic::claim::{Claim, LogicFact};
use crate::logic::puzzle::{Group, Puzzle};
use crate::logic::values::Values;
use crate::logic::wording::Words;

/// Nobody would mark more by hand.
const MOST_CELLS: usize = 1_500;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LogicSheet {
    pub grids: Vec<SheetGrid>,
    /// The cell of each statement, which is ticked if that is true.
    pub statements: Vec<usize>,
    pub cells: Vec<SheetCell>,
}

/// One block, or a staircase of them, in which each band of rows is a block shorter than the last.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SheetGrid {
    pub columns: Vec<SheetAxis>,
    pub bands: Vec<SheetBand>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SheetAxis {
    pub name: String,
    pub items: Vec<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SheetBand {
    pub axis: SheetAxis,
    /// For each item, its cells from left to right.
    pub rows: Vec<Vec<usize>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SheetCell {
    pub label: String,
    /// Saved marks go by this, so that they outlast a change in the layout.
    pub key: String,
    /// The cells that a tick here crosses off.
    pub rivals: Vec<usize>,
    /// What a tick says, if it gives one variable its value.
    pub fact: Option<LogicFact>,
    #[serde(skip)]
    pub(super) claim: Claim,
}

/// A list, and for each of its items the claim that it goes with each item of the hub.
struct Spoke {
    axis: SheetAxis,
    at_hub: Vec<Vec<Claim>>,
}

impl LogicSheet {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut sheet = Self::default();
        let mut groups: Vec<&Group> = puzzle.groups.iter().collect();
        let size = |group: &&Group| group.unknowns.len() * puzzle.lists[group.list].items.len();
        if groups.iter().map(size).sum::<usize>() > MOST_CELLS {
            groups.clear();
        }
        while let Some(hub) = busiest_hub(puzzle, &groups) {
            let (spokes, others): (Vec<_>, _) =
                groups.iter().partition(|group| is_spoke(group, hub));
            groups = others;
            sheet.add_staircase(puzzle, hub, &spokes);
        }
        for group in groups {
            sheet.add_plain(puzzle, group);
        }
        let words = Words::new(puzzle, &[]);
        for (at, statement) in puzzle.statements.iter().enumerate() {
            let label = format!("{}: {}", words.tag(at), puzzle.text_at(statement.span));
            let claim = Claim::Has(puzzle.truth_of(at, true));
            sheet.statements.push(sheet.cells.len());
            sheet.add_cell(label, format!("statement\t{}", at + 1), Vec::new(), claim);
        }
        sheet
    }

    fn add_cell(&mut self, label: String, key: String, rivals: Vec<usize>, claim: Claim) {
        let fact = if let Claim::Has(fact) = claim { Some(fact) } else { None };
        self.cells.push(SheetCell { label, key, rivals, fact, claim });
    }

    /// Returns its cells, row by row. A row takes one tick, and so may a column.
    fn add_block(
        &mut self,
        [rows, columns]: [&SheetAxis; 2],
        is_one_to_one: bool,
        claim: impl Fn(usize, usize) -> Claim,
    ) -> Vec<Vec<usize>> {
        let (first, height, width) = (self.cells.len(), rows.items.len(), columns.items.len());
        let cell = |row, column| first + row * width + column;
        for (row, across) in rows.items.iter().enumerate() {
            for (column, down) in columns.items.iter().enumerate() {
                let beside = (0..width).map(|other| cell(row, other));
                let above = (0..height).filter(|_| is_one_to_one).map(|other| cell(other, column));
                let rivals = beside.chain(above).filter(|&it| it != cell(row, column)).collect();
                let (a, b) =
                    (format!("{}\t{across}", rows.name), format!("{}\t{down}", columns.name));
                let key = if a < b { format!("{a}\t{b}") } else { format!("{b}\t{a}") };
                self.add_cell(format!("{across}, {down}"), key, rivals, claim(row, column));
            }
        }
        (0..height).map(|row| (0..width).map(|column| cell(row, column)).collect()).collect()
    }

    fn add_plain(&mut self, puzzle: &Puzzle, group: &Group) {
        let name_of = |&unknown: &usize| puzzle.names[puzzle.unknowns[unknown].name].text.clone();
        let axis = SheetAxis {
            name: group.members.map_or(String::new(), |list| puzzle.lists[list].name.clone()),
            items: group.unknowns.iter().map(name_of).collect(),
        };
        let columns = axis_of(puzzle, group.list);
        let rows = self.add_block([&axis, &columns], group.distinct, |row, column| {
            Claim::has(group.unknowns[row], Values::only(column))
        });
        self.grids
            .push(SheetGrid { columns: vec![columns], bands: vec![SheetBand { axis, rows }] });
    }

    fn add_staircase(&mut self, puzzle: &Puzzle, hub: usize, groups: &[&Group]) {
        let spokes: Vec<Spoke> = groups.iter().map(|group| spoke(puzzle, hub, group)).collect();
        let mut bands = vec![self.add_band(axis_of(puzzle, hub), &spokes, |row, other, column| {
            other.at_hub[column][row].clone()
        })];
        for (at, own) in spokes.iter().enumerate().skip(1).rev() {
            bands.push(self.add_band(own.axis.clone(), &spokes[..at], |row, other, column| {
                let pairs = own.at_hub[row].iter().zip(&other.at_hub[column]);
                Claim::any(pairs.map(|(a, b)| Claim::all(vec![a.clone(), b.clone()])).collect())
            }));
        }
        let columns = spokes.into_iter().map(|spoke| spoke.axis).collect();
        self.grids.push(SheetGrid { columns, bands });
    }

    fn add_band(
        &mut self,
        axis: SheetAxis,
        columns: &[Spoke],
        claim: impl Fn(usize, &Spoke, usize) -> Claim,
    ) -> SheetBand {
        let mut rows = vec![Vec::new(); axis.items.len()];
        for other in columns {
            let block =
                self.add_block([&axis, &other.axis], true, |row, column| claim(row, other, column));
            rows.iter_mut().zip(block).for_each(|(row, cells)| row.extend(cells));
        }
        SheetBand { axis, rows }
    }
}

fn axis_of(puzzle: &Puzzle, list: usize) -> SheetAxis {
    let list = &puzzle.lists[list];
    let items = list.items.iter().map(|&item| puzzle.names[item].text.clone()).collect();
    SheetAxis { name: list.name.clone(), items }
}

/// Does the group pair the hub's items off with those of another list?
fn is_spoke(group: &Group, hub: usize) -> bool {
    group.distinct
        && group.members.is_some_and(|it| it != group.list && [it, group.list].contains(&hub))
}

/// The list that the most others are paired with, if they make a staircase that is not too large.
fn busiest_hub(puzzle: &Puzzle, groups: &[&Group]) -> Option<usize> {
    let spokes = |hub| groups.iter().filter(move |group| is_spoke(group, hub));
    let fits = |&hub: &usize| {
        let length = |list: usize| puzzle.lists[list].items.len();
        let sizes: Vec<usize> = spokes(hub)
            .map(|group| if group.list == hub { group.unknowns.len() } else { length(group.list) })
            .chain([length(hub)])
            .collect();
        let squares: usize = sizes.iter().map(|size| size * size).sum();
        sizes.len() >= 3 && (sizes.iter().sum::<usize>().pow(2) - squares) / 2 <= MOST_CELLS
    };
    (0..puzzle.lists.len()).filter(fits).max_by_key(|&hub| spokes(hub).count())
}

fn spoke(puzzle: &Puzzle, hub: usize, group: &Group) -> Spoke {
    let has = |member: usize, value| Claim::has(group.unknowns[member], Values::only(value));
    let (members, values) = (0..group.unknowns.len(), 0..puzzle.lists[group.list].items.len());
    match group.members {
        Some(list) if group.list == hub => Spoke {
            axis: axis_of(puzzle, list),
            at_hub: members
                .map(|it| values.clone().map(|value| has(it, value)).collect())
                .collect(),
        },
        _ => Spoke {
            axis: axis_of(puzzle, group.list),
            at_hub: values
                .map(|value| members.clone().map(|it| has(it, value)).collect())
                .collect(),
        },
    }
}
