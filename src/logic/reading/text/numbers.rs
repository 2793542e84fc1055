//! Numbers in digits or in words.

use super::tokens::Token;
use crate::logic::english::grammar::{ORDINALS, position_among};

const UNITS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";

/// The number that the tokens start with, and how many of them it takes.
pub fn cardinal(tokens: &[Token]) -> Option<(usize, usize)> {
    let first = tokens.first()?;
    if !first.key.is_empty() && first.key.bytes().all(|byte| byte.is_ascii_digit()) {
        return first.key.parse::<u32>().ok().map(|number| (number as usize, 1));
    }
    let (hundreds, length) = below_hundred(tokens).or(first.is("a").then_some((1, 1)))?;
    if !tokens.get(length).is_some_and(|token| token.is("hundred")) {
        return below_hundred(tokens);
    }
    let rest =
        length + 1 + usize::from(tokens.get(length + 1).is_some_and(|token| token.is("and")));
    Some(match below_hundred(&tokens[rest..]) {
        Some((number, more)) => (100 * hundreds + number, rest + more),
        None => (100 * hundreds, length + 1),
    })
}

/// "third" or "3rd".
pub fn ordinal(token: &Token) -> Option<usize> {
    let digits = ["st", "nd", "rd", "th"].iter().find_map(|end| token.key.strip_suffix(end));
    position_in(ORDINALS, token)
        .map(|at| at + 1)
        .or_else(|| digits?.parse::<u16>().ok().map(usize::from))
}

fn below_hundred(tokens: &[Token]) -> Option<(usize, usize)> {
    let first = tokens.first()?;
    if let Some(number) = position_in(UNITS, first) {
        return Some((number, 1));
    }
    let tens = 20 + 10 * position_in(TENS, first)?;
    let next = 1 + usize::from(tokens.get(1).is_some_and(|token| token.is("-")));
    Some(match tokens.get(next).and_then(|token| position_in(UNITS, token)) {
        Some(unit @ 1..=9) => (tens + unit, next + 1),
        _ => (tens, 1),
    })
}

fn position_in(words: &str, token: &Token) -> Option<usize> {
    position_among(&token.key, words)
}
