pub fn sum(cells: &[u32]) -> u32 {
    let mut sum = 0;
    for row in 0..512 {
        for column in 0..1024 {
            let at = row * 1024 + column;
            sum += cells[at];
        }
    }
    sum
}
