//! Small solvers for the bonus rounds, one
//! idea apart. Each counts every solution,
//! and the file is what the page shows.

pub mod helpers;

pub mod bit_masks;
pub mod eight_lanes;
pub mod fewest_candidates;
pub mod popcount_table;
pub mod scanning;
