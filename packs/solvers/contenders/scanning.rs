pub fn count(cells: &mut [u8; 81]) -> u32 {
    let Some(cell) = pick(cells) else {
        return 1;
    };
    let mut found = 0;
    for digit in 1..=9 {
        if !clashes(cells, cell, digit) {
            cells[cell] = digit;
            found += count(cells);
            cells[cell] = 0;
        }
    }
    found
}

fn pick(cells: &[u8; 81]) -> Option<usize> {
    cells.iter().position(|&d| d == 0)
}
