//! The fast solver: eight searches at once, one in each SIMD lane. `docs/solver.md` explains it.

mod branches;
mod branching;
mod kernel;
mod lanes;
mod layout;
mod node;
mod places;
mod search;
mod triads;

pub use search::{Found, solve_all};
