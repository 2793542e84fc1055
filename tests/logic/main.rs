//! The logic-puzzle solver: examples, and properties held against a plain brute force.

mod classics;
mod fuzz;
mod language;
mod mistakes;
mod oracle;
mod playing;
mod printed;
mod properties;
mod prose;
mod random;
mod reference;
mod sizes;
#[path = "../support/mod.rs"]
mod support;

use ninefold::logic::{LogicError, Study};

fn studied(text: &str) -> Study {
    Study::new(text, &|_| {}).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn refusal(text: &str) -> LogicError {
    ninefold::logic::solve(text).err().unwrap_or_else(|| panic!("this was accepted:\n{text}"))
}

fn project_file(path: &str) -> String {
    std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).expect(path)
}

/// The name and text of each, with the solutions that other solvers found for it.
fn classics() -> Vec<(String, String, serde_json::Value)> {
    let expected: serde_json::Map<_, _> =
        serde_json::from_str(&project_file("tests/fixtures/logic/classics.json")).unwrap();
    let with_text =
        |(name, value): (String, _)| (name.clone(), classic(name.trim_end_matches(".txt")), value);
    expected.into_iter().map(with_text).collect()
}

/// Puzzles as people print them, each with its answer or a part of its refusal.
fn printed_examples() -> Vec<(String, String)> {
    let file = project_file("tests/fixtures/logic/printed.txt");
    let pairs = file.split("\n\n====\n").map(|example| example.split_once("\n>> ").expect(example));
    pairs.map(|(text, outcome)| (text.to_owned(), outcome.trim_end().to_owned())).collect()
}

/// In the puzzle language, as the first release had it.
fn classic(name: &str) -> String {
    project_file(&format!("tests/fixtures/logic/classics/{name}.txt"))
}
