//! Places in a puzzle's text, and what can be wrong at one.

use serde::Serialize;

/// Part of one line. Lines and columns count from 1, and columns are in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TextSpan {
    pub line: usize,
    pub column: usize,
    pub length: usize,
}

impl TextSpan {
    /// For what is wrong with a puzzle as a whole.
    pub const START: Self = Self { line: 1, column: 1, length: 0 };

    pub fn through(self, last: Self) -> Self {
        Self { length: last.column + last.length - self.column, ..self }
    }

    pub fn error(self, message: impl Into<String>) -> LogicError {
        let Self { line, column, length } = self;
        LogicError { line, column, length, message: message.into(), replacement: None }
    }
}

/// Why a puzzle has no verdict: it cannot be read, or it is beyond a limit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[error("line {line}, column {column}: {message}")]
#[non_exhaustive]
pub struct LogicError {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// How many characters are at fault.
    pub length: usize,
    /// The cause, in a sentence for the puzzle's author.
    pub message: String,
    /// What was probably meant in place of those characters.
    pub replacement: Option<String>,
}

impl LogicError {
    pub(super) fn suggesting(mut self, replacement: &str) -> Self {
        self.message += &format!(" Did you mean “{replacement}”?");
        self.replacement = Some(replacement.to_owned());
        self
    }
}
