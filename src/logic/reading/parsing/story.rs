//! Which sentences of a printed puzzle can be left out. A sentence that may be a clue, and cannot
//! be read as one, is refused.

use super::{Parse, Parser};
use crate::logic::error::TextSpan;
use crate::logic::puzzle::NameId;
use crate::logic::reading::cast::Clue;
use crate::logic::reading::order::kinds::is_place_noun;
use crate::logic::reading::order::measures::is_measure_word;
use crate::logic::reading::order::qualities::Way;
use crate::logic::reading::outline::{Form, Leeway, Sentence};
use crate::logic::reading::syntax::Line;
use crate::logic::reading::text::cursor::{Cursor, contains};
use crate::logic::reading::text::tokens::Token;
use crate::logic::reading::text::vocabulary::{is_content, is_denying, is_loaded, is_neutral};

const OF_TRUTH: &str = "true|false|truth|truthful|untruthful|accurate|the statements|these statements|their statements|truthfully|lie|lies|lied|lying|liar|liars|honest|wrong|correct|correctly|incorrect|mistaken|is right|was right|were right|half";
const OF_ORDER: &str =
    "next to|left of|right of|beside|between|adjacent|the left|the right|the middle";
const OF_THE_SETTING: &str =
    "empty|vacant|unoccupied|alphabetical|alphabetically|untrue|be repeated|at random";
const INSTRUCTIONS: &str = "find|determine|work out|figure out|match|use|using|solve|identify|deduce|tell me|help|your task|good luck|remember ,|can you";

impl Parser<'_> {
    pub(super) fn is_story(self, sentence: &Sentence, so_far: &Parse) -> bool {
        let Form::Prose(leeway @ (Leeway::Opening | Leeway::Usual)) = sentence.form else {
            return false;
        };
        let words = &sentence.tokens;
        let at = Cursor::new(words);
        let has_talk = !self.cast.speakers.is_empty();
        let doubts_clues = contains(words, "clue|clues|statement|statements")
            && contains(words, "false|untrue|wrong|lie|lies");
        let is_usual = leeway == Leeway::Usual && !at.sees(INSTRUCTIONS);
        if contains(words, OF_THE_SETTING)
            || is_usual
                && (contains(words, "swap|swaps|alike|however")
                    || self.is_free() && words.iter().any(is_denying))
        {
            return false;
        }
        if contains(words, OF_TRUTH) && (has_talk && !at.sees(INSTRUCTIONS) || doubts_clues) {
            return false;
        }
        let has_begun = so_far
            .lines
            .iter()
            .any(|parsed| matches!(parsed.line, Line::Fact(_) | Line::Statement { .. }));
        let names = self.cast.names.all_in(words);
        let has_place =
            at.onwards().any(|mut here| here.eat("the") && self.place(&mut here).is_some())
                && self.is_free();
        let compares = at
            .onwards()
            .any(|mut here| here.sees(OF_ORDER) || here.eat("than") && !here.sees("once|one"));
        let is_weighty = words.iter().any(is_loaded);
        if !self.is_free() {
            // Nothing here but a kind or the deed can bear on the answer.
            let is_telling = |name| {
                self.cast.speakers.iter().all(|&speaker| speaker != name)
                    && self.cast.home_of(name) != Some(0)
            };
            let telling = names.iter().filter(|(_, found)| is_telling(found.id)).count();
            let sets_scene = !has_begun
                && names.len() == telling
                && !words.iter().any(|word| word.is_any("not never") || is_denying(word))
                && !at.onwards().any(|mut here| here.number().is_some());
            return at.sees(INSTRUCTIONS) && !contains(words, "if")
                || sets_scene
                || telling == 0 && (!is_weighty || !has_begun && !compares);
        }
        match leeway {
            Leeway::Opening => names.len() < 2 && !(compares && names.len() == 1),
            _ if !names.is_empty() => false,
            _ if at.sees(INSTRUCTIONS) => true,
            _ => !has_place && !compares && (!has_begun || !is_weighty),
        }
    }

    /// What the puzzle's own opening uses is at home in its clues.
    pub(super) fn strange_words(self, sentence: &Sentence, all: &[Clue]) -> Vec<Token> {
        if !self.is_free() || sentence.form == Form::Question || self.is_quota(sentence) {
            return Vec::new();
        }
        let opening = || {
            all.iter()
                .map(|it| it.sentence)
                .filter(|it| it.form == Form::Prose(Leeway::Opening))
                .flat_map(|it| &it.tokens)
        };
        let is_strange = |word: &Token| {
            let is_own = || {
                self.cast.style.own_words.iter().flatten().any(|it| *it == word.stem)
                    || self.cast.scales.iter().flatten().any(|it| it.words.contains(&word.stem))
            };
            is_content(word)
                && word.key.len() > 2
                && !is_neutral(word)
                && !is_loaded(word)
                && !is_own()
                && !is_measure_word(&word.key)
                && !is_place_noun(&word.stem)
                && Way::comparative(&mut Cursor::new(std::slice::from_ref(word))).is_none()
                && !Parser { is_lenient: true, ..self }
                    .sees_name(Cursor::new(std::slice::from_ref(word)))
                && opening().all(|it| it.stem != word.stem)
        };
        self.cast.names.blanked(sentence.body().rest).into_iter().filter(is_strange).collect()
    }

    /// Story that names someone is worth a second look, unless it only tells of kinds or the deed.
    pub(super) fn named_in_story(self, sentence: &Sentence) -> Option<(NameId, TextSpan)> {
        let names = self.cast.names.all_in(&sentence.tokens).into_iter().map(|(_, found)| found.id);
        let mut telling =
            names.filter(|&name| self.is_free() || self.cast.home_of(name) == Some(0));
        telling.next().map(|name| (name, sentence.span()))
    }
}
