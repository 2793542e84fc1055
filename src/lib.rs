//! The rules, searches and statistics behind the Ninefold site.
//!
//! The modules are visible so that the tests and benchmarks can reach them. They are not a
//! supported API, and may change in any release.

#[doc(hidden)]
pub mod magic;
#[doc(hidden)]
pub mod measure;
#[doc(hidden)]
pub mod quiz;
#[doc(hidden)]
pub mod sudoku;

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod wasm;
