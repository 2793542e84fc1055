use wide::u64x2;

/// Each cell's parity, and the whole centre.
const MASK: [u8; 9] =
    [1, 1, 1, 1, 15, 1, 1, 1, 1];
const WANT: [u8; 9] =
    [0, 1, 0, 1, 5, 1, 0, 1, 0];

/// A lane of ones for each square that may
/// be magic: about 1 in 1,000.
#[inline]
pub fn sieve(
    a: &[u8; 9],
    b: &[u8; 9],
) -> u64x2 {
    (seam(a, b) & seam(&MASK, &MASK))
        .simd_eq(seam(&WANT, &WANT))
}

/// The last eight cells of one square and
/// the first eight of the next: one load.
#[inline]
fn seam(a: &[u8; 9], b: &[u8; 9]) -> u64x2 {
    let ([_, a @ ..], [b @ .., _]) = (a, b);
    [*a, *b].map(u64::from_le_bytes).into()
}
