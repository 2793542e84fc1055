pub fn shrink(xs: &[f64]) -> f64 {
    let mut level = 0.0;
    for x in xs {
        level = (level + x) * 0.8;
    }
    level
}
