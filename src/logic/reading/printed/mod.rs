//! The outline of a puzzle as printed, which declares nothing. Its cast is worked out from the
//! prose, and put as the declarations that the puzzle language would have.

mod deed;
mod draft;
mod grid;
mod kinds;
mod layout;
mod people;
mod questions;
mod rosters;
mod row;
mod series;
mod talk;

use super::outline::Outline;
use super::text::cursor::contains;
use crate::logic::error::{Fault, Read, TextSpan};
use deed::Deed;
use kinds::Kinds;

const OF_TRUTH: &str = "true|false|truth|truthful|lie|lies|lied|lying|liar|liars|wrong|correct|correctly|half|was right|were right|is right";

/// Nothing if no cast can be found.
pub fn outline(lines: &[String]) -> Read<Option<Outline>> {
    let mut draft = layout::draft(lines)?;
    let kinds = Kinds::find(&draft);
    let mut rosters = rosters::find(&mut draft, &kinds.names())?;
    let doubts = draft.sentences.iter().any(|it| contains(&it.tokens, OF_TRUTH));
    let is_talk = (rosters.len() < 2 || doubts) && talk::find_speeches(&mut draft)?;
    let deed = (rosters.len() < 2).then(|| Deed::find(&draft, is_talk)).flatten();
    // Among speeches, one word of order may be story.
    let is_in_order = row::mentions(&draft) > usize::from(is_talk || rosters.is_empty());
    let is_grid = rosters.len() > 1
        || is_in_order && kinds.is_empty() && !deed.as_ref().is_some_and(|it| it.is_certain);
    if rosters.is_empty() {
        rosters.extend(people::infer(
            &mut draft,
            &kinds.names(),
            deed.as_ref().filter(|_| !is_grid),
        )?);
    }
    match &rosters[..] {
        [] => return Ok(None),
        _ if is_grid => grid::declare(&mut draft, rosters)?,
        [people] if is_talk || deed.is_some() || !kinds.is_empty() => {
            talk::declare(&mut draft, people, kinds, deed)?
        }
        _ => return Ok(None),
    }
    Ok(Some(draft.finished()))
}

/// What to say of a text that has no cast either way. `error` is what the puzzle language says.
pub fn without_cast(lines: &[String], error: Fault) -> Fault {
    let Ok(draft) = layout::draft(lines) else { return error };
    let is_declared = |words| contains(words, ":|statement|statements|says|true|false");
    let is_prose = draft.sentences.len() > 1
        && draft.sentences.iter().filter(|it| is_declared(&it.tokens)).count() * 2
            < draft.sentences.len();
    if !is_prose || error.replacement.is_some() && contains(&draft.sentences[0].tokens, ":") {
        return error;
    }
    TextSpan::START.error(
        "It is not clear who and what this puzzle is about. Start it with a line for each list, \
         such as “people: Ann, Bob, Cy” and “pets: cat, dog, fish”.",
    )
}
