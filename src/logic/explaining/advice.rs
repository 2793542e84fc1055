//! For whoever sets a puzzle: what is wrong with it, or what it could do without.

use std::collections::BTreeSet;

use serde::Serialize;

use super::dropping::{deletable, has_solution_without, keeps_answer_without};
use crate::logic::claim::{LogicFact, Variable};
use crate::logic::effort::{Effort, Worked};
use crate::logic::english::grammar::capitalised;
use crate::logic::passage::{LogicQuote, PassageId};
use crate::logic::puzzle::Puzzle;
use crate::logic::search::{Assignment, LogicVerdict, Prover, Search};
use crate::logic::wording::Words;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SetterAdvice {
    pub summary: String,
    /// If it is impossible, lines that contradict each other, though any fewer do not. If it has
    /// one answer, the lines that could each be deleted. In a printed puzzle these are the numbers
    /// of clues.
    pub lines: Vec<usize>,
    /// Their words.
    pub quotes: Vec<LogicQuote>,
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
            Ok(SetterAdvice {
                summary,
                certain: open.certain,
                differences: open.differences,
                ..spare
            })
        }
        LogicVerdict::Ambiguous => Ok(openings(puzzle, search)),
    };
    advice.unwrap_or(too_long())
}

fn too_long() -> SetterAdvice {
    let summary = "Checking each clue on its own would take too long for this puzzle.".to_owned();
    SetterAdvice { summary, ..SetterAdvice::default() }
}

fn about(puzzle: &Puzzle, passages: &[PassageId], summary: String) -> SetterAdvice {
    let source = &puzzle.source;
    let quotes = passages.iter().map(|&it| source.whole_quote(it)).collect();
    SetterAdvice { summary, lines: source.numbers(passages), quotes, ..SetterAdvice::default() }
}

fn contradiction(puzzle: &Puzzle, effort: &Effort) -> Worked<SetterAdvice> {
    let source = &puzzle.source;
    let mut prover = Prover::new(puzzle, effort);
    let is_numbered = |passage: PassageId| source.passages[passage].number.is_some();
    let all = Vec::from_iter(BTreeSet::from_iter(
        puzzle.clues.iter().map(|clue| clue.passage).filter(|&it| is_numbered(it)),
    ));
    let granted = prover.clues_where(|clue| !is_numbered(clue.passage));
    let bundles: Vec<_> =
        all.iter().map(|&it| prover.clues_where(|clue| clue.passage == it)).collect();
    let mut conflict_without = |left_out: &[PassageId]| -> Worked<Vec<PassageId>> {
        let chosen = (0..all.len()).filter(|&at| !left_out.contains(&all[at])).collect();
        let conflict = prover.minimal_conflict(&granted, &bundles, chosen)?;
        Ok(conflict.unwrap_or_default().into_iter().map(|at| all[at]).collect())
    };
    let conflict = conflict_without(&[])?;
    let clash =
        |passages: &[PassageId]| match (passages.len(), capitalised(&source.cited(passages))) {
            (0, _) => "The opening cannot hold, whatever the clues say".to_owned(),
            (1, named) => format!("{named} cannot hold, whatever the other clues say"),
            (_, named) => format!("{named} contradict each other"),
        };
    let mut summary = format!("{}.", clash(&conflict));

    let deletable = deletable(puzzle, true);
    let blamed: Vec<PassageId> =
        conflict.iter().copied().filter(|it| deletable.contains(it)).collect();
    let mut cures = Vec::new();
    let mut cure_or_not = || -> Worked<String> {
        for &passage in &deletable {
            if has_solution_without(puzzle, &[passage], effort)? {
                cures.push(passage);
            }
        }
        let second = if blamed.is_empty() { Vec::new() } else { conflict_without(&blamed)? };
        let cure = match (cures.len(), source.cited(&cures)) {
            (0, _) => " Deleting a single clue is not enough.".to_owned(),
            (1, named) => format!(" Deleting {named} would leave a solution."),
            (_, named) => format!(" Deleting any one of {named} would leave a solution."),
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
    Ok(SetterAdvice { cures: source.numbers(&cures), ..about(puzzle, &conflict, summary) })
}

fn spare_lines(puzzle: &Puzzle, solution: &Assignment, effort: &Effort) -> Worked<SetterAdvice> {
    // Where only truth values are sought, each statement is part of the question.
    let candidates = deletable(puzzle, !puzzle.unknowns.is_empty() || puzzle.is_asking());
    let (mut spare, mut together, mut referred_to) = (Vec::new(), Vec::new(), Vec::new());
    for (done, &passage) in candidates.iter().enumerate() {
        effort.reached(done, candidates.len());
        let survives = keeps_answer_without(puzzle, solution, &[passage], effort)?;
        referred_to.extend(survives.is_none().then_some(passage));
        if survives == Some(true) {
            spare.push(passage);
            together.push(passage);
            if together.len() > 1
                && keeps_answer_without(puzzle, solution, &together, effort)? != Some(true)
            {
                together.pop();
            }
        }
    }
    let (source, noun) = (&puzzle.source, puzzle.source.noun());
    let (each, all) = (capitalised(&source.cited(&spare)), source.cited(&together));
    let summary = match (spare.len(), together.len()) {
        _ if candidates.is_empty() => {
            "Every statement is part of the question, so none can be dropped.".to_owned()
        }
        (0, _) if !referred_to.is_empty() => format!(
            "No {noun} can simply be deleted. That may be only because the rest cannot be read without {}.",
            source.cited(&referred_to)
        ),
        (0, _) => format!(
            "Every clue is needed: without any one {noun}, this is no longer the one answer."
        ),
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
    Ok(SetterAdvice { together: source.numbers(&together), ..about(puzzle, &spare, summary) })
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
        (!differing.iter().any(|variable| puzzle.is_asked(*variable)), differing.len())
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
