//! Stretches of other programs' files whose lines would be mistaken for puzzles.

use super::cause::Cause;

/// What gives a saved game away, how it ends, and what it is.
const SAVED_GAMES: [(&str, &str, &str); 3] = [
    ("\"earmarks\"", "}", "a saved game of GNOME Sudoku"),
    ("<ksudoku>", "</ksudoku>", "a saved game of KSudoku"),
    ("<Cell>", "</Sudoku>", "a list of cells in XML"),
];
/// What SadMan Sudoku writes after `[Puzzle]`.
const AFTER_THE_PUZZLE: [&str; 4] = ["[State]", "[PencilMarks]", "[Colours]", "[Colors]"];

#[derive(Default)]
pub struct Sections {
    open: Option<Section>,
    has_puzzle_heading: bool,
}

#[derive(Clone, Copy)]
enum Section {
    SavedGame { ending: &'static str },
    AfterThePuzzle,
}

pub enum Place {
    Outside,
    AfterThePuzzle,
    /// The first sign of a saved game, which is one error however long it is.
    Refused(Cause),
    InRefused,
}

impl Sections {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn place_of(&mut self, line: &str) -> Place {
        let trimmed = line.trim();
        let ends = |ending| line.trim_end() == trimmed && trimmed.ends_with(ending);
        match self.open {
            Some(Section::SavedGame { ending }) => {
                self.open.take_if(|_| ends(ending));
                return Place::InRefused;
            }
            Some(Section::AfterThePuzzle) if !trimmed.is_empty() && !trimmed.starts_with('[') => {
                return Place::AfterThePuzzle;
            }
            _ => self.open = None,
        }
        self.has_puzzle_heading |= trimmed == "[Puzzle]";
        if self.has_puzzle_heading && AFTER_THE_PUZZLE.contains(&trimmed) {
            self.open = Some(Section::AfterThePuzzle);
        }
        let is_markup = trimmed.starts_with(['<', '{', '"']);
        match SAVED_GAMES.iter().find(|(sign, ..)| is_markup && trimmed.contains(sign)) {
            Some(&(_, ending, name)) => {
                self.open = (!ends(ending)).then_some(Section::SavedGame { ending });
                Place::Refused(Cause::Unsupported(name))
            }
            None => Place::Outside,
        }
    }
}
