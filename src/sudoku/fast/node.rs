use crate::sudoku::{CELLS, Grid};

/// Whole vectors, so that a node can be scanned without a tail.
pub const PADDED_CELLS: usize = 96;

/// One grid's candidates, outside the lanes: a mask for each cell, box by box. Bit 0 stands for 1.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Node(pub [u16; PADDED_CELLS]);

/// Where a node's cell stands in reading order.
pub const fn reading_order(cell: usize) -> usize {
    let (block, place) = (cell / 9, cell % 9);
    block / 3 * 27 + block % 3 * 3 + place / 3 * 9 + place % 3
}

/// The candidates of a blank, and of each given.
const MASKS: [u16; 16] = [0x1FF, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];

impl Node {
    pub const EMPTY: Self = Self([0; PADDED_CELLS]);

    pub fn blocks(&self) -> &[[u16; 9]] {
        self.0[..CELLS].as_chunks().0
    }

    pub fn blocks_mut(&mut self) -> &mut [[u16; 9]] {
        self.0[..CELLS].as_chunks_mut().0
    }

    pub fn load(&mut self, puzzle: &Grid) {
        for (block, masks) in self.blocks_mut().iter_mut().enumerate() {
            let digits = &puzzle.0[reading_order(block * 9)..][..21];
            for (place, mask) in masks.iter_mut().enumerate() {
                *mask = MASKS[usize::from(digits[reading_order(place)] % 16)];
            }
        }
    }

    /// Every cell must have one candidate.
    pub fn store(&self, solution: &mut Grid) {
        for (block, masks) in self.blocks().iter().enumerate() {
            let digits = &mut solution.0[reading_order(block * 9)..][..21];
            for (place, &mask) in masks.iter().enumerate() {
                digits[reading_order(place)] = (u32::from(mask) << 1).trailing_zeros() as u8;
            }
        }
    }
}
