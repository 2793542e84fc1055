pub fn repeat(starts: &[f64]) -> f64 {
    let [a, b, c, d, e, f, g, h] = TERMS;
    let mut x = 0.0;
    for start in starts {
        x += start;
        let x2 = x * x;
        let low =
            a + b * x + (c + d * x) * x2;
        let high =
            e + f * x + (g + h * x) * x2;
        x = low + high * (x2 * x2);
    }
    x
}
