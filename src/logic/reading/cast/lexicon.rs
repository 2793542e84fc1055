//! Finds declared names in a line: the longest first, and among equals the most exactly spelled.

use std::collections::HashMap;

use crate::logic::english::verb::plural;
use crate::logic::reading::text::tokens::{Token, folded};

/// In prose, these are names only with their capital.
const COMMON_WORDS: &str =
    "a an i in on at is am are was to of or and the will may can do it he as by be";

struct Spelling {
    id: usize,
    exact: Vec<String>,
    keys: Vec<String>,
    /// A plural, a possessive, or the name without the article that it was declared with.
    is_derived: bool,
}

#[derive(Clone, Copy)]
pub struct Match {
    pub id: usize,
    pub length: usize,
    /// Another name that fits just as well.
    pub rival: Option<usize>,
    pub is_derived: bool,
}

#[derive(Default)]
pub struct Lexicon {
    by_first_key: HashMap<String, Vec<Spelling>>,
    /// These are names only if they are capitalised as declared.
    common_words: &'static str,
}

impl Lexicon {
    pub fn for_prose() -> Self {
        Self { common_words: COMMON_WORDS, ..Self::default() }
    }

    pub fn add(&mut self, id: usize, tokens: &[Token]) {
        let words: Vec<String> = tokens.iter().map(|token| token.exact.clone()).collect();
        let has_article = tokens.len() > 1 && tokens[0].is_article();
        for start in 0..=usize::from(has_article) {
            let Some((last, others)) = words[start..].split_last() else { continue };
            self.insert(id, words[start..].to_vec(), start > 0);
            // At the end of a line, the last sign of "Bob Jr." is taken for a full stop.
            if !others.is_empty() && [".", "!", "?"].contains(&last.as_str()) {
                self.insert(id, others.to_vec(), true);
            }
            let endings = ["s", "'s", "s'", "'"].map(|ending| format!("{last}{ending}"));
            for last in endings.into_iter().chain([plural(last), plural(last) + "'"]) {
                self.insert(id, [others, &[last]].concat(), true);
            }
        }
    }

    fn insert(&mut self, id: usize, exact: Vec<String>, is_derived: bool) {
        let keys: Vec<String> = exact.iter().map(|word| folded(word)).collect();
        let spellings = self.by_first_key.entry(keys[0].clone()).or_default();
        spellings.push(Spelling { id, exact, keys, is_derived });
    }

    /// The name that is exactly these tokens, case and all.
    pub fn exactly(&self, tokens: &[Token]) -> Option<usize> {
        let spellings = self.by_first_key.get(&tokens.first()?.key)?;
        let is_same = |spelling: &&Spelling| {
            !spelling.is_derived
                && spelling.exact.iter().eq(tokens.iter().map(|token| &token.exact))
        };
        spellings.iter().find(is_same).map(|spelling| spelling.id)
    }

    /// Each name in the words, and where it starts.
    pub fn all_in(&self, tokens: &[Token]) -> Vec<(usize, Match)> {
        let (mut all, mut at) = (Vec::new(), 0);
        while at < tokens.len() {
            let found = self.longest(&tokens[at..]);
            all.extend(found.map(|found| (at, found)));
            at += found.map_or(1, |found| found.length);
        }
        all
    }

    /// The words that are no part of a name.
    pub fn blanked(&self, tokens: &[Token]) -> Vec<Token> {
        let mut others = tokens.to_vec();
        for (at, found) in self.all_in(tokens).into_iter().rev() {
            others.drain(at..at + found.length);
        }
        others
    }

    pub fn whole(&self, tokens: &[Token]) -> Option<Match> {
        self.longest(tokens).filter(|found| found.length == tokens.len())
    }

    pub fn longest(&self, tokens: &[Token]) -> Option<Match> {
        let mut best: Option<(_, Match)> = None;
        for Spelling { id, exact, keys, is_derived } in
            self.by_first_key.get(&tokens.first()?.key)?
        {
            let Some(typed) = tokens.get(..keys.len()) else { continue };
            if !keys.iter().eq(typed.iter().map(|token| &token.key)) {
                continue;
            }
            let is_exact = exact.iter().eq(typed.iter().map(|token| &token.exact));
            // Or else "is", "as" and "us" would be the plurals of I, A and U.
            if *is_derived && !is_exact && keys.len() == 1 && keys[0].len() == 2 {
                continue;
            }
            // Or else "will" and "may" would be Will and May.
            if !is_exact
                && keys.len() == 1
                && typed[0].is_any(self.common_words)
                && !typed[0].is_capitalised()
            {
                continue;
            }
            let merit = (keys.len(), is_exact, !is_derived);
            match &mut best {
                Some((best_merit, _)) if merit < *best_merit => {}
                Some((best_merit, found)) if merit == *best_merit => {
                    found.rival = found.rival.or((found.id != *id).then_some(*id));
                }
                _ => {
                    let is_derived = *is_derived;
                    best = Some((
                        merit,
                        Match { id: *id, length: keys.len(), rival: None, is_derived },
                    ));
                }
            }
        }
        best.map(|(_, found)| found)
    }
}
