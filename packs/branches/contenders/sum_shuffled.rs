pub fn sum(xs: &[u8]) -> u32 {
    let mut sum = 0;
    for &x in xs {
        if x < 128 {
            sum += u32::from(x);
        }
    }
    sum
}
