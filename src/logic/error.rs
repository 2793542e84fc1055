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
        Self { length: (last.column + last.length).saturating_sub(self.column), ..self }
    }

    pub(super) fn error(self, message: impl Into<String>) -> Fault {
        let Self { line, column, length } = self;
        let message = message.into();
        Box::new(LogicError {
            line,
            column,
            length,
            message,
            replacement: None,
            choices: Vec::new(),
        })
    }
}

/// Boxed, since nearly every function of the reader can return one.
pub(super) type Fault = Box<LogicError>;
pub(super) type Read<T> = Result<T, Fault>;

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
    /// Where only the author can say what was meant: each way to mend it.
    pub choices: Vec<LogicFix>,
}

/// Text to put in place of part of a line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LogicFix {
    /// What to replace.
    pub span: TextSpan,
    /// What to put there.
    pub text: String,
}

impl LogicError {
    pub(super) fn suggesting(mut self: Fault, replacement: &str) -> Fault {
        self.message += &format!(" Did you mean “{replacement}”?");
        self.replacement = Some(replacement.to_owned());
        self
    }

    /// Offers each reading in place of the words at fault.
    pub(super) fn asking(mut self: Fault, readings: [String; 2]) -> Fault {
        let span = self.span();
        self.message += &format!(" Did you mean “{}” or “{}”?", readings[0], readings[1]);
        self.choices = readings.map(|text| LogicFix { span, text }).into();
        self
    }

    pub(super) fn span(&self) -> TextSpan {
        TextSpan { line: self.line, column: self.column, length: self.length }
    }
}
