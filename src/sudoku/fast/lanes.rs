//! Eight grids side by side, and the way in and out for one of them.

use super::kernel::{Block, NONE, Seen, Sets, allowed};
use super::node::Node;
use super::triads;

pub const LANES: usize = 8;

/// A box, its two neighbours in the band, and its two in the stack.
type Visit = (usize, [usize; 2], [usize; 2]);

/// Along the diagonals: boxes that follow each other then mostly share no line, so that the
/// processor can overlap their work.
const VISITS: [Visit; 9] = {
    let order = [0, 4, 8, 1, 5, 6, 2, 3, 7];
    let mut visits = [(0, [0; 2], [0; 2]); 9];
    let mut i = 0;
    while i < 9 {
        let (block, band) = (order[i], order[i] / 3 * 3);
        let beside = [band + (block + 1) % 3, band + (block + 2) % 3];
        visits[i] = (block, beside, [(block + 3) % 9, (block + 6) % 9]);
        i += 1;
    }
    visits
};

#[derive(Default)]
#[repr(align(64))]
pub struct Lanes {
    blocks: [Block; 9],
}

/// One bit for each lane.
pub type LaneMask = u32;

pub fn zero_lanes(sets: Sets) -> LaneMask {
    sets.simd_eq(NONE).to_bitmask()
}

impl Lanes {
    /// Narrows each box once. Each sees what the ones before it have just found.
    #[inline(never)]
    pub fn sweep(&mut self) -> Seen {
        let mut seen = Seen::default();
        let blocks = &mut self.blocks;
        for &(block, [left, right], [above, below]) in &VISITS {
            let rows = allowed(&blocks[left].rows, &blocks[right].rows);
            let columns = allowed(&blocks[above].columns, &blocks[below].columns);
            blocks[block].narrow(rows, columns, &mut seen);
        }
        seen
    }

    pub fn count_triads(&mut self) {
        self.blocks.iter_mut().for_each(triads::hold_three);
    }

    /// Must follow `write` or `place`, before the next sweep.
    pub fn refresh_triads(&mut self) {
        for block in &mut self.blocks {
            let fresh = Block::of(block.cells);
            (block.rows, block.columns) = (fresh.rows, fresh.columns);
        }
    }

    #[inline(never)]
    pub fn read(&self, lane: usize, node: &mut Node) {
        for (block, masks) in self.blocks.iter().zip(node.blocks_mut()) {
            for (cell, mask) in block.cells.iter().zip(masks) {
                *mask = cell.as_array()[lane % LANES];
            }
        }
    }

    #[inline(never)]
    pub fn write(&mut self, lane: usize, node: &Node) {
        for (block, masks) in self.blocks.iter_mut().zip(node.blocks()) {
            for (cell, &mask) in block.cells.iter_mut().zip(masks) {
                cell.as_mut_array()[lane % LANES] = mask;
            }
        }
    }

    /// Puts a digit in a cell, and takes it from the rest of the box.
    pub fn place(&mut self, lane: usize, cell: usize, digit: u16) {
        let cells = &mut self.blocks[cell / 9].cells;
        for other in cells.iter_mut() {
            other.as_mut_array()[lane % LANES] &= !digit;
        }
        cells[cell % 9].as_mut_array()[lane % LANES] = digit;
    }
}
