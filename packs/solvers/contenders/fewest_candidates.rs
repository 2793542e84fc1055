pub fn count(b: &mut Board) -> u32 {
    let Some(cell) = pick(b) else {
        return 1;
    };
    let mut found = 0;
    let mut free = b.free(cell);
    while free != 0 {
        let bit = free.trailing_zeros();
        free &= free - 1;
        b.flip(cell, bit as u8 + 1);
        found += count(b);
        b.flip(cell, bit as u8 + 1);
    }
    found
}

fn pick(b: &Board) -> Option<usize> {
    let (mut best, mut least) = (None, 10);
    for cell in 0..81 {
        if b.cells[cell] == 0 {
            let free = b.free(cell);
            let n = free.count_ones();
            if n <= 1 {
                return Some(cell);
            }
            if n < least {
                best = Some(cell);
                least = n;
            }
        }
    }
    best
}
