pub fn sines(xs: &[f32], out: &mut [f32]) {
    for (x, sine) in zip(xs, out) {
        *sine = x.sin();
    }
}
