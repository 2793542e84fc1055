use serde::{Deserialize, Serialize};

use super::{COLOURS, Position, Progress, Writing};
use crate::sudoku::{Candidate, Candidates, Cell, Cells, Digits, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    Digit,
    Corner,
    Centre,
    /// The digit is the number of a colour.
    Colour,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Move {
    /// A mark or colour is added, unless all the cells have it: then it is taken away.
    Write {
        cells: Cells,
        digit: u8,
        mode: Mode,
    },
    /// Takes the top layer that has anything: digits, then the mode's marks, then all marks,
    /// then colours. In the colour mode it takes colours only.
    Erase {
        cells: Cells,
        mode: Mode,
    },
    /// Erases wrong digits, and gives them back to the centre marks that they were tidied from.
    Retract {
        cells: Cells,
    },
    /// Writes every candidate of these cells as centre marks.
    MarkAll {
        cells: Cells,
    },
    /// Carries out a hint.
    Deduce {
        removed: Vec<Candidate>,
        placed: Option<Candidate>,
    },
    /// Replaces all the digits.
    Fill {
        digits: Grid,
    },
    /// Replaces everything with what was written elsewhere.
    Adopt {
        progress: Progress,
    },
    Restart {},
}

impl Position {
    /// With `tidy`, a digit takes itself out of its peers' marks.
    pub fn after(&self, played: &Move, tidy: bool) -> Self {
        let mut next = self.clone();
        match *played {
            Move::Write { cells, digit, mode: Mode::Digit } => next.place(cells, digit, tidy),
            Move::Write { cells, digit, mode: Mode::Colour } => next.toggle_colour(cells, digit),
            Move::Write { cells, digit, mode } => next.toggle(cells, digit, mode),
            Move::Erase { cells, mode: Mode::Colour } => next.colour(cells, None),
            Move::Erase { cells, mode } => next.erase(cells, mode),
            Move::Retract { cells } => next.retract(cells),
            Move::MarkAll { cells } => next.mark_all(cells),
            Move::Deduce { ref removed, placed } => next.deduce(removed, placed, tidy),
            Move::Fill { digits } => next.edit(Cells::ALL, |cell, it| it.digit = digits.get(cell)),
            Move::Adopt { ref progress } => next.adopt(progress),
            Move::Restart {} => next = Self::new(self.givens),
        }
        next
    }

    fn blanks(&self) -> Cells {
        self.digits().blanks().collect()
    }

    fn place(&mut self, cells: Cells, digit: u8, tidy: bool) {
        let cells = cells & self.givens.blanks().collect();
        self.edit(cells, |_, it| it.digit = Some(digit));
        if tidy {
            self.edit(cells.iter().map(Cell::peers).collect(), |_, it| it.unmark(digit));
        }
    }

    fn toggle(&mut self, cells: Cells, digit: u8, mode: Mode) {
        let cells = cells & self.blanks();
        let everywhere = cells.iter().all(|cell| marks(&mut self.at(cell), mode).has(digit));
        self.edit(cells, |_, it| {
            let (marks, digit) = (marks(it, mode), Digits::of(digit));
            *marks = if everywhere { *marks - digit } else { *marks | digit };
        });
    }

    fn toggle_colour(&mut self, cells: Cells, colour: u8) {
        if (1..=COLOURS).contains(&colour) {
            let everywhere = cells.iter().all(|cell| self.at(cell).colour == Some(colour));
            self.colour(cells, (!everywhere).then_some(colour));
        }
    }

    fn colour(&mut self, cells: Cells, colour: Option<u8>) {
        cells.iter().for_each(|cell| self.cells[cell.index()].colour = colour);
    }

    fn adopt(&mut self, progress: &Progress) {
        if Progress::of(self) != *progress {
            for cell in Cell::all() {
                self.cells[cell.index()] = self.fitted(cell, progress.at(cell));
            }
        }
    }

    fn erase(&mut self, cells: Cells, mode: Mode) {
        let any = |has: &dyn Fn(Writing) -> bool| cells.iter().any(|cell| has(self.at(cell)));
        if any(&|it| it.digit.is_some()) {
            self.edit(cells, |_, it| it.digit = None);
        } else if mode != Mode::Digit && any(&|mut it| !marks(&mut it, mode).is_empty()) {
            self.edit(cells, |_, it| *marks(it, mode) = Digits::NONE);
        } else if any(&|it| !(it.corner | it.centre).is_empty()) {
            self.edit(cells, |_, it| (it.corner, it.centre) = (Digits::NONE, Digits::NONE));
        } else {
            self.colour(cells, None);
        }
    }

    fn retract(&mut self, cells: Cells) {
        let before = Candidates::new(&self.digits());
        self.edit(cells, |_, it| it.digit = None);
        let after = Candidates::new(&self.digits());
        let marked = (self.blanks() - cells).filter(|cell| !self.at(cell).centre.is_empty());
        self.edit(marked, |cell, it| {
            it.centre |= after.digits(cell) - before.digits(cell) - it.ruled_out
        });
    }

    fn mark_all(&mut self, cells: Cells) {
        let grid = Candidates::new(&self.digits());
        self.edit(cells & self.blanks(), |cell, it| it.centre = grid.digits(cell) - it.ruled_out);
    }

    fn deduce(&mut self, removed: &[Candidate], placed: Option<Candidate>, tidy: bool) {
        // An elimination alone would leave no trace in a cell that has no marks.
        if placed.is_none() {
            let cells: Cells = removed.iter().map(|candidate| candidate.cell).collect();
            self.mark_all(cells.filter(|cell| self.at(cell).centre.is_empty()));
        }
        for &Candidate { cell, digit } in removed {
            self.edit(Cells::of(cell), |_, it| {
                it.unmark(digit);
                it.ruled_out |= Digits::of(digit);
            });
        }
        if let Some(Candidate { cell, digit }) = placed {
            self.place(Cells::of(cell), digit, tidy);
        }
    }
}

fn marks(writing: &mut Writing, mode: Mode) -> &mut Digits {
    if mode == Mode::Corner { &mut writing.corner } else { &mut writing.centre }
}
