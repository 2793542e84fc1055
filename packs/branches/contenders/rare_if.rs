pub fn total(xs: &[f64]) -> f64 {
    let mut sum = 0.0;
    for &x in xs {
        if x > 0.99 {
            sum += x.cbrt();
        }
    }
    sum
}
