//! The answer and the explanations as plain text, for a terminal.

use crate::logic::english::grammar::{counted, numbered};
use crate::logic::explaining::advice::SetterAdvice;
use crate::logic::explaining::derivation::Derivation;
use crate::logic::explaining::hypotheses::{Hypotheses, Hypothesis};
use crate::logic::overview::LogicOverview;
use crate::logic::passage::SentenceRole;
use crate::logic::read_as::LogicReading;
use crate::logic::values::Values;

/// A terminal cannot page. `--json` lists them all.
const SOLUTIONS_SHOWN: usize = 10;
const WIDEST_TABLE: usize = 16;

/// Pads every column but the last.
fn table(rows: &[Vec<String>]) -> String {
    let width_of =
        |cell: &String| cell.chars().map(|it| if it >= '\u{2e80}' { 2 } else { 1 }).sum::<usize>();
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths: Vec<usize> = (0..columns)
        .map(|at| rows.iter().filter_map(|row| row.get(at)).map(width_of).max().unwrap_or(0))
        .collect();
    let line = |row: &Vec<String>| {
        let cells = row
            .iter()
            .zip(&widths)
            .map(|(cell, width)| cell.clone() + &" ".repeat(width - width_of(cell) + 2));
        format!("  {}", cells.collect::<String>()).trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

pub fn answer(overview: &LogicOverview) -> String {
    let LogicOverview { headline, sentence, variables, solutions, possible, .. } = overview;
    let mut text = format!("{headline}\n{sentence}\n");
    text.extend(
        overview.notes.iter().map(|note| format!("Note on line {}: {}\n", note.line, note.text)),
    );
    let shown = &solutions[..solutions.len().min(SOLUTIONS_SHOWN)];
    if shown.is_empty() {
        return text;
    }
    let mut rows = Vec::new();
    if shown.len() > 1 {
        rows.push(
            [String::new()]
                .into_iter()
                .chain((1..=shown.len()).map(|number| format!("#{number}")))
                .collect(),
        );
    }
    for (at, variable) in variables.iter().enumerate() {
        if at > 0 && variable.quote.is_some() && variables[at - 1].quote.is_none() {
            rows.push(Vec::new());
        }
        let values = shown
            .iter()
            .map(|solution| overview.domains[variable.domain].values[solution[at]].clone());
        let quote = variable.quote.iter().map(|quote| format!("“{quote}”"));
        rows.push([variable.name.clone()].into_iter().chain(values).chain(quote).collect());
    }
    text += &format!("\n{}", table(&rows));
    if solutions.len() > shown.len() {
        let open = possible.iter().filter(|values: &&Values| values.len() > 1).count();
        text += &format!(
            "  The first {SOLUTIONS_SHOWN} solutions, which can differ in {}. --json lists more.\n",
            counted(open, "row")
        );
    }
    text
}

pub fn reading(reading: &LogicReading) -> String {
    let mut text = "\nRead as\n".to_owned();
    for sentence in &reading.sentences {
        let label = match sentence.role {
            _ if !sentence.label.is_empty() => &sentence.label,
            SentenceRole::Assumed => "Assumed",
            SentenceRole::Question => "Question",
            SentenceRole::Story => "Story",
            SentenceRole::Cast | SentenceRole::Clue => "Cast",
        };
        text += format!("  {label}: {}", sentence.text).trim_end();
        text += "\n";
        let is_as_typed = sentence.read_as.concat() == sentence.text;
        text.extend(
            sentence.read_as.iter().filter(|_| !is_as_typed).map(|line| format!("    = {line}\n")),
        );
    }
    text
}

pub fn hypotheses(hypotheses: &Hypotheses, tags: &[String]) -> String {
    let is_wide = tags.len() > WIDEST_TABLE;
    let marks = |row: &Hypothesis| -> Vec<String> {
        let mark = |at: usize| {
            let letter = row.assumed.get(at).map_or("-", |&truth| if truth { "T" } else { "F" });
            format!("{letter}{}", if row.clash.contains(&at) { "*" } else { "" })
        };
        if is_wide { vec![row.in_words.clone()] } else { (0..tags.len()).map(mark).collect() }
    };
    let mut rows = vec![[&[String::new()][..], if is_wide { &[] } else { tags }].concat()];
    for (row, number) in hypotheses.rows.iter().zip(1..) {
        let outcome = format!("{} {}", if row.stands { "Stands." } else { "Falls." }, row.reason);
        let cells = [marks(row), vec![outcome]].concat();
        rows.push(
            [vec![format!("{number}.")], if is_wide { vec![cells.join(" ")] } else { cells }]
                .concat(),
        );
    }
    let key = if is_wide {
        ""
    } else {
        "T is assumed true and F false. * marks the statements that clash.\n"
    };
    format!("\nHypotheses\n{}\n{key}{}", hypotheses.summary, table(&rows[usize::from(is_wide)..]))
}

pub fn derivation(derivation: &Derivation) -> String {
    let mut text = "\nStep by step\n".to_owned();
    for (step, number) in derivation.steps.iter().zip(1..) {
        let after: Vec<usize> = step.after.iter().map(|earlier| earlier + 1).collect();
        let steps = if after.is_empty() { String::new() } else { numbered("step", &after) };
        let sources = [&step.cited[..], &steps].into_iter().filter(|it| !it.is_empty());
        let sources = Vec::from_iter(sources).join("; ");
        let cited = if sources.is_empty() { sources } else { format!(" ({sources})") };
        text += &format!("{number:>4}. {}{cited}\n", step.conclusion);
        text.extend(step.reasons.iter().map(|reason| format!("      {reason}\n")));
    }
    text.extend(derivation.closing.iter().map(|closing| format!("{closing}\n")));
    text
}

pub fn advice(advice: &SetterAdvice) -> String {
    let mut text = format!("\nFor the setter\n{}\n", advice.summary);
    text += &table(&Vec::from_iter(
        advice.quotes.iter().map(|quote| vec![format!("{}:", quote.label), quote.text.clone()]),
    ));
    if !advice.differences.is_empty() {
        text += "Two solutions differ only in this:\n";
        text += &table(&Vec::from_iter(advice.differences.iter().map(|pair| pair.to_vec())));
    }
    if !advice.certain.is_empty() {
        text += "Certain:\n";
        text.extend(advice.certain.iter().map(|sentence| format!("  {sentence}\n")));
    }
    text
}
