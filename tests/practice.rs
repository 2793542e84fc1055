//! Practice positions. The classic search is the oracle for what is true, and the patterns that have
//! a short definition are checked against it here, without the finders.

use std::collections::BTreeSet;

use itertools::Itertools;
use ninefold::sudoku::play::{HintKind, Mode, Move, Play, hint};
use ninefold::sudoku::practice::{
    AnswerKey, Exercise, PracticeTask, PracticeVerdict, banked, exercise, lessons, steps,
};
use ninefold::sudoku::{Candidate, Candidates, Cell, Cells, Digits, Grid, Unit, classic};

const SEEDS: u64 = 3;

fn exercises(name: &str) -> impl Iterator<Item = Exercise> {
    (0..SEEDS).map(move |seed| exercise(name, seed).unwrap())
}

/// As a player would write it in.
fn written_in(exercise: &Exercise) -> Play {
    let mut play = Play::new(exercise.givens);
    play.make(&Move::Fill { digits: exercise.work.entries }, false);
    for cell in Cell::all() {
        for digit in exercise.work.centre[cell.index()].iter() {
            play.make(&Move::Write { cells: Cells::of(cell), digit, mode: Mode::Centre }, false);
        }
    }
    play
}

#[test]
fn in_every_position_the_technique_is_the_next_step_and_every_finding_is_true() {
    for lesson in lessons() {
        let mut puzzles = BTreeSet::new();
        for exercise in exercises(lesson.name) {
            let Exercise { givens, key: AnswerKey { solution, findings, .. }, .. } = &exercise;
            assert_eq!(classic::solutions(givens).take(2).collect_vec(), [*solution]);
            let next = hint(&written_in(&exercise)).unwrap();
            assert_eq!((next.kind, next.step.technique.name), (HintKind::Step, lesson.name));
            assert_eq!(next.step, exercise.hint.step);
            assert!(next.step.placed.is_none_or(|placed| findings.placed.contains(&placed)));
            assert!(next.step.removed.iter().all(|removed| findings.removed.contains(removed)));
            assert!(findings.placed.iter().all(|it| it.is_in(solution)), "{givens}");
            assert!(!findings.removed.iter().any(|it| it.is_in(solution)), "{givens}");
            puzzles.insert(givens.to_string());
        }
        assert_eq!(puzzles.len() as u64, SEEDS, "{}", lesson.name);
    }
    assert!(exercise("Trial", 0).is_none());
}

#[test]
fn every_naked_single_is_a_right_answer_and_nothing_else_is() {
    let all = (0..).map(|seed| exercise("Naked single", seed).unwrap());
    let unmarked = all.filter(|it| it.work.centre.iter().all(|marks| marks.is_empty()));
    for Exercise { givens, work, key, hint } in unmarked.take(20) {
        let grid = Candidates::new(&givens.or(&work.entries));
        assert_eq!(key.task, PracticeTask::Place);
        for answer in grid.all() {
            let expected = match grid.digits(answer.cell).len() {
                _ if hint.step.placed == Some(answer) => PracticeVerdict::Found,
                1 => PracticeVerdict::FoundAnother,
                _ if answer.is_in(&key.solution) => PracticeVerdict::TrueOtherwise,
                _ => PracticeVerdict::Wrong,
            };
            assert_eq!(key.judge(answer), expected, "{givens} {answer:?}");
        }
    }
}

#[test]
fn every_banked_puzzle_needs_its_technique() {
    let mut checked = 0;
    for name in lessons().map(|lesson| lesson.name) {
        for puzzle in banked(name) {
            assert_eq!(classic::solutions(&puzzle).take(2).count(), 1);
            assert!(steps(&puzzle).any(|(_, step)| step.technique.name == name), "{name} {puzzle}");
            checked += 1;
        }
    }
    assert_eq!(checked, include_str!("../src/sudoku/practice/bank.tsv").lines().count());
}

#[test]
fn every_technique_that_hints_use_has_a_lesson() {
    let names: BTreeSet<_> = lessons().map(|lesson| lesson.name).collect();
    for line in include_str!("fixtures/rated.tsv").lines().skip(1) {
        let puzzle: Grid = line[..81].parse().unwrap();
        for (_, step) in steps(&puzzle) {
            assert!(names.contains(step.technique.name), "{}", step.technique.name);
        }
    }
}

/// What goes if `size` of the sets lie within `size` members: those members, from the other sets.
fn confined(sets: &[Vec<(usize, Candidate)>], size: usize) -> Vec<Candidate> {
    let mut removed = Vec::new();
    for chosen in (0..sets.len()).filter(|&at| !sets[at].is_empty()).combinations(size) {
        let members = chosen.iter().flat_map(|&at| &sets[at]).map(|it| it.0).unique().collect_vec();
        let others = (0..sets.len()).filter(|at| !chosen.contains(at)).flat_map(|at| &sets[at]);
        if members.len() == size {
            removed.extend(others.filter(|it| members.contains(&it.0)).map(|it| it.1));
        }
    }
    removed
}

type Key = fn(Candidate) -> usize;

/// Subsets and fish are one rule, with cells, digits, rows and columns in different parts.
fn by_definition(all: &[Candidate], kind: &str, size: usize) -> Vec<Candidate> {
    let (cell, digit): (Key, Key) = (|it| it.cell.index(), |it| it.digit.into());
    let (row, column): (Key, Key) = (|it| it.cell.row(), |it| it.cell.column());
    let within = |part: Vec<&Candidate>, set: Key, member: Key| {
        let sets = part.into_iter().map(|&it| (set(it), (member(it), it))).into_group_map();
        confined(&sets.into_values().collect_vec(), size)
    };
    let in_unit = |unit: Unit| all.iter().filter(|it| unit.cells().has(it.cell)).collect_vec();
    let of_digit = |digit| all.iter().filter(|it| it.digit == digit).collect_vec();
    match kind {
        "naked" => Unit::all().flat_map(|unit| within(in_unit(unit), cell, digit)).collect(),
        "hidden" => Unit::all().flat_map(|unit| within(in_unit(unit), digit, cell)).collect(),
        _ => (1..=9)
            .flat_map(|it| [within(of_digit(it), row, column), within(of_digit(it), column, row)])
            .flatten()
            .collect(),
    }
}

#[test]
fn subsets_and_fish_are_there_by_definition_and_no_easier_one_is() {
    let ladder = [
        ("Naked pair", "naked", 2),
        ("X-wing", "fish", 2),
        ("Hidden pair", "hidden", 2),
        ("Naked triple", "naked", 3),
        ("Swordfish", "fish", 3),
        ("Hidden triple", "hidden", 3),
        ("Naked quad", "naked", 4),
        ("Jellyfish", "fish", 4),
        ("Hidden quad", "hidden", 4),
    ];
    for (rung, &(name, kind, size)) in ladder.iter().enumerate() {
        for Exercise { givens, work, key, .. } in exercises(name) {
            let mut all = Candidates::new(&givens.or(&work.entries)).all();
            all.retain(|it| Digits::has(work.centre[it.cell.index()], it.digit));
            let removable = by_definition(&all, kind, size);
            assert!(
                key.findings.removed.iter().all(|it| removable.contains(it)),
                "{name} {givens}"
            );
            let singles = [("", "naked", 1), ("", "hidden", 1)];
            for &(_, kind, size) in singles.iter().chain(&ladder[..rung]) {
                assert_eq!(by_definition(&all, kind, size), [], "{name} {givens}: {kind} {size}");
            }
        }
    }
}

#[test]
fn all_that_a_pair_or_pointing_rules_out_is_a_right_answer() {
    let by_pointing = |all: &[Candidate]| {
        let is_pointed_at = |it: &Candidate| {
            Unit::boxes().filter(|block| !block.cells().has(it.cell)).any(|block| {
                let mut places =
                    all.iter().filter(|at| at.digit == it.digit && block.cells().has(at.cell));
                places.clone().next().is_some() && places.all(|at| at.cell.peers().has(it.cell))
            })
        };
        all.iter().copied().filter(is_pointed_at).collect_vec()
    };
    for name in ["Naked pair", "Hidden pair", "Pointing"] {
        for seed in 0..25 {
            let Exercise { givens, work, key, .. } = exercise(name, seed).unwrap();
            let mut all = Candidates::new(&givens.or(&work.entries)).all();
            all.retain(|it| Digits::has(work.centre[it.cell.index()], it.digit));
            let removable = match name {
                "Naked pair" => by_definition(&all, "naked", 2),
                "Hidden pair" => by_definition(&all, "hidden", 2),
                _ => by_pointing(&all),
            };
            for answer in all {
                let is_found = key.findings.removed.contains(&answer);
                assert_eq!(is_found, removable.contains(&answer), "{name} {givens} {answer:?}");
            }
        }
    }
}
