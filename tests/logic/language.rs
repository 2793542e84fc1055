//! Text as people type it.

use ninefold::logic::{LogicSolved, solve};

use crate::{classics, refusal, studied};

const CAST: &str = "people: A, Zoë, Mary Ann
floors in order: 1 to 3
kinds: knight, knave, spy
Each of people has one of floors.
Each of people has one of kinds.
Verbs: lives on
Whoever is a knight tells the truth.
";

fn solved(text: &str) -> LogicSolved {
    studied(text).solved()
}

#[test]
fn friendly_forms_mean_what_plain_ones_do() {
    for (friendly, plain) in [
        ("Fact: A isn’t a knave", "Fact: A is not knave"),
        ("FACT: ZOË IS A KNAVE", "Fact: Zoë is knave"),
        ("Fact: Zoe\u{308} is a knave. zoe is two", "Fact: Zoë is knave and Zoë is 2"),
        ("Mary   Ann lives on the third floor!", "Fact: Mary Ann is 3"),
        ("- A doesn't live on floor 1", "Fact: A is not 1"),
        ("Fact：A is 2nd；Zoë is one of １、３。", "Fact: A is 2 and Zoë is odd"),
        ("Fact: A lives next to Zoë", "Fact: A is next to Zoë"),
        ("Fact: A is on 1 or 3", "Fact: A is one of 1, 3"),
        ("Fact: A is neither 1 nor 3", "Fact: A is even"),
        ("Fact: A is a spy or Zoë is a spy", "Fact: (A is spy) or (Zoë is spy)"),
        ("Fact: A and Zoë are both spies", "Fact: A is spy and Zoë is spy"),
        ("Fact: A and Zoë are not both spies", "Fact: not (A is spy and Zoë is spy)"),
        ("A says: we are not all spies", "A says: not all of people are spy"),
        ("Fact: it is not true that (A is 1 and Zoë is 2)", "Fact: A is not 1 or Zoë is not 2"),
        ("A says: Zoë is 1\nFact: A does not lie", "A says: Zoë is 1\nFact: A is truthful"),
        (
            "A says: Zoë is 1; I am 2\nEach speaker makes one true and one false statement",
            "A says: Zoë is 1; I am 2\nEach speaker makes exactly 1 true statement",
        ),
        ("Fact: either A or Zoë is a spy", "Fact: A is spy or Zoë is spy"),
        ("Fact: neither A nor Zoë is a spy", "Fact: A is not spy and Zoë is not spy"),
        (
            "Fact: exactly one of A and Zoë is a spy",
            "Fact: either A is spy or Zoë is spy but not both",
        ),
        ("Fact: more than one of the people are spies", "Fact: at least 2 of people are spys"),
        ("Fact: If A is one of 1, 2, then Zoë is 3", "Fact: if A is not 3 then Zoë is 3"),
        ("Fact: A is 1 if and only if Zoë is 2", "Fact: A is 1 exactly when Zoë is 2"),
        ("Fact: A is 1 only if Zoë is 2", "Fact: if A is 1 then Zoë is 2"),
        ("Fact: A is 1 if Zoë is 2", "Fact: if Zoë is 2 then A is 1"),
        ("Fact: A is 1 unless Zoë is 2", "Fact: A is 1 or Zoë is 2"),
        ("A said, “I’m a spy. Zoë is before me.”", "A says: A is spy; Zoë is before A"),
        ("a says that we are all knights", "A says: all of people are knight"),
        ("A says: 'at least one of us is a knave'", "A says: at least 1 of people are knave"),
        (
            "A says: Zoë lies\nZoë says: A tells the truth",
            "A says: Zoë is lying\nZoë says: A is truthful",
        ),
        (
            "A says: Zoë is 1\nKnaves always lie. Spies never tell the truth.",
            "A says: Zoë is 1\nWhoever is knave lies\nWhoever is spy lies",
        ),
        ("Fact: A is last and Zoë is just to the left of A", "Fact: A is 3 and Zoë is 2"),
        ("1) This statement is true", "1. Statement 1 is true"),
        (
            "Statement one: no statement is true\n2. false",
            "1. None of the statements are true\n2. not true",
        ),
    ] {
        let text = |line| format!("{CAST}Fact: Mary Ann is a spy\n{line}");
        assert_eq!(solved(&text(friendly)), solved(&text(plain)), "{friendly}");
        assert_ne!(solved(&text(plain)), solved(&text("")), "{plain} says nothing");
    }
}

#[test]
fn two_people_can_be_alike_or_not() {
    let solved = |fact| {
        solved(&format!("people: A, B\nkinds: x, y, z\nEach of people has one of kinds\n{fact}"))
    };
    assert_eq!(solved("A and B are the same kind"), solved("A is B"));
    assert_eq!(solved("A and B are not the same"), solved("A is not B"));
    assert_eq!(solved("A and B are of different types"), solved("A is not B"));
}

#[test]
fn the_classics_survive_other_keyboards_and_editors() {
    let full_width = |text: &str| {
        text.replace(": ", "：").replace(", ", "，").replace("; ", "；").replace(".\n", "。\n")
    };
    let rewrites: [&dyn Fn(&str) -> String; 7] = [
        &|text| format!("\u{feff}{}", text.replace('\n', "\r\n")),
        &|text| text.replace('\n', "\r"),
        &full_width,
        &|text| text.replace(' ', "\u{a0}"),
        &|text| {
            text.replace(" says", " said")
                .replace(" is not", " isn’t")
                .replace("exactly when", "if and only if")
        },
        &|text| {
            text.replace("xactly 1 ", "xactly one ")
                .replace("xactly 3 ", "xactly three ")
                .replace(" then", ", then")
        },
        &|text| text.lines().map(|line| format!("\t {line}  \n\n")).collect(),
    ];
    for (name, text, _) in classics() {
        let expected = solved(&text);
        for rewrite in rewrites {
            let json = |solved| serde_json::to_string(&solved).unwrap().replace('\u{a0}', " ");
            assert_eq!(json(solved(&rewrite(&text))), json(expected.clone()), "{name}");
        }
        let shouted = format!("{:?}", solved(&text.to_uppercase()));
        assert_eq!(shouted.to_lowercase(), format!("{expected:?}").to_lowercase(), "{name}");
        let reversed: Vec<&str> = text.lines().rev().collect();
        assert_eq!(solved(&reversed.join("\n")).count, expected.count, "{name}");
    }
}

#[test]
fn any_name_can_be_picked_out() {
    let names = [
        "甲",
        "张三",
        "Zoë",
        "Mary Ann",
        "Mary",
        "Bob Jr.",
        "Mr. O’Brien",
        "<b>x</b>",
        "__proto__",
        "Дима",
        "ليلى",
        "🦊",
        "a",
        "A",
        "an",
        "the",
        "The Hague",
        "not guilty",
        "none",
        "true",
        "odd",
        "one",
        "I",
        "If",
        "3.5",
        "-1",
        "fish and chips",
        "next",
        "all",
    ];
    for name in names {
        for fact in [format!("the answer is {name}"), format!("{name} is the answer")] {
            let text = format!(
                "things: {}, last\nThe answer is one of things.\nFact: {fact}.",
                names.join(", ")
            );
            let solutions = solved(&text).solutions;
            assert_eq!(
                Vec::from_iter(solutions.iter().map(|it| &it.values[0].1)),
                [name],
                "{fact}"
            );
        }
    }
}

#[test]
fn chinese_names_need_no_spaces() {
    let solutions =
        solved("人：甲、乙\n凶手 is one of 人\n甲says：乙is凶手\nFact：甲is lying。").solutions;
    assert_eq!(solutions.len(), 1);
    assert_eq!(solutions[0].values, [("凶手".to_owned(), "甲".to_owned())]);
}

#[test]
fn and_in_a_list_parts_two_names_only_if_one_is_used_alone() {
    let count = |list, fact| {
        solve(&format!("things: {list}\nIt is one of things\nFact: It is not {fact}"))
            .unwrap()
            .count
    };
    assert_eq!(count("Ann, Bob and Cy", "Cy"), 2);
    assert_eq!(count("Ann, Bob, and Cy", "Ann"), 2);
    assert_eq!(count("pie, fish and chips", "fish and chips"), 1);
    assert_eq!(count("fish, fish and chips", "fish"), 1);
}

#[test]
fn a_name_with_values_from_two_lists_is_keyed_by_both() {
    let solution = solved(CAST).solutions.remove(0);
    assert_eq!([&solution.values[0].0, &solution.values[3].0], ["A (floors)", "A (kinds)"]);
}

#[test]
fn likely_slips_get_a_note() {
    for (text, note) in [
        (
            format!("{CAST}A says: true\nZoo says: A is 1"),
            "“Zoo” is in no list, unlike other speakers. Did you mean “Zoë”?",
        ),
        (format!("{CAST}pets: cat, dog"), "“pets” starts a list that nothing uses."),
        (
            "days: Mon, Tue\ntoday is one of days\n1. Today is Mon".to_owned(),
            "Nothing says which statements are true",
        ),
    ] {
        let notes = studied(&text).overview().notes;
        assert!(notes.len() == 1 && notes[0].text.starts_with(note), "{notes:?}");
    }
}

const SUSPECTS: &str = "suspects: Ann, Bob, Cy\nThe thief is one of suspects\n";

#[test]
fn a_prime_is_part_of_a_name() {
    let solved = solved(
        "points: A, A', B\nThe top is one of points\nFact: 'top is not A'\nFact: top is not B",
    );
    assert_eq!(solved.solutions[0].values[0].1, "A'");
}

#[test]
fn a_speaker_can_be_called_said() {
    assert_eq!(solved("Omar Said says: Omar Said is truthful").count, 2);
}

#[test]
fn what_could_be_misread_is_refused() {
    for (lines, advice) in [
        ("Fact: it is not true that Ann is the thief or Bob is the thief", "two ways"),
        ("Ann says: Bob is the thief\nBob: Ann lies", "Did you mean “Bob says”?"),
        ("Ann says: Bob said Cy is the thief", "would say"),
    ] {
        let message = refusal(&format!("{SUSPECTS}{lines}")).message;
        assert!(message.contains(advice), "{lines}: {message}");
    }
}

#[test]
fn what_is_legal_but_probably_not_meant_gets_a_note() {
    for (lines, note) in [
        ("days: Monday to Friday\nThe exam is one of days", "“Monday to Friday” is taken as one"),
        ("pets: cat, dog and fox\nThe gift is one of pets", "“dog and fox” is taken as one"),
        ("prices: $1,000,$2\nThe cost is one of prices", "“000” is taken as one"),
        (
            "rooms: I, II\nEach of suspects has one of rooms\nAnn says: I is II\nAnn lies",
            "is the speaker",
        ),
        (
            "places: 1 to 3\nEach of suspects has a different one of places\nVerbs: beat\nAnn beat Bob",
            "Ann and Bob have the same one of places",
        ),
    ] {
        let notes = studied(&format!("{SUSPECTS}{lines}")).overview().notes;
        assert!(notes.len() == 1 && notes[0].text.contains(note), "{lines}: {notes:?}");
    }
}

#[test]
fn a_statement_about_another_clashes_with_that_one() {
    let study = studied(&format!(
        "{SUSPECTS}Ann says: I am not the thief\nBob says: Cy is the thief\nCy says: Bob lied
         Exactly one of the suspects is truthful"
    ));
    assert_eq!(study.hypotheses(&|_| {}).unwrap().rows[0].clash, [1, 2]);
    assert!(study.advice(&|_| {}).summary.contains("cannot be read without"));
}
