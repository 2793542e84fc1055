//! Where the lanes keep each cell: by diagonal of boxes, then by band, then by place in the box.

use crate::sudoku::CELLS;

/// The cell, in reading order, that is kept at a place of a block.
pub const fn cell_of(block: usize, place: usize) -> usize {
    let (diagonal, band) = (block / 3, block % 3);
    let stack = (band + diagonal) % 3;
    (3 * band + place / 3) * 9 + 3 * stack + place % 3
}

/// The block and the place of a cell.
#[inline(always)]
pub fn home_of(cell: usize) -> (usize, usize) {
    const HOMES: [(u8, u8); CELLS] = {
        let mut homes = [(0, 0); CELLS];
        let mut i = 0;
        while i < CELLS {
            homes[cell_of(i / 9, i % 9)] = (i as u8 / 9, i as u8 % 9);
            i += 1;
        }
        homes
    };
    let (block, place) = HOMES[cell];
    (block.into(), place.into())
}
