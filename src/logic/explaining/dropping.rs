//! What becomes of a puzzle when its setter deletes lines. The text is read afresh each time,
//! because deleting a statement changes what "the statements" are.

use std::collections::BTreeSet;

use crate::logic::claim::{LogicFact, Variable};
use crate::logic::effort::{Effort, Worked};
use crate::logic::puzzle::{ClueKind, Puzzle};
use crate::logic::reading::read;
use crate::logic::search::{Assignment, Prover};

const WORK_OF_A_CHARACTER: usize = 200;

/// The lines that hold clues, and not declarations.
pub fn clue_lines(puzzle: &Puzzle, with_statements: bool) -> BTreeSet<usize> {
    let is_clue = |kind| match kind {
        ClueKind::Meaning(_) => with_statements,
        _ => matches!(kind, ClueKind::Fact | ClueKind::Quota { .. } | ClueKind::Character),
    };
    puzzle.clues.iter().filter(|clue| is_clue(clue.kind)).map(|clue| clue.span.line).collect()
}

/// Nothing if the rest cannot be read without them.
fn without(puzzle: &Puzzle, lines: &[usize], effort: &Effort) -> Worked<Option<Puzzle>> {
    let numbered = puzzle.lines.iter().zip(1..);
    let kept = numbered.map(|(text, line)| if lines.contains(&line) { "" } else { text });
    let text = kept.collect::<Vec<_>>().join("\n");
    effort.spend(WORK_OF_A_CHARACTER * text.len());
    effort.check()?;
    Ok(read(&text).ok())
}

pub fn has_solution_without(puzzle: &Puzzle, lines: &[usize], effort: &Effort) -> Worked<bool> {
    let Some(shorter) = without(puzzle, lines, effort)? else { return Ok(false) };
    Prover::of_all_clues(&shorter, effort).allows(&[])
}

/// Is the answer still the same, and the only one? That is what `Ask:` names, or else everything.
/// Nothing if the rest cannot be read.
pub fn keeps_answer_without(
    puzzle: &Puzzle,
    solution: &Assignment,
    lines: &[usize],
    effort: &Effort,
) -> Worked<Option<bool>> {
    let Some(shorter) = without(puzzle, lines, effort)? else { return Ok(None) };
    let is_deleted = |at: usize| lines.contains(&puzzle.statements[at].span.line);
    let remains = |&variable: &Variable| !puzzle.statement_at(variable).is_some_and(is_deleted);
    // Each variable of the shorter puzzle, as the whole one numbers it.
    let formerly: Vec<Variable> = puzzle.variables().filter(remains).collect();
    let asks_the_same = shorter.variables().len() == formerly.len()
        && shorter.asked.iter().map(|&it| formerly[it]).eq(puzzle.asked.iter().copied());
    if !asks_the_same {
        return Ok(Some(false));
    }
    let sought = if shorter.asked.is_empty() {
        shorter.variables().collect()
    } else {
        shorter.asked.clone()
    };
    let mut prover = Prover::of_all_clues(&shorter, effort);
    let answer: Vec<_> = sought
        .into_iter()
        .map(|it| prover.fact(LogicFact::is(it, solution[formerly[it]])))
        .collect();
    if !prover.allows(&answer)? {
        return Ok(Some(false));
    }
    prover.rule_out_together(&answer);
    Ok(Some(!prover.allows(&[])?))
}
