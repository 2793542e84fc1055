//! How the puzzle speaks of its names, for the reading and for the explanations.

use super::Resolver;
use crate::logic::claim::{Claim, LogicFact, Variable};
use crate::logic::english::grammar::{
    capitalised, indefinite, is_among, preposition_for, singular,
};
use crate::logic::english::verb::{Verb, plural};
use crate::logic::puzzle::{Article, NameId, Tie, Voice};
use crate::logic::reading::order::kinds::Kind;
use crate::logic::reading::syntax::Clause;

const OPENING_WORDS: &str = "the a an if not exactly at all none fewer this statement";

impl Resolver {
    /// "Ann", "the cat", "house 2".
    pub(super) fn called(&self, name: NameId) -> String {
        let text = self.cast.name_text(name);
        let has_article = text
            .split_once(' ')
            .is_some_and(|(first, _)| is_among(&first.to_ascii_lowercase(), "a an the"));
        match (self.place_noun(name), self.cast.puzzle.names[name].article) {
            (Some((noun, _)), _) => format!("{noun} {text}"),
            (_, Some(Article::Definite)) if !has_article => format!("the {text}"),
            (_, Some(Article::Indefinite)) if !has_article => indefinite(text),
            _ => text.to_owned(),
        }
    }

    /// "house" and "in", for a number in a list of houses.
    fn place_noun(&self, name: NameId) -> Option<(String, &'static str)> {
        self.cast.name_text(name).parse::<u16>().ok()?;
        let mut homes = self.cast.puzzle.lists.iter().filter(|list| list.items.contains(&name));
        let noun = singular(&homes.next().filter(|_| homes.next().is_none())?.name);
        preposition_for(&noun).map(|preposition| (noun, preposition))
    }

    /// "is a knight", "is not in house 2", "goes with the cat or the dog".
    pub(super) fn link(
        &self,
        subject: NameId,
        objects: &[NameId],
        is_plural: bool,
        is_denied: bool,
    ) -> String {
        let puzzle = &self.cast.puzzle;
        let is_in_grid = |name| puzzle.unknowns_named(name).any(|it| puzzle.group_of(it).distinct);
        let is_kind = |&object: &NameId| {
            self.cast
                .holdings(subject, object)
                .iter()
                .flat_map(Claim::scope)
                .any(|it| !puzzle.group_of(it).distinct)
        };
        let preposition = self
            .place_noun(objects[0])
            .map(|it| it.1)
            .filter(|_| objects.iter().all(|&it| self.place_noun(it).is_some()));
        let is_rank = self
            .cast
            .home_of(objects[0])
            .and_then(|list| self.cast.scales[list].as_ref())
            .is_some_and(|it| matches!(it.kind, Kind::By(_)));
        let is_being = preposition.is_some()
            || is_rank
            || objects.iter().all(is_kind)
            || !is_in_grid(subject) && !is_in_grid(objects[0]);
        let verbs = if is_being {
            ["is", "are", "is not", "are not"]
        } else {
            ["goes with", "go with", "does not go with", "do not go with"]
        };
        let called = |&object: &NameId| match puzzle.names[object].article {
            Some(Article::Indefinite) if is_plural && is_being => {
                plural(self.cast.name_text(object))
            }
            _ => self.called(object),
        };
        let verb = verbs[usize::from(is_plural) + 2 * usize::from(is_denied)];
        let preposition = preposition.map_or(String::new(), |it| format!("{it} "));
        format!("{verb} {preposition}{}", Vec::from_iter(objects.iter().map(called)).join(" or "))
    }

    /// A name keeps its case, since another may differ from it only in that.
    pub(super) fn as_sentence(&self, words: String) -> String {
        let first = words.split(' ').next().unwrap_or_default();
        let is_name = self.cast.puzzle.names.iter().any(|name| {
            name.text.split(' ').next().is_some_and(|it| it.eq_ignore_ascii_case(first))
        });
        let words =
            if is_among(first, OPENING_WORDS) && !is_name { capitalised(&words) } else { words };
        if words.ends_with('.') { words } else { words + "." }
    }

    /// "Amy goes with pasta", where a printed grid gives no better verb. A place needs none.
    pub(super) fn give_plain_voices(&mut self) {
        let is_placed = |list: usize| {
            self.place_noun(self.cast.puzzle.lists[list].items[0]).is_some()
                || self.cast.scales[list].as_ref().is_some_and(|it| matches!(it.kind, Kind::By(_)))
        };
        let needs_one = Vec::from_iter(
            self.cast
                .puzzle
                .groups
                .iter()
                .map(|group| self.cast.style.has_free_wording && !is_placed(group.list)),
        );
        for (group, _) in self.cast.puzzle.groups.iter_mut().zip(needs_one).filter(|it| it.1) {
            group.voice.get_or_insert(Voice {
                verb: Verb::of_words(&["goes", "with"]),
                value_first: false,
            });
        }
    }

    /// Keeps the text's own verb, for the explanations.
    pub(super) fn learn_from(&mut self, clause: &Clause, subject: NameId, object: NameId) {
        let Some(verb) = clause.verb.clone() else { return };
        if !clause.is_denied {
            self.question_sameness(subject, object, clause.span);
        }
        let readings = self.cast.readings(subject, object);
        let puzzle = &mut self.cast.puzzle;
        let group_of = |unknown: Variable| puzzle.unknowns[unknown].group;
        match readings[..] {
            [Claim::Has(LogicFact { variable, .. })] => {
                let value_first = puzzle.unknowns[variable].name != subject;
                let group = group_of(variable);
                let voice = &mut puzzle.groups[group].voice;
                if voice
                    .as_ref()
                    .is_none_or(|voice| voice.verb == Verb::plain("is") && verb != voice.verb)
                {
                    *voice = Some(Voice { verb, value_first });
                }
            }
            [Claim::Pair(own, _, other)] => {
                let tie = Tie { subject_group: group_of(own), verb, object_group: group_of(other) };
                puzzle.ties.push(tie);
            }
            _ => {}
        }
    }
}
