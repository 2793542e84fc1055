use serde::{Deserialize, Serialize};

use super::{Position, Writing};
use crate::sudoku::reading::PlayerWork;
use crate::sudoku::{CELLS, Cell, Digits};

/// The digits, marks and colours on a board, without their history. It is what a link carries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type = "number[]"))]
#[serde(into = "Vec<u64>", try_from = "Vec<u64>")]
pub struct Progress(Vec<Writing>);

impl Progress {
    /// What hints have ruled out stays behind, since it may not hold where this is going.
    fn new(writing: impl Fn(Cell) -> Writing) -> Self {
        Self(Cell::all().map(|cell| Writing { ruled_out: Digits::NONE, ..writing(cell) }).collect())
    }

    pub fn of(position: &Position) -> Self {
        Self::new(|cell| position.at(cell))
    }

    pub fn is_blank(&self) -> bool {
        self.0.iter().all(|&writing| writing == Writing::default())
    }

    pub(super) fn at(&self, cell: Cell) -> Writing {
        self.0[cell.index()]
    }
}

impl From<&PlayerWork> for Progress {
    fn from(work: &PlayerWork) -> Self {
        Self::new(|cell| Writing {
            digit: work.entries.get(cell),
            corner: work.corner[cell.index()],
            centre: work.centre[cell.index()],
            ..Writing::default()
        })
    }
}

impl From<Progress> for Vec<u64> {
    fn from(progress: Progress) -> Self {
        progress.0.into_iter().map(Writing::pack).collect()
    }
}

impl TryFrom<Vec<u64>> for Progress {
    type Error = &'static str;

    fn try_from(packed: Vec<u64>) -> Result<Self, Self::Error> {
        let cells: Option<Vec<_>> = packed.into_iter().map(Writing::unpack).collect();
        let cells = cells.filter(|cells| cells.len() == CELLS).ok_or("these are not 81 cells")?;
        Ok(Self::new(|cell| cells[cell.index()]))
    }
}
