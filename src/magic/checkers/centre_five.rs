use super::helpers::*;

pub fn is_magic(s: &Square) -> bool {
    s[4] == b'5'
        && s[0] + s[1] + s[2] == SUM
        && s[3] + s[5] == SUM - b'5'
        && s[6] + s[7] + s[8] == SUM
        && s[0] + s[3] + s[6] == SUM
        && s[1] + s[7] == SUM - b'5'
        && s[2] + s[5] + s[8] == SUM
        && s[0] + s[8] == SUM - b'5'
        && s[2] + s[6] == SUM - b'5'
        && flip_bits(s)
}
