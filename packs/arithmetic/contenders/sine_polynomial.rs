pub fn sines(xs: &[f32], out: &mut [f32]) {
    for (x, sine) in zip(xs, out) {
        let x2 = x * x;
        let y =
            1. / 120. - x2 * (1. / 5040.);
        let y = -1. / 6. + x2 * y;
        *sine = x + x * x2 * y;
    }
}
