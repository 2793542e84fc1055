#![cfg(target_arch = "wasm32")]

mod jobs;

use std::cmp::Ordering::{Equal, Greater, Less};
use std::iter::zip;

use jobs::Ranking;

ninefold::pack! {
    keep_sorted "sorted first": keeping.arranged(arrange) => keep;
    keep_pattern "a pattern of 64": keeping.arranged(arrange) => keep;
    keep_if "test, then write": keeping => keep;
    keep_always "write, then count": keeping => keep;
    sum_sorted "sorted first": summing.arranged(arrange) => sum;
    sum_shuffled "as they come": summing => sum;
    sort_library "the library’s sort": sorting => sort;
    sort_min_max "min and max": sorting => sort;
    rank_halving "binary search": ranking => ranks;
    rank_counting "count them all": ranking => ranks;
    rare_if "with a branch": rarely => total;
    rare_always "without one": rarely => total;
}
