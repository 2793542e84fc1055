//! The classics, in the puzzle language and as the gallery words them, and how they are explained.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::{classic, classics, project_file, studied};

fn in_order(mut solved: Value) -> Value {
    solved["solutions"].as_array_mut().unwrap().sort_by_key(Value::to_string);
    solved
}

#[test]
fn each_has_exactly_the_solutions_that_other_solvers_found() {
    let all = classics();
    assert_eq!(all.len(), 17);
    for (name, text, expected) in all {
        let solved = serde_json::to_value(ninefold::logic::solve(&text).unwrap()).unwrap();
        assert_eq!(in_order(solved), in_order(expected), "{name}");
    }
}

#[test]
fn the_gallery_s_wording_changes_no_solution() {
    // The gallery has "Thursday" for "Thu", and "Old Gold" for "OldGold".
    let start = |name: &str| name.to_lowercase().chars().take(3).collect::<String>();
    let short = |name: &str| match start(name).as_str() {
        "els" => "for".to_owned(),
        start => start.to_owned(),
    };
    let gist = |text: &str| {
        let solved = ninefold::logic::solve(text).unwrap();
        let each = solved.solutions.into_iter().map(|it| {
            (
                BTreeSet::from_iter(
                    it.values.iter().map(|(name, value)| [short(name), short(value)]),
                ),
                it.statements,
            )
        });
        (solved.verdict, BTreeSet::from_iter(each))
    };
    for (name, text, _) in classics() {
        assert_eq!(
            gist(&project_file(&format!("www/logic/classics/{name}"))),
            gist(&text),
            "{name}"
        );
    }
}

#[test]
fn each_is_explained_without_an_appeal_to_brute_force() {
    for (name, text, _) in classics() {
        let texts = [text, project_file(&format!("www/logic/classics/{name}"))];
        let transcript: String =
            texts.iter().map(|text| studied(text).transcript().collect::<String>()).collect();
        for sign in
            ["case after case", "Every case fails", "too long", "too many to list", "Note on"]
        {
            assert!(!transcript.contains(sign), "{name} has “{sign}”");
        }
    }
}

#[test]
fn fifteen_of_the_athletes_sixteen_hypotheses_fall_to_a_clash_of_two() {
    let rows = studied(&classic("athletes")).hypotheses(&|_| {}).unwrap().rows;
    let (standing, fallen): (Vec<_>, Vec<_>) = rows.iter().partition(|row| row.stands);
    assert_eq!((standing.len(), fallen.len()), (1, 15));
    assert_eq!(standing[0].assumed, [false, true, true, false, true, false, false, true]);
    assert!(fallen.iter().all(|row| row.clash.len() == 2 && row.reason.contains(" cannot ")));
    assert_eq!(rows[0].reason, "Yi cannot win both the shot put and the high jump.");
    assert_eq!(rows[1].reason, "Yi and Wu cannot both win the shot put.");
}

#[test]
fn answers_use_the_puzzles_own_words() {
    for (name, sentence) in [
        ("zebra", "The Norwegian drinks water and the Japanese owns the zebra."),
        ("four-suspects", "C is the culprit."),
        ("six-islanders", "U, V, X and Z are knaves, and W and Y are knights."),
        ("ten-exactly-false", "Statement 9 is true, and statements 1 to 8 and 10 are false."),
        ("mutual-accusers", "The clues leave E and F undecided."),
    ] {
        assert_eq!(studied(&classic(name)).overview().sentence, sentence);
    }
}

#[test]
fn verbs_are_denied_in_their_own_tense() {
    for (verb, denied) in [
        ("won", "did not win"),
        ("lives in", "does not live in"),
        ("is from", "is not from"),
        ("watches", "does not watch"),
        ("studies", "does not study"),
        ("played", "did not play"),
        ("baked", "did not bake"),
        ("visited", "did not visit"),
        ("carried", "did not carry"),
        ("dropped", "did not drop"),
        ("received", "did not receive"),
    ] {
        let text =
            format!("things: x, y, z\nAnn is one of things\nVerbs: {verb}\nFact: Ann {denied} x");
        let steps = studied(&text).derivation(&|_| {}).steps;
        assert_eq!(steps[0].conclusion, format!("Ann {denied} x."));
    }
}

#[test]
fn a_setter_learns_what_is_certain_and_where_solutions_differ() {
    let study = studied(&classic("portia-two-lines"));
    let advice = study.advice(&|_| {});
    assert_eq!(advice.certain[0], "The portrait is silver.");
    assert_eq!(
        advice.differences[0],
        ["The painter is from Venice.", "The painter is from elsewhere."]
    );
}

#[test]
fn advice_comes_true_when_it_is_followed() {
    let without = |text: &str, lines: &[usize]| {
        let kept = text.lines().zip(1..).filter(|(_, line)| !lines.contains(line));
        studied(&Vec::from_iter(kept.map(|(text, _)| text)).join("\n"))
    };
    let zebra = classic("zebra").replace("Ask: water, zebra", "Ask: water");
    let study = studied(&zebra);
    let advice = study.advice(&|_| {});
    assert_eq!(advice.lines.len(), 5);
    assert_eq!(without(&zebra, &advice.together).overview().sentence, study.overview().sentence);

    let summary = |text: &str| studied(text).advice(&|_| {}).summary.clone();
    assert!(!studied(&classic("three-at-least-false")).advice(&|_| {}).cures.contains(&1));
    assert_eq!(
        summary("1. Statement 2 is true.\n2. Statement 1 is false.\n3. Statement 3 is false."),
        "Line 3 cannot hold, whatever the other clues say. There is a second conflict. \
         Lines 1 and 2 contradict each other. Deleting a single clue is not enough."
    );
}
