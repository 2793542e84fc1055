use ninefold::measure::Verdict;
use ninefold::quiz::{
    Agreement, Answer, Call, Computing, Contender, Draft, Duel, Filling, Measurement, Order,
    Progress, ProgressError, ProgressV1, QuizAction, Reading, Score, Sides, Spread, WorkError,
};
use rand::RngExt;
use serde_json::{Value, json};

fn saved() -> Progress {
    serde_json::from_str(include_str!("fixtures/pack-v2.json")).unwrap()
}

fn released() -> Value {
    serde_json::from_str(include_str!("fixtures/quiz-v1.json")).unwrap()
}

fn upgraded(stored: Value) -> Result<Progress, ProgressError> {
    let rounds = ["a", "b", "c", "d"].map(String::from);
    serde_json::from_value::<ProgressV1>(stored).unwrap().upgraded(&rounds)
}

/// Its range is too wide to score without a verdict.
fn reading(ratio: f64, verdict: Verdict) -> Reading {
    Reading { verdict, ratio, low: ratio / 1.3, high: ratio * 1.3 }
}

fn call(guess: f64, ratio: f64, verdict: Verdict) -> Call {
    Call { guess, reading: Some(reading(ratio, verdict)) }
}

fn measured(ratio: f64, verdict: Verdict) -> Measurement {
    let mut measured = saved().answers.remove(0).measured.unwrap();
    let it = &mut measured.comparison;
    Reading { verdict: it.verdict, ratio: it.ratio, low: it.low, high: it.high } =
        reading(ratio, verdict);
    measured
}

fn answer(round: &str, guess: f64, ratio: f64, verdict: Verdict) -> Answer {
    let measured = Some(measured(ratio, verdict));
    Answer { round: round.into(), guess, measured, second: None, second_guess: None }
}

#[track_caller]
fn assert_near(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-9, "{actual} is not {expected}");
}

#[test]
fn a_tab_that_is_behind_changes_no_guess_and_no_verdict() {
    let answers =
        vec![answer("a", 2.0, 3.0, Verdict::Left), answer("b", 4.0, 1.2, Verdict::Unsure)];
    let draft = Some(Draft { round: "c".into(), guess: 8.0 });
    let stored = Progress { draft, answers, ..Progress::default() };
    let after = |action| {
        let mut progress = stored.clone();
        progress.apply(action);
        progress
    };
    let late = |round| answer(round, 0.5, 0.5, Verdict::Right);
    assert_eq!(after(QuizAction::Slide(Draft { round: "a".into(), guess: 0.5 })), stored);
    assert_eq!(after(QuizAction::Answer(late("a").into())), stored);
    assert_eq!(after(QuizAction::Show { round: Some("d".into()) }), stored);
    let timed_again = after(QuizAction::Answer(late("b").into()));
    assert_eq!(timed_again.answers[1], Answer { guess: 4.0, ..late("b") });
    let next = after(QuizAction::Answer(late("c").into()));
    assert_eq!((next.at.as_deref(), &next.draft, &next.answers[2]), (Some("c"), &None, &late("c")));
}

#[test]
fn a_second_guess_stands_once_it_is_made() {
    let mut progress =
        Progress { answers: vec![answer("a", 2.0, 3.0, Verdict::Left)], ..Progress::default() };
    for guess in [Verdict::Right, Verdict::Left] {
        let measured = measured(2.0, Verdict::Left).into();
        progress.apply(QuizAction::Second { round: "a".into(), guess: Some(guess), measured });
    }
    assert_eq!(progress.answers[0].second_guess, Some(Verdict::Right));
}

#[test]
fn a_merge_adds_the_rounds_that_are_missing_and_counts_those_that_differ() {
    let [a, b, other_b, c] = [("a", 2.0), ("b", 3.0), ("b", 4.0), ("c", 5.0)]
        .map(|(round, guess)| answer(round, guess, 3.0, Verdict::Left));
    let rerun = Answer { second: a.measured.clone(), ..a.clone() };
    let mut ours = Progress { answers: vec![a, b.clone()], ..Progress::default() };
    let answers = vec![c.clone(), other_b, rerun.clone()];
    let theirs = Progress { at: Some("c".into()), answers, ..Progress::default() };
    assert_eq!(ours.merge(theirs), 1);
    assert_eq!(ours.merge(Progress::default()), 0);
    assert_eq!((ours.at.as_deref(), ours.answers), (Some("c"), vec![rerun, b, c]));
}

#[test]
fn saved_progress_opens_unless_it_is_damaged() {
    assert_eq!(saved().validate(), Ok(()));
    assert_eq!(Progress { version: 3, ..saved() }.validate(), Err(ProgressError::Version(3)));
    assert_eq!(Progress { at: Some("z".into()), ..saved() }.validate(), Err(ProgressError::Place));
    let with = |answers| Progress { answers, ..Progress::default() }.validate();
    assert_eq!(with(vec![answer("a", 1.0, 2.0, Verdict::Left); 2]), Err(ProgressError::Place));
    assert_eq!(with(vec![answer("a", 1.0, -1.0, Verdict::Left)]), Err(ProgressError::Figure));
}

#[test]
fn a_game_of_version_1_carries_over_whole() {
    let old = released();
    let progress = upgraded(old.clone()).unwrap();
    assert_eq!(
        (&progress.at, &progress.draft),
        (&None, &Some(Draft { round: "d".into(), guess: 0.25 }))
    );
    assert_eq!(progress.answers.len(), 3);
    for (at, (answer, id)) in progress.answers.iter().zip(["a", "b", "c"]).enumerate() {
        let field = |name: &str| serde_json::from_value(old["answers"][at][name].clone()).unwrap();
        assert_eq!(
            (answer.round.as_str(), Some(answer.guess)),
            (id, old["answers"][at]["guess"].as_f64())
        );
        assert_eq!(
            [answer.measured.clone(), answer.second.clone()],
            ["measured", "random"].map(field)
        );
    }

    let at = |place: usize| {
        let mut old = released();
        old["at"] = json!(place);
        upgraded(old).map(|progress| progress.at)
    };
    assert_eq!((at(1), at(4)), (Ok(Some("b".into())), Err(ProgressError::Place)));
}

#[test]
fn a_winner_that_version_1_named_beside_a_tie_is_withdrawn() {
    let mut old = released();
    let comparison = &mut old["answers"][0]["measured"]["comparison"];
    for (field, value) in [("ratio", 1.06), ("low", 0.99), ("high", 1.11)] {
        comparison[field] = json!(value);
    }
    let measured = upgraded(old).unwrap().answers.remove(0).measured.unwrap();
    assert_eq!(measured.comparison.verdict, Verdict::Unsure);
    assert!(Reading::of(&measured.comparison).is_scored());
}

#[test]
fn twice_too_high_is_as_bad_as_twice_too_low() {
    assert_near(call(8.0, 4.0, Verdict::Left).miss().unwrap(), 2.0);
    assert_near(call(2.0, 4.0, Verdict::Left).miss().unwrap(), 2.0);
    assert_near(call(0.5, 4.0, Verdict::Left).miss().unwrap(), 8.0);
}

#[test]
fn the_score_is_set_against_guessing_equal() {
    let play = |[a, b]: [f64; 2]| {
        Score::of(&[call(a, 8.0, Verdict::Left), call(b, 0.5, Verdict::Right)]).unwrap()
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
fn a_round_without_a_verdict_is_scored_only_if_its_range_is_narrow() {
    assert_eq!(
        Score::of(&[call(9.0, 1.1, Verdict::Unsure), Call { guess: 2.0, reading: None }]),
        None
    );
    let reading = Some(Reading { verdict: Verdict::Unsure, ratio: 1.07, low: 0.99, high: 1.16 });
    let right_calls = |guess| Score::of(&[Call { guess, reading }]).unwrap().right_calls;
    assert_eq!([0.5, 1.0, 2.0].map(right_calls), [0, 1, 1]);
    assert_near(Call { guess: 2.14, reading }.miss().unwrap(), 2.0);
}

#[test]
fn a_device_is_said_to_differ_only_if_its_whole_range_does() {
    for (ratio, verdict, published, expected) in [
        (4.8, Verdict::Left, 0.49, Agreement::Reversed),
        (0.7, Verdict::Right, 1.2, Agreement::Reversed),
        (1.6, Verdict::Left, 17.8, Agreement::Narrower),
        (1.0, Verdict::Same, 0.05, Agreement::Narrower),
        (0.1, Verdict::Right, 0.6, Agreement::Wider),
        (1.0, Verdict::Same, 1.25, Agreement::Level),
        (4.5, Verdict::Left, 2.0, Agreement::Alike),
        (1.1, Verdict::Unsure, 0.9, Agreement::Alike),
    ] {
        assert_eq!(Agreement::of(&reading(ratio, verdict), published), expected, "{ratio}");
    }
}

#[test]
fn a_room_counts_sides_and_leaves_vague_devices_out() {
    let calls = [
        call(2.0, 8.0, Verdict::Left),
        call(1.0, 0.5, Verdict::Right),
        call(0.25, 9.0, Verdict::Unsure),
        Call { guess: 8.0, reading: None },
    ];
    let sides = |left, same, right| Sides { left, same, right, unsure: 0 };
    let guesses = Spread { sides: sides(2, 1, 1), low: 0.25, median: 2f64.sqrt(), high: 8.0 };
    assert_eq!(Spread::of_guesses(&calls), Some(guesses));
    let devices = Spread { sides: sides(1, 0, 1), low: 0.5, median: 2.0, high: 8.0 };
    assert_eq!(Spread::of_devices(&calls), Some(devices));
    assert_eq!(Spread::of_devices(&calls[2..]), None);
}

#[test]
fn a_contender_with_a_wrong_answer_gets_no_timing() {
    macro_rules! contender {
        ($name:literal, $enter:expr) => {
            Contender { id: $name, name: $name, source: "", enter: $enter }
        };
    }
    fn doubling(draw: &mut ninefold::quiz::Draw) -> Filling<u8, u32> {
        let oracle = |all: &[u8]| all.iter().map(|&it| 2 * u32::from(it)).collect();
        Filling { input: vec![draw.rng.random_range(1..9); 3], oracle, same: PartialEq::eq }
    }
    fn double<const BY: u32>(all: &[u8], out: &mut [u32]) {
        out[..2].fill(2 * u32::from(all[0]));
        out[2] = BY * u32::from(all[2]);
    }
    static RIGHT: Contender = contender!("right", |draw| doubling(draw).run_by(double::<2>));
    static WRONG: [Contender; 3] = [
        contender!("last item", |draw| doubling(draw).run_by(double::<3>)),
        contender!("count", |draw| doubling(draw).run_by(|all, out| {
            double::<2>(all, out);
            2
        })),
        contender!("value", |_| Computing::exactly(3, 1, vec![1u8, 2]).run_by(<[u8]>::len)),
    ];
    for (wrong, seed) in WRONG.iter().flat_map(|wrong| [(wrong, 0), (wrong, 1)]) {
        let mut duel = Duel::new([&RIGHT, wrong], Order::Random);
        duel.draw(seed);
        assert_eq!(duel.work(0, 5), Ok(15.0));
        assert_eq!(duel.work(1, 1), Err(WorkError::Wrong(wrong.name)));
    }
}
