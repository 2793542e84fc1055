//! From syntax trees to clues, given the cast. Each meaning comes with its words in the puzzle
//! language, so that what is shown as "Read as" cannot drift from what is solved.

mod claims;
mod clauses;
mod comparisons;
mod meant;
mod notes;
mod orders;
mod places;
mod questions;
mod truth;
mod voices;

use std::collections::HashSet;

use super::cast::Cast;
use super::parsing::Parse;
use super::syntax::{Line, Parsed};
use crate::logic::claim::Claim;
use crate::logic::error::{Read, TextSpan};
use crate::logic::limits::{self, at_most};
use crate::logic::order::sort_by_rank;
use crate::logic::passage::{PassageId, SentenceRole};
use crate::logic::puzzle::{Clue, ClueKind, Puzzle, Statement};
use truth::Character;

struct Resolver {
    cast: Cast,
    characters: Vec<Character>,
    /// What "this statement" is.
    statement: Option<usize>,
    /// What "more" or "faster" is of, in a puzzle whose only order comes from such words.
    measure: Option<String>,
    comparisons: usize,
    /// Sets that are counted. The search counts each once, however many clues ask.
    counted: HashSet<Vec<Claim>>,
}

pub fn resolve(cast: Cast, parse: Parse) -> Read<Puzzle> {
    let mut resolver = Resolver {
        cast,
        characters: Vec::new(),
        statement: None,
        measure: None,
        comparisons: 0,
        counted: HashSet::new(),
    };
    resolver.declare_statements(&parse.lines)?;
    resolver.declare_characters(&parse.lines)?;
    let mut statements = 0..;
    for parsed in &parse.lines {
        let is_statement = matches!(parsed.line, Line::Statement { .. });
        resolver.statement = is_statement.then(|| statements.next()).flatten();
        let words = resolver.line(parsed)?;
        resolver.record(parsed, words);
    }
    if resolver.cast.puzzle.variables().is_empty() {
        return Err(TextSpan::START.error(
            "There is nothing to solve yet. Add something to find, such as “The culprit is one \
             of suspects”, or a statement, such as “Ann says: Bob is lying”.",
        ));
    }
    resolver.give_plain_voices();
    resolver.add_notes(&parse);
    let mut puzzle = resolver.cast.puzzle;
    sort_by_rank(&mut puzzle.clues, |clue| clue.passage);
    puzzle.source.number_the_clues();
    Ok(puzzle)
}

impl Resolver {
    fn declare_statements(&mut self, lines: &[Parsed]) -> Read<()> {
        let all = &mut self.cast.puzzle.statements;
        for &Parsed { ref line, span, passage } in lines {
            let &Line::Statement { speaker, number, .. } = line else { continue };
            if let Some(first) =
                all.iter().find(|it| it.speaker.is_none() && Some(it.number) == number)
            {
                let message =
                    format!("Line {} is already statement {}.", first.span.line, first.number);
                return Err(TextSpan {
                    length: 1,
                    ..self.cast.puzzle.source.passages[passage].span
                }
                .error(message));
            }
            at_most(limits::STATEMENTS, all.len() + 1, "statements", span)?;
            all.push(Statement { speaker, number: number.unwrap_or(all.len() + 1), span, passage });
        }
        Ok(())
    }

    /// Adds the line's clues, and gives its words.
    fn line(&mut self, parsed: &Parsed) -> Read<Option<String>> {
        let &Parsed { ref line, span, passage } = parsed;
        Ok(Some(match line {
            Line::Statement { speaker, said, .. } => {
                let (statement, meant) =
                    (self.statement.unwrap_or_default(), self.said(said, false)?);
                let truth = Claim::Has(self.cast.puzzle.truth_of(statement, true));
                self.add_clue(
                    ClueKind::Meaning(statement),
                    truth.agrees_with(meant.claim),
                    span,
                    passage,
                )?;
                match speaker {
                    Some(speaker) => format!("{} says: {}", self.called(*speaker), meant.words),
                    None => format!(
                        "Statement {}: {}",
                        self.cast.puzzle.statements[statement].number, meant.words
                    ),
                }
            }
            Line::Fact(said) => {
                let meant = self.said(said, true)?;
                self.add_clue(ClueKind::Fact, meant.claim, span, passage)?;
                meant.words
            }
            &Line::Quota { amount, truth } => self.quota(amount, truth, span, passage)?,
            Line::HalfRight => self.quota(self.half(span)?, true, span, passage)?,
            &Line::Character { kind, is_denied, truth } => {
                self.character(kind, is_denied, truth, span, passage)?
            }
            Line::Ask(subjects) => return self.ask(subjects),
        }))
    }

    fn record(&mut self, parsed: &Parsed, words: Option<String>) {
        let words = words.map(|words| self.as_sentence(words));
        let passage = &mut self.cast.puzzle.source.passages[parsed.passage];
        passage.read_as.extend(words);
        passage.role = match (&parsed.line, passage.role) {
            (Line::Statement { .. } | Line::Fact(_), _) | (_, SentenceRole::Clue) => {
                SentenceRole::Clue
            }
            (Line::Ask(_), _) => SentenceRole::Question,
            (_, SentenceRole::Story) => SentenceRole::Clue,
            (_, role) => role,
        };
    }

    fn add_clue(
        &mut self,
        kind: ClueKind,
        claim: Claim,
        span: TextSpan,
        passage: PassageId,
    ) -> Read<()> {
        let mut comparisons = 0;
        claim.walk(&mut |part| {
            comparisons += match part {
                Claim::Count { parts, least, most }
                    if parts.len() > 8
                        && (*least, *most) != (0, 1)
                        && (*least, *most) != (1, parts.len()) =>
                {
                    usize::from(self.counted.insert(parts.clone())) * parts.len().pow(2)
                }
                _ => 0,
            }
        });
        self.charge(comparisons, span)?;
        self.cast.puzzle.clues.push(Clue { kind, claim, span, passage });
        Ok(())
    }

    /// Called as claims are built, so that one huge line is refused before it fills the memory.
    fn charge(&mut self, comparisons: usize, span: TextSpan) -> Read<()> {
        self.comparisons += comparisons;
        at_most(limits::COMPARISONS, self.comparisons, "comparisons between values", span)
    }

    fn charge_for(&mut self, claim: Claim, span: TextSpan) -> Read<Claim> {
        let mut comparisons = 0;
        claim.walk(&mut |part| {
            comparisons += match *part {
                Claim::Pair(first, ..) => self.cast.puzzle.size_of(first).pow(2),
                _ => 2,
            }
        });
        self.charge(comparisons, span).map(|()| claim)
    }
}
