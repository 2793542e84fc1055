pub fn sort(
    all: &[[u32; 3]],
    out: &mut [[u32; 3]],
) {
    for (three, to) in zip(all, out) {
        *to = *three;
        to.sort_unstable();
    }
}
