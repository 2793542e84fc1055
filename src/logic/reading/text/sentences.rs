//! Where sentences end.

use super::cursor::Cursor;
use super::tokens::Token;

pub const TITLES: &str = "mr mrs ms miss dr prof st mt capt sgt lt col gen rev sr fr";
const ABBREVIATIONS: &str = "jr inc ltd co corp ave rd vs etc ft lb lbs oz mi";

/// Each with the sign that ends it.
pub fn sentences(mut tokens: &[Token]) -> Vec<&[Token]> {
    let mut found = Vec::new();
    while !tokens.is_empty() {
        let sentence;
        (sentence, tokens) = tokens.split_at(sentence_length(tokens));
        found.push(sentence);
    }
    found
}

pub fn sentence_length(tokens: &[Token]) -> usize {
    (0..tokens.len()).find(|&at| ends_sentence(tokens, at)).map_or(tokens.len(), |at| at + 1)
}

pub fn without_stops(mut tokens: &[Token]) -> &[Token] {
    while let [rest @ .., last] = tokens
        && last.is_any(". ! ? ;")
    {
        tokens = rest;
    }
    tokens
}

pub fn without_bullet(tokens: &[Token]) -> &[Token] {
    match tokens {
        [bullet, rest @ ..]
            if bullet.is_any("- *") && rest.first().is_none_or(|it| it.is_spaced) =>
        {
            rest
        }
        _ => tokens,
    }
}

/// `tokens` starts where the sentence does.
fn ends_sentence(tokens: &[Token], at: usize) -> bool {
    let (stop, after) = (&tokens[at], &tokens[at + 1..]);
    let (Some(next), [earlier @ .., word]) = (after.first(), &tokens[..at]) else { return false };
    if !stop.is_any(". ! ?") || !next.is_spaced || next.is_any(", . ! ? ; : )") {
        return false;
    }
    let is_lower = next.exact.starts_with(char::is_lowercase);
    if stop.quotation.is_some() {
        // In “Bob did it!” Ann said, the speaker is still to come.
        let lacks_speaker = tokens[..at].iter().all(|token| token.quotation.is_some());
        let goes_on = is_lower || next.is("-") || lacks_speaker && !stop.is(".");
        return next.quotation != stop.quotation && !goes_on;
    }
    let is_letter = word.exact.chars().count() == 1 && !word.starts_with_digit();
    let is_initial = is_letter
        && (is_lower
            || earlier.last().is_none_or(|before| {
                before.is_any(TITLES)
                    || before.is_any(". , :") && Cursor::new(&after[1..]).sees(",|.|says|said")
                    || before.is_any(", :") && after.len() == 1
            }));
    // "P.M. Eden", though not "9 A.M. Bob left".
    let is_second_initial = matches!(earlier, [.., before, _, dot] if dot.is(".") && !word.is_spaced && !before.starts_with_digit());
    let is_shortened = is_letter && word.is_capitalised() && is_second_initial
        || word.is_any(TITLES) && word.is_capitalised()
        || word.is_any(ABBREVIATIONS) && !next.is_capitalised()
        || word.is("no") && next.starts_with_digit();
    !stop.is(".") || !(is_initial || is_shortened)
}
