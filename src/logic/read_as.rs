//! How a text was read, sentence by sentence.

use serde::Serialize;

use super::error::TextSpan;
use super::order::sort_by_rank;
use super::passage::{SentenceRole, on_its_line};
use super::puzzle::{LogicNote, Puzzle};

/// What was made of a puzzle's text.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct LogicReading {
    /// Whether the cast was worked out from prose, and not declared.
    pub is_printed: bool,
    /// In the order of the text.
    pub sentences: Vec<ReadSentence>,
    /// The whole puzzle in the puzzle language. It has the same solutions.
    pub text: String,
    /// What is allowed, but may not be what the author meant.
    pub notes: Vec<LogicNote>,
}

/// One sentence, and what it was taken to say.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ReadSentence {
    /// What it was taken for.
    pub role: SentenceRole,
    /// What the explanations call it, such as "Clue 3", if they cite it.
    pub label: String,
    /// Its words. What is assumed has none.
    pub text: String,
    /// Where it starts.
    pub span: TextSpan,
    /// Lines of the puzzle language.
    pub read_as: Vec<String>,
}

impl LogicReading {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let source = &puzzle.source;
        let (mut sentences, mut text) = (Vec::new(), String::new());
        let title = source.lines.iter().map(|line| line.trim()).find(|line| !line.is_empty());
        text.extend(
            title
                .filter(|line| line.starts_with("# "))
                .map(|line| format!("{}\n", line.replace(char::is_control, " "))),
        );
        let first_clue = source
            .passages
            .iter()
            .position(|it| it.role == SentenceRole::Clue)
            .unwrap_or(source.passages.len());
        let mut passages = Vec::from_iter(source.passages.iter().enumerate());
        passages.retain(|(_, it)| it.role != SentenceRole::Assumed || !it.read_as.is_empty());
        // What is assumed builds on the cast, so it comes after it.
        sort_by_rank(&mut passages, |&(id, it)| {
            if it.role == SentenceRole::Assumed { 2 * first_clue } else { 2 * id + 1 }
        });
        for (id, passage) in passages {
            let quote = source.whole_quote(id);
            if passage.read_as.is_empty() {
                text += &format!("# {}\n", quote.text);
            }
            text.extend(passage.read_as.iter().map(|line| format!("{line}\n")));
            sentences.push(ReadSentence {
                role: passage.role,
                label: quote.label,
                text: quote.text,
                span: on_its_line(&source.lines, passage.span),
                read_as: passage.read_as.clone(),
            });
        }
        Self { is_printed: source.is_printed, sentences, text, notes: puzzle.notes.clone() }
    }
}
