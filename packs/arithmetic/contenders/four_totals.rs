pub fn sum(xs: &[f64]) -> f64 {
    let mut sums = [0.0; 4];
    for four in xs.chunks_exact(4) {
        sums[0] += four[0];
        sums[1] += four[1];
        sums[2] += four[2];
        sums[3] += four[3];
    }
    sums.iter().sum()
}
