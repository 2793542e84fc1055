//! What an ordered list is of. That decides whether "higher" is up the list or down it.

use crate::logic::english::grammar::is_among;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Names in an order of their own.
    Plain,
    Row,
    RowFromRight,
    /// First is best.
    Rank,
    Floors,
    Dates,
    Ages,
    Durations,
    Speeds,
    Money,
    Scores,
    Amounts,
    /// Places by one quality alone, from the least of it: an index into `QUALITIES`.
    By(usize),
}

impl Kind {
    /// Whether "first" and "next to" have a sense in it.
    pub fn is_sequence(self) -> bool {
        matches!(
            self,
            Self::Plain | Self::Row | Self::RowFromRight | Self::Rank | Self::Floors | Self::Dates
        )
    }
}

/// As `stem_of` gives them.
pub const ROW_NOUNS: &str = "hous hom seat chair room lan spot stall locker desk tabl door slot \
    box cag apartment flat cabin tent offic booth chapter";
pub const RANK_NOUNS: &str = "plac rank ranking position placement standing seed finish order";
pub const FLOOR_NOUNS: &str = "floor storey story level grad deck";

const TITLES: [(Kind, &str); 8] = [
    (Kind::Ages, "ag old"),
    (Kind::Speeds, "speed mph kph knot"),
    (Kind::Money, "pric cost far salary budget fee wag rent"),
    (Kind::Scores, "scor point vot goal"),
    (Kind::Floors, FLOOR_NOUNS),
    (Kind::Rank, RANK_NOUNS),
    (Kind::Dates, "dat vintag birthday"),
    (Kind::Row, ROW_NOUNS),
];

/// What the stems of a list's name, and of the words in its items, say that it is of.
pub fn kind_named(stems: &[String]) -> Option<Kind> {
    let is_named = |nouns| stems.iter().any(|stem| is_among(stem, nouns));
    TITLES.iter().find(|(_, nouns)| is_named(nouns)).map(|&(kind, _)| kind)
}

pub fn is_place_noun(stem: &str) -> bool {
    [ROW_NOUNS, RANK_NOUNS, FLOOR_NOUNS].iter().any(|nouns| is_among(stem, nouns))
}
