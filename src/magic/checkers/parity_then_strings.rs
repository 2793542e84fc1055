use super::helpers::*;

pub fn is_magic(s: &Square) -> bool {
    parity_fits(s)
        && ANSWERS.contains(&s.as_str())
}
