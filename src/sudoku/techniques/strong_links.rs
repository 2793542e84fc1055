//! Short chains on one digit: skyscrapers, kites and their grouped and longer kin.

use itertools::Itertools;

use super::step::ruled_out;
use super::words::look_at_digit;
use super::{Deduction, Link, Technique};
use crate::english::listed;
use crate::sudoku::rating::Rating;
use crate::sudoku::{Candidate, Candidates, Cells, Digits, Unit};

const PLAIN: &str = "A digit with just two places in a row, column or box makes a strong link: one end is true. Where links’ ends see each other, one of the two far ends is true, and a cell that sees both loses the digit.";
const GROUPED: &str = "A digit’s places in a row, column or box may fall into just two groups, and one group holds it. Where such links’ ends see each other, one of the two far ends holds the digit, and a cell that sees both loses it.";

/// The digit of `unit` is in `from` or in `to`.
#[derive(Clone, Copy)]
struct StrongLink {
    unit: Unit,
    from: Cells,
    to: Cells,
}

pub fn plain(grid: &Candidates, length: usize) -> Option<Deduction> {
    find(grid, length, false)
}

pub fn grouped(grid: &Candidates, length: usize) -> Option<Deduction> {
    find(grid, length, true)
}

fn find(grid: &Candidates, length: usize, grouped: bool) -> Option<Deduction> {
    let found = Digits::ALL.iter().flat_map(|digit| {
        let links = links(grid, digit, grouped);
        let mut chains = links.iter().map(|&link| vec![link]).collect_vec();
        for _ in 1..length {
            chains = chains.iter().flat_map(|chain| extensions(chain, &links)).collect();
        }
        chains.into_iter().map(move |chain| (digit, chain))
    });
    let (digit, chain) =
        found
            .filter(|(digit, chain)| targets(chain).meets(grid.places(*digit)))
            .min_by_key(|(_, chain)| (kind(chain, grouped).1, cells_of(chain).len()))?;
    Some(explain(grid, digit, &chain, grouped))
}

/// Every link, in both directions. A group lies where a box and a line cross.
fn links(grid: &Candidates, digit: u8, grouped: bool) -> Vec<StrongLink> {
    let is_end = |cells: Cells| cells.len() == 1 || (grouped && Unit::around(cells).count() > 1);
    let mut links = Vec::new();
    for unit in Unit::all() {
        let places = grid.places_in(digit, unit);
        let crossing = Unit::all().filter(|&other| other != unit);
        let parts = crossing.map(|other| places & other.cells());
        let splits = parts.filter(|&part| is_end(part) && is_end(places - part));
        let ends = splits.flat_map(|part| [part, places - part]).sorted_by_key(|end| end.0).dedup();
        links.extend(ends.map(|from| StrongLink { unit, from, to: places - from }));
    }
    links
}

fn extensions(chain: &[StrongLink], links: &[StrongLink]) -> Vec<Vec<StrongLink>> {
    let (seen, used) = (chain[chain.len() - 1].to.common_peers(), cells_of(chain));
    let next =
        links.iter().filter(|link| link.from.within(seen) && !(link.from | link.to).meets(used));
    next.map(|&link| [chain, &[link]].concat()).collect()
}

fn cells_of(chain: &[StrongLink]) -> Cells {
    chain.iter().map(|link| link.from | link.to).collect()
}

fn targets(chain: &[StrongLink]) -> Cells {
    (chain[0].from | chain[chain.len() - 1].to).common_peers() - cells_of(chain)
}

fn kind(chain: &[StrongLink], grouped: bool) -> (&'static str, u8) {
    let on_lines = chain.iter().all(|link| !link.unit.is_box());
    let parallel = on_lines && chain.iter().map(|link| link.unit.kind()).all_equal();
    match chain.len() {
        2 if grouped => ("Two grouped strong links", 43),
        2 if parallel => ("Skyscraper", 40),
        2 if on_lines => ("Two-string kite", 41),
        2 => ("Two strong links", 41),
        _ if grouped => ("Three grouped strong links", 57),
        _ => ("Three strong links", if parallel { 54 } else { 55 }),
    }
}

fn explain(grid: &Candidates, digit: u8, chain: &[StrongLink], grouped: bool) -> Deduction {
    let (name, tenths) = kind(chain, grouped);
    let either = |cells: Cells| listed(cells.iter(), "or");
    let removed = grid.among(targets(chain), Digits::of(digit));
    let onward = chain[1..].iter().map(|link| {
        format!(
            ", so the {digit} of {} is not in {} but in {}",
            link.unit,
            either(link.from),
            either(link.to)
        )
    });
    let StrongLink { unit, from, to } = chain[0];
    let ends = chain.iter().flat_map(|link| [link.from, link.to]).filter_map(Cells::first);
    let steps = ends.map(|cell| Candidate { cell, digit }).tuple_windows().enumerate();
    Deduction {
        technique: Technique { name, idea: if grouped { GROUPED } else { PLAIN } },
        rating: Rating(tenths),
        look: look_at_digit(digit, listed(chain.iter().map(|link| link.unit), "and")),
        area: chain.iter().map(|link| link.unit.cells()).collect(),
        reason: format!(
            "If the {digit} of {unit} is not in {}, it is in {}{}. So {} is {digit}, and {}.",
            either(from),
            either(to),
            onward.format(""),
            either(from | chain[chain.len() - 1].to),
            ruled_out(&removed)
        ),
        pattern: grid.among(cells_of(chain), Digits::of(digit)),
        links: steps.map(|(index, (from, to))| Link { from, to, strong: index % 2 == 0 }).collect(),
        removed,
        ..Deduction::default()
    }
}
