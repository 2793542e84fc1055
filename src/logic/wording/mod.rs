//! Puts facts and reasoning into sentences, with the puzzle's own verbs and articles.

mod clashes;
mod facts;
mod inferences;
mod steps;
mod summary;

use super::claim::Variable;
use super::english::grammar::{ORDINALS, indefinite, preposition_for, runs, singular};
use super::english::verb::Verb;
use super::puzzle::{Article, NameId, Puzzle, Voice};
use super::reasoning::rules::Tally;
use crate::english::listed;

#[derive(Clone, Copy)]
pub struct Words<'a> {
    puzzle: &'a Puzzle,
    tallies: &'a [Tally],
}

impl<'a> Words<'a> {
    pub fn new(puzzle: &'a Puzzle, tallies: &'a [Tally]) -> Self {
        Self { puzzle, tallies }
    }

    /// A name that the text never mentions follows the others in its list.
    fn article(&self, name: NameId) -> Article {
        let of = |name: &NameId| self.puzzle.names[*name].article;
        let list = self.puzzle.lists.iter().find(|list| list.items.contains(&name));
        let others: Vec<Article> =
            list.iter().flat_map(|list| &list.items).filter_map(of).collect();
        let usual = [Article::Definite, Article::Indefinite, Article::Bare]
            .into_iter()
            .max_by_key(|&article| others.iter().filter(|&&other| other == article).count());
        of(&name).or(usual).unwrap_or(Article::Bare)
    }

    pub fn name(&self, name: NameId) -> String {
        let text = &self.puzzle.names[name].text;
        let has_own = ["a ", "an ", "the "]
            .iter()
            .any(|article| text.to_ascii_lowercase().starts_with(article));
        match self.article(name) {
            Article::Definite if !has_own && text.parse::<i64>().is_err() => format!("the {text}"),
            Article::Indefinite if !has_own => indefinite(text),
            _ => text.clone(),
        }
    }

    fn owner(&self, unknown: Variable) -> String {
        self.name(self.puzzle.unknowns[unknown].name)
    }

    /// "floor", for a list of numbered floors.
    fn place_noun(&self, unknown: Variable) -> Option<(&'static str, String)> {
        let list = self.puzzle.list_of(unknown);
        let noun = singular(&list.name).to_ascii_lowercase();
        let is_numbered =
            list.items.iter().all(|&item| self.puzzle.names[item].text.parse::<i64>().is_ok());
        Some((preposition_for(&noun).filter(|_| is_numbered)?, noun))
    }

    fn voice(&self, unknown: Variable) -> Voice {
        let plain = Voice { verb: Verb::plain("is"), value_first: false };
        let mut voice = self.puzzle.group_of(unknown).voice.clone().unwrap_or(plain);
        if let Some((preposition, _)) = self.place_noun(unknown)
            && voice.verb.head != "has"
            && voice.verb.tail.is_empty()
        {
            voice.verb.tail.push(preposition.to_owned());
            voice.value_first = false;
        }
        voice
    }

    /// "the shot put or the 200m", "floor 1 or 5"
    fn values(
        &self,
        unknown: Variable,
        values: impl Iterator<Item = usize>,
        joiner: &str,
    ) -> String {
        let items = &self.puzzle.list_of(unknown).items;
        let names = listed(values.map(|value| self.name(items[value])), joiner);
        self.place_noun(unknown).map_or(names.clone(), |(_, noun)| format!("{noun} {names}"))
    }

    /// "A1" or "3", for the head of a column.
    pub fn tag(&self, statement: usize) -> String {
        let Some(speaker) = self.puzzle.statements[statement].speaker else {
            return self.puzzle.statements[statement].number.to_string();
        };
        let name = &self.puzzle.names[speaker].text;
        let space =
            if name.chars().count() > 1 || name.ends_with(|last: char| last.is_ascii_digit()) {
                " "
            } else {
                ""
            };
        match self.puzzle.statements_of(speaker).count() {
            1 => name.clone(),
            _ => format!("{name}{space}{}", self.place_in_speech(speaker, statement)),
        }
    }

    fn place_in_speech(&self, speaker: NameId, statement: usize) -> usize {
        self.puzzle.statements_of(speaker).take_while(|&other| other <= statement).count()
    }

    /// "statements 1 to 4", "A’s first statement and B’s statement"
    pub fn statements(&self, statements: &[usize]) -> String {
        let all = &self.puzzle.statements;
        let speakers = statements.chunk_by(|&a, &b| all[a].speaker == all[b].speaker).map(|run| {
            let noun = if run.len() == 1 { "statement" } else { "statements" };
            let Some(speaker) = all[run[0]].speaker else {
                return format!(
                    "{noun} {}",
                    runs(&Vec::from_iter(run.iter().map(|&at| all[at].number)), "and")
                );
            };
            let name = self.name(speaker);
            let places: Vec<usize> =
                run.iter().map(|&at| self.place_in_speech(speaker, at)).collect();
            let ordinals: Option<Vec<String>> = places
                .iter()
                .map(|place| ORDINALS.split(' ').nth(place - 1).map(str::to_owned))
                .collect();
            match ordinals {
                _ if run.len() == self.puzzle.statements_of(speaker).count() => {
                    format!("{name}’s {noun}")
                }
                Some(ordinals) => format!("{name}’s {} {noun}", listed(ordinals, "and")),
                None => format!("{name}’s {noun} {}", runs(&places, "and")),
            }
        });
        let speakers: Vec<String> = speakers.collect();
        let owners: Option<Vec<String>> =
            speakers.iter().map(|it| it.strip_suffix("’s statement").map(str::to_owned)).collect();
        match owners {
            Some(owners) if owners.len() > 1 => {
                format!("the statements of {}", listed(owners, "and"))
            }
            _ => listed(speakers, "and"),
        }
    }

    /// "A’s first statement, “Yi won the shot put”,"
    fn quoted_statement(&self, statement: usize) -> String {
        let text = self.puzzle.text_at(self.puzzle.statements[statement].span);
        format!("{}, “{text}”,", self.statements(&[statement]))
    }
}
