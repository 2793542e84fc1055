//! A solved puzzle, whose explanations are each worked out only when asked for.

use std::cell::OnceCell;

use super::effort::{Effort, Listener};
use super::error::{LogicError, TextSpan};
use super::explaining::advice::{SetterAdvice, advise};
use super::explaining::derivation::{Derivation, derive};
use super::explaining::hypotheses::{Hypotheses, hypotheses};
use super::limits;
use super::overview::LogicOverview;
use super::playing::{LogicHint, LogicMark, LogicSheet, hint};
use super::puzzle::Puzzle;
use super::read_as::LogicReading;
use super::reading::read;
use super::search::{LogicVerdict, Search, search};
use super::solved::LogicSolved;
use super::transcript;
use super::wording::Words;

pub struct Study {
    puzzle: Puzzle,
    search: Search,
    /// Kept, because the steps of an impossible puzzle use only the lines that it names.
    advice: OnceCell<SetterAdvice>,
}

impl Study {
    pub fn new(text: &str, listener: Listener) -> Result<Self, LogicError> {
        let puzzle = read(text).map_err(|fault| *fault)?;
        let search =
            search(&puzzle, &Effort::new(limits::SOLVING_WORK, listener)).map_err(|_| {
                *TextSpan::START.error(
                    "This puzzle is too hard: the search reached its limit without a verdict.",
                )
            })?;
        Ok(Self { puzzle, search, advice: OnceCell::new() })
    }

    pub fn verdict(&self) -> LogicVerdict {
        self.search.verdict
    }

    pub fn solved(&self) -> LogicSolved {
        LogicSolved::new(&self.puzzle, &self.search)
    }

    pub fn overview(&self) -> LogicOverview {
        LogicOverview::new(&self.puzzle, &self.search)
    }

    pub fn reading(&self) -> LogicReading {
        LogicReading::new(&self.puzzle)
    }

    pub fn sheet(&self) -> LogicSheet {
        LogicSheet::new(&self.puzzle)
    }

    pub fn hint(&self, marks: &[LogicMark]) -> LogicHint {
        hint(&self.puzzle, &self.search, marks, &Effort::new(limits::EXPLAINING_WORK, &|_| {}))
    }

    pub fn derivation(&self, listener: Listener) -> Derivation {
        let is_impossible = self.search.verdict == LogicVerdict::Impossible;
        let lines = if is_impossible { &self.advice(&|_| {}).lines[..] } else { &[] };
        let number = |passage: usize| self.puzzle.source.passages[passage].number;
        let may_use =
            |passage| lines.is_empty() || number(passage).is_none_or(|it| lines.contains(&it));
        derive(&self.puzzle, &self.search, may_use, &Effort::new(limits::EXPLAINING_WORK, listener))
    }

    /// Nothing for a puzzle without statements.
    pub fn hypotheses(&self, listener: Listener) -> Option<Hypotheses> {
        hypotheses(&self.puzzle, &Effort::new(limits::EXPLAINING_WORK, listener))
    }

    pub fn advice(&self, listener: Listener) -> &SetterAdvice {
        let effort = Effort::new(limits::EXPLAINING_WORK, listener);
        self.advice.get_or_init(|| advise(&self.puzzle, &self.search, &effort))
    }

    /// Everything as plain text. Each part is worked out as it is taken, the answer first.
    pub fn transcript(&self) -> impl Iterator<Item = String> {
        let quiet: Listener = &|_| {};
        let words = Words::new(&self.puzzle, &[]);
        let tags: Vec<String> = (0..self.puzzle.statements.len()).map(|at| words.tag(at)).collect();
        (0..5).filter_map(move |part| match part {
            0 => Some(transcript::answer(&self.overview())),
            1 => Some(transcript::reading(&self.reading())),
            2 => self.hypotheses(quiet).map(|table| transcript::hypotheses(&table, &tags)),
            3 => Some(transcript::derivation(&self.derivation(quiet))),
            _ => Some(transcript::advice(self.advice(quiet))),
        })
    }
}
