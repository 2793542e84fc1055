use super::helpers::*;

pub fn is_magic(s: &Square) -> bool {
    s[0] + s[1] + s[2] == SUM
        && s[3] + s[4] + s[5] == SUM
        && s[6] + s[7] + s[8] == SUM
        && s[0] + s[3] + s[6] == SUM
        && s[1] + s[4] + s[7] == SUM
        && s[2] + s[5] + s[8] == SUM
        && s[0] + s[4] + s[8] == SUM
        && s[2] + s[4] + s[6] == SUM
        && flip_bits(s)
}
