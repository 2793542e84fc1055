use super::helpers::*;
use std::collections::BTreeSet;
use std::sync::LazyLock;

static SET: LazyLock<BTreeSet<u64>> =
    LazyLock::new(|| KEYS.into());

pub fn is_magic(s: &Square) -> bool {
    s[4] == b'5' && SET.contains(&pack(s))
}
