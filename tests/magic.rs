mod support;

use std::cell::Cell;
use std::collections::BTreeSet;
use std::rc::Rc;

use ninefold::magic::{
    Audit, CANDIDATES, CHECKERS, Checker, CheckerContest, Finding, Findings, FunnelCounter, Input,
    RunnableChecker, SLICE_LEN, Square, SquareError, inspect, is_magic, magic_squares,
};
use ninefold::quiz::{Order, WorkError};
use proptest::prelude::*;
use rand::SeedableRng;
use rand_pcg::Pcg32;

fn draw(order: Order, seed: u64) -> Input {
    Input::draw(order, &mut Pcg32::seed_from_u64(seed))
}

#[test]
fn text_that_is_not_nine_digits_is_refused_with_the_cause() {
    let error = |text: &str| text.parse::<Square>().unwrap_err();
    assert_eq!(error("83415967"), SquareError::WrongLength(8));
    assert_eq!(error("8341596722"), SquareError::WrongLength(10));
    assert_eq!(error("834109672"), SquareError::NotADigit { position: 5, found: '0' });
    assert_eq!(error("8341596é"), SquareError::NotADigit { position: 8, found: 'é' });
}

#[test]
fn the_first_cell_changes_fastest() {
    let from = |index| Square::in_order_from(index).take(2).map(|s| s.as_str().to_owned());
    assert!(from(0).eq(["111111111", "211111111"]));
    assert!(from(8).eq(["911111111", "121111111"]));
    assert!(from(CANDIDATES - 1).eq(["999999999", "111111111"]));
}

#[test]
fn an_inspection_gives_the_sums_and_the_reasons() {
    let sums = |cells| inspect(cells).lines.iter().map(|line| line.sum).collect::<Vec<_>>();
    assert_eq!(sums([1, 2, 3, 4, 5, 6, 7, 9, 8]), [6, 15, 24, 12, 16, 17, 14, 15]);
    assert_eq!(inspect([8, 3, 4, 1, 5, 9, 6, 7, 2]).finding, Finding::Right);
    assert_eq!(inspect([8, 3, 4, 1, 5, 9, 6, 7, 0]).finding, Finding::Open);
    assert_eq!(inspect([8, 3, 5, 0, 0, 0, 0, 0, 0]).finding, Finding::Wrong);

    let fives = inspect([5; 9]);
    assert!(fives.lines.iter().all(|line| line.finding == Finding::Right));
    assert_eq!((fives.finding, fives.repeated), (Finding::Wrong, vec![5]));
}

#[test]
fn every_slice_holds_a_magic_square_and_every_checker_finds_them() {
    for order in [Order::InOrder, Order::Random] {
        let input = draw(order, 1);
        assert!(input.slices.len() * SLICE_LEN > 1 << 17);
        for slice in &input.slices {
            assert!(slice.magic >= 1);
            for checker in CHECKERS.iter().filter(|checker| !checker.is_floor()) {
                assert_eq!((checker.count)(&slice.squares), slice.magic, "{}", checker.name);
            }
        }
    }
}

#[test]
fn input_in_order_is_consecutive_and_fair_to_every_cell() {
    for slice in draw(Order::InOrder, 2).slices {
        let follows = |pair: &&[Square]| {
            let index = pair[0].digits().iter().rev().fold(0, |n, &d| n * 9 + u32::from(d - 1));
            pair[1] == Square::nth(index + 1)
        };
        // Eight joins between runs, and two around the planted square.
        assert!(slice.squares.windows(2).filter(follows).count() >= SLICE_LEN - 11);
        for (cell, digit) in (0..9).flat_map(|cell| (b'1'..=b'9').map(move |digit| (cell, digit))) {
            let count = slice.squares.iter().filter(|square| square[cell] == digit).count();
            assert!(count.abs_diff(SLICE_LEN / 9) <= 1);
        }
    }
}

#[test]
fn the_sieve_finds_an_answer_in_every_place_of_a_step_and_after_the_last() {
    let count = Checker::find("simd_sieve").unwrap().count;
    for (answer, place) in magic_squares().into_iter().flat_map(|a| (0..37).map(move |p| (a, p))) {
        let mut squares = vec![Square::nth(0); 37];
        squares[place] = answer;
        assert_eq!(count(&squares), 1, "{answer:?} at {place}");
    }
}

#[test]
fn a_funnel_counts_each_exit_in_the_order_of_the_source() {
    let exits = |id, squares: &[&str]| {
        let mut funnel_counter = FunnelCounter::of(Checker::find(id).unwrap()).unwrap();
        funnel_counter.add(&squares.iter().map(|text| text.parse().unwrap()).collect::<Vec<_>>());
        assert_eq!(
            (funnel_counter.funnel.candidates, funnel_counter.funnel.accepted),
            (squares.len(), 1)
        );
        let taken = funnel_counter.funnel.exits.into_iter().filter(|exit| exit.rejected > 0);
        taken.map(|exit| format!("{} {}", exit.rejected, exit.test)).collect::<Vec<_>>()
    };
    let squares = ["111111111", "123456789", "555555111", "555555555", "834159672"];
    assert_eq!(exits("sums_first", &squares), ["2 top row", "1 bottom row", "1 digit count"]);
    assert_eq!(exits("fewer_sums", &squares), ["2 top row", "1 left column", "1 digit count"]);
    assert_eq!(exits("digits_first", &squares), ["3 digit count", "1 top row"]);
    assert_eq!(exits("packed_hash", &squares), ["1 centre is 5", "3 look-up"]);

    let without = CHECKERS.iter().filter(|checker| FunnelCounter::of(checker).is_none());
    assert!(without.map(|checker| checker.id).eq(["empty", "perfect_hash", "simd_sieve"]));
}

fn audited(mut audit: Audit, accepts: impl Fn(&Square) -> bool) -> Findings {
    while !audit.findings.finished {
        audit.step(|squares| Ok::<_, ()>(squares.iter().filter(|s| accepts(s)).count())).unwrap();
    }
    audit.findings
}

#[test]
fn the_quick_audit_passes_a_right_checker_and_catches_the_usual_slips() {
    let passed = audited(Audit::quick(), is_magic);
    assert_eq!((passed.counter_example, passed.accepted.len()), (None, 8));
    assert_eq!(passed.checked, passed.total);

    fn right_sums(square: &Square, lines: usize) -> bool {
        inspect(square.digits()).lines[..lines].iter().all(|line| line.sum == 15)
    }
    fn distinct(square: &Square) -> bool {
        (b'1'..=b'9').all(|digit| square.contains(&digit))
    }
    let slips: [fn(&Square) -> bool; 4] = [
        |_| false,
        |s| s[4] == b'5' && right_sums(s, 8),
        |s| distinct(s) && right_sums(s, 7),
        |s| is_magic(s) && s.as_str() != "618753294",
    ];
    for slip in slips {
        let square = audited(Audit::quick(), slip).counter_example.unwrap().parse().unwrap();
        assert_ne!(slip(&square), is_magic(&square));
    }
}

#[test]
fn the_full_audit_catches_a_single_odd_square() {
    let odd = Square::nth(1_234_567);
    let findings = audited(Audit::full(), |square| *square == odd || is_magic(square));
    assert_eq!(findings.counter_example.as_deref(), Some(odd.as_str()));
}

proptest! {
    #![proptest_config(support::seeded(2000))]

    #[test]
    fn only_nine_digits_make_a_square(text in "[1-9]{8,10}|[0-9:]{9}|[1-9]{7}\\PC{1,2}") {
        let valid = text.len() == 9 && text.bytes().all(|byte| b"123456789".contains(&byte));
        let parsed = text.parse::<Square>().ok();
        prop_assert_eq!(parsed.as_ref().map(Square::as_str), valid.then_some(text.as_str()));
    }

    #[test]
    fn any_index_makes_nine_digits(index: u32) {
        for square in Square::in_order_from(index).take(20) {
            prop_assert!(square.iter().all(|cell| (b'1'..=b'9').contains(cell)));
        }
    }

    #[test]
    fn the_inspection_and_the_checkers_agree(text in "[28][37][46][19]5[19][46][37][28]") {
        let square: Square = text.parse().unwrap();
        let magic = (Checker::find("string_list").unwrap().count)(&[square]) == 1;
        prop_assert_eq!(is_magic(&square), magic);
        prop_assert_eq!(inspect(square.digits()).finding == Finding::Right, magic);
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
    let helpers = |id| Checker::find(id).unwrap().listing().helpers;
    let names = |id| helpers(id).iter().map(|helper| helper.name).collect::<Vec<_>>();
    assert_eq!(names("sums_first"), ["count_digits", "SUM"]);
    assert_eq!(names("packed_hash"), ["pack", "KEYS"]);
    assert!(names("empty").is_empty());

    let all = CHECKERS.iter().flat_map(|checker| helpers(checker.id));
    let shown: BTreeSet<&str> = all.map(|helper| helper.source).collect();
    for file in std::fs::read_dir("src/magic/checkers/helpers").unwrap() {
        let path = file.unwrap().path();
        let source = std::fs::read_to_string(&path).unwrap();
        assert!(path.ends_with("mod.rs") || shown.contains(source.as_str()), "{path:?}");
    }
}

#[test]
fn a_half_typed_square_is_open_only_if_it_can_still_be_magic() {
    let finding =
        |text: &str| inspect(std::array::from_fn(|at| text.as_bytes()[at] - b'0')).finding;
    for open in ["000000000", "800000000", "830050000", "834159670"] {
        assert_eq!(finding(open), Finding::Open, "{open}");
    }
    for hopeless in ["980000000", "900000000", "000040000", "820000000"] {
        assert_eq!(finding(hopeless), Finding::Hopeless, "{hopeless}");
    }
}
