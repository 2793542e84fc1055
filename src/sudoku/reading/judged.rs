//! What a line can turn out to be.

use super::entry::{PuzzleOrCause, SavedCell};
use super::fields::Field;
use super::sizes::OtherRow;

pub enum Line {
    Blank,
    /// A comment or part of a frame, which may stand inside a grid.
    Ignored,
    /// The rule under the head of a Markdown table.
    HeaderRule,
    /// Words, which end a grid.
    Title,
    /// Column numbers from 0, which stand above a table.
    ColumnNumbers,
    End,
    Puzzles(Vec<PuzzleOrCause>),
    Row(Row),
}

pub struct Row {
    pub fields: Vec<Field>,
    /// It may just as well be a date, a number, a heading or a spacer.
    pub doubtful: bool,
    /// It is doubtful only for the words beside its nine cells.
    pub labelled: bool,
    /// The mark that it uses for a blank, if a ruled line could be drawn with that too.
    pub stroke: Option<char>,
    /// It holds nothing but that mark.
    pub is_all_strokes: bool,
    /// It has about nine cells, or the separators of a table.
    pub is_row_shaped: bool,
    /// Its cells, if they have pencil marks or a player's digits.
    pub pencilled: Option<Vec<SavedCell>>,
    /// Its one cell, if it has nothing else. With an indent, that can look like a row of spaces.
    pub lone_cell: Option<Field>,
    pub other_size: Option<OtherRow>,
}

impl Row {
    pub fn is_sure(&self) -> bool {
        !self.doubtful && !self.is_all_strokes
    }

    pub fn has_digit(&self) -> bool {
        self.fields.iter().any(Field::is_digit)
    }
}
