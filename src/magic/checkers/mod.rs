//! One checker a file. The file is what the
//! page shows.

pub mod helpers;

pub mod bit_map;
pub mod centre_five;
pub mod digits_first;
pub mod empty;
pub mod fewer_sums;
pub mod packed_hash;
pub mod packed_list;
pub mod packed_tree;
pub mod parity_filter;
pub mod parity_then_strings;
pub mod perfect_hash;
pub mod simd_sieve;
pub mod string_hash;
pub mod string_list;
pub mod string_tree;
pub mod sums_first;
