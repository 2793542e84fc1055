use super::helpers::*;

pub fn is_magic(_: &Square) -> bool {
    false
}
