//! Large puzzles, capped counts and the limits.

use std::cell::RefCell;

use ninefold::logic::{LogicVerdict, Study, limits, solve};

use crate::{refusal, studied};

type TextOfSize<'a> = &'a dyn Fn(usize) -> String;

fn numbered(count: usize, claim: impl Fn(usize) -> String) -> String {
    (1..=count).map(|number| format!("{number}. {}\n", claim(number))).collect()
}

fn names(count: usize) -> String {
    (0..count).map(|number| format!("P{number}")).collect::<Vec<_>>().join(", ")
}

#[test]
fn of_a_hundred_exact_counts_only_the_last_but_one_is_true() {
    let solved =
        solve(&numbered(100, |k| format!("Exactly {k} of these statements are false."))).unwrap();
    assert_eq!(solved.verdict, LogicVerdict::Unique);
    assert_eq!(solved.solutions[0].statements, Vec::from_iter((1..=100).map(|k| k == 99)));
}

#[test]
fn a_count_is_capped_only_past_the_limit() {
    let dials = |count| {
        format!("dials: {}\ndigits: 0 to 9\nEach of dials has one of digits\n", names(count))
    };
    let [at, past] = [3, 4].map(|count| solve(&dials(count)).unwrap());
    assert_eq!((at.count, at.capped, past.count, past.capped), (1000, false, 1000, true));
    assert_eq!(studied(&dials(4)).overview().headline, "Ambiguous: more than 1,000 solutions");
}

#[test]
fn one_solution_in_a_billion_is_enough_to_unsettle_a_question() {
    for side in ["heads", "tails"] {
        let coins = format!(
            "coins: {}\nsides: heads, tails\nEach of coins has one of sides\nX is one of sides\nAsk: X\n",
            names(30)
        );
        let rare = format!("{coins}Fact: X is {side} exactly when exactly 30 of coins are heads");
        let never = format!("{coins}Fact: X is {side} exactly when exactly 31 of coins are heads");
        assert_eq!(
            [rare, never].map(|text| studied(&text).verdict()),
            [LogicVerdict::Ambiguous, LogicVerdict::Settled]
        );
    }
}

#[test]
fn too_few_values_to_go_round_is_seen_at_once() {
    let study = studied(&format!(
        "people: {}\nseats: 1 to 39\nEach of people has a different one of seats",
        names(40)
    ));
    assert_eq!(study.advice(&|_| {}).lines, [3]);
}

#[test]
fn progress_only_rises() {
    let shares = RefCell::new(Vec::new());
    Study::new(&numbered(12, |k| format!("Statement {k} is true")), &|share| {
        shares.borrow_mut().push(share)
    })
    .unwrap();
    let shares = shares.into_inner();
    assert!(
        shares.len() > 50 && shares.is_sorted() && (0.9..=1.0).contains(&shares[shares.len() - 1])
    );
}

#[test]
fn a_table_too_long_to_list_says_so() {
    let table =
        studied(&numbered(12, |k| format!("Statement {k} is true"))).hypotheses(&|_| {}).unwrap();
    assert!(
        !table.complete && table.summary.starts_with("There are too many"),
        "{}",
        table.summary
    );
}

#[test]
fn each_limit_admits_its_figure_and_refuses_one_more() {
    let cases: [(usize, &str, TextOfSize); 10] = [
        (limits::CHARACTERS, "characters", &|count| format!("1. True#{}", "é".repeat(count - 8))),
        (limits::LINES, "lines", &|count| "1. True\n".to_owned() + &"#\n".repeat(count - 1)),
        (limits::NAME_CHARACTERS, "characters in a name", &|count| {
            format!("{} says: true", "n".repeat(count))
        }),
        (limits::LISTS, "lists", &|count| {
            (0..count).map(|at| format!("L{at}: x, y\n")).collect::<String>() + "X is one of L0"
        }),
        (limits::LIST_ITEMS, "items", &|count| format!("things: 1 to {count}\nX is one of things")),
        (limits::LIST_ITEMS, "items", &|count| {
            format!("things: {}\nX is one of things", names(count))
        }),
        (limits::UNKNOWNS, "unknowns", &|count| {
            (0..count).map(|at| format!("X{at} is one of L\n")).collect::<String>() + "L: y"
        }),
        (limits::STATEMENTS, "statements", &|count| numbered(count, |_| "True".to_owned())),
        (limits::VERBS, "verbs", &|count| format!("Verbs: {}\n1. True", names(count))),
        (limits::NESTING, "levels of nesting", &|count| {
            format!("1. {}true{}", "(".repeat(count), ")".repeat(count))
        }),
    ];
    for (limit, things, text) in cases {
        assert_eq!(solve(&text(limit)).err(), None);
        assert!(refusal(&text(limit + 1)).message.contains(&format!(" {things}")), "{things}");
    }
}

#[test]
fn claims_that_would_fill_the_stack_or_the_memory_are_refused() {
    let island = format!(
        "people: {}\nkinds in order: 1 to 100\nEach of people has one of kinds\nWhoever is 1 tells the truth\n",
        names(100)
    );
    for (claim, cause) in [
        ("(".repeat(90_000), "nesting"),
        ("not ".repeat(20_000) + "true", "nesting"),
        ("all of people would say ".repeat(30) + "true", "comparisons"),
        (["all of people are before P1"; 500].join(" or "), "comparisons"),
    ] {
        assert!(refusal(&format!("{island}Fact: {claim}")).message.contains(cause));
    }
}
