//! Lists that have an order, and the words that compare their items.

pub mod kinds;
pub mod measures;
pub mod qualities;
pub mod scale;
