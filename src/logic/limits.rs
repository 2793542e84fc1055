//! How large a puzzle may be. `docs/logic.md` states each of these.

use super::english::grammar::thousands;
use super::error::{Read, TextSpan};

pub const CHARACTERS: usize = 100_000;
pub const LINES: usize = 2_000;
pub const NAME_CHARACTERS: usize = 80;
pub const LISTS: usize = 100;
pub const LIST_ITEMS: usize = 120;
pub const UNKNOWNS: usize = 240;
pub const STATEMENTS: usize = 240;
pub const VERBS: usize = 100;
/// Of a printed puzzle. Signs count as words.
pub const WORDS_IN_A_SENTENCE: usize = 600;
/// Brackets, "not" and "would say" inside one another. It bounds every recursion over a claim.
pub const NESTING: usize = 40;
/// Pairs of things that the clues compare or count, which is what the search must hold in memory.
pub const COMPARISONS: usize = 2_000_000;
/// Solutions are counted and listed up to this many.
pub const SOLUTIONS: usize = 1_000;
/// In the units of `Effort`: about a minute.
pub const SOLVING_WORK: u64 = 12_000_000_000;
/// For each explanation: five to ten seconds.
pub const EXPLAINING_WORK: u64 = 1_500_000_000;

pub(super) fn at_most(limit: usize, count: usize, things: &str, span: TextSpan) -> Read<()> {
    if count <= limit {
        return Ok(());
    }
    let limit = thousands(limit);
    Err(span.error(format!("A puzzle can have up to {limit} {things}, and this has more.")))
}
