//! When a clue and a declaration spell a name differently, which of them has the slip.

use super::cast::Cast;
use super::outline::Sentence;
use super::text::spelling::quoted;
use super::text::tokens::{implied, occurrences};
use crate::logic::error::{Fault, LogicFix};

/// The spelling that the text uses more often is taken to be right. If neither is, both are offered.
pub fn at_its_source(mut error: Fault, cast: &Cast, all: &[Sentence]) -> Fault {
    let Some((declared, span)) =
        cast.spellings.iter().find(|(name, _)| Some(name) == error.replacement.as_ref())
    else {
        return error;
    };
    let typed = cast.puzzle.text_at(error.span());
    let uses = |name: &str| {
        let words = implied(name, *span);
        let counts = all.iter().map(|sentence| occurrences(&words, &sentence.tokens));
        if words.is_empty() { 0 } else { counts.sum::<usize>() }
    };
    let is_part_of_name = declared.split(' ').any(|word| word.eq_ignore_ascii_case(&typed));
    if is_part_of_name || uses(declared) > 1 || cast.puzzle.text_at(*span) != *declared {
        return error;
    }
    let (declared_text, typed_text) = (quoted(declared), quoted(&typed));
    if uses(&typed) > 1 {
        return span
            .error(format!("Nothing uses {declared_text}, but the clues speak of {typed_text}."))
            .suggesting(&typed);
    }
    error.message += &format!(" Or is the slip in {declared_text}, on line {}?", span.line);
    error.choices = vec![
        LogicFix { span: error.span(), text: declared.clone() },
        LogicFix { span: *span, text: typed },
    ];
    error
}
