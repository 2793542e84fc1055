//! Each error points to a word, says what is wrong, and if it can, what was meant.

use ninefold::logic::solve;

use crate::{classics, refusal};

const CAST: &str = "people: Alice, Bob, Mary Ann, 甲, AL, Al
events: high jump, shot put
places in order: 1 to 3
Each of people has one of events.
The winner is one of people.
Verbs: won
Bob says: true.
";

#[test]
fn a_slip_is_pointed_out_with_its_cure() {
    for (line, word, cure) in [
        ("Fact: Alcie won the shot put", "Alcie", "Alice"),
        ("Fact: 甲 won the shot putt", "shot putt", "shot put"),
        ("Fact: Mary won the shot put", "Mary", "Mary Ann"),
        ("Fact: Bob wn the shot put", "wn", "won"),
        ("Fact: Bob is lyng", "lyng", "lying"),
        ("Fact: exatly 1 of the people won the high jump", "exatly", "exactly"),
        ("Fact: exactly 1 of the peple won the high jump", "peple", "people"),
        ("Fact: all of the statments are true", "statments", "statements"),
        ("Fact: if Bob is lying than Bob is the winner", "than", "then"),
        ("Fact: Bob is lying adn Bob is the winner", "adn", "and"),
        ("Fcat: Bob is the winner", "Fcat", "Fact"),
        ("Fact Bob is the winner", "Fact", "Fact:"),
        ("Alice sayz: Bob is the winner", "sayz", "says"),
        ("Aks: winner", "Aks", "Ask"),
        ("Ask: winer", "winer", "winner"),
        ("Each of people has one of plces", "plces", "places"),
        ("Each of people has a diferent one of places", "diferent", "different"),
        ("Eech of people has one of places", "Eech", "Each"),
        ("The loser is one of peeple", "peeple", "people"),
        ("Each speaker makes exactly 1 ture statement", "ture", "true"),
        ("Whoever is the winner lise", "lise", "lies"),
        ("Whover is the winner lies", "Whover", "Whoever"),
        ("ages: 9 to 5", "9 to 5", "5 to 9"),
    ] {
        let error = refusal(&format!("{CAST}{line}"));
        let marked: String = line.chars().skip(error.column - 1).take(error.length).collect();
        assert_eq!(
            (error.line, &marked[..], error.replacement.as_deref()),
            (8, word, Some(cure)),
            "{error}"
        );
        assert_eq!(solve(&format!("{CAST}{}", line.replace(word, cure))).err(), None);
    }
}

#[test]
fn other_mistakes_name_their_cause() {
    for (line, word, cause) in [
        (
            "Fact: Bob is lying and Bob is the winner or true",
            "Bob is lying and Bob is the winner or true",
            "two ways",
        ),
        ("Fact: (Bob is lying", "(", "never closed"),
        ("Fact: Bob is lying)", ")", "never opened"),
        ("Fact: Bob is lying, Bob is the winner", ",", "Put “;”"),
        ("Fact: Bob competed in the shot put", "competed in", "Verbs: competed in"),
        ("Fact: Xerxes is the winner", "Xerxes", "The names are Alice, Bob"),
        ("Fact: al is the winner", "al", "“AL” or “Al”?"),
        ("Fact: Bob is 2", "2", "Each of people has one of places"),
        ("Fact: Bob is before Alice", "Bob is before Alice", "has no order"),
        ("Fact: Bob is odd", "Bob", "no number"),
        ("Fact: Alice is lying", "Alice", "says nothing"),
        ("Fact: Bob would say true", "Bob", "Whoever is"),
        ("Fact: I am the winner", "I", "Only a speaker"),
        ("Fact: statement 4 is true", "4", "no statement 4"),
        ("Fact: Bob is", "is", "After this there should be"),
        ("Fact:", ":", "After this there should be"),
        ("Alice says:", ":", "After this there should be"),
        ("Alice whispers: Bob is the winner", "Alice whispers", "Ann says:"),
        ("Each person is a winner", "Each person is a winner", "“Each of people has one of kinds”"),
        ("Only the tallest lie", "Only the tallest lie", "“Whoever is a knight tells the truth”"),
        ("Fact: one of them is lying", "them", "Say who is meant"),
        ("Alice is the wizard", "wizard", "The names are"),
        ("Alice lies", "Alice", "says nothing"),
        ("Fact: the high jump is the shot put", "the shot put", "Nothing ties them"),
        ("Once upon a time", "Once", "A line can be"),
        ("people: Cy", "people", "already a list"),
        ("pets: cat, dog, cat", "cat", "twice"),
        (
            "Each of people has one of events",
            "Each of people has one of events",
            "already has one of events",
        ),
        ("Ask: 2", "2", "nobody can have it"),
    ] {
        let error = refusal(&format!("{CAST}{line}"));
        let marked: String = line.chars().skip(error.column - 1).take(error.length).collect();
        assert!(
            (error.line, &marked[..]) == (8, word) && error.message.contains(cause),
            "{line}: “{marked}” {error}"
        );
    }
    assert!(refusal("# nothing\n").message.starts_with("There is nothing to solve"));
    assert_eq!(refusal("1. True\n1. True").message, "Line 1 is already statement 1.");
}

#[test]
fn a_slip_in_a_declaration_is_not_spread_to_the_clues() {
    let (mut slips, mut spreading) = (0, Vec::new());
    for (_, text, _) in classics() {
        for (at, line) in text
            .lines()
            .enumerate()
            .filter(|(_, line)| !line.starts_with("Fact") && !line.contains("says"))
        {
            for word in line.split(|it: char| !it.is_alphabetic()).filter(|word| word.len() > 3) {
                let mut letters = word.as_bytes().to_vec();
                letters.swap(1, 2);
                let slip = String::from_utf8(letters).unwrap();
                let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
                lines[at] = line.replacen(word, &slip, 1);
                let Err(error) = solve(&lines.join("\n")) else { continue };
                slips += 1;
                let is_offered =
                    error.line == at + 1 || error.choices.iter().any(|fix| fix.span.line == at + 1);
                if !is_offered && error.replacement.is_some_and(|it| it.contains(&slip)) {
                    spreading.push(lines.swap_remove(at));
                }
            }
        }
    }
    assert!(slips > 200 && spreading.is_empty(), "{slips}: {spreading:?}");
}

#[test]
fn where_two_readings_differ_both_are_offered_and_each_can_be_read() {
    let days = "people: Ann, Bob\nages: 2, 3\ndays in order: Mon, Tue\nEach of people has one of ages\nEach of people has one of days\n";
    for (cast, line) in
        [(CAST, "Bob is lying and Bob is the winner or true"), (days, "Bob is second")]
    {
        let error = refusal(&format!("{cast}{line}"));
        let [one, other] = [0, 1].map(|at| {
            let fix = &error.choices[at];
            let mut mended = line.to_owned();
            mended.replace_range(
                fix.span.column - 1..fix.span.column - 1 + fix.span.length,
                &fix.text,
            );
            solve(&format!("{cast}{mended}")).unwrap()
        });
        assert_ne!(one, other, "{line}");
    }
}
