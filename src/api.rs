//! The crate's supported sudoku types. They hide the grid, so that it is free to change.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use crate::sudoku::grade::{Grade, grade};
use crate::sudoku::rating::Level;
use crate::sudoku::{Grid, fast, generator, reading};

/// A sudoku, solved or not. It prints as 81 characters with `.` for a blank, and parses from that
/// or from a grid, a CSV table or any other shape that [`Sudoku::read_all`] takes.
///
/// ```
/// use ninefold::{Solved, Sudoku};
///
/// let puzzle: Sudoku =
///     "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
/// let Solved::Unique(solution) = puzzle.solve() else { panic!("it has one solution") };
/// assert!(solution.to_string().starts_with("417369825"));
/// # Ok::<(), ninefold::UnreadableSudoku>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sudoku(Grid);

/// What [`Sudoku::solve`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solved {
    /// The only solution.
    Unique(Sudoku),
    /// Two of several solutions.
    Ambiguous(Sudoku, Sudoku),
    /// There is no solution.
    Impossible,
}

/// Why a text could not be read. Its message names the line and the cause.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{0}")]
pub struct UnreadableSudoku(String);

fn unreadable(cause: impl ToString) -> UnreadableSudoku {
    UnreadableSudoku(cause.to_string())
}

impl Sudoku {
    /// Every sudoku in a text or a file's bytes. It fails at the first that cannot be read, or if
    /// there is none.
    ///
    /// ```
    /// use ninefold::Sudoku;
    ///
    /// let grid = "1,0,0,0,0,0,0,0,0\r\n".repeat(9);
    /// assert_eq!(Sudoku::read_all(grid.repeat(2)).unwrap().len(), 2);
    ///
    /// let error = Sudoku::read_all("1".repeat(80)).unwrap_err();
    /// assert_eq!(error.to_string(), "line 1: 80 cells, where a puzzle has 81");
    /// ```
    #[cfg(feature = "text")]
    pub fn read_all(input: impl AsRef<[u8]>) -> Result<Vec<Self>, UnreadableSudoku> {
        Self::all_in(reading::read_file(input.as_ref()).map_err(unreadable)?)
    }

    fn all_in(contents: reading::Contents) -> Result<Vec<Self>, UnreadableSudoku> {
        let puzzles = contents.entries.into_iter().map(reading::Entry::into_puzzle);
        puzzles.map(|puzzle| puzzle.map(|it| Self(it.givens)).map_err(unreadable)).collect()
    }

    /// A symmetric puzzle with one solution. A level and a seed give the same one on every platform.
    ///
    /// ```
    /// use ninefold::{Level, Sudoku};
    ///
    /// let puzzle = Sudoku::generate(Level::Hard, 7);
    /// assert_eq!(puzzle.rate().unwrap().level, Level::Hard);
    /// ```
    pub fn generate(level: Level, seed: u64) -> Self {
        Self(generator::puzzles(level, seed).next().expect("the generator never ends"))
    }

    /// Finds a solution, and whether it is the only one.
    pub fn solve(&self) -> Solved {
        let fast::Found { count, solutions: [first, second], .. } =
            fast::solve_all(&[self.0], 2)[0];
        match count {
            0 => Solved::Impossible,
            1 => Solved::Unique(Self(first)),
            _ => Solved::Ambiguous(Self(first), Self(second)),
        }
    }

    /// The number of solutions, or `limit` if that is less.
    ///
    /// ```
    /// let blank: ninefold::Sudoku = ".".repeat(81).parse().unwrap();
    /// assert_eq!(blank.count_solutions(500), 500);
    /// assert_eq!(blank.rate(), None);
    /// ```
    pub fn count_solutions(&self, limit: u32) -> u32 {
        fast::solve_all(&[self.0], limit.max(1))[0].count.min(limit)
    }

    /// None unless it has exactly one solution.
    pub fn rate(&self) -> Option<Grade> {
        (self.count_solutions(2) == 1).then(|| grade(&self.0))
    }
}

impl FromStr for Sudoku {
    type Err = UnreadableSudoku;

    fn from_str(text: &str) -> Result<Self, UnreadableSudoku> {
        match Self::all_in(reading::read_text(text).map_err(unreadable)?)?[..] {
            [only] => Ok(only),
            ref all => Err(unreadable(format!("{} puzzles, where one was expected", all.len()))),
        }
    }
}

impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
