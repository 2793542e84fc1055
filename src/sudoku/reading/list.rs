//! The one rule for a list of puzzles, one to a line: a line that gave no puzzle is an error in its
//! place if it is like its neighbour, and otherwise it is left for the ledger to count as skipped.

use super::cause::{Cause, NoPuzzle};
use super::entry::{Entry, PuzzleOrCause, is_full};
use super::ledger::{Contents, Ledger, Placed};
use super::neighbour::{Neighbour, is_answer_to};
use super::{programs, sizes};
use crate::sudoku::{CELLS, Grid};

/// Lines before a list's first puzzle wait for it, but only this many, and only their starts.
const MOST_WAITING: usize = 1000;
const CHARACTERS_KEPT: usize = 1000;
/// A longer number is not a count of puzzles.
const LARGEST_COUNT: u32 = 99_999_999;

/// A line that is neither a puzzle by itself nor part of a grid.
pub struct Leftover {
    line: u64,
    text: String,
    /// What it is if no list says otherwise.
    alone: Option<Placed>,
}

impl Leftover {
    pub fn new(line: u64, text: &str, alone: Option<Placed>) -> Self {
        Self { line, text: start_of(text).to_owned(), alone }
    }
}

pub fn start_of(text: &str) -> &str {
    let mut end = text.len().min(CHARACTERS_KEPT);
    while !text.is_char_boundary(end) {
        end -= 1;
    }
    &text[..end]
}

#[derive(Default)]
pub struct List {
    ledger: Ledger,
    /// The latest line with a puzzle, unless a grid has come since. It is empty for 81 bare cells.
    neighbour: Option<String>,
    waiting: Vec<Leftover>,
    /// Joined files repeat it.
    heading: Option<String>,
    /// The latest number that stood alone above a puzzle.
    number: Option<u32>,
    last_resort: Option<Entry>,
}

impl List {
    #[cfg(feature = "text")]
    pub fn take_entries(&mut self) -> Vec<Entry> {
        self.ledger.take_entries()
    }

    /// A line of 81 cells and nothing else.
    pub fn add_bare(&mut self, line: u64, givens: Grid) {
        self.follow("");
        self.ledger.add(Entry { line, puzzle: Ok(givens.into()) }.into());
    }

    pub fn add_line(&mut self, line: u64, text: &str, puzzles: Vec<PuzzleOrCause>) {
        let placed = |puzzle| Placed::from(Entry { line, puzzle });
        if let [only] = &puzzles[..]
            && is_full(only)
            && text.trim().len() > CELLS
        {
            return self.add_leftover(Leftover::new(line, text, Some(placed(only.clone()))));
        }
        if self.neighbour.is_none() || puzzles.iter().any(Result::is_ok) {
            self.follow(start_of(text));
        }
        puzzles.into_iter().for_each(|puzzle| self.ledger.add(placed(puzzle)));
    }

    /// Whatever takes up several lines ends the list.
    pub fn add_grid(&mut self, grid: Placed) {
        self.neighbour = None;
        self.settle_waiting();
        self.ledger.add(grid);
    }

    pub fn extend_latest(&mut self, line: u64) {
        self.ledger.extend_latest(line);
    }

    pub fn add_leftover(&mut self, leftover: Leftover) {
        self.note_skipped(leftover.line, &leftover.text);
        if self.neighbour.is_some() {
            return self.settle(leftover);
        }
        if self.waiting.len() == MOST_WAITING {
            self.settle_waiting();
        }
        self.waiting.push(leftover);
    }

    /// A line that may be all there is, and then deserves a better word than "no puzzle found".
    pub fn note_skipped(&mut self, line: u64, text: &str) {
        if self.last_resort.is_none() && self.ledger.is_empty() {
            let other_size = || sizes::of_run(text.trim()).map(Cause::OtherSize);
            let cause = programs::last_resort(text).or_else(other_size);
            self.last_resort = cause.map(|cause| Entry { line, puzzle: Err(cause) });
        }
    }

    pub fn finish(mut self, last_line: u64, early_end: Option<u64>) -> Result<Contents, NoPuzzle> {
        self.settle_waiting();
        if let Some(entry) = self.last_resort.filter(|_| self.ledger.is_empty()) {
            self.ledger.add(entry.into());
        }
        self.ledger.finish(last_line, early_end)
    }

    fn follow(&mut self, text: &str) {
        let neighbour = self.neighbour.get_or_insert_default();
        neighbour.clear();
        neighbour.push_str(text);
        if self.waiting.is_empty() {
            return;
        }
        let neighbour = Neighbour::new(text);
        if let Some(at) = self.waiting.iter().rposition(|it| neighbour.is_heading(&it.text)) {
            self.heading = Some(self.waiting[at].text.clone());
            let titles = self.waiting.drain(..=at);
            titles.filter_map(|title| title.alone).for_each(|placed| self.ledger.add(placed));
        }
        self.settle_waiting();
    }

    fn settle_waiting(&mut self) {
        std::mem::take(&mut self.waiting).into_iter().for_each(|leftover| self.settle(leftover));
    }

    fn settle(&mut self, Leftover { line, text, alone }: Leftover) {
        let has_full_grid = alone.as_ref().is_some_and(|placed| placed.entry.puzzle.is_ok());
        if self.neighbour.is_some() && self.is_numbering(&text) {
            return;
        }
        if has_full_grid && self.neighbour.as_deref().is_some_and(|it| is_answer_to(it, &text)) {
            return;
        }
        let fault = self.neighbour.as_deref().map(Neighbour::new).and_then(|neighbour| {
            if has_full_grid {
                return neighbour.fault_beside_solution(&text);
            }
            neighbour.fault_in(&text).filter(|_| self.heading.as_ref() != Some(&text))
        });
        let error = fault.map(|cause| Entry { line, puzzle: Err(cause) }.into());
        error.or(alone).into_iter().for_each(|placed| self.ledger.add(placed));
    }

    /// A count at the head of the list, or a number that goes on from the last such.
    fn is_numbering(&mut self, text: &str) -> bool {
        let digits = text.trim().trim_end_matches([')', ':', '.']);
        let number = digits.parse::<u32>().ok().filter(|number| number.to_string() == digits);
        let Some(number) = number.filter(|&number| number <= LARGEST_COUNT) else { return false };
        let is_first = self.ledger.is_empty() && (number == 1 || !text.contains('.'));
        let goes_on = is_first || self.number.is_some_and(|last| number == last + 1);
        if goes_on {
            self.number = Some(number);
        }
        goes_on
    }
}
