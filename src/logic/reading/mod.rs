//! From text to a puzzle: sentences, then a syntax tree for each, then what each means given the
//! cast. `docs/logic.md` is the reference for the language.

mod blame;
mod cast;
mod declared;
mod order;
mod outline;
mod parsing;
mod printed;
mod resolving;
mod syntax;
mod text;

use super::error::{LogicFix, Read, TextSpan};
use super::limits::{self, at_most};
use super::passage::on_its_line;
use super::puzzle::Puzzle;
use cast::Cast;
use outline::Outline;

pub fn read(text: &str) -> Read<Puzzle> {
    let lines = lines_of(text)?;
    let as_declared = declared::outline(&lines).and_then(puzzle_of);
    let read = as_declared.or_else(|error| match declared::has_declarations(&lines) {
        true => Err(error),
        false => printed::outline(&lines)?
            .ok_or_else(|| printed::without_cast(&lines, error))
            .and_then(puzzle_of),
    });
    read.map_err(|mut error| {
        let span = on_its_line(&lines, error.span());
        // A fix for words that run over a line's end would leave some of them behind.
        error.replacement.take_if(|_| span.length < error.length);
        error.choices.retain(|fix| on_its_line(&lines, fix.span).length == fix.span.length);
        error
            .choices
            .iter_mut()
            .for_each(|LogicFix { span, .. }| *span = on_its_line(&lines, *span));
        (error.line, error.column, error.length) = (span.line, span.column, span.length);
        error
    })
}

fn puzzle_of(mut outline: Outline) -> Read<Puzzle> {
    let mut cast = Cast::new(&mut outline);
    let parse = cast.declare(&outline.sentences).and_then(|clues| parsing::parse(&cast, &clues));
    let parse = parse.map_err(|error| blame::at_its_source(error, &cast, &outline.sentences))?;
    resolving::resolve(cast, parse)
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
