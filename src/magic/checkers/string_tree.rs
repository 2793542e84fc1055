use super::helpers::*;
use std::collections::BTreeSet;
use std::sync::LazyLock;

static SET: LazyLock<BTreeSet<&str>> =
    LazyLock::new(|| ANSWERS.into());

pub fn is_magic(s: &Square) -> bool {
    SET.contains(s.as_str())
}
