//! Names that a printed clue gives in part, or in another form: "the rose" for "rose bouquet",
//! "British" for "Brit", "45 dollars" for "$45". The reader notes each one that it takes so.

use super::Parser;
use super::terms::Found;
use crate::logic::puzzle::NameId;
use crate::logic::reading::syntax::Referent;
use crate::logic::reading::text::cursor::Cursor;
use crate::logic::reading::text::tokens::{Token, folded, is_in_number, text_of};
use crate::logic::reading::text::vocabulary::{PERSON_NOUNS, is_function_word};

const ENDINGS: &str = "s es ing ed er ers ish ian an n ist ese 's st nd rd th am pm uary ruary ch il ust ember tember ober";

impl Parser<'_> {
    pub(super) fn likeness(self, at: &mut Cursor) -> Option<Found> {
        let name = self.is_lenient.then(|| self.alike(at)).flatten()?;
        // "a bouquet of roses" has two words of "rose bouquet".
        while at
            .attempt(|at| {
                at.eat("of|-");
                self.alike(at).filter(|&other| other == name)
            })
            .is_some()
        {}
        Some((Referent::Like(name), false))
    }

    /// The one name that has a word like this one.
    fn alike(self, at: &mut Cursor) -> Option<NameId> {
        let mut length = 1;
        while is_in_number(at.rest, length.min(at.rest.len())) {
            length += 2;
        }
        let tokens = at.rest.get(..length)?;
        let is_telling = |word: &Token| {
            word.starts_with_digit()
                || word.key.len() > 2
                    && !is_function_word(word)
                    && !word.is_any(PERSON_NOUNS)
                    && !word.is_any("the and with for from has who")
                    && !self.is_list_noun(word, None)
        };
        let typed = folded(&text_of(tokens));
        let names = &self.cast.puzzle.names;
        let has_it = |&name: &NameId| {
            folded(&names[name].text).split([' ', '-', '$']).any(|word| are_forms(word, &typed))
        };
        let mut found = (0..names.len()).filter(has_it);
        let name = found.next().filter(|_| is_telling(&tokens[0]) && found.next().is_none())?;
        at.take(length);
        Some(name)
    }
}

fn are_forms(one: &str, other: &str) -> bool {
    let (short, long) = if one.len() <= other.len() { (one, other) } else { (other, one) };
    let is_long_enough = short.len() > 2 || short.starts_with(|first: char| first.is_ascii_digit());
    let stems = [short, short.strip_suffix('e').unwrap_or(short)];
    let is_form = |stem: &&str| {
        long.strip_prefix(stem)
            .is_some_and(|ending| ENDINGS.split(' ').any(|known| known == ending))
    };
    one == other || is_long_enough && stems.iter().any(is_form)
}
