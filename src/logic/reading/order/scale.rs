//! The sizes of a list's items, and what an amount such as "4 years" comes to among them.

use super::kinds::{Kind, is_place_noun, kind_named};
use super::measures::{Dimension, Measure, ONE, measure, unit};
use super::qualities::Way;
use crate::logic::reading::text::cursor::Cursor;
use crate::logic::reading::text::tokens::tokens_of;

const CUSTOMARY_ORDERS: [(Kind, &str); 4] = [
    (Kind::Rank, "gold,silver,bronze"),
    (Kind::Dates, "morning,noon/midday,afternoon,evening,night"),
    (Kind::Dates, "spring,summer,autumn/fall,winter"),
    (Kind::Amounts, "tiny,small,medium,large,extra large/huge"),
];

pub struct Scale {
    pub kind: Kind,
    /// One for each item, and no two alike.
    pub sizes: Vec<i64>,
    dimension: Option<Dimension>,
    /// What a bare number counts in.
    unit: i64,
    /// The stems of the words in the list's name and in all of its items.
    pub words: Vec<String>,
}

impl Scale {
    /// For items that only have an order.
    pub fn plain(title: &str, length: usize) -> Self {
        let words = tokens_of(title, 1).into_iter().map(|word| word.stem).collect();
        let sizes = (1..).take(length).map(|place| place * ONE).collect();
        Self { kind: Kind::Plain, sizes, dimension: None, unit: 1, words }
    }

    /// For a list that runs from "shortest" to "tallest".
    pub fn by_quality(title: &str, items: &[&str]) -> Option<Self> {
        let first = tokens_of(items.first()?, 1);
        let mut at = Cursor::new(&first);
        let way = Way::superlative(&mut at).filter(|way| at.is_done() && !way.is_more)?;
        Some(Self { kind: Kind::By(way.quality), ..Self::plain(title, items.len()) })
    }

    /// Nothing unless every item states a size, each in the same terms.
    pub fn measured(title: &str, items: &[&str]) -> Option<Self> {
        let mut scale = Self::plain(title, 0);
        for (kind, words) in CUSTOMARY_ORDERS {
            let place_of = |item: &&str| {
                words
                    .split(',')
                    .position(|word| word.split('/').any(|it| it.eq_ignore_ascii_case(item)))
            };
            if let Some(sizes) = items
                .iter()
                .map(|item| Some(ONE * place_of(item)? as i64))
                .collect::<Option<Vec<_>>>()
                .filter(|it| it.len() > 2)
            {
                return Some(Self { kind, sizes, ..scale });
            }
        }
        let wanted = (kind_named(&scale.words) == Some(Kind::Money)).then_some(Dimension::Cents);
        let measures: Vec<Measure> =
            items.iter().map(|item| measure(item, wanted)).collect::<Option<_>>()?;
        let first = measures.first()?;
        let is_alike = |other: &Measure| {
            other.dimension == first.dimension
                && other.words == first.words
                && other.cycle.is_some() == first.cycle.is_some()
        };
        measures.iter().all(is_alike).then_some(())?;
        scale.words.extend(first.words.iter().cloned());
        let is_years = first.dimension.is_none()
            && first.words.is_empty()
            && items.iter().all(|item| !item.contains(','))
            && measures.iter().all(|it| (1_000 * ONE..2_200 * ONE).contains(&it.size));
        let titled = tokens_of(title, 1)
            .iter()
            .find_map(|word| unit(&word.key, wanted).filter(|_| !word.is("in")));
        let named = kind_named(&scale.words);
        scale.kind = match (first.dimension.or(titled.map(|it| it.0)), named) {
            _ if first.cycle.is_some() => Kind::Dates,
            (Some(Dimension::Cents), _) => Kind::Money,
            (_, Some(kind @ (Kind::Ages | Kind::Speeds))) => kind,
            (Some(Dimension::Months), _)
                if is_years || items.iter().any(|it| it.contains("BC")) =>
            {
                Kind::Dates
            }
            (Some(Dimension::Seconds | Dimension::Months), _)
                if first.is_ordinal || first.is_label =>
            {
                Kind::Dates
            }
            (Some(Dimension::Seconds | Dimension::Months), _) => Kind::Durations,
            (Some(_), _) => Kind::Amounts,
            // "Rooms: 4, 6, 9" may count rooms as well as name them.
            (_, Some(Kind::Row)) if !first.is_label && measures.iter().all(|it| it.size != ONE) => {
                Kind::Amounts
            }
            (_, Some(kind)) => kind,
            _ if is_years => Kind::Dates,
            _ if first.is_ordinal || first.is_label => Kind::Row,
            _ => Kind::Amounts,
        };
        let implied = (is_years && scale.kind == Kind::Dates || scale.kind == Kind::Ages)
            .then_some((Dimension::Months, 12));
        let mut own = items[0]
            .split(|it: char| it.is_ascii_digit() || " -".contains(it))
            .filter_map(|word| unit(word, wanted));
        let (dimension, factor) = match first.dimension {
            Some(dimension) => {
                scale.unit = own.next().map_or(1, |it| it.1);
                (Some(dimension), 1)
            }
            None => titled
                .or(implied)
                .map_or((None, 1), |(dimension, factor)| (Some(dimension), factor)),
        };
        (scale.dimension, scale.unit) = (dimension, scale.unit * factor);
        scale.sizes = measures
            .iter()
            .map(|it| it.size.checked_mul(factor).filter(|it| it.abs() < i64::MAX / 4))
            .collect::<Option<_>>()?;
        scale.unwind(first.cycle.unwrap_or(0));
        let sizes = &scale.sizes;
        (0..sizes.len()).all(|at| !sizes[..at].contains(&sizes[at])).then_some(scale)
    }

    /// "November, December, January" runs on into the next year. Its even steps show that.
    fn unwind(&mut self, cycle: i64) {
        if cycle == 0 || self.sizes.is_sorted() {
            return;
        }
        let steps: Vec<i64> =
            self.sizes.windows(2).map(|it| (it[1] - it[0]).rem_euclid(cycle)).collect();
        if steps.iter().all(|&step| step == steps[0])
            && steps.iter().sum::<i64>() < cycle
            && 2 * steps[0] < cycle
        {
            self.sizes =
                (0..).take(self.sizes.len()).map(|at| self.sizes[0] + at * steps[0]).collect();
        }
    }

    /// The amount in the terms of `sizes`, and whether its own words point to this list.
    pub fn size_of(&self, amount: &str) -> Option<(i64, bool)> {
        let Measure { size, dimension, words, cycle: None, .. } = measure(amount, self.dimension)?
        else {
            return None;
        };
        let is_named = words.iter().any(|word| self.words.contains(word));
        let counts_places = words.iter().any(|word| is_place_noun(word));
        let has_places = matches!(
            self.kind,
            Kind::Plain | Kind::Row | Kind::RowFromRight | Kind::Rank | Kind::Floors | Kind::By(_)
        );
        match (dimension, self.dimension) {
            (Some(_), Some(_)) => (dimension == self.dimension).then_some((size, true)),
            // The list does not say what it counts, so the number is taken as it stands.
            (Some(_), None) if !has_places => Some((
                measure(&amount.replace(|it: char| !it.is_ascii_digit() && it != '.', ""), None)?
                    .size,
                false,
            )),
            (Some(_), None) => None,
            _ if counts_places && !is_named && !has_places => None,
            _ if self.kind == Kind::Dates && !words.is_empty() && !is_named => None,
            _ => Some((size.checked_mul(self.unit)?, is_named || counts_places)),
        }
    }
}
