/// Does each digit occur once?
#[inline]
pub fn flip_bits(s: &[u8; 9]) -> bool {
    // One bit set for each of '1' to '9'.
    let mut bits: u64 = 0x1FF << b'1';
    for c in s {
        bits ^= 1 << c;
    }
    bits == 0
}
