//! Prints the bank of practice puzzles, the same on every run. It takes some minutes:
//! `cargo run --release --example practice-bank > bank.tsv`, and move that to `src/sudoku/practice`.

use std::collections::{BTreeMap, BTreeSet};

use ninefold::sudoku::practice::{lessons, steps};
use ninefold::sudoku::{Grid, making};

const SAMPLE: usize = 2000;
/// A technique that fewer of the sample need takes too long to wait for.
const RARE_BELOW: usize = SAMPLE / 25;
const PUZZLES_EACH: usize = 8;

fn main() {
    let mut puzzles = making::puzzles(0, 9);
    let mut found: BTreeMap<&str, Vec<Grid>> = lessons().map(|it| (it.name, Vec::new())).collect();
    for puzzle in puzzles.by_ref().take(SAMPLE) {
        let names: BTreeSet<_> = steps(&puzzle).map(|(_, step)| step.technique.name).collect();
        names.into_iter().for_each(|name| found.entry(name).or_default().push(puzzle));
    }
    found.retain(|name, puzzles| {
        eprintln!("{name}: {} in {SAMPLE}", puzzles.len());
        puzzles.len() < RARE_BELOW
    });
    for (tried, puzzle) in puzzles.enumerate() {
        let wanted = Vec::from_iter(found.iter().filter(|(_, it)| it.len() < PUZZLES_EACH));
        if wanted.is_empty() {
            break;
        }
        // Chains are slow to find, so a puzzle is left at its first once there are enough.
        let wants_chains = wanted.iter().any(|(name, _)| name.contains("chain"));
        let names = steps(&puzzle).map(|(_, step)| step.technique.name);
        let names = names.take_while(|name| wants_chains || !name.contains("chain"));
        for name in names.collect::<BTreeSet<_>>() {
            if let Some(puzzles) = found.get_mut(name).filter(|it| it.len() < PUZZLES_EACH) {
                puzzles.push(puzzle);
                eprintln!("{name}: {} after {tried} more", puzzles.len());
            }
        }
    }
    for (name, puzzles) in found {
        puzzles.iter().take(PUZZLES_EACH).for_each(|puzzle| println!("{puzzle}\t{name}"));
    }
}
