//! The small change of English: lists, numbers and capitals.

use crate::english::listed;

use super::case::upper;
use super::verb::{plural, without_s};

const IRREGULAR_PLURALS: [(&str, &str); 6] = [
    ("people", "person"),
    ("men", "man"),
    ("women", "woman"),
    ("children", "child"),
    ("wives", "wife"),
    ("shelves", "shelf"),
];

pub const ORDINALS: &str =
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth";

const PLACES: [(&str, &str); 3] = [
    ("in", "house place position room seat lane row column box flat apartment slot spot round"),
    ("on", "floor day shelf step page platform level"),
    ("at", "table desk stop gate"),
];

/// What one is in, on or at, so that a bare "Ann is 3" can be said as "Ann is on floor 3".
pub fn preposition_for(noun: &str) -> Option<&'static str> {
    PLACES.iter().find(|(_, nouns)| is_among(noun, nouns)).map(|&(preposition, _)| preposition)
}

/// `words` has spaces between them.
pub fn is_among(word: &str, words: &str) -> bool {
    position_among(word, words).is_some()
}

pub fn position_among(word: &str, words: &str) -> Option<usize> {
    let (mut start, mut position) = (0, 0);
    while start <= words.len() {
        let end = end_of_part(words, start, b' ');
        if end - start == word.len() && words.as_bytes()[start..end] == *word.as_bytes() {
            return Some(position);
        }
        (start, position) = (end + 1, position + 1);
    }
    None
}

/// The reader spends most of its time here. Compiled for size, `split` is several times slower.
pub fn end_of_part(text: &str, mut at: usize, separator: u8) -> usize {
    while at < text.len() && text.as_bytes()[at] != separator {
        at += 1;
    }
    at
}

/// As `listed`, with a comma before the last where that helps to tell the clauses apart.
pub fn joined(mut clauses: Vec<String>) -> String {
    let is_tangled = clauses
        .iter()
        .any(|clause| [",", " and ", " or ", "”"].iter().any(|it| clause.contains(it)));
    match clauses.pop() {
        Some(last) if is_tangled && !clauses.is_empty() => {
            format!("{}, and {last}", clauses.join(", "))
        }
        last => listed(clauses.into_iter().chain(last), "and"),
    }
}

/// As `joined`, for a rule and then the facts that it is applied to.
pub fn in_turn(clauses: Vec<String>) -> String {
    match &clauses[..] {
        [first, second] => format!("{first}, and {second}"),
        _ => joined(clauses),
    }
}

/// "1 to 4, 7 and 8", for numbers in order.
pub fn runs(numbers: &[usize], joiner: &str) -> String {
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
        [first, _, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(usize::to_string).collect(),
    });
    listed(runs, joiner)
}

/// "lines 1 to 4"
pub fn numbered(noun: &str, numbers: &[usize]) -> String {
    format!("{noun}{} {}", if numbers.len() == 1 { "" } else { "s" }, runs(numbers, "and"))
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {}", thousands(count), if count == 1 { noun.to_owned() } else { plural(noun) })
}

/// "2nd", "11th"
pub fn ordinal_in_digits(number: usize) -> String {
    let endings = ["th", "st", "nd", "rd"];
    let ending = endings.get(number % 10).filter(|_| number / 10 % 10 != 1);
    format!("{number}{}", ending.unwrap_or(&"th"))
}

pub fn thousands(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// A list called "Pets" is of pets, in the middle of a sentence. One called "TVs" is not of tVs.
pub fn common(noun: &str) -> String {
    if noun.chars().skip(1).any(|letter| letter.is_ascii_uppercase()) {
        noun.to_owned()
    } else {
        noun.to_ascii_lowercase()
    }
}

pub fn singular(noun: &str) -> String {
    let noun = &common(noun);
    let irregular = IRREGULAR_PLURALS.iter().find(|(many, _)| noun.eq_ignore_ascii_case(many));
    irregular.map_or_else(|| without_s(noun), |(_, one)| (*one).to_owned())
}

pub fn plural_noun(noun: &str) -> String {
    let irregular = IRREGULAR_PLURALS.iter().find(|(_, one)| noun == *one);
    irregular.map_or_else(|| plural(noun), |(many, _)| (*many).to_owned())
}

/// "snails", but not "chess", "tennis", "physics" or "James".
pub fn looks_plural(noun: &str) -> bool {
    let is_common = noun
        .rsplit(' ')
        .next()
        .is_some_and(|word| word.starts_with(|first: char| first.is_ascii_lowercase()));
    is_common
        && noun.ends_with('s')
        && !["ss", "us", "is", "as", "ics", "maths"].iter().any(|end| noun.ends_with(end))
}

pub fn indefinite(noun: &str) -> String {
    let starts_with_vowel = noun.to_ascii_lowercase().starts_with(['a', 'e', 'i', 'o', 'u']);
    format!("{} {noun}", if starts_with_vowel { "an" } else { "a" })
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().map_or(String::new(), upper) + characters.as_str()
}

pub fn sentence(clause: &str) -> String {
    capitalised(clause) + "."
}
