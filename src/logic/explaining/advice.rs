//! For whoever sets a puzzle: what is wrong with it, or what it could do without.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::logic::claim::{LogicFact, Variable};
use crate::logic::effort::{Effort, Worked};
use crate::logic::puzzle::{ClueKind, Puzzle};
use crate::logic::reading::read;
use crate::logic::search::{Assignment, LogicVerdict, Prover, Search};
use crate::logic::wording::Words;
use crate::logic::wording::grammar::{capitalised, lines_named};

const WORK_OF_A_CHARACTER: usize = 200;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SetterAdvice {
    pub summary: String,
    /// If it is impossible, lines that contradict each other, though any fewer do not. If it is
    /// unique, the lines that could each be deleted.
    pub lines: Vec<usize>,
    /// Lines that could all be deleted at once.
    pub together: Vec<usize>,
    /// If there are several solutions, what they all agree on.
    pub certain: Vec<String>,
    /// Where two of them differ: each is what the one says, and what the other does.
    pub differences: Vec<[String; 2]>,
}

pub fn advise(puzzle: &Puzzle, search: &Search, effort: &Effort) -> SetterAdvice {
    let advice = match search.verdict {
        LogicVerdict::Impossible => contradiction(puzzle, effort),
        LogicVerdict::Unique => spare_lines(puzzle, &search.solutions[0], effort),
        LogicVerdict::Settled | LogicVerdict::Ambiguous => Ok(openings(puzzle, search)),
    };
    let summary = "Checking each line on its own would take too long for this puzzle.".to_owned();
    advice.unwrap_or(SetterAdvice { summary, ..SetterAdvice::default() })
}

fn contradiction(puzzle: &Puzzle, effort: &Effort) -> Worked<SetterAdvice> {
    let mut prover = Prover::new(puzzle, effort);
    let all =
        Vec::from_iter(puzzle.clues.iter().map(|clue| clue.span.line).collect::<BTreeSet<_>>());
    let bundles: Vec<_> =
        all.iter().map(|&line| prover.clues_where(|clue| clue.span.line == line)).collect();
    let conflict = prover.minimal_conflict(&[], &bundles, (0..all.len()).collect())?;
    let lines: Vec<usize> = conflict.unwrap_or_default().into_iter().map(|at| all[at]).collect();
    let named = capitalised(&lines_named(&lines));
    let summary = match lines.len() {
        1 => format!("{named} cannot hold, whatever the other clues say."),
        _ => {
            format!("{named} contradict each other. Without any one of them, the others can hold.")
        }
    };
    Ok(SetterAdvice { summary, lines, ..SetterAdvice::default() })
}

fn spare_lines(puzzle: &Puzzle, solution: &Assignment, effort: &Effort) -> Worked<SetterAdvice> {
    // Where only truth values are sought, each statement is part of the question.
    let is_clue = |kind| match kind {
        ClueKind::Meaning(_) => !puzzle.unknowns.is_empty(),
        _ => matches!(kind, ClueKind::Fact | ClueKind::Quota { .. } | ClueKind::Character),
    };
    let candidates: BTreeSet<usize> =
        puzzle.clues.iter().filter(|clue| is_clue(clue.kind)).map(|clue| clue.span.line).collect();
    let (mut lines, mut together, mut referred_to) = (Vec::new(), Vec::new(), Vec::new());
    for (done, &line) in candidates.iter().enumerate() {
        effort.reached(done, candidates.len());
        let survives = survives_without(puzzle, solution, &[line], effort)?;
        referred_to.extend(survives.is_none().then_some(line));
        if survives == Some(true) {
            lines.push(line);
            together.push(line);
            if together.len() > 1
                && survives_without(puzzle, solution, &together, effort)? != Some(true)
            {
                together.pop();
            }
        }
    }
    let (each, all) = (capitalised(&lines_named(&lines)), lines_named(&together));
    let summary = match (lines.len(), together.len()) {
        _ if candidates.is_empty() => {
            "Every statement is part of the question, so none can be dropped.".to_owned()
        }
        (0, _) if !referred_to.is_empty() => format!(
            "No line can simply be deleted. That may be only because others refer to {}.",
            lines_named(&referred_to)
        ),
        (0, _) => "Every clue is needed: without any one line, this is no longer the one answer."
            .to_owned(),
        (1, _) => format!("{each} could be dropped, and the answer would still be the only one."),
        (count, most) if count == most => {
            format!("{each} could all be dropped, and the answer would still be the only one.")
        }
        (_, 1) => format!(
            "{each} could each be dropped alone, and the answer would still be the only one."
        ),
        _ => format!(
            "{each} could each be dropped alone, and the answer would still be the only one. So could {all} together."
        ),
    };
    Ok(SetterAdvice { summary, lines, together, ..SetterAdvice::default() })
}

/// Reads the text afresh, because deleting a statement changes what "the statements" are. Nothing
/// if the rest cannot be read without them.
fn survives_without(
    puzzle: &Puzzle,
    solution: &Assignment,
    lines: &[usize],
    effort: &Effort,
) -> Worked<Option<bool>> {
    let kept = puzzle
        .lines
        .iter()
        .zip(1..)
        .map(|(text, line)| if lines.contains(&line) { "" } else { text });
    let text = kept.collect::<Vec<_>>().join("\n");
    effort.spend(WORK_OF_A_CHARACTER * text.len());
    effort.check()?;
    let Ok(shorter) = read(&text) else { return Ok(None) };
    let remains = |&variable: &Variable| {
        puzzle
            .statement_at(variable)
            .is_none_or(|at| !lines.contains(&puzzle.statements[at].span.line))
    };
    let expected: Assignment =
        puzzle.variables().filter(remains).map(|variable| solution[variable]).collect();
    let mut prover = Prover::of_all_clues(&shorter, effort);
    if prover.solution(&[])?.as_ref() != Some(&expected) {
        return Ok(Some(false));
    }
    prover.rule_out(&expected);
    Ok(Some(!prover.allows(&[])?))
}

fn openings(puzzle: &Puzzle, search: &Search) -> SetterAdvice {
    let words = Words::new(puzzle, &[]);
    let first = &search.solutions[0];
    let differing = |other: &Assignment| {
        Vec::from_iter(puzzle.variables().filter(|&at| first[at] != other[at]))
    };
    let others = search.solutions[1..]
        .iter()
        .chain(&search.witnesses)
        .map(|other| (other, differing(other)));
    let nearest = others.min_by_key(|(_, differing)| {
        (!differing.iter().any(|variable| puzzle.asked.contains(variable)), differing.len())
    });
    let differences = nearest.map_or(Vec::new(), |(other, differing)| {
        let says = |variable: Variable| {
            [first, other].map(|it| words.conclusion(&[LogicFact::is(variable, it[variable])]))
        };
        differing.into_iter().map(says).collect()
    });
    let certain: Vec<LogicFact> =
        puzzle.variables().filter_map(|variable| search.certain(variable)).collect();
    let summary = match search.verdict {
        LogicVerdict::Settled => "What is asked is certain, though not everything is.",
        _ => "It needs another clue: one that tells these two solutions apart would be a start.",
    };
    SetterAdvice {
        summary: summary.to_owned(),
        certain: words.sentences(&certain),
        differences,
        ..SetterAdvice::default()
    }
}
