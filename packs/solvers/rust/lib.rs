#![cfg(target_arch = "wasm32")]

#[path = "../contenders/helpers/mod.rs"]
#[rustfmt::skip]
mod helpers;
mod jobs;

use helpers::{Board, ONES, clashes};
use ninefold::sudoku::Grid;
use ninefold::sudoku::fast::solve_all;

ninefold::pack! {
    scanning "scanning": cells => count;
    bit_masks "bit masks": boards => count;
    fewest_candidates "classic search": boards => count;
    popcount_table "popcount table": boards => count;
    eight_lanes "fast solver": batches => count;
    [
        "clashes" in "../contenders/helpers/clashes.rs",
        "ONES" in "../contenders/helpers/ones.rs",
        "Board" in "../contenders/helpers/board.rs",
        "solve_all" in "../../../src/sudoku/fast/search.rs",
        "Lanes" in "../../../src/sudoku/fast/lanes.rs",
        "narrow" in "../../../src/sudoku/fast/kernel.rs",
    ]
}
