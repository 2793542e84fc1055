//! The techniques, the rating and the generator. The classic search is the oracle, and
//! `fixtures/rated.tsv` holds Sukaku Explainer's ratings.

mod support;

use std::collections::BTreeSet;

use ninefold::sudoku::grade::grade;
use ninefold::sudoku::play::{HintKind, walkthrough};
use ninefold::sudoku::rating::{Level, Rating};
use ninefold::sudoku::techniques::{Deduction, cheapest};
use ninefold::sudoku::{Candidates, Cell, Digits, Grid, Unit, batch, classic, generator, making};
use proptest::prelude::*;

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Diabolical];
/// Arto Inkala's puzzle of 2012, which Sudoku Explainer rates above 10.
const BEYOND_US: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn rated() -> impl Iterator<Item = (Grid, f64)> {
    include_str!("fixtures/rated.tsv").lines().skip(1).map(|line| {
        let fields: Vec<_> = line.split('\t').collect();
        (fields[0].parse().unwrap(), fields[1].parse().unwrap())
    })
}

fn level_of(rating: f64) -> Level {
    LEVELS[[1.5, 2.5, 5.0].iter().filter(|&&from| rating >= from).count()]
}

fn keeps(step: &Deduction, solution: &Grid) -> bool {
    step.placed.is_none_or(|placed| placed.is_in(solution))
        && !step.removed.iter().any(|removed| removed.is_in(solution))
}

#[test]
fn every_rated_puzzle_is_finished_by_sound_and_explained_steps() {
    let mut used = BTreeSet::new();
    for (puzzle, _) in rated() {
        let solution = classic::solutions(&puzzle).next().unwrap();
        let hints = walkthrough(&puzzle);
        for hint in &hints {
            let step = &hint.step;
            assert_eq!(hint.kind, HintKind::Step, "{puzzle}");
            assert!(keeps(step, &solution), "{puzzle}: {step:?}");
            assert!(!step.area.is_empty() && step.look.starts_with("Look at "), "{step:?}");
            assert!((1..=2).contains(&step.reason.matches('.').count()), "{}", step.reason);
            // What is drawn is on the board, and what is removed is named.
            for drawn in [&step.pattern, &step.denied, &step.removed].into_iter().flatten() {
                assert!(hint.candidates[drawn.cell.index()].has(drawn.digit), "{step:?}");
            }
            let changed = step.placed.map_or(step.removed.clone(), |placed| vec![placed]);
            assert!(
                changed.iter().all(|it| step.reason.contains(&it.cell.to_string())),
                "{step:?}"
            );
            used.insert(step.technique.name);
        }
        let placements = hints.iter().filter(|hint| hint.step.placed.is_some()).count();
        assert_eq!(placements, puzzle.blanks().count(), "{puzzle}");
    }
    let manual = include_str!("../docs/hints.md").to_lowercase();
    assert!(used.len() >= 35, "{used:?}");
    for name in used {
        assert!(manual.contains(&name.to_lowercase()), "the manual lacks {name}");
    }
}

#[test]
fn ratings_agree_with_sukaku_explainer() {
    let mut same_level = 0;
    for (puzzle, theirs) in rated() {
        let ours = grade(&puzzle);
        assert_eq!(ours.estimate, theirs > 4.4, "{puzzle}");
        assert!(ours.estimate || ours.rating == theirs, "{puzzle}: {ours:?}, not {theirs}");
        same_level += usize::from(ours.level == level_of(theirs));
    }
    assert!(same_level >= 1995, "{same_level}");
}

/// Too rare to occur in the rated set.
#[test]
fn a_hidden_quad_is_found() {
    let mut grid = Candidates::new(&Grid::EMPTY);
    let elsewhere = Unit::Row(0).cells().filter(|cell| ![0, 1, 3, 6].contains(&cell.index()));
    for candidate in grid.among(elsewhere, Digits::from_iter(1..=4)) {
        grid.remove(candidate);
    }
    let step = cheapest(&grid, false, Rating::TRIAL).unwrap();
    assert_eq!((step.technique.name, step.removed.len()), ("Hidden quad", 4 * 5));
}

#[test]
fn past_the_techniques_a_step_says_that_it_is_a_trial() {
    let puzzle: Grid = BEYOND_US.parse().unwrap();
    let solution = classic::solutions(&puzzle).next().unwrap();
    let hints = walkthrough(&puzzle);
    assert!(hints.iter().all(|hint| keeps(&hint.step, &solution)));
    let trial = hints.iter().find(|hint| hint.kind == HintKind::Trial).unwrap();
    assert!(trial.step.reason.starts_with("This is a trial"));
    let graded = grade(&puzzle);
    assert_eq!(
        (graded.technique, graded.level, graded.estimate),
        ("Trial", Level::Diabolical, true)
    );
}

#[test]
fn rate_gives_each_line_its_puzzle() {
    let (easy, _) = rated().next().unwrap();
    let input = format!("{easy}\n{}\nunreadable: line 3\n", Grid::EMPTY);
    let text = String::from_utf8(batch::rate(input.as_bytes()).text).unwrap();
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(lines[0], format!("{easy}\t1.2\tHidden single"));
    assert!(lines[1].starts_with(&format!("{}\t-\tmultiple solutions", Grid::EMPTY)));
    assert_eq!(lines[2..], ["unreadable: line 3"]);
}

/// The command's tests hold the wasm build to the same file.
#[test]
fn a_seed_gives_the_puzzles_that_it_always_has() {
    let made = LEVELS.iter().flat_map(|&level| generator::puzzles(level, 9).take(3));
    let lines: Vec<_> = made.map(String::from).collect();
    assert_eq!(lines, include_str!("fixtures/seed-9.txt").lines().collect::<Vec<_>>());
}

proptest! {
    #![proptest_config(support::seeded(60))]

    #[test]
    fn new_puzzles_are_unique_symmetric_and_at_their_level(seed: u64, level in 0..4usize) {
        let puzzle = generator::puzzles(LEVELS[level], seed).next().unwrap();
        prop_assert_eq!(classic::solutions(&puzzle).count(), 1);
        let blanks = puzzle.to_ascii().map(|cell| cell == b'.');
        prop_assert!(blanks.iter().eq(blanks.iter().rev()));
        let graded = grade(&puzzle);
        prop_assert_eq!(level_of(graded.rating), LEVELS[level]);
        prop_assert_ne!(graded.technique, "Trial");
    }

    /// A uniqueness technique would lose some of them.
    #[test]
    fn with_several_solutions_no_step_loses_one(seed: u64, dropped in 0..17usize) {
        let whole = making::puzzles(0, seed).next().unwrap();
        let given = Cell::all().filter(|&cell| whole.get(cell).is_some()).nth(dropped).unwrap();
        let mut cells = whole.to_ascii();
        cells[given.index()] = b'.';
        let puzzle = Grid::from_ascii(&cells).unwrap();

        let mut solutions: Vec<_> = classic::solutions(&puzzle).take(300).collect();
        let hints = walkthrough(&puzzle);
        prop_assert!(hints.iter().any(|hint| hint.kind == HintKind::Trial));
        for hint in hints {
            let before = solutions.len();
            solutions.retain(|solution| keeps(&hint.step, solution));
            prop_assert!(hint.kind == HintKind::Trial || solutions.len() == before, "{:?}", hint.step);
        }
    }
}
