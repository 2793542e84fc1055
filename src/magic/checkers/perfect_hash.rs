use super::helpers::*;

/// No branch, and one comparison.
#[inline]
pub fn is_magic(s: &Square) -> bool {
    let key = fold(s);
    TABLE[slot(key)] == key
}
