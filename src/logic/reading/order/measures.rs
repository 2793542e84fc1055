//! The size that an item states, as "$6.50", "9 miles", "11:15 am" and "August 20th" do.

use crate::logic::english::grammar::is_among;
use crate::logic::english::verb::stem_of;
use crate::logic::reading::text::numbers::{cardinal, ordinal};
use crate::logic::reading::text::tokens::{folded, tokens_of};

/// Sizes are whole numbers of thousandths.
pub const ONE: i64 = 1_000;
const DAY: i64 = 86_400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dimension {
    Seconds,
    Months,
    Cents,
    Inches,
    Millimetres,
    Ounces,
    Grams,
}
use Dimension::*;

const UNITS: [(&str, Dimension, i64); 21] = [
    ("second seconds sec secs", Seconds, 1),
    ("minute minutes min mins", Seconds, 60),
    ("hour hours hr hrs", Seconds, 3_600),
    ("day days night nights", Seconds, DAY),
    ("week weeks", Seconds, 7 * DAY),
    ("month months", Months, 1),
    ("year years yr yrs", Months, 12),
    ("decade decades", Months, 120),
    ("ounce ounces oz", Ounces, 1),
    ("pound pounds lb lbs", Ounces, 16),
    ("cent cents pence", Cents, 1),
    ("$ £ € dollar dollars euro euros pound pounds", Cents, 100),
    ("inch inches in", Inches, 1),
    ("foot feet ft", Inches, 12),
    ("yard yards yd yds", Inches, 36),
    ("mile miles mi", Inches, 63_360),
    ("cm centimeter centimeters centimetre centimetres", Millimetres, 10),
    ("m meter meters metre metres", Millimetres, 1_000),
    ("km kilometer kilometers kilometre kilometres", Millimetres, 1_000_000),
    ("g gram grams", Grams, 1),
    ("kg kilo kilos kilogram kilograms", Grams, 1_000),
];
const MULTIPLES: [(&str, i64); 3] =
    [("thousand", 1_000), ("million", 1_000_000), ("billion", 1_000_000_000)];

const MONTHS: &str =
    "january february march april may june july august september october november december";
const DAYS_BEFORE_MONTH: [i64; 12] = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";

#[derive(Clone, Default)]
pub struct Measure {
    pub size: i64,
    pub dimension: Option<Dimension>,
    /// For a point in time: after how long it comes round again, or 0 if it never does.
    pub cycle: Option<i64>,
    pub is_ordinal: bool,
    /// The number has a word before it, as in "Chapter 1".
    pub is_label: bool,
    /// The words that are no part of the size, as stems.
    pub words: Vec<String>,
}

/// The unit that a word names, in the dimension wanted if it has more than one.
pub fn unit(word: &str, wanted: Option<Dimension>) -> Option<(Dimension, i64)> {
    let named = || UNITS.iter().filter(|(words, ..)| is_among(word, words));
    let found = named().find(|unit| Some(unit.1) == wanted).or_else(|| named().next());
    found.map(|&(_, dimension, size)| (dimension, size))
}

pub fn is_measure_word(word: &str) -> bool {
    unit(word, None).is_some() || MULTIPLES.iter().any(|&(name, _)| name == word)
}

/// Nothing unless the text states one size.
pub fn measure(text: &str, wanted: Option<Dimension>) -> Option<Measure> {
    let (numbers, words) = numbers_and_words(text)?;
    point_in_time(&numbers, &words).or_else(|| amount(&numbers, &words, wanted))
}

/// Each word comes with how many numbers are before it.
type Words = Vec<(usize, String)>;

fn numbers_and_words(text: &str) -> Option<(Vec<i64>, Words)> {
    let (mut numbers, mut words) = (Vec::new(), Vec::new());
    let tokens = tokens_of(text, 1);
    let in_words = match &tokens[..] {
        [first, ..] if first.starts_with_digit() => None,
        [first, ..] if ordinal(first).is_some() => ordinal(first).map(|number| (number, 1, "th")),
        _ => cardinal(&tokens).map(|(number, length)| (number, length, "")),
    };
    let text = match in_words {
        Some((number, length, ending)) => tokens[length..]
            .iter()
            .fold(format!("{number}{ending}"), |text, word| text + " " + &word.key),
        None => folded(text).replace("a.m", "am").replace("p.m", "pm"),
    };
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        if first.is_ascii_digit() {
            length = rest
                .find(|it: char| !it.is_ascii_digit() && !",.".contains(it))
                .unwrap_or(rest.len());
            numbers.push(thousandths(rest[..length].trim_end_matches([',', '.']))?);
        } else {
            if is_letter(first) {
                length = rest.find(|it: char| !is_letter(it)).unwrap_or(rest.len());
            }
            if !".,".contains(first) {
                words.push((numbers.len(), rest[..length].to_owned()));
            }
        }
        rest = rest[length..].trim_start();
    }
    Some((numbers, words))
}

fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic() || !character.is_ascii() && !"£€°×–—".contains(character)
}

fn thousandths(digits: &str) -> Option<i64> {
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let is_grouped = whole.split(',').skip(1).all(|group| group.len() == 3);
    let is_readable = is_grouped && fraction.len() <= 3 && whole.len() <= 15;
    format!("{}{fraction:0<3}", whole.replace(',', "")).parse().ok().filter(|_| is_readable)
}

fn point_in_time(numbers: &[i64], words: &[(usize, String)]) -> Option<Measure> {
    let has = |known: &str| words.iter().any(|(_, word)| is_among(word, known));
    let place_in = |names: &str| {
        let is_it = |name: &str| {
            words.iter().any(|(_, word)| word.len() >= 3 && name.starts_with(word.as_str()))
        };
        names.split(' ').position(is_it).map(|at| at as i64)
    };
    let others = words.iter().filter(|(_, word)| !is_among(word, "st nd rd th of the")).count();
    let whole: Vec<i64> = numbers.iter().map(|number| number / ONE).collect();
    let is_clock = has("am pm noon midnight clock") || has(":") && others == 1;
    let (size, dimension, cycle) = match (place_in(MONTHS), place_in(WEEKDAYS), &whole[..]) {
        (Some(month), _, []) if others == 1 => (month, Months, 12),
        (Some(month), _, &[day @ 1..=31]) if others == 1 => {
            ((DAYS_BEFORE_MONTH[month as usize] + day) * DAY, Seconds, 365 * DAY)
        }
        (Some(month), _, &[year @ 32..10_000]) if others == 1 => (12 * year + month, Months, 0),
        (_, Some(day), []) if others == 1 => (day * DAY, Seconds, 7 * DAY),
        (.., [] | [0..=24] | [0..=24, 0..60])
            if is_clock && numbers.iter().all(|it| it % ONE == 0) =>
        {
            let is_halved = has("am pm noon midnight");
            let hour = whole.first().map_or(0, |hour| if is_halved { hour % 12 } else { *hour });
            let minutes =
                60 * (hour + if has("pm noon") { 12 } else { 0 }) + whole.get(1).unwrap_or(&0);
            (60 * minutes, Seconds, if is_halved { DAY } else { DAY / 2 })
        }
        _ => return None,
    };
    Some(Measure {
        size: size * ONE,
        dimension: Some(dimension),
        cycle: Some(cycle * ONE),
        ..Measure::default()
    })
}

/// One number, or a sum such as "5 ft 2 in".
fn amount(
    numbers: &[i64],
    words: &[(usize, String)],
    wanted: Option<Dimension>,
) -> Option<Measure> {
    let mut measure = Measure::default();
    let mut sizes = numbers.to_vec();
    let mut with_units = 0;
    for (before, word) in words {
        let size = sizes.get_mut(before.saturating_sub(1))?;
        let multiple = MULTIPLES.iter().find(|(name, _)| name == word);
        let unit = unit(word, wanted).filter(|&(dimension, _)| {
            (*before > 0 || dimension == Cents) && with_units < numbers.len()
        });
        if let Some((dimension, factor)) = unit {
            (*measure.dimension.get_or_insert(dimension) == dimension).then_some(())?;
            *size = size.checked_mul(factor)?;
            with_units += 1;
        } else if let Some((_, factor)) = multiple {
            *size = size.checked_mul(*factor)?;
        } else if is_among(word, "bc bce") || word == "-" && *before == 0 && !measure.is_label {
            *size = -*size;
        } else if is_among(word, "st nd rd th") {
            measure.is_ordinal = true;
        } else if !is_among(word, "- ad ce") {
            measure.is_label |= *before == 0;
            measure.words.push(stem_of(word));
        }
    }
    measure.size = sizes.iter().try_fold(0_i64, |sum, size| sum.checked_add(*size))?;
    let is_sum = numbers.len() > 1 && with_units == numbers.len();
    ((numbers.len() == 1 || is_sum) && measure.size.abs() < i64::MAX / 4).then_some(measure)
}
