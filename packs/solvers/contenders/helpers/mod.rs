mod board;
mod clashes;
mod ones;

pub use board::Board;
pub use clashes::clashes;
pub use ones::ONES;
