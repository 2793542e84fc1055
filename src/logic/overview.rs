//! A solved puzzle, laid out for drawing.

use serde::Serialize;

use super::error::TextSpan;
use super::puzzle::{LogicNote, Puzzle};
use super::search::{LogicVerdict, Search};
use super::values::Values;
use super::wording::Words;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LogicOverview {
    pub verdict: LogicVerdict,
    pub headline: String,
    pub sentence: String,
    pub capped: bool,
    /// The puzzle's lists, and last of all the truth values.
    pub domains: Vec<LogicDomain>,
    /// The unknowns, and then the statements.
    pub variables: Vec<LogicVariable>,
    pub groups: Vec<LogicGroup>,
    /// The variables that the puzzle is asking about.
    pub sought: Vec<usize>,
    /// For each variable, the positions of the values that solutions give it.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[][]"))]
    pub possible: Vec<Values>,
    pub solutions: Vec<Vec<usize>>,
    pub notes: Vec<LogicNote>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LogicDomain {
    pub name: String,
    pub values: Vec<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LogicVariable {
    pub name: String,
    pub domain: usize,
    /// A statement's words, and where they are.
    pub quote: Option<String>,
    pub span: Option<TextSpan>,
}

/// Unknowns that make one block of a logic grid.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LogicGroup {
    pub name: String,
    pub domain: usize,
    pub members: Vec<usize>,
    pub distinct: bool,
}

impl LogicOverview {
    pub(super) fn new(puzzle: &Puzzle, search: &Search) -> Self {
        let words = Words::new(puzzle, &[]);
        let lists = puzzle.lists.iter().map(|list| LogicDomain {
            name: list.name.clone(),
            values: list.items.iter().map(|&item| puzzle.names[item].text.clone()).collect(),
        });
        let truth = LogicDomain {
            name: "truth".to_owned(),
            values: vec!["true".to_owned(), "false".to_owned()],
        };
        let unknowns = (0..puzzle.unknowns.len()).map(|unknown| LogicVariable {
            name: puzzle.key_of(unknown),
            domain: puzzle.group_of(unknown).list,
            quote: None,
            span: None,
        });
        let statements =
            puzzle.statements.iter().enumerate().map(|(at, statement)| LogicVariable {
                name: words.tag(at),
                domain: puzzle.lists.len(),
                quote: Some(puzzle.text_at(statement.span)),
                span: Some(statement.span),
            });
        let groups = puzzle.groups.iter().map(|group| LogicGroup {
            name: group.members.map_or(String::new(), |list| puzzle.lists[list].name.clone()),
            domain: group.list,
            members: group.unknowns.clone(),
            distinct: group.distinct,
        });
        Self {
            verdict: search.verdict,
            headline: words.headline(search),
            sentence: words.answer(search),
            capped: search.capped,
            domains: lists.chain([truth]).collect(),
            variables: unknowns.chain(statements).collect(),
            groups: groups.collect(),
            sought: words.sought(),
            possible: search.possible.clone(),
            solutions: search.solutions.clone(),
            notes: puzzle.notes.clone(),
        }
    }
}
