pub fn total(xs: &[f64]) -> f64 {
    let mut sum = 0.0;
    for &x in xs {
        let wanted = f64::from(x > 0.99);
        sum += wanted * x.cbrt();
    }
    sum
}
