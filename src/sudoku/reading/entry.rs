//! What the reader finds.

use serde::Serialize;

use super::cause::{Cause, ReadError};
use crate::sudoku::{CELLS, Digits, Grid};

/// A puzzle, or the place of one that could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Where it starts, or where its fault is.
    pub line: u64,
    pub puzzle: PuzzleOrCause,
}

pub type PuzzleOrCause = Result<Puzzle, Cause>;

impl Entry {
    pub fn into_puzzle(self) -> Result<Puzzle, ReadError> {
        self.puzzle.map_err(|cause| ReadError { line: self.line, cause })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub givens: Grid,
    pub work: Option<Box<PlayerWork>>,
}

/// The digits and marks that a player has added to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PlayerWork {
    pub entries: Grid,
    pub centre: Vec<Digits>,
    pub corner: Vec<Digits>,
}

/// One cell as another program saves it. A digit is 0 if there is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SavedCell {
    pub given: u8,
    pub entry: u8,
    pub centre: Digits,
    pub corner: Digits,
}

impl SavedCell {
    pub fn given(given: u8) -> Self {
        Self { given, ..Self::default() }
    }

    pub fn entry(entry: u8) -> Self {
        Self { entry, ..Self::default() }
    }

    pub fn marked(centre: Digits) -> Self {
        Self { centre, ..Self::default() }
    }
}

impl From<Grid> for Puzzle {
    fn from(givens: Grid) -> Self {
        Self { givens, work: None }
    }
}

impl Puzzle {
    pub(super) fn of_cells(cells: &[SavedCell]) -> PuzzleOrCause {
        let cells: [SavedCell; CELLS] =
            cells.try_into().map_err(|_| Cause::PuzzleLength(cells.len()))?;
        let givens = Grid(cells.map(|cell| cell.given));
        if givens == Grid::EMPTY && cells.iter().any(|cell| !cell.centre.is_empty()) {
            return Err(Cause::OnlyMarks);
        }
        let added = cells.map(|cell| if cell.given == 0 { cell } else { SavedCell::default() });
        let work = added.iter().any(|cell| *cell != SavedCell::default()).then(|| PlayerWork {
            entries: Grid(added.map(|cell| cell.entry)),
            centre: added.map(|cell| cell.centre).into(),
            corner: added.map(|cell| cell.corner).into(),
        });
        Ok(Self { givens, work: work.map(Box::new) })
    }
}

/// Every cell is given, so beside a puzzle it is that puzzle's solution.
pub fn is_full(read: &PuzzleOrCause) -> bool {
    read.as_ref().is_ok_and(|puzzle| puzzle.givens.blanks().next().is_none())
}
