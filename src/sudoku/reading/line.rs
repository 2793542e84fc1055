//! What one line is, judged without its neighbours.

use super::cause::Cause;
use super::characters::{cell_of, is_decoration, is_spreadsheet_error};
use super::entry::{PuzzleOrCause, is_full};
use super::judged::Line;
use super::link::parameter;
use super::runs::{self, bare, count_cells, is_long_run, is_part_of_a_puzzle, is_solution, tokens};
use super::{programs, row};

/// The text is simplified, and has no timestamp.
pub fn judge(text: &str) -> Line {
    let trimmed = text.trim();
    if is_comment(trimmed) {
        return Line::Ignored;
    }
    if trimmed.trim_matches(is_decoration).eq_ignore_ascii_case("end") {
        return Line::End;
    }
    let puzzles = programs::in_line(trimmed).unwrap_or_else(|| unbroken_puzzles(trimmed));
    match variant_named(trimmed) {
        _ if puzzles.is_empty() => row::judge(text),
        Some(name) => Line::Puzzles(vec![Err(Cause::Variant(name.into())); puzzles.len()]),
        None => Line::Puzzles(puzzles),
    }
}

/// "Killer" alone is not enough, since some papers call their hardest level that.
fn variant_named(line: &str) -> Option<&'static str> {
    const LABELS: [(&str, &str); 5] = [
        ("killer sudoku", "killer"),
        ("jigsaw sudoku", "jigsaw"),
        ("sudoku x", "Sudoku X"),
        ("diagonal sudoku", "Sudoku X"),
        ("windoku", "Windoku"),
    ];
    let label = line.split_once(':')?.0.to_ascii_lowercase();
    LABELS.iter().find(|(words, _)| label.ends_with(words)).map(|&(_, name)| name)
}

/// What follows the date and time that a chat or a log puts first.
pub fn after_timestamp(line: &str) -> Option<&str> {
    let (before, after) = line.split_once(':')?;
    let is_date_and_hour = before.len() <= 16
        && before.ends_with(|c: char| c.is_ascii_digit())
        && before.chars().all(|c| c.is_ascii_digit() || " ./-,[T".contains(c));
    let has_minutes = after.bytes().take_while(u8::is_ascii_digit).count() == 2;
    let rest = after.get(2..).filter(|_| is_date_and_hour && has_minutes)?;
    let rest = rest.strip_prefix(':').map_or(rest, |seconds| {
        seconds.trim_start_matches(|c: char| c.is_ascii_digit() || ".,Z".contains(c))
    });
    let ends_there = rest.is_empty() || rest.starts_with([' ', '\t', ']', ',']);
    ends_there.then(|| rest.strip_prefix(" - ").unwrap_or(rest))
}

/// `#12 …` numbers a puzzle and does not comment it out.
fn is_comment(line: &str) -> bool {
    let numbered = line.strip_prefix('#').is_some_and(|rest| {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        (1..8).contains(&digits) && tokens(rest).skip(1).any(is_part_of_a_puzzle)
    });
    let is_marked = ["#", "//", "%"].iter().any(|mark| line.starts_with(mark));
    is_marked && !numbered && !is_spreadsheet_error(line)
}

/// Puzzles written without separators, among whatever else: columns, markup, a link, chat.
fn unbroken_puzzles(line: &str) -> Vec<PuzzleOrCause> {
    let mut puzzles = Vec::new();
    let mut solutions = Vec::new();
    // Each with the number of puzzles before it.
    let mut stubs = Vec::new();
    for phrase in line.split(|c: char| c.is_whitespace() || "\"'`<>()[]".contains(c)) {
        for word in phrase.split([',', ';', '|']) {
            if let Some(puzzle) = programs::in_word(word) {
                let is_variant = puzzle.as_ref().is_err_and(|cause| cause.is_variant());
                puzzles.push(puzzle);
                // Its cages or regions follow, after commas.
                if is_variant {
                    break;
                }
                continue;
            }
            let runs = runs_in(word);
            if runs.is_empty() && is_cut_puzzle(word) && count_cells(word) == word.chars().count() {
                stubs.push((puzzles.len(), word));
            }
            for run in runs {
                if is_solution(run) { &mut solutions } else { &mut puzzles }.push(runs::read(run));
            }
        }
    }
    // Beside a single puzzle, a long number may be its id. Among several, it is one of a list.
    if puzzles.len() > 1 {
        stubs.into_iter().rev().for_each(|(at, stub)| puzzles.insert(at, runs::read(stub)));
    }
    if puzzles.is_empty() && solutions.iter().any(is_full) {
        puzzles.extend(tokens(line).find(|token| is_cut_puzzle(token)).map(runs::read));
    }
    if puzzles.is_empty() { solutions } else { puzzles }
}

fn is_cut_puzzle(token: &str) -> bool {
    is_part_of_a_puzzle(token) && !is_solution(token)
}

/// A link says where its puzzle is, so even a short one is reported.
fn runs_in(word: &str) -> Vec<&str> {
    let mut runs: Vec<&str> = tokens(word).filter(|token| is_long_run(token)).map(bare).collect();
    if runs.is_empty() {
        let value = parameter(word, "s").or_else(|| parameter(word, "bd")).map(|(_, value)| value);
        runs.extend(value.filter(|value| value.starts_with(|c| cell_of(c).is_some())));
    }
    runs
}
