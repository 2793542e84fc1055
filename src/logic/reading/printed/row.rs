//! The places that a puzzle puts things in, without listing them: houses in a row, or a ranking.

use super::draft::{ASSUMED, Draft};
use super::rosters::Roster;
use super::series::is_plural_noun;
use crate::logic::english::grammar::{is_among, ordinal_in_digits, singular};
use crate::logic::english::verb::plural;
use crate::logic::error::Read;
use crate::logic::limits::{self, at_most};
use crate::logic::reading::order::kinds::{Kind, ROW_NOUNS};
use crate::logic::reading::order::qualities::{LEAD, LEVEL, SIDE, TIME, Way};
use crate::logic::reading::order::scale::Scale;
use crate::logic::reading::outline::{Form, Leeway};
use crate::logic::reading::text::cursor::{Cursor, contains};
use crate::logic::reading::text::tokens::{Token, implied, span_of};

const IN_A_ROW: &str = "in a row|a row of|in a line|a line of|in a straight line|in a single row|side by side|left to right|right to left|lined up|in a queue|numbered|adjacent houses|different floors|different floor";
const NO_ROW: &str = "in a circle|circular|round table|around a table|around the table|round a table|in a ring|square table|rectangular table|sit around|sat around|sitting around|seated around|two rows|facing south|facing each other|facing the centre|facing the center";
const FROM_THE_RIGHT: &str = "right to left|1 on the right|1 at the right|1 is on the right|1 is the rightmost|1 being the rightmost|from the right|1 ( right|1 ( rightmost";
const FROM_THE_TOP: &str =
    "top to bottom|1 at the top|1 is the top|1 is at the top|from the top|1 ( top";
const CONTEST: &str = "finish finished finishes race raced ran tournament contest competition ranked placed came beat won";
const BESIDE: &str = "next to|beside|adjacent|the left|the right|the middle|the ends|between";

/// The comparatives and superlatives in the words.
fn ways(words: &[Token]) -> impl Iterator<Item = Way> {
    let is_count = |at: &Cursor| at.sees("more than|less than|fewer than|most|least");
    Cursor::new(words)
        .onwards()
        .scan(0, move |skip, mut at| {
            let (start, is_free) =
                (at, *skip == 0 && (!is_count(&at) || at.sees("most expensive|least expensive")));
            let way = is_free
                .then(|| Way::comparative(&mut at).or_else(|| Way::superlative(&mut at)))
                .flatten();
            *skip = at.since(start).len().max(*skip).saturating_sub(1);
            Some(way)
        })
        .flatten()
}

/// Whether a list in the same sentence would be in the order of the row.
pub fn is_left_to_right(words: &[Token]) -> bool {
    contains(words, "left to right|right to left|top to bottom|bottom to top")
        && !contains(words, "numbered")
}

pub fn has_ordinal(words: &[Token]) -> bool {
    Cursor::new(words).onwards().any(|mut at| {
        (at.ordinal().is_some() || at.eat("last"))
            && !at.sees("name|names|statement|one says|says|said|week|night|year|month")
    })
}

pub fn has_order_word(words: &[Token]) -> bool {
    ways(words).next().is_some() || has_ordinal(words) || contains(words, BESIDE)
}

/// How many sentences put things in order.
pub fn mentions(draft: &Draft) -> usize {
    draft
        .sentences
        .iter()
        .filter(|it| has_order_word(it.body().rest) || contains(&it.tokens, IN_A_ROW))
        .count()
}

/// Nothing if the lists have all the order that the clues need.
pub fn find(
    draft: &mut Draft,
    rosters: &[Roster],
    scales: &[Option<Scale>],
) -> Read<Option<Roster>> {
    let size = rosters[0].items.len();
    let names = Draft::lexicon_of(rosters);
    let is_clue =
        |words: &[Token]| names.all_in(words).iter().any(|&(at, _)| !words[at].starts_with_digit());
    let scenes = Vec::from_iter(
        draft
            .narration()
            .map(|(at, it)| (at, draft.remainder_of(at).unwrap_or(&it.tokens).to_vec()))
            .filter(|(_, words)| !is_clue(words)),
    );
    let is_about_sides = |words: &[Token]| {
        is_clue(words) && (contains(words, BESIDE) || contains(words, "left|right|opposite"))
    };
    if let Some((_, words)) = scenes.iter().find(|(_, words)| contains(words, NO_ROW))
        && draft.sentences.iter().any(|it| is_about_sides(&it.tokens))
    {
        return Err(span_of(words).error("Only a straight row, seen from one side, can be read. For a ring, number the seats and say which are neighbours in each clue."));
    }
    let is_count = |words: &[Token]| {
        Cursor::new(words).sees("there are|there were") && words.len() == 4 && is_place(&words[3])
    };
    let settings = Vec::from_iter(
        scenes.iter().filter(|(_, words)| contains(words, IN_A_ROW) || is_count(words)),
    );
    let setting = Vec::from_iter(settings.iter().flat_map(|(_, words)| words.iter().cloned()));
    let is_reversed = contains(&setting, FROM_THE_RIGHT);
    let listed = scales.iter().position(|it| {
        it.as_ref().is_some_and(|it| matches!(it.kind, Kind::Row | Kind::Rank | Kind::Floors))
    });
    if let Some(listed) = listed {
        draft.style.row = is_reversed.then(|| (rosters[listed].title.clone(), Kind::RowFromRight));
        return Ok(None);
    }
    let clues = draft.sentences.iter().enumerate().filter(|(at, it)| {
        it.form != Form::Prose(Leeway::Opening)
            && draft.remainder_of(*at).is_none()
            && (is_clue(&it.tokens) || it.form == Form::Speech)
    });
    // A name may have such a word in it.
    let clues = Vec::from_iter(clues.flat_map(|(_, it)| names.blanked(it.body().rest)));
    let has_sides = ways(&clues).any(|way| way.quality == SIDE)
        || contains(&clues, "next to|the middle|the ends");
    let is_contest =
        draft.sentences.iter().flat_map(|it| &it.tokens).any(|word| word.is_any(CONTEST));
    let is_implied = scales.iter().all(Option::is_none)
        && (rosters.len() == 1
            || has_sides
            || has_ordinal(&clues)
            || is_contest && has_order_word(&clues));
    if !is_implied
        && (settings.is_empty()
            || !has_order_word(&clues) && !clues.iter().any(Token::starts_with_digit))
    {
        return Ok(None);
    }
    let kind = kind_of(&setting, &clues, is_contest);
    let title = title_of(&setting, kind, rosters);
    let numbers = numbering(&setting, size, rosters.len() == 1)?;
    let passage = settings.first().map_or(ASSUMED, |(at, _)| draft.sentences[*at].passage);
    let items =
        Vec::from_iter(numbers.clone().map(|number| {
            implied(&place_name(kind, number, *numbers.end()), draft.span_of(passage))
        }));
    if let Some(twice) = rosters
        .iter()
        .flat_map(|it| &it.items)
        .find(|it| it.len() == 1 && items.iter().any(|place| place[0].key == it[0].key))
    {
        return Err(span_of(twice).error("This is also the number of a place, so a clue could mean either. Put its unit after it."));
    }
    for (at, words) in settings {
        let is_telling = draft.remainder_of(*at).is_some()
            && (is_left_to_right(words) || contains(words, "respectively|that order|this order"));
        if !is_telling && !contains(words, "not|empty|vacant|except|but") {
            draft.remainders.retain(|it| it.0 != *at);
            draft.spend(*at);
        }
    }
    draft.style.row = Some((title.clone(), kind));
    Ok(Some(Roster { title, items, passage, is_of_roles: false }))
}

fn is_place(word: &Token) -> bool {
    (is_among(&word.stem, ROW_NOUNS) || word.stem == "floor") && is_plural_noun(word)
}

/// `setting` is the words that describe the row, if any do.
fn kind_of(setting: &[Token], clues: &[Token], is_contest: bool) -> Kind {
    let is_own_order = |quality: usize| {
        ![TIME, LEAD].contains(&quality)
            && !contains(setting, "numbered")
            && (setting.is_empty() || quality == LEVEL)
    };
    match ways(clues).map(|way| way.quality).next() {
        _ if contains(setting, FROM_THE_RIGHT) => Kind::RowFromRight,
        _ if contains(setting, FROM_THE_TOP) => Kind::Rank,
        _ if setting.iter().chain(clues).any(|word| word.stem == "floor") => Kind::Floors,
        Some(SIDE) => Kind::Row,
        _ if is_contest && ways(clues).all(|way| way.is_later_in(Kind::Rank).is_some()) => {
            Kind::Rank
        }
        Some(quality) if is_own_order(quality) => Kind::By(quality),
        _ if contains(clues, "left|right of|the right|leftmost|rightmost")
            || contains(setting, "left") =>
        {
            Kind::Row
        }
        _ => Kind::Plain,
    }
}

/// The text's own noun, unless a list has taken it.
fn title_of(setting: &[Token], kind: Kind, rosters: &[Roster]) -> String {
    let own = setting.iter().filter(|word| is_place(word)).map(|word| singular(&word.key));
    let usual =
        (kind == Kind::Floors).then_some("floor").into_iter().chain(["place", "position", "spot"]);
    let mut nouns = own.chain(usual.map(str::to_owned));
    nouns
        .find(|noun| rosters.iter().all(|it| singular(&it.title) != *noun))
        .map_or("row".to_owned(), |noun| plural(&noun))
}

/// A number would not show which end is "tallest".
fn place_name(kind: Kind, number: usize, count: usize) -> String {
    let Kind::By(quality) = kind else { return number.to_string() };
    let is_more = 2 * number > count + 1;
    let superlative = Way { quality, is_more }.as_superlative();
    match if is_more { count + 1 - number } else { number } {
        1 => superlative.to_owned(),
        place => format!("{} {superlative}", ordinal_in_digits(place)),
    }
}

/// One list may leave some places empty. Several would leave it unclear who goes with what.
fn numbering(
    setting: &[Token],

    size: usize,
    may_have_gaps: bool,
) -> Read<std::ops::RangeInclusive<usize>> {
    let whole = Cursor::new(setting);
    let stated = whole
        .onwards()
        .find_map(|mut at| at.number().filter(|_| at.rest.iter().take(2).any(is_place)));
    let numbered =
        whole.onwards().find(|at| at.sees("numbered")).into_iter().flat_map(Cursor::onwards);
    let numbers = Vec::from_iter(
        numbered.filter(|at| at.rest[0].starts_with_digit()).filter_map(|mut at| at.number()),
    );
    let first = numbers.iter().copied().min().unwrap_or(1);
    let spanned = numbers.iter().max().map(|last| last + 1 - first).filter(|&count| count > 1);
    let count = stated.or(spanned).unwrap_or(size);
    at_most(limits::LIST_ITEMS, count, "items in a list", span_of(setting))?;
    let is_backwards = numbers.first().is_some_and(|&it| it != first);
    if spanned.is_some_and(|it| it != count)
        || is_backwards
        || count < size
        || count > size && !may_have_gaps
    {
        return Err(setting[0].span.error(format!("The lists have {size} items each, so this should have {size} places, numbered upwards in steps of one.")));
    }
    Ok(first..=first + count - 1)
}
