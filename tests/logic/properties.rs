//! Everything that the solver says of a random puzzle, held against the oracle.

use std::collections::BTreeSet;

use ninefold::logic::{Derivation, LogicFact, LogicVerdict, Study};
use proptest::prelude::*;

use crate::oracle::{Judge, Line, Model, World};
use crate::random::{puzzle, text_of};
use crate::studied;
use crate::support::seeded;

fn case(seed: u64) -> (Model, String, Study) {
    let model = puzzle(seed);
    let text = text_of(&model);
    let study = studied(&text);
    (model, text, study)
}

fn is_so(fact: &LogicFact, world: &World, derivation: &Derivation) -> bool {
    fact.values.contains(match fact.variable.checked_sub(world.len()) {
        None => world[fact.variable],
        Some(tally) => {
            derivation.tallies[tally].iter().filter(|part| is_so(part, world, derivation)).count()
        }
    })
}

/// Every set that leaves out one member.
fn all_but_one(members: &[usize]) -> impl Iterator<Item = Vec<usize>> {
    members
        .iter()
        .map(|left_out| members.iter().copied().filter(|member| member != left_out).collect())
}

/// Whether the puzzle without these lines still has one solution, and that the same.
fn survives(model: &Model, lines: &[usize]) -> bool {
    let (unknowns, statements) = (model.unknown_sizes().len(), model.statements());
    let solution = model.solutions().remove(0).into_iter().enumerate();
    let kept =
        solution.filter(|&(at, _)| at < unknowns || !lines.contains(&statements[at - unknowns].0));
    let expected: World = kept.map(|(_, value)| value).collect();
    model.without(lines).is_some_and(|shorter| shorter.solutions() == [expected])
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_search_finds_what_brute_force_does(seed: u64) {
        let (model, text, study) = case(seed);
        let (expected, overview) = (model.solutions(), study.overview());
        prop_assert_eq!(overview.capped, expected.len() > 1000, "{}", text);
        if overview.capped {
            prop_assert_eq!(overview.solutions.iter().collect::<BTreeSet<_>>().len(), 1000);
            prop_assert!(overview.solutions.iter().all(|found| expected.binary_search(found).is_ok()), "{}", text);
        } else {
            prop_assert_eq!(&overview.solutions, &expected, "{}", text);
        }
        for (variable, possible) in overview.possible.iter().enumerate() {
            let values: BTreeSet<usize> = expected.iter().map(|world| world[variable]).collect();
            prop_assert_eq!(possible.len().min(2), values.len().min(2), "{}", text);
        }
    }

    #[test]
    fn a_question_is_settled_when_every_solution_agrees_on_it(seed: u64) {
        let model = puzzle(seed);
        if model.has_culprit {
            let solutions = model.solutions();
            let culprits: BTreeSet<_> = solutions.iter().map(|world| world[model.unknown_sizes().len() - 1]).collect();
            let expected = match (solutions.len(), culprits.len()) {
                (0, _) => LogicVerdict::Impossible,
                (1, _) => LogicVerdict::Unique,
                (_, 1) => LogicVerdict::Settled,
                _ => LogicVerdict::Ambiguous,
            };
            prop_assert_eq!(studied(&(text_of(&model) + "\nAsk: culprit")).verdict(), expected);
        }
    }

    #[test]
    fn each_step_follows_from_what_it_cites_and_they_reach_all_that_is_certain(seed: u64) {
        let (model, text, study) = case(seed);
        let (judge, worlds, overview) = (Judge::new(&model), model.worlds(), study.overview());
        let derivation = study.derivation(&|_| {});
        let all_so = |facts: &[LogicFact], world| facts.iter().all(|fact| is_so(fact, world, &derivation));
        let spans: Vec<_> = overview.variables.iter().filter_map(|variable| variable.span).collect();
        for (at, step) in derivation.steps.iter().enumerate() {
            prop_assert!(step.after.iter().all(|&earlier| earlier < at));
            let cited: Vec<_> = step.after.iter().flat_map(|&earlier| &derivation.steps[earlier].found).collect();
            prop_assert!(step.given.iter().all(|fact| cited.contains(&fact)), "{}\n{:?}", text, step);
            let keeps_clues = |world| step.clues.iter().all(|clue| match spans.iter().position(|span| span == clue) {
                Some(statement) => judge.is_apt(statement, world),
                None => judge.keeps(clue.line - 1, world),
            });
            let mut allowed = worlds.iter().filter(|world| all_so(&step.given, world) && keeps_clues(world));
            prop_assert!(allowed.all(|world| !step.found.is_empty() && all_so(&step.found, world)), "{}\n{:?}", text, step);
        }
        let solutions = model.solutions();
        let ends_in_contradiction = derivation.steps.last().is_some_and(|last| last.found.is_empty());
        prop_assert_eq!(ends_in_contradiction, solutions.is_empty(), "{}", text);
        for step in &derivation.steps {
            prop_assert!(solutions.iter().all(|world| all_so(&step.crossed, world)));
        }
        for (variable, &values) in overview.possible.iter().enumerate().filter(|(_, values)| values.len() == 1) {
            let is_found = derivation.steps.iter().any(|step| step.found.contains(&LogicFact { variable, values }));
            prop_assert!(is_found, "{}\nvariable {}", text, variable);
        }
    }

    #[test]
    fn hypotheses_cover_each_pattern_once_and_their_clashes_are_minimal(seed: u64) {
        let (model, text, study) = case(seed);
        let (judge, count) = (Judge::new(&model), model.statements().len());
        let Some(table) = study.hypotheses(&|_| {}) else {
            prop_assert_eq!(count, 0);
            return Ok(());
        };
        let keeping = |is_wanted: fn(&Line) -> bool| {
            let lines: Vec<usize> = (0..model.lines.len()).filter(|&at| is_wanted(&model.lines[at])).collect();
            Vec::from_iter(model.worlds().into_iter().filter(|world| lines.iter().all(|&at| judge.keeps(at, world))))
        };
        let pattern = |world: &World| Vec::from_iter((0..count).map(|at| judge.is_true(at, world)));
        let background = keeping(|line| !matches!(line, Line::Says(..) | Line::Numbered(..)));
        for allowed in background.iter().map(pattern) {
            prop_assert_eq!(table.rows.iter().filter(|row| allowed.starts_with(&row.assumed)).count(), 1, "{}", text);
        }
        let ruled: Vec<_> = keeping(|line| matches!(line, Line::Quota(..) | Line::Whoever(..))).iter().map(pattern).collect();
        let standing: BTreeSet<_> = model.solutions().iter().map(pattern).collect();
        for row in &table.rows {
            prop_assert!(ruled.iter().any(|allowed| allowed.starts_with(&row.assumed)), "{}\n{:?}", text, row);
            prop_assert_eq!(row.stands, standing.contains(&row.assumed), "{}\n{:?}", text, row);
            let is_as_assumed = |at: usize, world| row.assumed.get(at).is_none_or(|&truth| truth == judge.is_true(at, world));
            let can_hold = |some: &[usize]| background.iter().any(|world| some.iter().all(|&at| is_as_assumed(at, world) && judge.is_apt(at, world)));
            prop_assert!(row.stands || !can_hold(&row.clash), "{}\n{:?}", text, row);
            prop_assert!(all_but_one(&row.clash).all(|fewer| can_hold(&fewer)), "{}\n{:?}", text, row);
        }
    }

    #[test]
    fn the_reading_has_the_same_solutions(seed: u64) {
        let (_, text, study) = case(seed);
        prop_assert_eq!(studied(&study.reading().text).solved(), study.solved(), "{}", text);
    }

    #[test]
    fn with_a_question_a_line_is_spare_if_the_answer_to_that_stands(seed: u64) {
        let model = puzzle(seed);
        let culprits = |model: &Model| {
            BTreeSet::from_iter(model.solutions().iter().map(|world| world[model.unknown_sizes().len() - 1]))
        };
        if model.has_culprit && culprits(&model).len() == 1 {
            let text = text_of(&model) + "\nAsk: culprit";
            let study = studied(&text);
            let advice = study.advice(&|_| {});
            let stands = |lines: &[usize]| {
                let from_zero = Vec::from_iter(lines.iter().map(|line| line - 1));
                model.without(&from_zero).is_some_and(|shorter| culprits(&shorter) == culprits(&model))
            };
            let is_clue = |line: usize| matches!(model.lines[line - 1], Line::Says(..) | Line::Numbered(..) | Line::Fact(_) | Line::Quota(..) | Line::Whoever(..));
            let spare = Vec::from_iter((1..=model.lines.len()).filter(|&line| is_clue(line) && stands(&[line])));
            prop_assert_eq!(&advice.lines, &spare, "{}", text);
            prop_assert!(stands(&advice.together), "{}", text);
        }
    }

    #[test]
    fn advice_to_the_setter_is_exact(seed: u64) {
        let (model, text, study) = case(seed);
        let (judge, advice) = (Judge::new(&model), study.advice(&|_| {}));
        let from_zero = |lines: &[usize]| Vec::from_iter(lines.iter().map(|line| line - 1));
        let lines = from_zero(&advice.lines);
        match study.verdict() {
            LogicVerdict::Impossible => {
                let worlds = model.worlds();
                let can_hold = |some: &[usize]| worlds.iter().any(|world| some.iter().all(|&at| judge.keeps(at, world)));
                prop_assert!(!can_hold(&lines) && all_but_one(&lines).all(|fewer| can_hold(&fewer)), "{}", text);
                let is_clue = |line: &Line| matches!(line, Line::Says(..) | Line::Numbered(..) | Line::Fact(_) | Line::Quota(..) | Line::Whoever(..));
                let is_cure = |at: usize| model.without(&[at]).is_some_and(|shorter| {
                    // Without its last statement, a text may have nothing left to solve.
                    !shorter.solutions().is_empty() && ninefold::logic::solve(&text_of(&shorter)).is_ok()
                });
                let cures = (0..model.lines.len()).filter(|&at| is_clue(&model.lines[at]) && is_cure(at));
                prop_assert_eq!(from_zero(&advice.cures), cures.collect::<Vec<_>>(), "{}", text);
            }
            LogicVerdict::Unique => {
                let is_clue = |line: &Line| match line {
                    Line::Says(..) | Line::Numbered(..) => !model.unknown_sizes().is_empty(),
                    _ => matches!(line, Line::Fact(_) | Line::Quota(..) | Line::Whoever(..)),
                };
                let spare = (0..model.lines.len()).filter(|&at| is_clue(&model.lines[at]) && survives(&model, &[at]));
                prop_assert_eq!(lines, spare.collect::<Vec<_>>(), "{}", text);
                prop_assert!(survives(&model, &from_zero(&advice.together)), "{}", text);
            }
            _ => prop_assert!(!advice.differences.is_empty() && advice.differences.iter().all(|[a, b]| a != b)),
        }
    }
}

#[test]
fn the_random_puzzles_reach_every_verdict_and_every_kind_of_step() {
    let transcripts: Vec<String> =
        (0..300).map(|seed| case(seed).2.transcript().collect()).collect();
    for (sign, least) in [
        ("Unique:", 40),
        ("Ambiguous:", 40),
        ("Impossible:", 40),
        ("Suppose", 40),
        ("Case 2", 2),
        ("share a row", 5),
        ("the number of", 10),
    ] {
        let count = transcripts.iter().filter(|text| text.contains(sign)).count();
        assert!(count >= least, "only {count} have “{sign}”");
    }
}
