pub fn find(text: &[u8]) -> Option<usize> {
    let newlines = u8x16::splat(b'\n');
    let mut at = 0;
    for &part in text.as_chunks().0 {
        let hits = u8x16::from(part)
            .simd_eq(newlines)
            .to_bitmask();
        if hits != 0 {
            let i = hits.trailing_zeros();
            return Some(at + i as usize);
        }
        at += 16;
    }
    None
}
