use std::cell::Cell;
use std::collections::BTreeSet;
use std::rc::Rc;

use ninefold::magic::{CHECKERS, Checker, Order, Square, is_magic};
use ninefold::measure::Verdict;
use ninefold::quiz::{
    Answer, CheckerContest, Course, Listing, Progress, ProgressError, QuizAction, QuizContest,
    RunnableChecker, Score, SolverContest, WorkError, miss,
};
use ninefold::sudoku::SOLVERS;

fn listing(id: &str) -> Option<Listing> {
    Listing::of_checker(id).or(Listing::of_solver(id))
}

fn saved() -> Progress {
    serde_json::from_str(include_str!("fixtures/quiz-v1.json")).unwrap()
}

fn answer(guess: f64, ratio: f64, verdict: Verdict) -> Answer {
    let mut measured = saved().answers.remove(0).measured.unwrap();
    (measured.comparison.ratio, measured.comparison.verdict) = (ratio, verdict);
    Answer { guess, measured: Some(measured), random: None }
}

#[track_caller]
fn assert_near(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-9, "{actual} is not {expected}");
}

#[test]
fn every_round_races_two_real_contenders_and_names_no_winner() {
    for round in [Course::Quiz, Course::Bonus].into_iter().flat_map(Course::rounds) {
        assert_ne!(listing(round.left).unwrap().id, listing(round.right).unwrap().id);
        for hint in ["faster", "slower", "quicker", "wins"] {
            assert!(!round.change.contains(hint) && !round.why.contains(hint), "{}", round.title);
        }
    }
}

#[test]
fn a_checker_that_miscounts_gets_no_timing() {
    static LAZY: Checker = Checker { id: "lazy", name: "lazy", source: "", count: |_| 0 };
    let checkers = [Checker::find("bit_map").unwrap(), &LAZY].map(RunnableChecker::rust).into();
    let mut contest = CheckerContest::new(checkers, Order::InOrder);
    contest.draw(1);
    assert_eq!(contest.work(0, 30), Ok(30 * 6561));
    assert!(matches!(contest.work(1, 1), Err(WorkError::Miscount { found: 0, .. })));
}

#[test]
fn a_tab_that_is_behind_changes_no_guess_and_no_verdict() {
    let answers = vec![answer(2.0, 3.0, Verdict::Left), answer(4.0, 1.2, Verdict::Unsure)];
    let stored = Progress { at: 2, draft: 8.0, answers, ..Progress::default() };
    let after = |action| {
        let mut progress = stored.clone();
        progress.apply(action);
        progress
    };
    let late = answer(0.5, 0.5, Verdict::Right);
    assert_eq!(after(QuizAction::Slide { round: 0, guess: 0.5 }), stored);
    assert_eq!(after(QuizAction::Answer { round: 0, answer: late.clone() }), stored);
    assert_eq!(after(QuizAction::Answer { round: 7, answer: late.clone() }), stored);
    assert_eq!(after(QuizAction::Show { round: 7 }), stored);
    let timed_again = after(QuizAction::Answer { round: 1, answer: late.clone() });
    assert_eq!(timed_again.answers[1], Answer { guess: 4.0, ..late.clone() });
    let next = after(QuizAction::Answer { round: 2, answer: late.clone() });
    assert_eq!((next.draft, &next.answers[2]), (1.0, &late));
}

#[test]
fn a_merge_adds_the_rounds_that_are_missing_and_counts_those_that_differ() {
    let [a, b, c, d] = [2.0, 3.0, 4.0, 5.0].map(|guess| answer(guess, 3.0, Verdict::Left));
    let rerun = Answer { random: a.measured.clone(), ..a.clone() };
    let mut ours = Progress { at: 1, answers: vec![a, b.clone()], ..Progress::default() };
    let theirs = Progress { at: 3, answers: vec![rerun.clone(), c, d.clone()], ..ours.clone() };
    assert_eq!(ours.merge(theirs), 1);
    assert_eq!(ours.merge(Progress::default()), 0);
    assert_eq!((ours.at, ours.answers), (3, vec![rerun, b, d]));
}

#[test]
fn twice_too_high_is_as_bad_as_twice_too_low() {
    assert_near(miss(&answer(8.0, 4.0, Verdict::Left)).unwrap(), 2.0);
    assert_near(miss(&answer(2.0, 4.0, Verdict::Left)).unwrap(), 2.0);
    assert_near(miss(&answer(0.5, 4.0, Verdict::Left)).unwrap(), 8.0);
}

#[test]
fn the_score_is_set_against_guessing_equal() {
    let play = |guesses: [f64; 2]| {
        let answers =
            [answer(guesses[0], 8.0, Verdict::Left), answer(guesses[1], 0.5, Verdict::Right)];
        Score::of(&answers).unwrap()
    };
    assert_near(play([8.0, 0.5]).points, 100.0);
    assert_near(play([1.0, 1.0]).points, 50.0);

    // Off by one doubling and by two; "equal" is off by three and by one.
    let score = play([4.0, 2.0]);
    assert_near(score.miss, 8f64.sqrt());
    assert_near(score.equal_miss, 4.0);
    assert_near(score.points, 100.0 * 4.0 / 7.0);
    assert_eq!((score.right_calls, score.scored), (1, 2));
}

#[test]
fn rounds_without_a_verdict_are_not_scored() {
    let unscored =
        [answer(9.0, 1.1, Verdict::Unsure), Answer { guess: 2.0, measured: None, random: None }];
    assert_eq!(Score::of(&unscored), None);
    let answers = [&unscored[..], &[answer(1.0, 1.0, Verdict::Same)]].concat();
    let score = Score::of(&answers).unwrap();
    assert_eq!((score.scored, score.right_calls, score.points), (1, 1, 100.0));
}

#[test]
fn saved_progress_opens_unless_it_is_damaged() {
    assert_eq!(saved().validate(Course::Quiz), Ok(()));
    assert_eq!(
        Progress { version: 2, ..saved() }.validate(Course::Quiz),
        Err(ProgressError::Version(2))
    );
    assert_eq!(Progress { at: 9, ..saved() }.validate(Course::Quiz), Err(ProgressError::Place));
    assert_eq!(
        Progress { draft: 0.0, ..saved() }.validate(Course::Quiz),
        Err(ProgressError::Figure)
    );
    let answers = vec![answer(1.0, -1.0, Verdict::Left); 3];
    assert_eq!(Progress { answers, ..saved() }.validate(Course::Quiz), Err(ProgressError::Figure));
}

#[test]
fn a_planted_workload_does_that_much_more_work_for_the_same_credit() {
    let checked = Rc::new(Cell::new(0));
    let counter = Rc::clone(&checked);
    let count = move |squares: &[Square]| {
        counter.set(counter.get() + squares.len());
        Ok(squares.iter().filter(|square| is_magic(square)).count())
    };
    let checker = RunnableChecker::foreign("planted", Box::new(count)).with_workload(1.25);
    let mut contest = CheckerContest::new(vec![checker], Order::Random);
    contest.draw(1);
    let credited: u64 = [1, 3, 4].map(|units| contest.work(0, units).unwrap()).iter().sum();
    assert_eq!((credited, checked.get()), (8 * 6561, 10 * 6561));
}

#[test]
fn a_listing_has_every_helper_that_its_source_reaches() {
    let helpers = |id| listing(id).unwrap().helpers;
    let names = |id| helpers(id).iter().map(|helper| helper.name).collect::<Vec<_>>();
    assert_eq!(names("sums_first"), ["count_digits", "SUM"]);
    assert_eq!(names("packed_hash"), ["pack", "KEYS"]);
    assert_eq!(names("popcount_table"), ["ONES", "Board"]);
    assert!(names("empty").is_empty());

    let ids = CHECKERS.iter().map(|checker| checker.id).chain(SOLVERS.iter().map(|s| s.id));
    let shown: BTreeSet<&str> = ids.flat_map(helpers).map(|helper| helper.source).collect();
    for folder in ["src/magic/checkers/helpers", "src/sudoku/exhibits/helpers"] {
        for path in std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()) {
            let source = std::fs::read_to_string(&path).unwrap();
            assert!(path.ends_with("mod.rs") || shown.contains(source.as_str()), "{path:?}");
        }
    }
}

#[test]
fn every_solver_finds_one_solution_to_each_disguised_puzzle() {
    let mut contest = SolverContest::new(SOLVERS.iter().collect());
    contest.draw(1);
    for solver in 0..SOLVERS.len() {
        assert_eq!(contest.work(solver, 3), Ok(3 * 32));
    }
}
