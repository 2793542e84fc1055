//! For whoever sets a puzzle: what is wrong with it, or what it could do without.

use std::collections::BTreeSet;

use serde::Serialize;

use super::dropping::{clue_lines, has_solution_without, keeps_answer_without};
use crate::logic::claim::{LogicFact, Variable};
use crate::logic::effort::{Effort, Worked};
use crate::logic::puzzle::Puzzle;
use crate::logic::search::{Assignment, LogicVerdict, Prover, Search};
use crate::logic::wording::Words;
use crate::logic::wording::grammar::{capitalised, lines_named};

#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SetterAdvice {
    pub summary: String,
    /// If it is impossible, lines that contradict each other, though any fewer do not. If it has
    /// one answer, the lines that could each be deleted.
    pub lines: Vec<usize>,
    /// Lines that could all be deleted at once.
    pub together: Vec<usize>,
    /// If it is impossible, the lines that would each leave it a solution if they were deleted.
    pub cures: Vec<usize>,
    /// If there are several solutions, what they all agree on.
    pub certain: Vec<String>,
    /// Where two of them differ: each is what the one says, and what the other does.
    pub differences: Vec<[String; 2]>,
}

pub fn advise(puzzle: &Puzzle, search: &Search, effort: &Effort) -> SetterAdvice {
    let advice = match search.verdict {
        LogicVerdict::Impossible => contradiction(puzzle, effort),
        LogicVerdict::Unique => spare_lines(puzzle, &search.solutions[0], effort),
        LogicVerdict::Settled => {
            let open = openings(puzzle, search);
            let spare = spare_lines(puzzle, &search.solutions[0], effort).unwrap_or(too_long());
            let summary = format!("{} {}", open.summary, spare.summary);
            Ok(SetterAdvice { summary, lines: spare.lines, together: spare.together, ..open })
        }
        LogicVerdict::Ambiguous => Ok(openings(puzzle, search)),
    };
    advice.unwrap_or(too_long())
}

fn too_long() -> SetterAdvice {
    let summary = "Checking each line on its own would take too long for this puzzle.".to_owned();
    SetterAdvice { summary, ..SetterAdvice::default() }
}

fn contradiction(puzzle: &Puzzle, effort: &Effort) -> Worked<SetterAdvice> {
    let mut prover = Prover::new(puzzle, effort);
    let all =
        Vec::from_iter(puzzle.clues.iter().map(|clue| clue.span.line).collect::<BTreeSet<_>>());
    let bundles: Vec<_> =
        all.iter().map(|&line| prover.clues_where(|clue| clue.span.line == line)).collect();
    let mut conflict_without = |left_out: &[usize]| -> Worked<Vec<usize>> {
        let chosen = (0..all.len()).filter(|&at| !left_out.contains(&all[at])).collect();
        let conflict = prover.minimal_conflict(&[], &bundles, chosen)?;
        Ok(conflict.unwrap_or_default().into_iter().map(|at| all[at]).collect())
    };
    let lines = conflict_without(&[])?;
    let named = |lines: &[usize]| capitalised(&lines_named(lines));
    let clash = |lines: &[usize]| match lines.len() {
        1 => format!("{} cannot hold, whatever the other clues say", named(lines)),
        _ => format!("{} contradict each other", named(lines)),
    };
    let mut summary = format!("{}.", clash(&lines));

    let deletable = clue_lines(puzzle, true);
    let blamed: Vec<usize> = lines.iter().copied().filter(|it| deletable.contains(it)).collect();
    let mut cures = Vec::new();
    let mut cure_or_not = || -> Worked<String> {
        for &line in &deletable {
            if has_solution_without(puzzle, &[line], effort)? {
                cures.push(line);
            }
        }
        let second = if blamed.is_empty() { Vec::new() } else { conflict_without(&blamed)? };
        let cure = match &cures[..] {
            [] => " Deleting a single clue is not enough.".to_owned(),
            [line] => format!(" Deleting line {line} would leave a solution."),
            _ => format!(" Deleting any one of {} would leave a solution.", lines_named(&cures)),
        };
        let also = if second.is_empty() {
            String::new()
        } else {
            format!(" There is a second conflict. {}.", clash(&second))
        };
        Ok(also + &cure)
    };
    // The conflict is worth telling even if there is no time for the rest.
    summary += &cure_or_not().unwrap_or_default();
    Ok(SetterAdvice { summary, lines, cures, ..SetterAdvice::default() })
}

fn spare_lines(puzzle: &Puzzle, solution: &Assignment, effort: &Effort) -> Worked<SetterAdvice> {
    // Where only truth values are sought, each statement is part of the question.
    let candidates = clue_lines(puzzle, !puzzle.unknowns.is_empty() || !puzzle.asked.is_empty());
    let (mut lines, mut together, mut referred_to) = (Vec::new(), Vec::new(), Vec::new());
    for (done, &line) in candidates.iter().enumerate() {
        effort.reached(done, candidates.len());
        let survives = keeps_answer_without(puzzle, solution, &[line], effort)?;
        referred_to.extend(survives.is_none().then_some(line));
        if survives == Some(true) {
            lines.push(line);
            together.push(line);
            if together.len() > 1
                && keeps_answer_without(puzzle, solution, &together, effort)? != Some(true)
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
