pub fn keep(
    xs: &[u8],
    out: &mut [u8],
) -> usize {
    let mut n = 0;
    for &x in xs {
        out[n] = x;
        n += usize::from(x < 128);
    }
    n
}
