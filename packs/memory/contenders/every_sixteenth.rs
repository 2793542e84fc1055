pub fn sum(xs: &[u32]) -> u32 {
    let mut sum = 0;
    for x in xs.iter().step_by(16) {
        sum += x;
    }
    sum
}
