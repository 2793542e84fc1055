/// Is the digit in the cell's row, column
/// or box already?
#[inline]
pub fn clashes(
    cells: &[u8; 81],
    cell: usize,
    digit: u8,
) -> bool {
    let (r, c) = (cell / 9, cell % 9);
    let corner = r / 3 * 27 + c / 3 * 3;
    (0..9).any(|i| {
        let j = corner + i / 3 * 9 + i % 3;
        cells[r * 9 + i] == digit
            || cells[i * 9 + c] == digit
            || cells[j] == digit
    })
}
