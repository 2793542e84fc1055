use itertools::Itertools;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Attempt, Move, Position, Progress, Writing, attempt};
use crate::sudoku::{Cell, Grid};

/// A game as it is saved. A move is the bits that it flips in each cell that it changes, so the
/// same flips undo and redo it, and a saved game does not depend on the rules of moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GameRecord {
    pub givens: Grid,
    pub moves: Vec<Vec<(Cell, u64)>>,
    /// How many of the moves stand. The rest were undone.
    pub done: usize,
    /// In order. Each lasts until the next begins.
    pub attempts: Vec<Attempt>,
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
            record: GameRecord {
                givens,
                moves: Vec::new(),
                done: 0,
                attempts: vec![Attempt::default()],
            },
            position: Position::new(givens),
        }
    }

    /// Plays every move, undone ones too, so that none can fail later.
    pub fn resume(record: GameRecord) -> Result<Self, DamagedGame> {
        if !attempt::cover(&record.attempts, record.moves.len()) {
            return Err(DamagedGame);
        }
        let mut play = Self::new(record.givens);
        (play.record.moves, play.record.attempts) = (record.moves, record.attempts);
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

    /// The one that the position belongs to.
    pub fn attempt(&self) -> &Attempt {
        &self.record.attempts[self.attempts_begun() - 1]
    }

    pub fn attempt_mut(&mut self) -> &mut Attempt {
        let current = self.attempts_begun() - 1;
        &mut self.record.attempts[current]
    }

    fn attempts_begun(&self) -> usize {
        self.record.attempts.partition_point(|attempt| attempt.from <= self.record.done)
    }

    /// False, and nothing is recorded, if the move changes nothing.
    pub fn make(&mut self, played: &Move, tidy: bool) -> bool {
        let flips = self.flips_to(&self.position.after(played, tidy));
        if flips.is_empty() {
            return false;
        }
        // Neither Undo nor starting again makes the player forget the solution.
        let revealed = self.record.attempts.iter().any(|it| it.revealed);
        let next = Attempt { from: self.record.done + 1, revealed, ..Attempt::default() };
        let next = match played {
            Move::Adopt { .. } => Some(Attempt { untimed: true, ..next }),
            Move::Restart {} if self.is_solved() || self.attempt().untimed => Some(next),
            _ => None,
        };
        if !self.is_solved() {
            self.attempt_mut().revealed = revealed;
        }
        self.record.attempts.truncate(self.attempts_begun());
        self.record.attempts.extend(next);
        self.record.moves.truncate(self.record.done);
        self.record.moves.push(flips);
        self.redo()
    }

    /// Goes on from the game of a puzzle whose givens were mended, with its time and hints.
    pub fn carry_over(&mut self, mended: &Self) -> bool {
        let progress = Progress::of(&mended.position);
        let carried = !progress.is_blank()
            && are_alike(&self.record.givens, &mended.record.givens)
            && self.make(&Move::Adopt { progress }, false);
        if carried {
            *self.attempt_mut() = Attempt { from: self.record.done, ..mended.attempt().clone() };
        }
        carried
    }

    /// For a record from when starting a solved puzzle again wiped its counts. Those that it has are
    /// the last attempt's.
    pub fn separate_attempts(&mut self) {
        let (mut replay, mut starts) = (self.rewound(), vec![0]);
        let (blank, mut was_solved) = (replay.position.clone(), false);
        while replay.redo() {
            starts.extend((was_solved && replay.position == blank).then_some(replay.record.done));
            was_solved = replay.is_solved();
        }
        let last = Attempt { from: starts.pop().unwrap_or(0), ..self.attempt().clone() };
        let wiped = |from| Attempt { from, untimed: true, ..Attempt::default() };
        self.record.attempts = starts.into_iter().map(wiped).chain([last]).collect();
    }

    fn is_solved(&self) -> bool {
        self.position.game().status().solved
    }

    /// Takes in another record of the same puzzle, and loses no move of this one.
    pub fn merge(&mut self, other: &Self) -> Merged {
        let (ours, theirs) = (&self.record.moves, &other.record.moves);
        if theirs.len() > ours.len() && theirs.starts_with(ours) {
            self.record.moves.clone_from(theirs);
            while self.record.done < other.record.done && self.redo() {}
            let attempts = &mut self.record.attempts;
            for attempt in &other.record.attempts {
                match attempts.binary_search_by_key(&attempt.from, |it| it.from) {
                    Ok(at) => attempts[at].absorb(attempt),
                    Err(at) => attempts.insert(at, attempt.clone()),
                }
            }
            return Merged::Further;
        }
        if self.passes_through(&other.position) {
            return Merged::Known;
        }
        // The same flips lead there and back.
        let (detour, done) = (self.flips_to(&other.position), self.record.done);
        self.record.moves.splice(done..done, [detour.clone(), detour]);
        self.record.attempts.iter_mut().filter(|it| it.from > done).for_each(|it| it.from += 2);
        self.record.done += 2;
        self.attempt_mut().absorb(other.attempt());
        Merged::Apart
    }

    fn rewound(&self) -> Self {
        let record = GameRecord { done: 0, ..self.record.clone() };
        Self { position: Position::new(record.givens), record }
    }

    fn passes_through(&self, position: &Position) -> bool {
        let mut replay = self.rewound();
        while !replay.flips_to(position).is_empty() {
            if !replay.redo() {
                return false;
            }
        }
        true
    }

    fn flips_to(&self, next: &Position) -> Vec<(Cell, u64)> {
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
                writing.filter(|&it| self.position.fitted(cell, it) == it)?;
        }
        Some(())
    }
}

/// Puzzles that share fewer than half their givens are two puzzles, and not one that was mended.
fn are_alike(a: &Grid, b: &Grid) -> bool {
    let givens = |grid: &Grid| Cell::all().filter_map(|cell| grid.get(cell)).count();
    let shared = Cell::all().filter(|&cell| a.get(cell).is_some() && a.get(cell) == b.get(cell));
    shared.count() * 2 >= givens(a).min(givens(b))
}
