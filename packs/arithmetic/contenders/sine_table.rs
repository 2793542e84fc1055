// SINES[i] is the sine of i / 1024.
pub fn sines(xs: &[f32], out: &mut [f32]) {
    let table = &*SINES;
    for (x, sine) in zip(xs, out) {
        let at = x * 1024. + 0.5;
        *sine = table[at as usize];
    }
}
