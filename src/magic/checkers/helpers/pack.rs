/// The eight outer cells as one number.
#[inline]
pub const fn pack(s: &[u8; 9]) -> u64 {
    let [a, b, c, d, _, f, g, h, i] = *s;
    let outer = [a, b, c, d, f, g, h, i];
    u64::from_le_bytes(outer)
}
