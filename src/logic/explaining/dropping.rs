//! What becomes of a puzzle when its setter deletes passages. The text is read afresh each time,
//! because deleting a statement changes what "the statements" are.

use std::collections::BTreeSet;

use crate::logic::claim::{LogicFact, Variable};
use crate::logic::effort::{Effort, Worked};
use crate::logic::passage::PassageId;
use crate::logic::puzzle::{ClueKind, Puzzle};
use crate::logic::reading::read;
use crate::logic::search::{Assignment, Prover};

const WORK_OF_A_CHARACTER: usize = 200;

/// The passages that hold clues, and not declarations or what the puzzle takes for granted.
pub fn deletable(puzzle: &Puzzle, with_statements: bool) -> BTreeSet<PassageId> {
    let is_clue = |kind| match kind {
        ClueKind::Meaning(_) => with_statements,
        _ => matches!(kind, ClueKind::Fact | ClueKind::Quota { .. } | ClueKind::Character { .. }),
    };
    let passages = puzzle.clues.iter().filter(|clue| is_clue(clue.kind)).map(|clue| clue.passage);
    passages.filter(|&it| puzzle.source.passages[it].number.is_some()).collect()
}

/// Nothing if the rest cannot be read without them, or is then about other things.
fn without(puzzle: &Puzzle, passages: &[PassageId], effort: &Effort) -> Worked<Option<Puzzle>> {
    let text = puzzle.source.without(passages);
    effort.spend(WORK_OF_A_CHARACTER * text.len());
    effort.check()?;
    let cast = |puzzle: &Puzzle| {
        let names = (0..puzzle.unknowns.len()).flat_map(|it| {
            [puzzle.unknowns[it].name].into_iter().chain(puzzle.list_of(it).items.clone())
        });
        Vec::from_iter(names.map(|name| puzzle.names[name].text.clone()))
    };
    Ok(read(&text).ok().filter(|shorter| cast(shorter) == cast(puzzle)))
}

pub fn has_solution_without(
    puzzle: &Puzzle,
    passages: &[PassageId],
    effort: &Effort,
) -> Worked<bool> {
    let Some(shorter) = without(puzzle, passages, effort)? else { return Ok(false) };
    Prover::of_all_clues(&shorter, effort).allows(&[])
}

/// Is the answer still the same, and the only one? That is what `Ask:` names, or else everything.
/// Nothing if the rest cannot be read.
pub fn keeps_answer_without(
    puzzle: &Puzzle,
    solution: &Assignment,
    passages: &[PassageId],
    effort: &Effort,
) -> Worked<Option<bool>> {
    let Some(shorter) = without(puzzle, passages, effort)? else { return Ok(None) };
    let is_deleted = |at: usize| passages.contains(&puzzle.statements[at].passage);
    let remains = |&variable: &Variable| !puzzle.statement_at(variable).is_some_and(is_deleted);
    // Each variable of the shorter puzzle, as the whole one numbers it.
    let formerly: Vec<Variable> = puzzle.variables().filter(remains).collect();
    let asks_the_same = shorter.variables().len() == formerly.len()
        && shorter.asked_holders == puzzle.asked_holders
        && shorter.asked.iter().map(|&it| formerly[it]).eq(puzzle.asked.iter().copied());
    if !asks_the_same {
        return Ok(Some(false));
    }
    let sought =
        if shorter.is_asking() { shorter.asked.clone() } else { shorter.variables().collect() };
    let values = sought.into_iter().map(|it| LogicFact::is(it, solution[formerly[it]]));
    let holders = shorter.asked_holders.iter().map(|&fact| {
        match fact.values.contains(solution[fact.variable]) {
            true => fact,
            false => LogicFact { values: !fact.values, ..fact },
        }
    });
    let mut prover = Prover::of_all_clues(&shorter, effort);
    let answer: Vec<_> = values.chain(holders).map(|fact| prover.fact(fact)).collect();
    if !prover.allows(&answer)? {
        return Ok(Some(false));
    }
    prover.rule_out_together(&answer);
    Ok(Some(!prover.allows(&[])?))
}
