//! The links and codes of other sudoku programs, a file for each. Every reader answers None for
//! text that is not its program's.

mod coach;
mod exchange;
mod hodoku;
mod open_sudoku;
mod solo;
mod wiki;

use super::cause::Cause;
use super::entry::PuzzleOrCause;

/// Formats that have spaces or commas inside them.
pub fn in_line(line: &str) -> Option<Vec<PuzzleOrCause>> {
    hodoku::read(line).map(|puzzle| vec![puzzle]).or_else(|| open_sudoku::read(line))
}

/// A link or a code.
pub fn in_word(word: &str) -> Option<PuzzleOrCause> {
    let readers = [coach::read, wiki::read, exchange::read, solo::read];
    word.contains(char::is_alphabetic).then(|| readers.iter().find_map(|read| read(word)))?
}

/// What a line is that may only be a remark, for when the input turns out to hold nothing else.
pub fn last_resort(line: &str) -> Option<Cause> {
    let line = line.trim();
    if line.contains(char::is_whitespace) {
        return None;
    }
    let signs = line.chars().filter(|c| "%*<>+'()$&@^".contains(*c)).count();
    if line.starts_with('#') && (20..60).contains(&line.len()) && signs >= 3 {
        return Some(Cause::Unsupported("a share code of GNOME Sudoku"));
    }
    line.starts_with("http").then_some(Cause::EmptyLink)
}
