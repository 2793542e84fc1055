/// Are the corners even and the rest odd?
#[inline]
pub fn parity_fits(s: &[u8; 9]) -> bool {
    let odd = |i: usize| s[i] % 2 == 1;
    !odd(0)
        && !odd(2)
        && !odd(6)
        && !odd(8)
        && odd(1)
        && odd(3)
        && odd(4)
        && odd(5)
        && odd(7)
}
