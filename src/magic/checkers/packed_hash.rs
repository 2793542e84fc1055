use super::helpers::*;
use std::collections::HashSet;
use std::sync::LazyLock;

static SET: LazyLock<HashSet<u64>> =
    LazyLock::new(|| KEYS.into());

pub fn is_magic(s: &Square) -> bool {
    s[4] == b'5' && SET.contains(&pack(s))
}
