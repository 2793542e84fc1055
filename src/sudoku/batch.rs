//! Many puzzles as lines of text, which is how they pass between workers and reach a file.

use std::io::Write;

use super::grade::{Grade, grade};
use super::reading::Entry;
use super::{CELLS, Cell, Grid, fast};

/// Enough to keep the lanes full, and few enough for the results to stay in cache.
const PUZZLES_AT_ONCE: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved,
    Multiple,
    NoSolution,
    Unreadable,
}

/// A line for each entry: its 81 cells, or `unreadable` and the cause. `origin` names the file.
pub fn lines(entries: &[Entry], origin: &str) -> Vec<u8> {
    let origin =
        if origin.is_empty() { String::new() } else { format!("{}, ", origin.escape_debug()) };
    let mut text = Vec::with_capacity(entries.len() * (CELLS + 1));
    for Entry { line, puzzle } in entries {
        match puzzle {
            Ok(puzzle) => text.extend(puzzle.givens.to_ascii()),
            Err(cause) => text.extend(format!("unreadable: {origin}line {line}: {cause}").bytes()),
        }
        text.push(b'\n');
    }
    text
}

/// The line of the input that each entry is on, for a page that takes far fewer than 2³² lines.
pub fn line_numbers(entries: &[Entry]) -> Vec<u32> {
    entries.iter().map(|entry| entry.line as u32).collect()
}

pub struct Answers {
    /// A line for each line that was given.
    pub text: Vec<u8>,
    pub verdicts: Vec<Verdict>,
}

/// Solves the puzzles of `lines`, and proves each solution to be the only one.
pub fn solve(lines: &[u8]) -> Answers {
    answer(lines, Answers::add_solution)
}

/// A line of a puzzle, its rating and its hardest technique, between tabs. One that cannot be rated
/// has `-` and the cause.
pub fn rate(lines: &[u8]) -> Answers {
    answer(lines, |answers, puzzle, found| {
        answers.text.extend(puzzle.to_ascii());
        if found.count != 1 {
            answers.text.extend(b"\t-\t");
            return answers.add_solution(puzzle, found);
        }
        let Grade { rating, technique, .. } = grade(puzzle);
        answers.text.extend(format!("\t{rating:.1}\t{technique}\n").bytes());
        answers.verdicts.push(Verdict::Solved);
    })
}

fn answer(lines: &[u8], add: impl Fn(&mut Answers, &Grid, &fast::Found)) -> Answers {
    let mut answers = Answers { text: Vec::with_capacity(lines.len()), verdicts: Vec::new() };
    let mut rest = lines;
    let mut puzzles = Vec::new();
    while !rest.is_empty() {
        while puzzles.len() < PUZZLES_AT_ONCE
            && let Some((cells, [b'\n', after @ ..])) = rest.split_first_chunk()
            && let Some(puzzle) = Grid::from_ascii(cells)
        {
            puzzles.push(puzzle);
            rest = after;
        }
        if puzzles.is_empty() {
            let end = rest.iter().position(|&byte| byte == b'\n').map_or(rest.len(), |at| at + 1);
            answers.text.extend(&rest[..end]);
            answers.verdicts.push(Verdict::Unreadable);
            rest = &rest[end..];
            continue;
        }
        for (puzzle, found) in puzzles.iter().zip(&fast::solve_all(&puzzles, 2)) {
            add(&mut answers, puzzle, found);
        }
        puzzles.clear();
    }
    answers
}

impl Answers {
    fn add_solution(&mut self, puzzle: &Grid, found: &fast::Found) {
        let [first, second] = &found.solutions;
        let text = &mut self.text;
        let verdict = match found.count {
            0 => {
                explain_no_solution(puzzle, text);
                Verdict::NoSolution
            }
            1 => {
                text.extend(first.to_ascii());
                Verdict::Solved
            }
            _ => {
                explain_multiple(first, second, text);
                Verdict::Multiple
            }
        };
        text.push(b'\n');
        self.verdicts.push(verdict);
    }
}

fn explain_no_solution(puzzle: &Grid, text: &mut Vec<u8>) {
    let clash = |cell: Cell| {
        let digit = puzzle.get(cell)?;
        Some((digit, cell, cell.peers().iter().find(|&peer| puzzle.get(peer) == Some(digit))?))
    };
    // Writing to a vector cannot fail.
    let _ = match Cell::all().find_map(clash) {
        Some((digit, a, b)) => {
            write!(text, "no solution: duplicate givens, {digit} at {a} and {b}")
        }
        None => write!(text, "no solution: no given repeats, but the blanks cannot all be filled"),
    };
}

fn explain_multiple(first: &Grid, second: &Grid, text: &mut Vec<u8>) {
    if let Some(cell) = Cell::all().find(|&cell| first.get(cell) != second.get(cell)) {
        let [a, b] = [first, second].map(|grid| grid.get(cell).unwrap_or(0));
        // By hand, because `write!` takes an eighth as long as the search.
        let mut line = *b"multiple solutions: r_c_ can be _ or _";
        let digits = [cell.row() as u8 + 1, cell.column() as u8 + 1, a.min(b), a.max(b)];
        for (at, digit) in [21, 23, 32, 37].into_iter().zip(digits) {
            line[at] = b'0' + digit;
        }
        text.extend(line);
    }
}
