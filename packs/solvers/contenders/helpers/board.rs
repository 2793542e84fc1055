/// A grid, and a bit for each digit that a
/// row, column or box already holds.
pub struct Board {
    pub cells: [u8; 81],
    rows: [u16; 9],
    columns: [u16; 9],
    boxes: [u16; 9],
}

impl Board {
    /// The digits that fit, as bits.
    #[inline]
    pub fn free(&self, cell: usize) -> u16 {
        let (r, c) = (cell / 9, cell % 9);
        let used = self.rows[r]
            | self.columns[c]
            | self.boxes[r / 3 * 3 + c / 3];
        !used & 0x1FF
    }

    /// Writes a digit, or rubs it out.
    #[inline]
    pub fn flip(
        &mut self,
        cell: usize,
        digit: u8,
    ) {
        let (r, c) = (cell / 9, cell % 9);
        let bit = 1 << (digit - 1);
        self.cells[cell] ^= digit;
        self.rows[r] ^= bit;
        self.columns[c] ^= bit;
        self.boxes[r / 3 * 3 + c / 3] ^=
            bit;
    }

    pub fn new(givens: [u8; 81]) -> Self {
        let mut b = Self {
            cells: [0; 81],
            rows: [0; 9],
            columns: [0; 9],
            boxes: [0; 9],
        };
        for (cell, digit) in
            (0..).zip(givens)
        {
            if digit != 0 {
                b.flip(cell, digit);
            }
        }
        b
    }
}
