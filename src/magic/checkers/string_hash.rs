use super::helpers::*;
use std::collections::HashSet;
use std::sync::LazyLock;

static SET: LazyLock<HashSet<&str>> =
    LazyLock::new(|| ANSWERS.into());

pub fn is_magic(s: &Square) -> bool {
    SET.contains(s.as_str())
}
