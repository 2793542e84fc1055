//! The ways to cut a line into cells.

use super::cause::{Cause, excerpt};
use super::characters::{cell_of, is_decoration, is_word};
use super::marks;
use crate::sudoku::CELLS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    /// A digit, or 0 for a mark that means blank.
    Cell(u8),
    /// Nothing between two separators: a blank, or a spreadsheet's margin.
    Empty,
    Text(String),
}

impl Field {
    pub fn is_digit(&self) -> bool {
        matches!(self, Self::Cell(1..))
    }
}

/// Exactly `N` cells, or the cause.
pub fn cells_of<const N: usize>(fields: &[Field]) -> Result<[u8; N], Cause> {
    let cells = fields.iter().zip(1..).map(|(field, cell)| match field {
        Field::Cell(digit) => Ok(*digit),
        Field::Empty => Ok(0),
        Field::Text(text) => Err(Cause::Stray { cell, found: excerpt(text) }),
    });
    let wrong_length = if N == CELLS { Cause::PuzzleLength } else { Cause::RowLength };
    cells.collect::<Result<Vec<u8>, _>>()?.try_into().map_err(|_| wrong_length(fields.len()))
}

/// A word that does not stand for a blank.
pub fn is_remark(token: &str) -> bool {
    is_word(token) && !matches!(field_of(token), Field::Cell(_))
}

/// One cell as a spreadsheet or a program prints it.
fn field_of(text: &str) -> Field {
    let text = text.trim_matches(|c: char| is_decoration(c));
    let whole = |&(digit, fraction): &(&str, &str)| {
        digit.len() == 1 && digit != "." && fraction.bytes().all(|byte| byte == b'0')
    };
    let mut characters = text.split_once(['.', ',']).filter(whole).map_or(text, |(d, _)| d).chars();
    let means_blank = |word: &&str| text.eq_ignore_ascii_case(word);
    match (characters.next().map(cell_of), characters.next()) {
        (None, _) => Field::Empty,
        (Some(Some(cell)), None) => Field::Cell(cell),
        _ if ["-1", "none", "null", "nil", "nan", "na"].iter().any(means_blank) => Field::Cell(0),
        _ => Field::Text(text.to_owned()),
    }
}

/// A cell that has the line to itself, as a pretty-printer puts it.
pub fn lone(line: &str) -> Option<Field> {
    Some(field_of(line)).filter(|field| {
        matches!(field, Field::Cell(_))
            && !line.contains('|')
            && line.matches([',', ';']).count() < 2
    })
}

/// Fields between tabs, semicolons, commas or bars, where an empty one counts.
pub fn separated(line: &str) -> Option<Vec<Field>> {
    let separator =
        ['\t', ';', ',', '|', '&'].into_iter().find(|&s| line.matches(s).nth(7).is_some())?;
    let first_field = &line[..line.find(separator)?];
    let line = first_field.rfind(':').map_or(line, |label_end| &line[label_end + 1..]);
    let opening = line.find(['[', '{', '(']).filter(|&at| at < line.find(separator).unwrap_or(0));
    let inner = match (separator, opening) {
        // In a program, what stands outside the brackets is not data.
        (',', Some(at)) => {
            line[at..].rsplit_once([']', '}', ')']).map_or(&line[at..], |(inner, _)| inner)
        }
        ('|', _) => line
            .trim()
            .strip_prefix('|')
            .map_or(line, |rest| rest.strip_suffix('|').unwrap_or(rest)),
        _ => line,
    };
    let mut fields: Vec<Field> = inner.split(separator).map(field_of).collect();
    if separator == ',' && opening.is_some() && fields.len() % 9 == 1 {
        fields.pop_if(|field| *field == Field::Empty);
    }
    // Groups of cells, such as quoted rows, are for `packed`.
    let is_cells =
        |text: &str| text.len() > 2 && text.chars().all(|c| c == ' ' || cell_of(c).is_some());
    let is_group = |field: &&Field| matches!(field, Field::Text(text) if is_cells(text));
    (fields.iter().filter(is_group).count() < 3).then_some(fields)
}

/// The stretch with the most cells.
pub fn without_words(line: &str) -> &str {
    let cells = |stretch: &&str| stretch.chars().filter(|&c| cell_of(c).is_some()).count();
    stretches(line).into_iter().rev().max_by_key(cells).unwrap_or(line)
}

/// What is left of a line when its labels and remarks are cut out.
pub fn stretches(line: &str) -> Vec<&str> {
    let mut stretches = Vec::new();
    let (mut start, mut at) = (0, 0);
    let margin = line.len() - line.trim_start_matches(is_decoration).len();
    for piece in line.split_inclusive(is_decoration) {
        let token = piece.trim_end_matches(is_decoration);
        let is_first = at <= margin;
        let is_row_name = is_first
            && token.len() <= 2
            && token.starts_with(|c| matches!(c, 'A'..='J' | 'a'..='j' | 'r' | 'R'))
            && piece != token;
        let is_numbering = is_first && token.len() == 1 && piece.ends_with([':', ')']);
        let ends_label = piece.ends_with(':') && start > 0 && at - start < 4 && token.len() < 4;
        if is_remark(token) || is_row_name || is_numbering || ends_label {
            stretches.push(&line[start..at]);
            start = at + piece.len();
        }
        at += piece.len();
    }
    stretches.push(&line[start..]);
    stretches
}

/// Cells with space between them, where some take more than one character: -1, 5.0, pencil marks.
pub fn spaced(line: &str) -> Option<Vec<Field>> {
    let tokens: Vec<&str> = line.split(is_decoration).filter(|token| !token.is_empty()).collect();
    let fields: Vec<Field> = tokens.iter().map(|token| field_of(token)).collect();
    let cells = fields.iter().filter(|field| matches!(field, Field::Cell(_))).count();
    if cells >= 8 && cells == tokens.len() {
        return Some(fields);
    }
    let pencilled = |token: &&str| marks::pencilled(token).map(|cell| Field::Cell(cell.given));
    let is_pencil_row =
        (8..=10).contains(&tokens.len()) && tokens.iter().filter_map(pencilled).count() >= 8;
    let field = |token| pencilled(token).unwrap_or_else(|| Field::Text((*token).to_owned()));
    if is_pencil_row {
        return Some(tokens.iter().map(field).collect());
    }
    ((8..=10).contains(&tokens.len()) && cells + 1 == tokens.len() && cells >= 8).then_some(fields)
}

/// Spaces for blanks, so that only its position tells which cell a digit is in.
pub fn aligned(line: &str) -> Option<Vec<Field>> {
    if !line.chars().all(|c| matches!(c, '1'..='9' | ' ' | '|')) {
        return None;
    }
    let field = |byte: u8| if byte == b' ' { Field::Empty } else { Field::Cell(byte - b'0') };
    let mut boxes: Vec<&str> = line.split('|').collect();
    if boxes.len() == 5 && boxes[0].trim().is_empty() && boxes[4].trim().is_empty() {
        boxes = boxes[1..4].to_vec();
    }
    let [first, middle, last] = boxes[..] else {
        let fits = boxes.len() == 1 && [9, CELLS].contains(&line.len());
        return fits.then(|| line.bytes().map(field).collect());
    };
    let width = middle.len();
    let places = match width {
        3 => [0, 1, 2],
        5 => [0, 2, 4],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        _ => return None,
    };
    // Without an outer frame, the ends of the line may have lost or gained spaces.
    let first = format!("{first:>width$}");
    let (indent, first) = first.split_at(first.len() - width);
    let last = format!("{:<width$}", last.trim_end());
    let cells =
        [first, middle, &last].into_iter().flat_map(|text| places.map(|at| text.as_bytes()[at]));
    let fields: Vec<Field> = cells.map(field).collect();
    let all_placed =
        fields.iter().filter(|f| f.is_digit()).count() == line.matches(char::is_numeric).count();
    (all_placed && indent.trim().is_empty()).then_some(fields)
}

/// A character for each cell.
pub fn packed(line: &str) -> Vec<Field> {
    let cells = line.split(" #").next().unwrap_or(line).chars().filter(|&c| !is_decoration(c));
    cells.map(|c| cell_of(c).map_or_else(|| Field::Text(c.into()), Field::Cell)).collect()
}
