//! What a line can turn out to be.

use super::Cause;
use super::fields::Field;
use crate::sudoku::Grid;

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
}

impl Row {
    pub fn is_sure(&self) -> bool {
        !self.doubtful && !self.is_all_strokes
    }

    pub fn has_digit(&self) -> bool {
        self.fields.iter().any(Field::is_digit)
    }
}

/// Beside a puzzle, a grid with no blanks is its solution.
pub fn drop_solutions<T>(grids: &mut Vec<T>, has_blank: impl Fn(&T) -> bool) {
    if grids.iter().any(&has_blank) {
        grids.retain(has_blank);
    }
}
