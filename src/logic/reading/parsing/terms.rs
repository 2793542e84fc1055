//! The ways to pick one thing out: "Ann", "the second house", "the man who keeps the cat".

use super::Parser;
use super::claims::is_boundary;
use crate::logic::english::grammar::singular;
use crate::logic::error::Read;
use crate::logic::puzzle::{Article, NameId};
use crate::logic::reading::cast::lexicon::Match;
use crate::logic::reading::order::kinds::{Kind, is_place_noun};
use crate::logic::reading::order::qualities::{MERIT, SIDE, Way};
use crate::logic::reading::syntax::{Referent, Term};
use crate::logic::reading::text::cursor::Cursor;
use crate::logic::reading::text::sentences::TITLES;
use crate::logic::reading::text::spelling::is_slip_for;
use crate::logic::reading::text::tokens::{Token, folded, implied};
use crate::logic::reading::text::vocabulary::{
    PERSON_NOUNS, is_content, is_neutral, is_proper, is_set_phrase, plain_length,
};

/// A referent, and whether its words show the name as it was declared.
pub type Found = (Referent, bool);

impl Parser<'_> {
    /// A name or a place, or a description that leads to one.
    pub(super) fn term(self, at: &mut Cursor) -> Option<Term> {
        self.name(at).or_else(|| at.attempt(|at| self.described(at)))
    }

    pub(super) fn expect_term(self, at: &mut Cursor) -> Read<Term> {
        let found = if self.is_free() {
            at.attempt(|at| self.after_plain_words(at))
        } else {
            self.term(at)
        };
        found.ok_or_else(|| self.unknown_name(*at, "a name", ""))
    }

    pub(super) fn sees_name(self, at: Cursor) -> bool {
        self.name(&mut { at }).is_some()
    }

    /// A name or a place, with its article.
    pub(super) fn name(self, at: &mut Cursor) -> Option<Term> {
        let start = *at;
        let (mut bare_end, mut articled_end) = (start, start);
        let bare = self.referent(&mut bare_end);
        let is_pronoun = start.sees("the one") && self.is_free();
        let articled = (!is_pronoun && articled_end.eat("a|an|the"))
            .then(|| self.referent(&mut articled_end))
            .flatten();
        // "A" is a name in "A drinks tea", and an article in "a knight".
        let ends_well = || self.verb(&mut { bare_end }).is_some() && !articled_end.is_done();
        let is_bare = bare.is_some()
            && (articled.is_none()
                || ends_well()
                || bare_end.rest.len() <= articled_end.rest.len());
        let (referent, is_as_declared) = if is_bare { bare } else { articled }?;
        *at = if is_bare { bare_end } else { articled_end };
        let article = match start.sees("the") {
            _ if is_bare => Article::Bare,
            true => Article::Definite,
            false => Article::Indefinite,
        };
        let term = Term {
            referent,
            span: start.here().through(at.last),
            article: is_as_declared.then_some(article),
        };
        // "the red house", where there is a list of houses
        if at.rest.first().is_some_and(|word| self.is_list_noun(word, None))
            && self.verb(&mut { *at }).is_none()
            && !self.sees_name(*at)
        {
            at.take(usize::from(!self.is_free()));
            return Some(Term { article: None, ..term });
        }
        Some(term)
    }

    /// The longest reading, and of those the last.
    fn referent(self, at: &mut Cursor) -> Option<Found> {
        let readers: [fn(Self, &mut Cursor) -> Option<Found>; 5] =
            [Self::likeness, Self::place, Self::numeral, Self::declared, Self::speaker];
        let (start, mut best) = (*at, None);
        for read in readers {
            let mut end = start;
            if let Some(found) = read(self, &mut end).filter(|_| end.rest.len() <= at.rest.len()) {
                (best, *at) = (Some(found), end);
            }
        }
        if self.is_count(best, at.since(start), *at) {
            (best, *at) = (None, start);
        }
        best
    }

    /// In prose, a number is a place in the row only if its noun says so. "Two runners", "lane 2" and
    /// "the second hurdle" are none.
    fn is_count(self, found: Option<Found>, words: &[Token], after: Cursor) -> bool {
        let Some(((referent, _), (row, _))) = found.zip(self.cast.style.row.as_ref()) else {
            return false;
        };
        let is_foreign = |word: &Token| {
            is_content(word)
                && !is_place_noun(&word.stem)
                && !is_neutral(word)
                && !self.is_list_noun(word, None)
                && !word.is("overall")
        };
        match referent {
            Referent::Name(name) | Referent::Like(name) => {
                let is_in_row = self
                    .cast
                    .home_of(name)
                    .is_some_and(|list| self.cast.puzzle.lists[list].name == *row);
                is_in_row && words.len() == 1 && self.cast.name_text(name).parse::<u16>().is_ok()
            }
            Referent::Nth { .. } => after.rest.first().is_some_and(is_foreign),
            _ => false,
        }
    }

    fn declared(self, at: &mut Cursor) -> Option<Found> {
        let Match { id, length, rival, is_derived } = self.cast.names.longest(at.rest)?;
        at.take(length);
        Some((rival.map_or(Referent::Name(id), |rival| Referent::Either(id, rival)), !is_derived))
    }

    fn speaker(self, at: &mut Cursor) -> Option<Found> {
        self.speaker.filter(|_| at.eat("i|me|myself")).map(|name| (Referent::Name(name), false))
    }

    /// "3", as "three", "floor 3" or "third floor".
    fn numeral(self, at: &mut Cursor) -> Option<Found> {
        let start = *at;
        let is_ordinal = at.ordinal().is_some();
        let noun = (!is_ordinal && at.number().is_none()).then(|| at.word()).flatten();
        *at = start.skipping(usize::from(noun.is_some()));
        if noun.is_some() {
            at.eat("number|no .|no");
        }
        let number = at.number().or_else(|| at.ordinal())?;
        let name = self.name_of_number(number, at)?;
        let has_noun = match noun {
            Some(noun) => (self.is_list_noun(noun, Some(name))
                || self.cast.style.row.is_some() && noun.is_any("place position seat house spot"))
            .then_some(true)?,
            None => at
                .attempt(|at| at.word().filter(|word| self.is_list_noun(word, Some(name))))
                .is_some(),
        };
        let is_pronoun = start.sees("one") && self.is_free();
        (has_noun || !is_ordinal && !is_pronoun).then_some((Referent::Name(name), true))
    }

    fn name_of_number(self, number: usize, at: &Cursor) -> Option<NameId> {
        self.cast.names.whole(&implied(&number.to_string(), at.last)).map(|found| found.id)
    }

    /// Whether the word is the singular of a list's name: of one that has `item`, if that is given.
    pub(super) fn is_list_noun(self, word: &Token, item: Option<NameId>) -> bool {
        let mut lists = self.cast.puzzle.lists.iter();
        lists.any(|list| {
            item.is_none_or(|item| list.items.contains(&item))
                && word.is(&folded(&singular(&list.name)))
        })
    }

    /// "second", "last", "second from the left", "the third-oldest", "the middle".
    pub(super) fn place(self, at: &mut Cursor) -> Option<Found> {
        if is_set_phrase(*at, &self.cast.style.own_words) {
            return None;
        }
        if at.eat("middle|centre|center") {
            return Some((Referent::Middle, false));
        }
        if self.cast.style.row.as_ref().is_some_and(|row| row.1 == Kind::Rank)
            && at
                .attempt(|at| {
                    (at.eat("won the race|won the contest|won|wins|win the race|win")
                        && at.is_done()
                        || at.eat("winner") && !at.sees("of"))
                    .then_some(())
                })
                .is_some()
        {
            return Some((Referent::NthMost(1, Way { quality: MERIT, is_more: true }), false));
        }
        if at.eat("next to last|next - to - last|penultimate") {
            return Some((Referent::NthLast(2), false));
        }
        let ordinal = at.ordinal();
        let count = ordinal.unwrap_or(1);
        let mut end = *at;
        let is_counted_from =
            ordinal.is_some() && (end.eat("from") || end.word().is_some() && end.eat("from"));
        if !is_counted_from {
            end = *at;
            while ordinal.is_some() && end.eat("-|to") {}
        }
        end.eat(if is_counted_from { "the" } else { "very" });
        let side = end.attempt(|at| {
            at.word().filter(|word| word.is_any("left right") && !at.sees("of|end|most|- most"))
        });
        let side = side.map(|word| Way { quality: SIDE, is_more: word.is("right") });
        let referent = match side.or_else(|| Way::superlative(&mut end)) {
            Some(way) if side.is_none() || is_counted_from => Referent::NthMost(count, way),
            Some(way) if ordinal.is_none() && is_boundary(end) => Referent::Side(way),
            None if !end.sees("last name")
                && end.eat(if is_counted_from { "last|end" } else { "last" }) =>
            {
                Referent::NthLast(count)
            }
            _ if at.sees("name") => return None,
            _ => {
                return Some((
                    Referent::Nth { count: ordinal?, numeral: self.name_of_number(count, at) },
                    false,
                ));
            }
        };
        *at = end;
        Some((referent, false))
    }

    /// "the man who smokes Kools", "whoever has the cat", "Dr. Long".
    fn described(self, at: &mut Cursor) -> Option<Term> {
        let first = at.rest.first()?;
        if self.is_free() {
            let is_opening = first.is_any("the a an whoever whomever where")
                || is_proper(first)
                || self.is_list_noun(first, None);
            return is_opening.then(|| self.after_plain_words(at)).flatten();
        }
        at.eat("the").then_some(())?;
        at.word().filter(|word| word.is_any(PERSON_NOUNS) || self.is_list_noun(word, None))?;
        let is_joined = if at.eat("who|that") {
            self.verb(at).is_some_and(|(_, is_denied)| !is_denied)
        } else {
            at.eat("with|in|on|at|from")
        };
        self.name(at).filter(|_| is_joined)
    }

    fn after_plain_words(self, at: &mut Cursor) -> Option<Term> {
        let start = *at;
        *at = self.past_plain_words(*at);
        let term = self.name(at)?;
        // The article in "the cat owner" or "the man with a cat" says little of the name.
        Some(if at.since(start).len() > 3 { Term { article: None, ..term } } else { term })
    }

    /// Only a printed grid has words to spare.
    pub(super) fn past_plain_words(self, mut at: Cursor) -> Cursor {
        // "the red one"
        if self.is_free()
            && !at.sees("one of")
            && !at.sees("one or")
            && is_boundary(at.skipping(at.rest.len().min(1)))
        {
            at.eat("one");
        }
        while self.skip_plain_word(&mut at) {}
        at
    }

    pub(super) fn skip_plain_word(self, at: &mut Cursor) -> bool {
        if !self.is_free() {
            return false;
        }
        let length = plain_length(*at, &self.cast.style.own_words)
            .filter(|_| Way::comparative(&mut { *at }).is_none());
        let is_mistyped = || {
            let (word, names) = (&at.rest[0], &self.cast.puzzle.names);
            is_proper(word) && names.iter().any(|name| is_slip_for(&word.key, &name.text))
        };
        let hides_name = |length: usize| {
            at.onwards().take(length).any(|here| {
                self.sees_name(here)
                    && (length == 1 || self.cast.names.longest(here.rest).is_some())
            })
        };
        length
            .filter(|&length| !hides_name(length) && !is_mistyped())
            .map(|length| at.take(length))
            .is_some()
    }

    pub(super) fn is_title(self, word: &Token) -> bool {
        self.is_free() && word.is_any(TITLES)
    }
}
