pub fn repeat(starts: &[f64]) -> f64 {
    let [a, b, c, d, e, f, g, h] = TERMS;
    let mut x = 0.0;
    for start in starts {
        x += start;
        let y = ((h * x + g) * x + f) * x;
        let y = ((y + e) * x + d) * x;
        x = ((y + c) * x + b) * x + a;
    }
    x
}
