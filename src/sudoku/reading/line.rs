//! What one line is, judged without its neighbours.

use super::Cause;
use super::characters::{cell_of, is_decoration, is_word, simplify};
use super::judged::{Line, drop_solutions};
use super::row;
use crate::sudoku::{CELLS, Grid};

/// A run of this many cells was meant as a puzzle, whatever else is on its line.
const LONG_RUN: usize = 60;

pub fn judge(text: &str) -> Line {
    let text = simplify(text);
    let text = match after_timestamp(&text) {
        Some(rest) if rest.trim().is_empty() => return Line::Title,
        rest => rest.unwrap_or(&text),
    };
    let trimmed = text.trim();
    if is_comment(trimmed) {
        return Line::Ignored;
    }
    if trimmed.trim_matches(is_decoration).eq_ignore_ascii_case("end") {
        return Line::End;
    }
    let puzzles = unbroken_puzzles(trimmed);
    if puzzles.is_empty() { row::judge(text) } else { Line::Puzzles(puzzles) }
}

/// What follows the date and time that a chat or a log puts first.
fn after_timestamp(line: &str) -> Option<&str> {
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
    let length = token.chars().count();
    let is_mostly_cells = cells >= LONG_RUN && cells * 10 >= length * 9;
    let has_odd_blanks = length.abs_diff(CELLS) <= 1 && cells >= 10 && !is_word(token);
    has_substance && (is_mostly_cells || has_odd_blanks)
}

/// Without the punctuation, emphasis or file ending around it. A mark at either end belongs to the
/// puzzle only if it is the one that the puzzle uses for blanks.
fn bare(run: &str) -> &str {
    let is_ending =
        |ending: &str| is_word(ending) && ending.bytes().all(|b| b.is_ascii_lowercase());
    let run =
        run.rsplit_once('.').filter(|(_, ending)| is_ending(ending)).map_or(run, |(run, _)| run);
    ['?', '.', '*', '_'].into_iter().fold(run, |run, mark| {
        let inner = run.trim_matches(mark);
        let has_other_blanks = inner.chars().any(|c| cell_of(c) == Some(0));
        let is_foreign = has_other_blanks && !inner.contains(mark) && inner.len() >= CELLS - 1;
        if is_foreign { inner } else { run }
    })
}

/// Puzzles written without separators, among whatever else: columns, markup, a link, chat.
fn unbroken_puzzles(line: &str) -> Vec<Result<Grid, Cause>> {
    let mut runs: Vec<&str> =
        line.split(is_separator).filter(|token| is_long_run(token)).map(bare).collect();
    if runs.is_empty() {
        runs.extend(link_value(line));
    }
    drop_solutions(&mut runs, |run| run.contains(|c| !matches!(c, '1'..='9')));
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
