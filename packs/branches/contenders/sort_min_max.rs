pub fn sort(
    all: &[[u32; 3]],
    out: &mut [[u32; 3]],
) {
    for (three, to) in zip(all, out) {
        let [a, b, c] = *three;
        let (a, b) = (a.min(b), a.max(b));
        let (b, c) = (b.min(c), b.max(c));
        *to = [a.min(b), a.max(b), c];
    }
}
