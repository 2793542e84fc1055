//! What a mistyped word was probably meant to be.

use super::tokens::folded;
use crate::logic::limits;

/// Letters added, dropped, changed or swapped.
pub fn slips(typed: &str, meant: &str) -> usize {
    strsim::osa_distance(&folded(typed), &folded(meant))
}

/// The closest candidate, if a slip or two would explain the difference.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = folded(typed);
    let length = typed.chars().count();
    if length > limits::NAME_CHARACTERS {
        return None;
    }
    let scored = candidates.into_iter().filter_map(|candidate| {
        let key = folded(candidate);
        let slips = slips(&typed, &key);
        let longer = length.max(key.chars().count());
        let is_one_of_its_words = length > 2 && key.split(' ').any(|word| word == typed);
        (slips <= (longer + 1) / 3 || is_one_of_its_words).then_some((slips, candidate))
    });
    scored.min_by_key(|&(slips, _)| slips).map(|(_, candidate)| candidate)
}

/// Near enough that it would be rash to take it for another word.
pub fn is_slip_for(typed: &str, meant: &str) -> bool {
    typed.len() > 2 && typed.len().abs_diff(meant.len()) < 2 && slips(typed, meant) == 1
}

/// Quoted, and cut short if it is long.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(limits::NAME_CHARACTERS / 2) {
        Some((end, _)) => format!("“{}…”", &text[..end]),
        None => format!("“{text}”"),
    }
}
