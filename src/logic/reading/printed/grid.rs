//! A puzzle in which each item of a list goes with one of every other, or has a place in a row.

use super::draft::{ASSUMED, Draft};
use super::rosters::Roster;
use super::row;
use crate::logic::english::grammar::is_among;
use crate::logic::error::Read;
use crate::logic::order::sort_by_rank;
use crate::logic::reading::order::scale::Scale;
use crate::logic::reading::text::tokens::{span_of, text_of, tokens_of};
use crate::logic::reading::text::vocabulary::{PERSON_NOUNS, bare_stem};

pub fn declare(draft: &mut Draft, mut rosters: Vec<Roster>) -> Read<()> {
    let size = rosters[0].items.len();
    if let Some(odd) = rosters.iter().find(|it| it.items.len() != size) {
        return Err(span_of(&odd.items.concat()).error(format!(
            "This lists {} {}, but there are {size} {}. Each list needs as many items as the others.",
            odd.items.len(), odd.title, rosters[0].title
        )));
    }
    let mut scales = Vec::from_iter(rosters.iter_mut().map(put_in_order));
    let row = row::find(draft, &rosters, &scales)?;
    let leads = Vec::from_iter(
        draft.remainders.iter().flat_map(|it| &it.1).map(|word| vec![bare_stem(word)]),
    );
    draft.settle_remainders(&rosters);
    draft.style.has_free_wording = true;
    draft.style.crowd = rosters.iter().find(|it| it.is_of_names()).map(|it| it.title.clone());
    draft.style.own_words = rosters
        .iter()
        .map(|it| tokens_of(&it.title, 1).into_iter().map(|word| word.stem).collect())
        .collect();
    draft.style.own_words.extend(leads);
    let are_people = |it: &&Roster| {
        it.is_of_roles
            || it.is_of_names() && (it.title == "names" || is_among(&it.title, PERSON_NOUNS))
    };
    draft.style.persons = rosters.iter().filter(are_people).map(|it| it.title.clone()).collect();
    let measured = scales.iter().position(Option::is_some);
    let hub = if row.is_some() {
        rosters.len()
    } else {
        measured.unwrap_or(usize::from(rosters.len() == 2))
    };
    scales.extend(row.iter().map(|it| Some(Scale::plain(&it.title, 0))));
    rosters.extend(row);
    for (roster, scale) in rosters.iter().zip(scales) {
        let title = if scale.is_some() {
            format!("{} in order", roster.title)
        } else {
            roster.title.clone()
        };
        draft.declare_list(&title, &roster.items, roster.passage);
    }
    let hub = rosters.remove(hub);
    let others = Vec::from_iter(rosters.into_iter().map(|it| it.title)).join(", ");
    draft.declare(&format!("Each of {others} has a different one of {}", hub.title), ASSUMED);
    Ok(())
}

/// Sorts a list of amounts or dates, and gives its scale.
fn put_in_order(roster: &mut Roster) -> Option<Scale> {
    let texts = Vec::from_iter(roster.items.iter().map(|item| text_of(item)));
    let scale = Scale::measured(&roster.title, &Vec::from_iter(texts.iter().map(String::as_str)))?;
    let mut sized = Vec::from_iter(roster.items.drain(..).zip(&scale.sizes));
    sort_by_rank(&mut sized, |(_, size)| scale.sizes.iter().filter(|other| other < size).count());
    roster.items = sized.into_iter().map(|(item, _)| item).collect();
    Some(scale)
}
