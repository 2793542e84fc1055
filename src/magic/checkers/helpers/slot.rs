/// Found by trial: it gives each of the
/// eight answers a slot of its own.
const SPREAD: u32 = 0x1C60_647F;

#[inline]
pub const fn slot(key: u64) -> usize {
    let low = key as u32;
    (low.wrapping_mul(SPREAD) >> 29)
        as usize
}
