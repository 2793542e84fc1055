use itertools::Itertools;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Move, Position, Writing};
use crate::sudoku::{Cell, Grid};

/// A game as it is saved. A move is the bits that it flips in each cell that it changes, so the
/// same flips undo and redo it, and a saved game does not depend on the rules of moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GameRecord {
    pub givens: Grid,
    pub moves: Vec<Vec<(Cell, u32)>>,
    /// How many of the moves stand. The rest were undone.
    pub done: usize,
}

#[derive(Debug, Error)]
#[error("the saved moves do not fit the puzzle")]
pub struct DamagedGame;

/// How another record of a game stood to this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Merged {
    /// Its position was in this history already.
    Known,
    /// It had these moves and more, which were taken over.
    Further,
    /// It went another way. Its position is now one Undo back.
    Apart,
}

#[derive(Clone, Debug)]
pub struct Play {
    record: GameRecord,
    position: Position,
}

impl Play {
    pub fn new(givens: Grid) -> Self {
        Self {
            record: GameRecord { givens, moves: Vec::new(), done: 0 },
            position: Position::new(givens),
        }
    }

    /// Plays every move, undone ones too, so that none can fail later.
    pub fn resume(record: GameRecord) -> Result<Self, DamagedGame> {
        let mut play = Self::new(record.givens);
        play.record.moves = record.moves;
        while play.can_redo() {
            play.flip(play.record.done).ok_or(DamagedGame)?;
            play.record.done += 1;
        }
        while play.record.done > record.done && play.undo() {}
        if play.record.done == record.done { Ok(play) } else { Err(DamagedGame) }
    }

    pub fn record(&self) -> &GameRecord {
        &self.record
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// False, and nothing is recorded, if the move changes nothing.
    pub fn make(&mut self, played: &Move, tidy: bool) -> bool {
        let flips = self.flips_to(&self.position.after(played, tidy));
        if flips.is_empty() {
            return false;
        }
        self.record.moves.truncate(self.record.done);
        self.record.moves.push(flips);
        self.redo()
    }

    /// Takes in another record of the same puzzle, and loses no move of this one.
    pub fn merge(&mut self, other: &Self) -> Merged {
        let (ours, theirs) = (&self.record.moves, &other.record.moves);
        if theirs.len() > ours.len() && theirs.starts_with(ours) {
            self.record.moves.clone_from(theirs);
            while self.record.done < other.record.done && self.redo() {}
            return Merged::Further;
        }
        if self.passes_through(&other.position) {
            return Merged::Known;
        }
        // The same flips lead there and back.
        let (detour, done) = (self.flips_to(&other.position), self.record.done);
        self.record.moves.splice(done..done, [detour.clone(), detour]);
        self.record.done += 2;
        Merged::Apart
    }

    fn passes_through(&self, position: &Position) -> bool {
        let mut replay = Self::new(self.record.givens);
        replay.record.moves.clone_from(&self.record.moves);
        while !replay.flips_to(position).is_empty() {
            if !replay.redo() {
                return false;
            }
        }
        true
    }

    fn flips_to(&self, next: &Position) -> Vec<(Cell, u32)> {
        let flips =
            Cell::all().map(|cell| (cell, self.position.at(cell).pack() ^ next.at(cell).pack()));
        flips.filter(|&(_, bits)| bits != 0).collect_vec()
    }

    pub fn can_redo(&self) -> bool {
        self.record.done < self.record.moves.len()
    }

    pub fn undo(&mut self) -> bool {
        let undone = self.record.done > 0 && self.flip(self.record.done - 1).is_some();
        self.record.done -= usize::from(undone);
        undone
    }

    pub fn redo(&mut self) -> bool {
        let redone = self.flip(self.record.done).is_some();
        self.record.done += usize::from(redone);
        redone
    }

    /// Goes back to the last position without a wrong digit, and returns how many moves that took.
    pub fn rewind_mistakes(&mut self, solution: &Grid) -> usize {
        let from = self.record.done;
        while !self.position.digits().departures_from(solution).is_empty() && self.undo() {}
        from - self.record.done
    }

    /// The cells that hold the player's digits, in the order that those were written.
    pub(super) fn entries_in_order(&self) -> Vec<Cell> {
        let flips = self.record.moves[..self.record.done].iter().flatten();
        let mut cells = Vec::new();
        for &(cell, _) in flips.filter(|(_, bits)| bits & Writing::DIGIT_BITS != 0) {
            cells.retain(|&other| other != cell);
            cells.extend(self.position.at(cell).digit.map(|_| cell));
        }
        cells
    }

    fn flip(&mut self, index: usize) -> Option<()> {
        for &(cell, bits) in self.record.moves.get(index)? {
            let writing = Writing::unpack(self.position.at(cell).pack() ^ bits);
            self.position.cells[cell.index()] =
                writing.filter(|_| self.record.givens.get(cell).is_none())?;
        }
        Some(())
    }
}
