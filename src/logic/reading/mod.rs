//! From text to a puzzle. `docs/logic.md` is the reference for the language.

mod claims;
mod cursor;
mod declarations;
mod forms;
mod lexicon;
mod lists;
mod meaning;
mod mentions;
mod notes;
pub mod numbers;
mod places;
mod predicates;
mod rules;
mod spelling;
mod subjects;
mod tokens;

use std::collections::HashSet;

use super::claim::Claim;
use super::error::{LogicError, TextSpan};
use super::limits;
use super::order::sort_by_rank;
use super::puzzle::{Clue, ClueKind, NameId, Puzzle};
use super::wording::grammar::thousands;
use super::wording::verb::Verb;
use cursor::Read;
use forms::{Form, Line};
use lexicon::Lexicon;

#[derive(Default)]
struct Reader {
    puzzle: Puzzle,
    names: Lexicon,
    lists: Lexicon,
    verbs: Vec<Verb>,
    /// What each "Whoever is … tells the truth" has named, and whether it said "is not".
    truthful_kinds: Vec<(NameId, bool)>,
    /// Who "I" is.
    speaker: Option<NameId>,
    /// What "this statement" is.
    statement: Option<usize>,
    /// A question names things without the articles that a sentence would give them.
    is_asking: bool,
    nesting: usize,
    comparisons: usize,
    /// Sets that are counted. The search counts each once, however many clues ask.
    counted: HashSet<Vec<Claim>>,
}

pub fn read(text: &str) -> Result<Puzzle, LogicError> {
    let mut reader = Reader::default();
    reader.puzzle.lines = lines_of(text)?;
    let tokens: Vec<_> = reader
        .puzzle
        .lines
        .iter()
        .zip(1..)
        .map(|(text, line)| tokens::tokens_of(text, line))
        .collect();
    let mut lines = Vec::new();
    for tokens in &tokens {
        lines.extend(forms::line_of(tokens)?);
    }
    reader.read(lines)?;
    Ok(reader.puzzle)
}

fn lines_of(text: &str) -> Read<Vec<String>> {
    let mut lines = Vec::new();
    let mut characters = 0;
    for text in
        text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
    {
        let here = TextSpan { line: lines.len() + 1, ..TextSpan::START };
        characters += text.chars().take(limits::CHARACTERS + 1).count();
        at_most(limits::CHARACTERS, characters, "characters", here)?;
        // The end of the last line does not start another.
        at_most(limits::LINES, here.line - usize::from(text.is_empty()), "lines", here)?;
        lines.push(text.to_owned());
    }
    Ok(lines)
}

fn at_most(limit: usize, count: usize, things: &str, span: TextSpan) -> Read<()> {
    if count <= limit {
        return Ok(());
    }
    Err(span.error(format!(
        "A puzzle can have up to {} {things}, and this has more.",
        thousands(limit)
    )))
}

impl Reader {
    /// Each pass needs only what the passes before it have declared.
    fn read(&mut self, mut lines: Vec<Line>) -> Read<()> {
        self.declare_lists(&lines)?;
        let mut declarations = Vec::new();
        for (at, line) in lines.iter().enumerate() {
            match line.form {
                Form::Verbs => self.declare_verbs(line.body)?,
                Form::Each => self.declare_groups(line)?,
                Form::Sentence if self.declare_unknown(line)? => declarations.push(at),
                _ => {}
            }
        }
        for at in declarations.into_iter().rev() {
            lines.remove(at);
        }
        let statements = self.declare_statements(&lines)?;
        let lines: Vec<Line> = lines.into_iter().flat_map(|line| self.by_sentence(line)).collect();
        for line in &lines {
            match line.form {
                Form::Quota => self.read_quota(line)?,
                Form::Whoever => self.read_whoever(line)?,
                Form::Character => self.read_character(line.body, false, line)?,
                _ => continue,
            }
            // A rule with nobody to bind is still a clue, which the setter may be told to drop.
            if self.puzzle.speakers().is_empty() {
                self.add_clue(ClueKind::Fact, Claim::constant(true), tokens::span_of(line.tokens))?;
            }
        }
        let mut statements = statements.into_iter().enumerate().peekable();
        for line in &lines {
            let number = line.body.last.line;
            self.is_asking = matches!(line.form, Form::Ask);
            while let Some((at, body)) = statements.next_if(|(_, body)| body.last.line == number) {
                self.read_statement(at, body)?;
            }
            match line.form {
                Form::Fact => self.read_facts(line.body)?,
                Form::Sentence => self.read_bare_facts(line)?,
                Form::Ask => self.read_ask(line.body)?,
                _ => {}
            }
        }
        if self.puzzle.variables().is_empty() {
            return Err(TextSpan::START.error(
                "There is nothing to solve yet. Add something to find, such as “The culprit is \
                 one of suspects”, or a statement, such as “Ann says: Bob is lying”.",
            ));
        }
        sort_by_rank(&mut self.puzzle.clues, |clue| clue.span.line);
        self.add_notes();
        Ok(())
    }

    fn add_clue(&mut self, kind: ClueKind, claim: Claim, span: TextSpan) -> Read<()> {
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
        self.puzzle.clues.push(Clue { kind, claim, span });
        Ok(())
    }

    /// Called as claims are built, so that one huge line is refused before it fills the memory.
    fn charge(&mut self, comparisons: usize, span: TextSpan) -> Read<()> {
        self.comparisons += comparisons;
        at_most(limits::COMPARISONS, self.comparisons, "comparisons between values", span)
    }

    fn name_text(&self, name: NameId) -> &str {
        &self.puzzle.names[name].text
    }
}
