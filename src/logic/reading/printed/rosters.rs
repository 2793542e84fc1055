//! Which series are the puzzle's lists.

use std::collections::HashMap;

use super::draft::Draft;
use super::series::{self, Series, Setting, heading, is_plural_noun};
use crate::logic::english::grammar::{counted, is_among, singular};
use crate::logic::error::Read;
use crate::logic::limits::{self, at_most};
use crate::logic::order::sort_by_rank;
use crate::logic::passage::PassageId;
use crate::logic::reading::cast::lexicon::Lexicon;
use crate::logic::reading::outline::{Form, Leeway};
use crate::logic::reading::text::cursor::{Cursor, contains};
use crate::logic::reading::text::speech::speech;
use crate::logic::reading::text::spelling::quoted;
use crate::logic::reading::text::tokens::{Token, implied, span_of, text_of};
use crate::logic::reading::text::vocabulary::is_proper;

const ANY_ORDER: &str = "but not necessarily in that order|though not necessarily in that order|not necessarily in that order|\
    not necessarily in this order|not necessarily in order|not necessarily respectively|in no particular order|in some order|in any order";

const ROLES: &str = "job career profession occupation nationality role";

/// In the lexicon of what is known, every item of a list is 0.
const A_KIND: usize = 1;

pub struct Roster {
    pub title: String,
    pub items: Vec<Vec<Token>>,
    pub passage: PassageId,
    /// Its items are what someone is, as "a nurse" is.
    pub is_of_roles: bool,
}

impl Roster {
    pub fn is_of_names(&self) -> bool {
        self.items.iter().all(|item| is_proper(&item[0]))
    }
}

/// Takes each out of its sentence, into `Draft::remainders`. The `kinds` make no list of their own.
pub fn find(draft: &mut Draft, kinds: &[String]) -> Read<Vec<Roster>> {
    let texts =
        Vec::from_iter(draft.narration().map(|(at, it)| (at, without_any_order(&it.tokens))));
    let all = Vec::from_iter(texts.iter().map(|(_, words)| series::all_in(words)));
    let mut finder = Finder {
        known: Lexicon::for_prose(),
        titles: Lexicon::default(),
        uses: HashMap::new(),
        rosters: Vec::new(),
        size: None,
    };
    kinds.iter().for_each(|kind| finder.known.add(A_KIND, &implied(kind, draft.span_of(0))));
    for word in draft.sentences.iter().flat_map(|it| &it.tokens) {
        *finder.uses.entry(word.stem.clone()).or_default() += 1;
    }
    let mut plain =
        all.iter().flatten().filter(|it| it.setting == Setting::SetOff && it.last_as_two.is_none());
    finder.size = plain.next().map(|it| it.items.len());
    let mut taken = vec![Vec::new(); texts.len()];
    for setting in [Setting::SetOff, Setting::AfterVerb, Setting::Running] {
        for (index, ((at, words), series)) in texts.iter().zip(&all).enumerate() {
            for (place, one) in series.iter().enumerate().filter(|(_, it)| it.setting == setting) {
                let start = place.checked_sub(1).map_or(0, |before| series[before].extent.end);
                if finder.take(one, words, start, draft.sentences[*at].passage)? {
                    taken[index].push(one.extent.clone());
                }
            }
        }
    }
    for ((at, words), extents) in
        texts.into_iter().zip(taken).filter(|(_, extents)| !extents.is_empty())
    {
        let rest = words
            .into_iter()
            .enumerate()
            .filter(|(place, _)| !extents.iter().any(|it| it.contains(place)));
        draft.remainders.push((at, rest.map(|(_, word)| word).collect()));
    }
    let mut rosters = finder.rosters;
    sort_by_rank(&mut rosters, |it| it.items[0][0].span.column);
    sort_by_rank(&mut rosters, |it| it.passage);
    let first = rosters.first().map_or(0, |it| it.passage);
    let opening = draft
        .sentences
        .iter_mut()
        .filter(|it| it.passage < first && it.form == Form::Prose(Leeway::Usual));
    opening.for_each(|it| it.form = Form::Prose(Leeway::Opening));
    Ok(rosters)
}

fn without_any_order(words: &[Token]) -> Vec<Token> {
    let (mut at, mut kept) = (Cursor::new(words), Vec::new());
    while !at.is_done() {
        let aside = at.attempt(|at| {
            let is_enclosed = at.eat("(");
            at.eat_after_comma(ANY_ORDER).then(|| at.eat(if is_enclosed { ")" } else { "," }))
        });
        if aside.is_none() {
            kept.extend_from_slice(at.take(1));
        }
    }
    kept
}

struct Finder {
    known: Lexicon,
    titles: Lexicon,
    /// How often each stem occurs in the whole text.
    uses: HashMap<String, usize>,
    rosters: Vec<Roster>,
    /// Of the first list that leaves no doubt of it.
    size: Option<usize>,
}

impl Finder {
    /// The words from `start` lead up to the series.
    fn take(
        &mut self,
        series: &Series,
        words: &[Token],
        start: usize,
        passage: PassageId,
    ) -> Read<bool> {
        let before = &words[start..series.extent.start];
        let (title, count) = heading(before, series.setting, is_proper(&series.items[0][0]));
        let mut items = series.items.clone();
        if let Some(halves) =
            series.last_as_two.filter(|_| count.or(self.size) != Some(items.len()))
        {
            items.pop();
            items.extend(halves);
        }
        if !self.is_list(series.setting, &items, words, before, count) {
            return Ok(false);
        }
        let span = span_of(&words[series.extent.clone()]);
        if let Some(count) = count.filter(|&count| count != items.len()) {
            return Err(span.error(format!(
                "The sentence speaks of {count}, but this lists {}.",
                counted(items.len(), "item")
            )));
        }
        at_most(limits::LISTS, self.rosters.len() + 1, "lists", span)?;
        at_most(limits::LIST_ITEMS, items.len(), "items in a list", span)?;
        if let Some(item) =
            items.iter().find(|item| self.known.whole(item).is_some_and(|it| !it.is_derived))
        {
            return Err(span_of(item).error(format!(
                "{} is in two lists, so a clue could mean either. Rename one.",
                quoted(&text_of(item))
            )));
        }
        items.iter().for_each(|item| self.known.add(0, item));
        let after = words.get(series.extent.end).filter(|word| {
            series.setting == Setting::Running && is_plural_noun(word) && !is_proper(&items[0][0])
        });
        let mut roster = Roster {
            title: String::new(),
            items: items.into_iter().map(<[_]>::to_vec).collect(),
            passage,
            is_of_roles: false,
        };
        let title = after
            .map(|word| word.key.clone())
            .or(title)
            .unwrap_or(if roster.is_of_names() { "people" } else { "things" }.to_owned());
        let mut titles = (1..)
            .map(|number| if number == 1 { title.clone() } else { format!("{title} {number}") });
        roster.title = titles
            .find(|title| self.rosters.iter().all(|it| it.title != *title))
            .unwrap_or(title.clone());
        let follows_verb = before.last().is_some_and(|word| word.is_any("are were as"))
            && words[series.extent.start].is_article();
        roster.is_of_roles = follows_verb && series.setting == Setting::Running
            || is_among(&singular(&title), ROLES);
        self.titles.add(0, &implied(&roster.title, span));
        self.rosters.push(roster);
        Ok(true)
    }

    fn is_list(
        &self,
        setting: Setting,
        items: &[&[Token]],
        words: &[Token],
        before: &[Token],
        count: Option<usize>,
    ) -> bool {
        let uses = |word: &Token| self.uses.get(&word.stem).copied().unwrap_or(0);
        let mentioning = items.iter().filter(|item| !self.known.all_in(item).is_empty()).count();
        let used = items.iter().filter(|item| item.iter().all(|word| uses(word) > 1)).count();

        let is_size = self.rosters.first().is_none_or(|first| first.items.len() == items.len());
        let is_line = before.len() < 6 && before.last().is_some_and(|it| it.is(":"));
        let is_repeated = items
            .iter()
            .all(|item| self.known.whole(item).is_some_and(|it| !is_line || it.id == A_KIND));
        // "Ann: Bob first, Cy second" has a speaker, where "Names: Ann, Bob" has a title.
        let is_script = is_line
            && before.len() == 2
            && is_proper(&before[0])
            && self.known.whole(&before[..1]).is_some();
        let is_one_quotation = items[0][0].quotation.is_some()
            && items.iter().all(|item| item[0].quotation == items[0][0].quotation);
        let is_speech = is_script
            || speech(words).is_some()
                && (!is_line
                    || contains(before, "says|said")
                    || words.iter().any(|it| it.is_any("i me not"))
                    || is_one_quotation);
        !is_speech
            && !is_repeated
            && match setting {
                Setting::SetOff => {
                    is_line && (items.len() > 2 || used > 0)
                        || count.is_some()
                        || mentioning == 0
                            && contains(before, "different|favourite|favorite|unique")
                        || used > 0 && mentioning < items.len()
                        || is_size && !self.rosters.is_empty() && mentioning == 0
                }
                Setting::AfterVerb => mentioning == 0 && (used > 0 || is_size),
                Setting::Running => {
                    let is_title = |item: &&[Token]| !self.titles.all_in(item).is_empty();
                    let are_amounts =
                        items.iter().all(|item| item.iter().any(Token::starts_with_digit));
                    mentioning == 0
                        && !items.iter().any(is_title)
                        && (count.is_some() && is_size
                            || 2 * used >= items.len()
                            || is_size && (used > 0 || are_amounts && !self.rosters.is_empty()))
                }
            }
    }
}
