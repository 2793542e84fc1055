//! Puzzles as people print them: each is read rightly, or refused.

use ninefold::logic::{LogicVerdict, SentenceRole, solve};
use serde_json::Value;

use crate::{printed_examples, project_file, refusal, studied};

#[test]
fn each_example_gets_its_answer_or_its_refusal() {
    for (text, expected) in printed_examples() {
        match expected.strip_prefix("Refused: ") {
            Some(cause) => {
                assert!(refusal(&text).message.contains(cause), "{text}\n{}", refusal(&text))
            }
            None => assert_eq!(studied(&text).overview().sentence, expected, "{text}"),
        }
    }
}

#[test]
fn the_reading_can_be_taken_over() {
    for (text, _) in printed_examples().into_iter().filter(|it| !it.1.starts_with("Refused")) {
        let study = studied(&text);
        let again = studied(&study.reading().text);
        assert!(!again.reading().is_printed && again.solved() == study.solved(), "{text}");
    }
}

fn is_right(puzzle: &Value) -> bool {
    let text = puzzle["text"].as_str().unwrap();
    let solved = solve(text).unwrap();
    let each = |key: &str| puzzle[key].as_array().into_iter().flatten();
    let allows = |sentence: &Value| {
        solve(&format!("{text}\n{}", sentence.as_str().unwrap())).unwrap().verdict
            != LogicVerdict::Impossible
    };
    let has = |name: &str, value: &Value| {
        let is_it =
            |(key, own): &(String, String)| key.split(" (").next() == Some(name) && own == value;
        solved.verdict == LogicVerdict::Unique && solved.solutions[0].values.iter().any(is_it)
    };
    let together = |row: &Value| {
        let value_of = |name: &Value| {
            solved.solutions[0].values.iter().find(|it| it.0 == *name).map(|it| Value::from(&*it.1))
        };
        let name = row[0].as_str().unwrap();
        has(name, &row[1]) || value_of(&row[1]).is_some_and(|place| has(name, &place))
    };
    each("holds").all(allows)
        && !each("fails").any(allows)
        && each("rows").all(together)
        && puzzle["values"].as_object().into_iter().flatten().all(|(name, value)| has(name, value))
}

#[test]
fn textbook_puzzles_are_solved_and_old_misreadings_are_gone() {
    for (file, refusals) in [("textbook", &[][..]), ("misread", &[6, 9])] {
        for (line, number) in
            project_file(&format!("tests/fixtures/logic/{file}.jsonl")).lines().zip(1..)
        {
            let puzzle: Value = serde_json::from_str(line).unwrap();
            match refusals.contains(&number) {
                true => assert!(
                    refusal(puzzle["text"].as_str().unwrap()).message.contains("Did you mean")
                ),
                false => assert!(is_right(&puzzle), "{line}"),
            }
        }
    }
}

const PETS: &str =
    "It was a wet day. Ann, Bob and Cy each own a different pet: a cat, a dog and a fish.
Clues:
1. Ann doesn't own the cat.
2. Bob has the dog.
3. Cy does not have the dog.
Who has the cat?";

#[test]
fn each_sentence_is_shown_with_what_it_was_taken_for() {
    let sentences = studied(PETS).reading().sentences;
    let shown =
        Vec::from_iter(sentences.iter().map(|it| (it.role, &*it.label, it.read_as.join(" | "))));
    use SentenceRole::*;
    let expected = [
        (Story, "", ""),
        (Cast, "", "people: Ann, Bob, Cy | pets: cat, dog, fish"),
        (Assumed, "", "Each of people has a different one of pets."),
        (Clue, "Clue 1", "Ann does not go with the cat."),
        (Clue, "Clue 2", "Bob goes with the dog."),
        (Clue, "Clue 3", "Cy does not go with the dog."),
        (Question, "", ""),
    ];
    assert_eq!(shown, expected.map(|(role, label, words)| (role, label, words.to_owned())));
    assert_eq!(sentences[3].text, "Ann doesn't own the cat.");
}

#[test]
fn steps_and_advice_go_by_the_numbers_of_clues() {
    let study = studied(PETS);
    assert_eq!(study.derivation(&|_| {}).steps[0].cited, "clue 2");
    assert_eq!(
        study.advice(&|_| {}).summary,
        "Clue 3 could be dropped, and the answer would still be the only one."
    );
}

#[test]
fn wrapping_and_line_ends_change_nothing() {
    for (text, _) in printed_examples()
        .into_iter()
        .filter(|it| !it.1.starts_with("Refused") && !it.0.contains('\n'))
    {
        let (mut wrapped, mut width) = (String::new(), 0);
        for word in text.split(' ') {
            let is_full = width + word.len() > 76;
            wrapped += if is_full { "\r\n" } else { " " };
            width = if is_full { 0 } else { width + 1 } + word.len();
            wrapped += word;
        }
        assert_eq!(studied(&wrapped).solved(), studied(&text).solved(), "{wrapped}");
    }
}

/// Wherever it stands, such a word must change the reading or stop it.
#[test]
fn a_weighty_word_in_a_clue_is_never_passed_over() {
    let mut tried = 0;
    for (text, _) in printed_examples().into_iter().filter(|it| !it.1.starts_with("Refused")) {
        let reading = studied(&text).reading();
        for clue in reading.sentences.iter().filter(|it| {
            it.role == SentenceRole::Clue
                && !it.text.ends_with('?')
                && text.matches(&it.text).count() == 1
        }) {
            for (space, _) in clue.text.match_indices(' ') {
                for word in ["not", "never", "twice", "except", "hates", "older"] {
                    let changed = format!("{} {word}{}", &clue.text[..space], &clue.text[space..]);
                    let Ok(study) =
                        ninefold::logic::Study::new(&text.replace(&clue.text, &changed), &|_| {})
                    else {
                        continue;
                    };
                    let sentences = study.reading().sentences;
                    let after = sentences.iter().find(|it| it.text == changed);
                    assert!(
                        after
                            .is_some_and(|it| !it.read_as.is_empty() && it.read_as != clue.read_as),
                        "{changed}"
                    );
                    tried += 1;
                }
            }
        }
    }
    assert!(tried > 50);
}
