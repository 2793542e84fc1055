use super::helpers::*;

pub fn is_magic(s: &Square) -> bool {
    ANSWERS.contains(&s.as_str())
}
