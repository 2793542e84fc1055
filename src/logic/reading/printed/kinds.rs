//! The kinds of people, such as knights and knaves, and whether each tells the truth.

use super::draft::{ASSUMED, Draft};
use super::rosters::Roster;
use super::series::is_plural_noun;
use crate::logic::english::grammar::{indefinite, singular};
use crate::logic::error::Read;
use crate::logic::passage::PassageId;
use crate::logic::reading::cast::lexicon::Lexicon;
use crate::logic::reading::outline::Form;
use crate::logic::reading::text::cursor::{Cursor, contains};
use crate::logic::reading::text::speech::speech;
use crate::logic::reading::text::spelling::quoted;
use crate::logic::reading::text::tokens::{Token, implied, text_of};
use crate::logic::reading::text::vocabulary::{
    CULPRITS, PERSON_NOUNS, honesty, is_content, is_neutral,
};

/// Nothing for a kind that may do either.
type Habit = Option<bool>;

const CUSTOMARY: [(&str, Habit); 3] =
    [("knight", Some(true)), ("knave", Some(false)), ("spy", None)];
const NAMELESS: [(&str, Habit); 2] = [("truth-teller", Some(true)), ("liar", Some(false))];
/// What a sentence about habits cannot have to spare.
const QUALIFYING: &str = "not|never|except|unless|if|when|sometimes|alternate|alternates|alternately|true|false|lie|lies|lying|the truth|exactly|at least|at most|more|most";

#[derive(Default)]
pub struct Kinds {
    all: Vec<(String, Habit, PassageId)>,
}

impl Kinds {
    pub fn find(draft: &Draft) -> Self {
        let mut kinds = Self::default();
        for (_, sentence) in draft.narration().filter(|(_, it)| speech(&it.tokens).is_none()) {
            let Some(habits) = habits_in(&sentence.tokens) else { continue };
            if habits.iter().all(|(name, habit)| {
                kinds.all.iter().all(|known| known.0 != *name || known.1 == *habit)
            }) {
                habits
                    .into_iter()
                    .for_each(|(name, habit)| kinds.add(&name, habit, sentence.passage));
            }
        }
        let has = |nouns| draft.sentences.iter().any(|it| contains(&it.tokens, nouns));
        let has_speech = draft
            .sentences
            .iter()
            .any(|it| speech(&it.tokens).is_some_and(|it| contains(&it.words, "is|am|are")));
        if has("knave|knaves") && has_speech
            || has("knight|knights") && has_speech && kinds.is_empty() && !has("liar|liars")
        {
            let count = 2 + usize::from(has("spy|spies"));
            CUSTOMARY[..count].iter().for_each(|&(name, habit)| kinds.add(name, habit, ASSUMED));
        }
        kinds
    }

    fn add(&mut self, name: &str, habit: Habit, passage: PassageId) {
        if self.all.iter().all(|known| known.0 != name) {
            self.all.push((name.to_owned(), habit, passage));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn names(&self) -> Vec<String> {
        self.all.iter().map(|it| it.0.clone()).collect()
    }

    /// Each tells the truth or lies throughout, unless the text counts their true statements.
    pub fn assume_if_none(&mut self, draft: &Draft) {
        let counts_statements = draft.narration().any(|(_, it)| {
            contains(
                &it.tokens,
                "half|one true|one false|one lie|one truth|true statement|false statement",
            )
        });
        if self.is_empty() && !counts_statements {
            NAMELESS.iter().for_each(|&(name, habit)| self.add(name, habit, ASSUMED));
        }
    }

    pub fn declare(&self, draft: &mut Draft, people: &Roster) -> Read<()> {
        let first = self.all[0].2;
        let items = Vec::from_iter(self.all.iter().map(|it| implied(&it.0, draft.span_of(it.2))));
        if items.len() == 1 {
            return Err(draft.span_of(first).error("This gives only one kind of people. Say what the others are, and whether they lie."));
        }
        let mut names = Lexicon::default();
        items.iter().enumerate().for_each(|(id, item)| names.add(id, item));
        let mut one_of_each = None;
        let mut spent = Vec::new();
        for (at, sentence) in draft.narration() {
            let words = draft.remainder_of(at).unwrap_or(&sentence.tokens);
            check_for_strange_kind(words, &names)?;
            let gives_habits = habits_in(&sentence.tokens).is_some_and(|habits| {
                habits
                    .iter()
                    .all(|(name, habit)| self.all.iter().any(|it| it.0 == *name && it.1 == *habit))
            });
            let names_nobody =
                Draft::lexicon_of(std::slice::from_ref(people)).all_in(words).is_empty();
            if names_nobody && has_one_of_each(words, &names, items.len(), gives_habits) {
                if items.len() != people.items.len() {
                    return Err(sentence.span().error(format!(
                        "There are {} {}, so there cannot be just one of each kind.",
                        people.items.len(),
                        people.title
                    )));
                }
                one_of_each = Some(sentence.passage);
                spent.push(at);
            } else if names_nobody && (gives_habits || is_each_one_or_other(words, &names)) {
                spent.push(at);
            }
        }
        for at in spent {
            draft.remainders.retain(|it| it.0 != at);
            draft.spend(at);
        }
        draft.declare_list("kinds", &items, first);
        let how = if one_of_each.is_some() { "a different one" } else { "one" };
        draft.declare(
            &format!("Each of {} has {how} of kinds", people.title),
            one_of_each.unwrap_or(first),
        );
        let has_speakers = draft.sentences.iter().any(|it| it.form == Form::Speech);
        for (name, habit, passage) in self.all.iter().filter(|_| has_speakers) {
            if let Some(truth) = habit {
                draft.declare(
                    &format!(
                        "Whoever is {} {}",
                        indefinite(name),
                        if *truth { "tells the truth" } else { "lies" }
                    ),
                    *passage,
                );
            }
        }
        Ok(())
    }
}

/// "always tells the truth", "can do either".
fn habit(at: &mut Cursor) -> Option<Habit> {
    at.attempt(|at| {
        let mut is_free = false;
        while at.eat("can|may|might|could|sometimes|either") {
            is_free = true;
        }
        let habit = match is_free {
            _ if at.eat("answer at random|answers at random|answer randomly|answers randomly") => {
                None
            }
            true if at.eat("do either|do both|say anything") => None,
            true => {
                let first = honesty(at)?;
                (at.eat_after_comma("or sometimes|and sometimes|or") && honesty(at)? != first)
                    .then_some(None)?
            }
            false => Some(
                honesty(at)
                    .or_else(|| at.eat("are always truthful|is always truthful").then_some(true))?,
            ),
        };
        (at.is_done() || at.sees(",|;|)|-|and|or|but|while|whereas")).then_some(habit)
    })
}

/// Nothing unless the sentence gives some, and says no more about truth than they do.
fn habits_in(words: &[Token]) -> Option<Vec<(String, Habit)>> {
    let (mut at, mut habits) = (Cursor::new(words), Vec::new());
    let mut spare: Vec<&Token> = Vec::new();
    while !at.is_done() {
        let before = at.since(Cursor::new(words));
        match habit(&mut at) {
            Some(habit) => {
                habits.push((kind_before(before)?, habit));
                spare.clear();
            }
            None if at.sees(QUALIFYING) => return None,
            None => {
                spare.extend(at.take(1).iter().filter(|word| is_content(word) && !is_neutral(word)))
            }
        }
    }
    // What follows the last habit may be about another kind.
    Some(habits).filter(|_| spare.is_empty()).filter(|it| !it.is_empty())
}

/// The last noun in "…or a knave, who".
fn kind_before(words: &[Token]) -> Option<String> {
    let end = words.iter().rposition(|word| !word.is_any(", ( who that which will"))? + 1;
    let is_compound = end > 2 && words[end - 2].is("-") && !words[end - 2].is_spaced;
    let start = end - if is_compound { 3 } else { 1 };
    let (noun, has_article) =
        (&words[end - 1], start > 0 && words[start - 1].is_any("a an the every"));
    let is_opening = start == 0;
    let is_common = has_article
        || is_plural_noun(noun)
            && (!noun.is_capitalised()
                || is_opening
                || words[start - 1].is_any("and while but whereas , ;"));
    let name = singular(&text_of(&words[start..end]).to_ascii_lowercase());
    let is_noun = (is_content(noun) || noun.is_any("liar liars"))
        && !noun.is_any(PERSON_NOUNS)
        && !CULPRITS.split(' ').any(|it| it == name);
    (is_common && is_noun).then(|| if name == "teller" { NAMELESS[0].0.to_owned() } else { name })
}

/// "One is a knight, one a knave and one a spy", "You meet a knight and a knave".
fn has_one_of_each(words: &[Token], names: &Lexicon, count: usize, gives_habits: bool) -> bool {
    let found = names.all_in(words);
    let is_single = |&(at, _): &(usize, _)| {
        let mut before =
            words[..at].iter().rev().skip_while(|word| word.is_any("a an the is was of them whom"));
        before.next().is_some_and(|word| word.is_any("one another other third"))
            || !gives_habits && at > 0 && words[at - 1].is_any("a an")
    };
    let is_choice = !gives_habits && contains(words, "or|each|every|not|if|at least|at most");
    contains(words, "one of each") && !contains(words, "at least|not")
        || !is_choice && (0..count).all(|id| found.iter().any(|it| it.1.id == id && is_single(it)))
}

/// "Everyone is either a knight or a knave", "Some always tell the truth, and the others always lie".
fn is_each_one_or_other(words: &[Token], names: &Lexicon) -> bool {
    let (mut at, mut habits) = (Cursor::new(words), Vec::new());
    while !at.is_done() {
        match honesty(&mut at) {
            Some(truth) => habits.push(truth),
            None if at.sees(QUALIFYING)
                || at.sees("one of|one is|one always|two of") && !words[0].is_any("each every") =>
            {
                return false;
            }
            None => _ = at.take(1),
        }
    }
    let has_all = match habits[..] {
        [] => {
            names.all_in(words).len() > 1
                && contains(words, "or")
                && contains(words, "each|every|everyone|everybody")
        }
        [one, other] => one != other && contains(words, "or|some"),
        _ => false,
    };
    has_all && !contains(words, "all of|they all|either all")
}

/// "knights, knaves and werewolves": nothing says whether the last lie.
fn check_for_strange_kind(words: &[Token], names: &Lexicon) -> Read<()> {
    for (at, found) in names.all_in(words) {
        let mut next = Cursor::new(&words[at + found.length..]);
        let is_joined = next.eat_after_comma("and|or") || next.eat(",");
        let has_article = next.eat("a|an");
        let is_kind = names.longest(next.rest).is_some();
        let word = next.word().filter(|word| {
            is_content(word) && (has_article || is_plural_noun(word) && !word.is_capitalised())
        });
        if let Some(word) =
            word.filter(|_| is_joined && !is_kind && (next.is_done() || next.sees(",|and|or|who")))
        {
            let kind = quoted(&word.exact);
            return Err(word.span.error(format!("Nothing says whether {kind} lie. Add a sentence like “Knaves always lie” or “Spies can do either”.")));
        }
    }
    Ok(())
}
