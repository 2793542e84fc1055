/// Does each digit occur once?
#[inline]
pub fn count_digits(s: &[u8; 9]) -> bool {
    let mut counts = [0u8; 9];
    for c in s {
        counts[usize::from(c - b'1')] += 1;
    }
    counts.iter().all(|&n| n == 1)
}
