use super::helpers::*;

pub fn is_magic(s: &Square) -> bool {
    s[4] == b'5' && KEYS.contains(&pack(s))
}
