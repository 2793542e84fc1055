//! The grid that a player marks, and the hints that start from it.

use std::collections::BTreeSet;

use ninefold::logic::{LogicHint, LogicMark, Study};
use proptest::prelude::*;

use crate::oracle::World;
use crate::random::{Dice, puzzle, text_of};
use crate::support::seeded;
use crate::{classic, classics, studied};

/// Follows the hints to their end, and returns the marks.
fn play_out(study: &Study, mut marks: Vec<LogicMark>) -> Vec<LogicMark> {
    loop {
        match study.hint(&marks) {
            LogicHint::Next { marks: new, steps } => {
                assert!(!new.is_empty(), "{steps:?} gives nothing to mark");
                assert!(steps.iter().all(|step| !step.conclusion.is_empty()));
                marks.extend(new);
            }
            LogicHint::Done => return marks,
            other => panic!("{other:?}"),
        }
    }
}

fn mark(study: &Study, label: &str, is_tick: bool) -> LogicMark {
    let cell = study.sheet().cells.iter().position(|cell| cell.label == label).expect(label);
    LogicMark { cell, is_tick }
}

#[test]
fn three_lists_or_more_make_a_staircase_with_every_pair_once() {
    let by_person = "people: Ann, Bob\npets: cat, dog\nages: 5, 6\n\
        Each of people has a different one of pets\nEach of people has a different one of ages";
    for (text, lists, length) in [(&classic("zebra")[..], 6, 5), (by_person, 3, 2)] {
        let sheet = studied(text).sheet();
        let widths = Vec::from_iter(sheet.grids[0].bands.iter().map(|band| band.rows[0].len()));
        assert_eq!(widths, Vec::from_iter((1..lists).rev().map(|blocks| blocks * length)));
        let keys = BTreeSet::from_iter(sheet.cells.iter().map(|cell| &cell.key));
        assert_eq!(keys.len(), lists * (lists - 1) / 2 * length * length);
        assert!(sheet.cells.iter().all(|cell| cell.rivals.len() == 2 * (length - 1)));
    }
}

#[test]
fn a_wrong_mark_anywhere_in_the_staircase_is_pointed_out() {
    let study = studied(&classic("zebra"));
    let right = [mark(&study, "zebra, Japanese", true), mark(&study, "water, Ukrainian", false)];
    assert!(matches!(study.hint(&right), LogicHint::Next { .. }));
    for wrong in [mark(&study, "fox, Japanese", true), mark(&study, "3, milk", false)] {
        let hint = study.hint(&[right[0], wrong, right[1]]);
        assert!(matches!(&hint, LogicHint::Wrong { cells } if *cells == [wrong.cell]), "{hint:?}");
    }
}

#[test]
fn a_hint_is_one_step_on_from_the_marks() {
    let study = studied(&classic("zebra"));
    let known = [mark(&study, "3, milk", true), mark(&study, "1, Norwegian", true)];
    let LogicHint::Next { steps, marks } = study.hint(&known) else { panic!() };
    assert_eq!((steps.len(), marks), (1, vec![mark(&study, "2, blue", true)]));
    assert_eq!(steps[0].clues.iter().map(|clue| clue.line).collect::<Vec<_>>(), [22]);
}

#[test]
fn hints_finish_every_classic_that_has_a_solution() {
    for (name, text, expected) in classics() {
        let study = studied(&text);
        if expected["verdict"] == "impossible" {
            assert!(matches!(study.hint(&[]), LogicHint::Impossible), "{name}");
        } else {
            let overview = study.overview();
            let mut sizes =
                overview.variables.iter().map(|it| overview.domains[it.domain].values.len());
            let is_any_ruled_out =
                overview.possible.iter().any(|values| Some(values.len()) < sizes.next());
            assert_eq!(!play_out(&study, Vec::new()).is_empty(), is_any_ruled_out, "{name}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn hints_are_sound_from_any_marks_and_reach_all_that_is_certain(seed: u64) {
        let model = puzzle(seed);
        let (text, solutions) = (text_of(&model), model.solutions());
        let (study, dice) = (studied(&text), &mut Dice::new(seed));
        let sheet = study.sheet();
        let facts = Vec::from_iter(sheet.cells.iter().enumerate().filter_map(|(at, cell)| Some((at, cell.fact?))));
        let keeps = |world: &World, marks: &[LogicMark]| marks.iter().all(|mark| {
            let fact = sheet.cells[mark.cell].fact.unwrap();
            fact.values.contains(world[fact.variable]) == mark.is_tick
        });
        let mut marks = Vec::new();
        for &(cell, _) in &facts {
            if dice.below(facts.len()) < 2 {
                marks.push(LogicMark { cell, is_tick: dice.below(3) == 0 });
            }
        }
        let left = Vec::from_iter(solutions.iter().filter(|world| keeps(world, &marks)));
        match study.hint(&marks) {
            LogicHint::Impossible => prop_assert!(solutions.is_empty()),
            LogicHint::Wrong { cells } => {
                marks.retain(|mark| cells.contains(&mark.cell));
                let can_hold = |marks: &[LogicMark]| solutions.iter().any(|world| keeps(world, marks));
                prop_assert!(!can_hold(&marks) && can_hold(&marks[1..]), "{}", text);
            }
            _ => {
                let all = play_out(&study, marks);
                prop_assert!(!left.is_empty() && left.iter().all(|world| keeps(world, &all)), "{}", text);
                // What every solution has, the marks leave as the only choice.
                let allowed = model.worlds().into_iter().filter(|world| keeps(world, &all));
                for (variable, values) in study.overview().possible.iter().enumerate() {
                    let is_open = |world: World| values.single().is_some_and(|it| world[variable] != it);
                    prop_assert!(!allowed.clone().any(is_open), "{}\nvariable {}", text, variable);
                }
            }
        }
    }
}
