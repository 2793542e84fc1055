//! Whether a line that gave no puzzle was meant as one, judged by a line of the same list that did.

use super::cause::{Cause, excerpt};
use super::characters::{is_decoration, is_spreadsheet_error, is_word};
use super::fields::{cells_of, is_remark, packed, separated};
use super::row::is_date;
use super::runs::{
    self, PART_OF_A_PUZZLE, count_cells, has_no_blank, has_substance, is_part_of_a_puzzle, tokens,
};
use crate::sudoku::CELLS;

/// With fewer cells, a number before words is only a number: "12 more puzzles".
const FEWEST_BEFORE_WORDS: usize = 5;

pub struct Neighbour<'a> {
    place: Place<'a>,
    /// If it has a link, how many words it has.
    words_with_link: Option<usize>,
    starts_with_link: bool,
    has_solution: bool,
}

/// Where a line has its puzzle.
enum Place<'a> {
    Column { delimiter: char, index: usize, width: usize },
    After(Vec<&'a str>),
}

impl<'a> Neighbour<'a> {
    pub fn new(line: &'a str) -> Self {
        let column = ['\t', ';', ','].into_iter().find_map(|delimiter| {
            let fields: Vec<&str> = fields(line, delimiter).collect();
            let index = puzzle_among(&fields)?;
            let is_table = fields.iter().filter(|field| !field.is_empty()).count() > 1;
            let is_whole_field = tokens(fields[index]).count() == 1 || is_link(fields[index]);
            let width = fields.len();
            (is_table && is_whole_field).then_some(Place::Column { delimiter, index, width })
        });
        let place = column.unwrap_or_else(|| {
            let mut lead: Vec<&str> = tokens(line).collect();
            lead.truncate(puzzle_among(&lead).unwrap_or(0));
            Place::After(lead)
        });
        let has_solution = tokens(line).any(|token| token.len() == CELLS && has_no_blank(token));
        Self {
            place,
            words_with_link: words_with_link(line),
            starts_with_link: starts_with_link(line),
            has_solution,
        }
    }

    /// Does it have a name where the puzzles of a table stand?
    pub fn is_heading(&self, line: &str) -> bool {
        let is_name =
            |field: &str| is_word(field) && !is_like_cells(field) && !is_spreadsheet_error(field);
        matches!(self.place, Place::Column { .. })
            && !tokens(line).any(is_part_of_a_puzzle)
            && self.in_place(line).is_some_and(is_name)
    }

    /// For a line with a full grid: is that the solution of a puzzle that has gone?
    pub fn fault_beside_solution(&self, line: &str) -> Option<Cause> {
        let found = self.in_place(line)?;
        let is_the_grid = found.len() >= CELLS && tokens(found).any(has_no_blank);
        let is_column = matches!(self.place, Place::Column { .. });
        (!is_the_grid && (is_column || self.has_solution)).then(|| fault_of(found))
    }

    /// None for a line that was not meant as a puzzle.
    pub fn fault_in(&self, line: &str) -> Option<Cause> {
        let line = line.trim_matches(' ');
        if line.len() <= 10 && is_date(line) && !line.contains("..") {
            return None;
        }
        let has_words = line.split(is_decoration).any(is_remark);
        let found = self.in_place(line);
        let is_in_place = |found: &&str| match &self.place {
            Place::Column { delimiter, width, .. } => {
                is_like_cells(found) || fields(line, *delimiter).count() >= *width
            }
            Place::After(lead) if ["", "null", "None"].contains(found) => {
                lead.iter().any(|word| !is_variable(word))
            }
            Place::After(_) => {
                let is_long =
                    found.len() >= FEWEST_BEFORE_WORDS && !is_date(found) && !is_decimal(found);
                let ends_line = tokens(line).last() == Some(found) && tokens(line).count() < 9;
                is_like_cells(found) && (is_long || (has_words && ends_line))
            }
        };
        if self.has_link_like(line) {
            Some(Cause::EmptyLink)
        } else if tokens(line).next().is_none() {
            None
        } else if is_spreadsheet_error(line) && found.is_none_or(|found| !is_like_cells(found)) {
            line.split([',', ';', '\t']).next().map(fault_of)
        } else if is_rounded(line) {
            Some(fault_of(line))
        } else if !has_words && matches!(self.place, Place::After(ref lead) if lead.is_empty()) {
            let cells = separated(line).unwrap_or_else(|| packed(line));
            cells_of::<CELLS>(&cells).err().filter(|_| has_substance(line))
        } else {
            let part = || tokens(line).find(|token| is_part_of_a_puzzle(token));
            let only_cells = || (!has_words && has_substance(line)).then_some(found.unwrap_or(""));
            found.filter(is_in_place).or_else(part).or_else(only_cells).map(fault_of)
        }
    }

    /// A stray space may have cut the link in two.
    fn has_link_like(&self, line: &str) -> bool {
        let has_as_many_words =
            self.words_with_link.is_some() && self.words_with_link == words_with_link(line);
        has_as_many_words || (self.starts_with_link && starts_with_link(line))
    }

    /// What the line has where this one has its puzzle. None if it is laid out in another way.
    fn in_place<'b>(&self, line: &'b str) -> Option<&'b str> {
        match &self.place {
            Place::Column { delimiter, index, .. } => fields(line, *delimiter).nth(*index),
            Place::After(lead) => {
                let mut tokens = tokens(line);
                let mut matches_next = |word: &&str| {
                    tokens
                        .next()
                        .is_some_and(|it| it == *word || is_variable(it) && is_variable(word))
                };
                lead.iter().all(&mut matches_next).then(|| tokens.next().unwrap_or(""))
            }
        }
    }
}

/// For a line with a full grid: does it call that a solution, where its neighbour has only a puzzle?
pub fn is_answer_to(neighbour: &str, line: &str) -> bool {
    let is_label =
        |word: &str| ["solution", "answer"].iter().any(|it| word.eq_ignore_ascii_case(it));
    tokens(line).any(is_label) && !tokens(neighbour).any(is_label)
}

fn fields(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    line.split(delimiter).map(|field| field.trim_matches([' ', '"', '\'']))
}

/// The longest piece, other than a solution.
fn puzzle_among(pieces: &[&str]) -> Option<usize> {
    let long = (0..pieces.len()).filter(|&at| pieces[at].len() >= PART_OF_A_PUZZLE);
    long.rev().max_by_key(|&at| {
        (is_part_of_a_puzzle(pieces[at]) && !has_no_blank(pieces[at]), pieces[at].len())
    })
}

fn is_link(text: &str) -> bool {
    text.contains("://")
}

fn starts_with_link(line: &str) -> bool {
    line.split_whitespace().next().is_some_and(is_link)
}

fn words_with_link(line: &str) -> Option<usize> {
    is_link(line).then(|| line.split_whitespace().count())
}

/// A serial number or a hash, which differs from line to line.
fn is_variable(token: &str) -> bool {
    token.contains(|c: char| c.is_ascii_digit())
}

fn is_like_cells(text: &str) -> bool {
    let length = text.chars().count();
    has_substance(text) && (count_cells(text) * 2 > length || length.abs_diff(CELLS) <= 2)
}

/// A time or a rating.
fn is_decimal(text: &str) -> bool {
    let is_number = |digits: &str| digits.parse::<u32>().is_ok();
    text.split_once('.').is_some_and(|(whole, fraction)| is_number(whole) && is_number(fraction))
}

/// As in `2.138E+79`.
fn is_rounded(text: &str) -> bool {
    let is_number = |part: &str| part.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b','));
    text.split_once("E+").is_some_and(|(digits, power)| is_number(digits) && is_number(power))
}

fn fault_of(found: &str) -> Cause {
    match runs::read(found) {
        _ if found.is_empty() => Cause::Missing,
        _ if is_rounded(found) => Cause::Rounded(excerpt(found)),
        Err(cause) if is_like_cells(found) => cause,
        _ => Cause::InItsPlace(excerpt(found)),
    }
}
