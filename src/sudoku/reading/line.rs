//! What one line is, judged without its neighbours.

use super::Cause;
use super::characters::{cell_of, is_decoration, simplify};
use super::row::{self, Row};
use crate::sudoku::{CELLS, Grid};

/// A run of this many cells was meant as a puzzle, whatever else is on its line.
const LONG_RUN: usize = 60;

pub enum Line {
    Blank,
    /// A comment or part of a frame, which may stand inside a grid.
    Ignored,
    /// The rule under the head of a Markdown table.
    HeaderRule,
    /// Words, which end a grid.
    Title,
    End,
    Puzzles(Vec<Result<Grid, Cause>>),
    Row(Row),
}

pub fn judge(text: &str) -> Line {
    let text = simplify(text);
    let trimmed = text.trim();
    if is_comment(trimmed) {
        return Line::Ignored;
    }
    if trimmed.trim_matches(is_decoration).eq_ignore_ascii_case("end") {
        return Line::End;
    }
    let puzzles = unbroken_puzzles(trimmed);
    if puzzles.is_empty() { row::judge(&text) } else { Line::Puzzles(puzzles) }
}

/// `#12 …` numbers a puzzle and does not comment it out.
fn is_comment(line: &str) -> bool {
    let numbered = line.strip_prefix('#').is_some_and(|rest| {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        (1..8).contains(&digits) && rest.split(is_separator).skip(1).any(is_long_run)
    });
    !numbered && ["#", "//", "%"].iter().any(|mark| line.starts_with(mark))
}

fn is_separator(character: char) -> bool {
    is_decoration(character) || "<>&#".contains(character)
}

fn is_long_run(token: &str) -> bool {
    if token.len() < LONG_RUN {
        return false;
    }
    let cells = token.chars().filter(|&c| cell_of(c).is_some()).count();
    // Dashes, stars or underscores alone are a ruled line.
    let has_substance = token.contains(|c: char| c.is_ascii_digit() || c == '.');
    cells >= LONG_RUN && cells * 10 >= token.chars().count() * 9 && has_substance
}

/// Puzzles written without separators, among whatever else: columns, markup, a link, chat.
fn unbroken_puzzles(line: &str) -> Vec<Result<Grid, Cause>> {
    let mut runs: Vec<&str> = line.split(is_separator).filter(|token| is_long_run(token)).collect();
    if runs.is_empty() {
        runs.extend(link_value(line));
    }
    // Beside a puzzle, a run with no blanks is its solution.
    let has_blank = |run: &&str| run.chars().any(|c| cell_of(c) == Some(0));
    if runs.iter().any(has_blank) {
        runs.retain(has_blank);
    }
    runs.into_iter().map(puzzle_of).collect()
}

/// A link says where its puzzle is, so even a short one is reported.
fn link_value(line: &str) -> Option<&str> {
    let (_, rest) = ["?s=", "&s=", "?bd=", "&bd="].iter().find_map(|name| line.split_once(name))?;
    rest.split(is_separator).next().filter(|value| value.starts_with(|c| cell_of(c).is_some()))
}

fn puzzle_of(run: &str) -> Result<Grid, Cause> {
    let cell =
        |(c, cell): (char, usize)| cell_of(c).ok_or_else(|| Cause::Stray { cell, found: c.into() });
    let cells = run.chars().zip(1..).map(cell).collect::<Result<Vec<u8>, _>>()?;
    let cells: [u8; CELLS] =
        cells.try_into().map_err(|cells: Vec<u8>| Cause::PuzzleLength(cells.len()))?;
    Ok(Grid(cells))
}
