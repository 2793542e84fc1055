pub fn keep(
    xs: &[u8],
    out: &mut [u8],
) -> usize {
    let mut n = 0;
    for &x in xs {
        if x < 128 {
            out[n] = x;
            n += 1;
        }
    }
    n
}
