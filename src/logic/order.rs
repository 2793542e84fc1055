//! One sort for every use. The standard one adds some 4 kB of wasm for each type or closure that it
//! is given.

use std::cmp::Ordering;

/// Lowest rank first. Equals keep their order.
pub fn sort_by_rank<T>(items: &mut Vec<T>, rank: impl Fn(&T) -> usize) {
    let ranks = Vec::from_iter(items.iter().map(rank));
    let order = sorted_places(items.len(), &|a, b| ranks[a].cmp(&ranks[b]));
    let mut unsorted: Vec<Option<T>> = items.drain(..).map(Some).collect();
    items.extend(order.into_iter().filter_map(|at| unsorted[at].take()));
}

/// In order, and each once.
pub fn sorted_set<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    let mut order = sorted_places(items.len(), &|a, b| items[a].cmp(&items[b]));
    order.dedup_by(|a, b| items[*a] == items[*b]);
    order.into_iter().map(|at| items[at].clone()).collect()
}

fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places = Vec::from_iter(0..count);
    places.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    places
}
