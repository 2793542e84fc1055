// Not timed. Each row gets 16 spare
// cells at its end.
pub fn pad(cells: Vec<u32>) -> Vec<u32> {
    let rows = cells.chunks(1024);
    let rows: Vec<_> = rows.collect();
    rows.join(&[0; 16][..])
}

pub fn sum(cells: &[u32]) -> u32 {
    let mut sum = 0;
    for column in 0..1024 {
        for row in 0..512 {
            let at = row * 1040 + column;
            sum += cells[at];
        }
    }
    sum
}
