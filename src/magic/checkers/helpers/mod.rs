//! What checkers share. Each file is shown
//! beside the checkers that use it.

mod answers;
mod count_digits;
mod flip_bits;
mod fold;
mod keys;
mod pack;
mod parity_fits;
mod sieve;
mod slot;
mod sum;
mod table;

pub use crate::magic::Square;
pub use answers::ANSWERS;
pub use count_digits::count_digits;
pub use flip_bits::flip_bits;
pub use fold::fold;
pub use keys::KEYS;
pub use pack::pack;
pub use parity_fits::parity_fits;
pub use sieve::sieve;
pub use slot::slot;
pub use sum::SUM;
pub use table::TABLE;
