//! One sort for every use. The standard one adds some 10 kB of wasm for each closure that it is given.

/// Lowest rank first. Equals keep their order.
pub fn sort_by_rank<T>(items: &mut Vec<T>, rank: impl Fn(&T) -> usize) {
    let mut order: Vec<(usize, usize)> = items.iter().map(rank).zip(0..).collect();
    order.sort_unstable();
    let mut unsorted: Vec<Option<T>> = items.drain(..).map(Some).collect();
    items.extend(order.into_iter().filter_map(|(_, at)| unsorted[at].take()));
}
