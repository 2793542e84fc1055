//! Words that compare, and which way each of them runs in each kind of list.

use std::sync::LazyLock;

use super::kinds::Kind::{self, *};
use crate::logic::english::table::{Table, table_of_words};
use crate::logic::reading::text::cursor::Cursor;

pub struct Quality {
    /// For less of it and for more.
    comparatives: [&'static str; 2],
    superlatives: [&'static str; 2],
    /// More of it is later in a list of these kinds.
    rises_in: &'static [Kind],
    falls_in: &'static [Kind],
}

pub const SIDE: usize = 0;
pub const TIME: usize = 1;
pub const LEAD: usize = 2;
pub const LEVEL: usize = 3;
pub const AMOUNT: usize = 4;
pub const AGE: usize = 6;
pub const MERIT: usize = 9;

const fn quality(
    comparatives: [&'static str; 2],
    superlatives: [&'static str; 2],
    rises_in: &'static [Kind],
    falls_in: &'static [Kind],
) -> Quality {
    Quality { comparatives, superlatives, rises_in, falls_in }
}

const QUALITIES: [Quality; 17] = [
    quality(
        ["left of", "right of"],
        [
            "leftmost|left - most|left most|far left|extreme left|left end",
            "rightmost|right - most|right most|far right|extreme right|right end",
        ],
        &[Plain, Row, Rank],
        &[RowFromRight],
    ),
    quality(
        ["before|prior to|earlier|sooner|less recently", "after|later|more recently|more recent"],
        ["earliest", "latest|most recent"],
        &[Plain, Row, RowFromRight, Rank, Dates, Durations],
        &[],
    ),
    quality(
        ["ahead of|in front of|beat|beats", "behind|lost to|beaten by"],
        ["front", "back"],
        &[Plain, Row, Rank, Dates, Durations],
        &[Scores],
    ),
    quality(
        ["below|beneath|lower", "above|higher"],
        ["lowest|bottom", "highest|topmost|top"],
        &[Floors, Ages, Speeds, Money, Scores, Amounts],
        &[Rank],
    ),
    quality(
        ["less|fewer", "more"],
        ["least|fewest", "most"],
        &[Durations, Speeds, Money, Scores, Amounts],
        &[],
    ),
    quality(
        ["smaller", "larger|bigger|greater"],
        ["smallest", "largest|biggest|greatest"],
        &[Money, Scores, Amounts],
        &[],
    ),
    quality(
        ["younger|newer", "older"],
        ["youngest|newest", "oldest|eldest"],
        &[Ages, Durations],
        &[Dates],
    ),
    quality(
        ["cheaper|less expensive|less costly", "dearer|pricier|more expensive|more costly"],
        ["cheapest|least expensive", "dearest|priciest|most expensive"],
        &[Money],
        &[],
    ),
    quality(
        ["slower|more slowly", "faster|quicker|more quickly"],
        ["slowest", "fastest|quickest"],
        &[Speeds],
        &[Durations, Rank],
    ),
    quality(["worse", "better"], ["worst", "best"], &[], &[Rank]),
    quality(
        ["shorter", "taller|longer"],
        ["shortest", "tallest|longest"],
        &[Durations, Amounts],
        &[],
    ),
    quality(["lighter", "heavier"], ["lightest", "heaviest"], &[Amounts], &[]),
    quality(["narrower", "wider"], ["narrowest", "widest"], &[Amounts], &[]),
    quality(["shallower", "deeper"], ["shallowest", "deepest"], &[Amounts], &[]),
    quality(
        ["closer|nearer", "farther|further"],
        ["closest|nearest", "farthest|furthest"],
        &[Amounts],
        &[],
    ),
    quality(
        ["colder|cooler", "warmer|hotter"],
        ["coldest|coolest", "warmest|hottest"],
        &[Amounts],
        &[],
    ),
    quality(["poorer", "richer"], ["poorest", "richest"], &[Money], &[]),
];

/// These take their object at once. The other comparatives wait for "than".
pub const PREPOSITIONS: &str = "left of|right of|before|prior to|after|ahead of|in front of|beat|beats|behind|lost to|beaten by|below|beneath|above";

/// Towards more of a quality, or less.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Way {
    pub quality: usize,
    pub is_more: bool,
}

impl Way {
    pub fn comparative(at: &mut Cursor) -> Option<Self> {
        Self::longest(at, |quality| quality.comparatives)
    }

    pub fn superlative(at: &mut Cursor) -> Option<Self> {
        Self::longest(at, |quality| quality.superlatives)
    }

    fn longest(at: &mut Cursor, words: fn(&Quality) -> [&str; 2]) -> Option<Self> {
        static WORDS: LazyLock<Table> = LazyLock::new(|| {
            let phrases =
                QUALITIES.iter().flat_map(|it| [it.comparatives, it.superlatives].concat());
            table_of_words(&Vec::from_iter(phrases))
        });
        WORDS.get(at.rest.first()?.key.as_str())?;
        let mut best = None;
        let start = *at;
        for (quality, known) in QUALITIES.iter().enumerate() {
            for is_more in [false, true] {
                let mut after = start;
                if after.eat(words(known)[usize::from(is_more)]) && after.rest.len() < at.rest.len()
                {
                    (best, *at) = (Some(Self { quality, is_more }), after);
                }
            }
        }
        best
    }

    pub fn as_superlative(self) -> &'static str {
        let words = QUALITIES[self.quality].superlatives[usize::from(self.is_more)];
        words.split('|').next().unwrap_or(words)
    }

    /// "taller than", "above"
    pub fn as_comparison(self) -> String {
        let words = QUALITIES[self.quality].comparatives[usize::from(self.is_more)];
        let word = words.split('|').next().unwrap_or(words);
        if PREPOSITIONS.split('|').any(|it| it == word) {
            word.to_owned()
        } else {
            format!("{word} than")
        }
    }

    /// Whether it leads later in a list of this kind. Nothing if it has no sense there.
    pub fn is_later_in(self, kind: Kind) -> Option<bool> {
        let Quality { rises_in, falls_in, .. } = QUALITIES[self.quality];
        let rises = rises_in.contains(&kind) || kind == By(self.quality);
        (rises || falls_in.contains(&kind)).then_some(rises == self.is_more)
    }
}

/// Where number 1 is in a list of this kind, if that needs saying.
pub fn first_of(kind: Kind) -> Option<&'static str> {
    match kind {
        Row | RowFromRight => {
            Some(Way { quality: SIDE, is_more: kind == RowFromRight }.as_superlative())
        }
        Floors => Some(Way { quality: LEVEL, is_more: false }.as_superlative()),
        _ => None,
    }
}
