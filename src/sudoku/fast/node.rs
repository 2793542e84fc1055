use bytemuck::{cast, cast_mut, cast_ref};
use wide::u8x16;

use super::kernel::Sets;
use crate::sudoku::{CELLS, Grid};

/// The masks of sixteen cells, which make one vector when each is cut down to a byte.
pub type Part = [Sets; 2];
pub const PARTS: usize = CELLS.div_ceil(16);

/// One grid's candidates, outside the lanes.
#[derive(Default)]
pub struct Node {
    /// A mask for each cell in reading order, and then zeros. Bit 0 stands for 1.
    pub parts: [Part; PARTS],
    /// Its lane of `Lanes::tallies`.
    pub tallies: [u16; 3],
}

/// The masks, after `cut` has made each fit in a byte.
#[inline(always)]
pub fn bytes([first, second]: Part, cut: impl Fn(Sets) -> Sets) -> u8x16 {
    u8x16::narrow_i16x8(cut(first).cast_signed(), cut(second).cast_signed())
}

impl Node {
    pub fn masks(&self) -> &[u16; 16 * PARTS] {
        cast_ref(&self.parts)
    }

    pub fn masks_mut(&mut self) -> &mut [u16; 16 * PARTS] {
        cast_mut(&mut self.parts)
    }

    pub fn load(&mut self, puzzle: &Grid) {
        // The two bytes of the mask of a blank, and of each given.
        const LOW: [u8; 16] = [255, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
        const HIGH: [u8; 16] = [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0];
        for (part, &digits) in self.parts.iter_mut().zip(puzzle.0.as_chunks().0) {
            let [low, high] = [LOW, HIGH].map(|table| look_up(table, u8x16::from_array(digits)));
            *part = cast([low.interleave_low(high), low.interleave_high(high)]);
        }
        let last = usize::from(puzzle.0[CELLS - 1]);
        self.masks_mut()[CELLS - 1] = u16::from_le_bytes([LOW[last], HIGH[last]]);
        self.tallies = [0; 3];
    }

    /// Every cell must have one candidate.
    pub fn store(&self, solution: &mut Grid) {
        // The digit that a mask's first four bits stand for, and the rest, with 15 for bit 8.
        const LOW: [u8; 16] = [0, 1, 2, 0, 3, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0];
        const HIGH: [u8; 16] = [0, 5, 6, 0, 7, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 9];
        for (digits, &part) in solution.0.as_chunks_mut().0.iter_mut().zip(&self.parts) {
            let low = bytes(part, |masks| masks & Sets::splat(15));
            let high = bytes(part, |masks| masks >> 4).min(u8x16::splat(15));
            *digits = (look_up(LOW, low) | look_up(HIGH, high)).to_array();
        }
        solution.0[CELLS - 1] = self.masks()[CELLS - 1].trailing_zeros() as u8 + 1;
    }
}

#[inline(always)]
fn look_up(table: [u8; 16], indices: u8x16) -> u8x16 {
    u8x16::from_array(table).shuffle(indices)
}
