//! The fast solver: eight searches at once, one in each SIMD lane. `docs/solver.md` explains it.

mod branching;
mod kernel;
mod lanes;
mod node;
mod search;
mod triads;

pub use search::{Found, solve_all};
