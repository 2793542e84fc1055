/// All nine cells as one number. The high
/// half of every digit's byte is the same,
/// so the ninth can move into one of them.
#[inline]
pub const fn fold(s: &[u8; 9]) -> u64 {
    let [eight @ .., ninth] = *s;
    u64::from_le_bytes(eight)
        ^ ((ninth as u64) << 4)
}
