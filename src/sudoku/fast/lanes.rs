//! Eight grids side by side, and the way in and out for one of them.

use std::array::from_fn;

use super::kernel::{ALL, Block, Health, NONE, Sets, allowed};
use super::layout::{cell_of, home_of};
use super::node::Node;
use super::triads;
use crate::sudoku::CELLS;

pub const LANES: usize = 8;

/// One bit for each lane.
pub type LaneMask = u32;
pub const EVERY_LANE: LaneMask = (1 << LANES) - 1;

pub fn each(mut lanes: LaneMask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize % LANES);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}

/// A loop that is sure to be unrolled, so that its addresses are constants.
macro_rules! unrolled {
    ($index:ident in [$($value:literal)*] $body:block) => {$({
        let $index: usize = $value;
        $body
    })*};
}

/// What a sweep has found.
pub struct Seen {
    /// The lanes that have met no contradiction.
    pub sound: LaneMask,
    pub solved: LaneMask,
    /// For each diagonal, the lanes that placed no new digit in it.
    pub quiet: [LaneMask; 3],
}

#[derive(Default)]
#[repr(align(64))]
pub struct Lanes {
    /// The boxes of a diagonal share no line, so the processor can overlap their work.
    diagonals: [[Block; 3]; 3],
    /// For each diagonal, the sum of the masks of its placed digits.
    tallies: [Sets; 3],
}

impl Lanes {
    /// Narrows each box once. Each sees what the ones before it have just found.
    #[inline(never)]
    pub fn sweep(&mut self) -> Seen {
        let mut health = Health::SOUND;
        let before = self.tallies;
        let [mut this, mut next, mut last] = self.diagonals.each_mut();
        for tally in &mut self.tallies {
            let mut placed = NONE;
            unrolled!(band in [0 1 2] {
                let rows = allowed(&next[band].rows, &last[band].rows);
                let columns = allowed(&next[(band + 2) % 3].columns, &last[(band + 1) % 3].columns);
                placed += this[band].narrow(rows, columns, &mut health);
            });
            *tally = placed;
            (this, next, last) = (next, last, this);
        }
        let equal = |a: Sets, b: Sets| a.simd_eq(b).to_bitmask();
        let [a, b, c] = self.tallies;
        let sound = equal(health.faults(), NONE);
        let quiet = [equal(a, before[0]), equal(b, before[1]), equal(c, before[2])];
        Seen { sound, solved: sound & equal(a + b + c, ALL * 9), quiet }
    }

    #[cold]
    pub fn count_triads(&mut self) {
        self.diagonals.as_flattened_mut().iter_mut().for_each(triads::hold_three);
    }

    /// Must follow `write` or `place`, before the next sweep. A sweep starts with the first
    /// diagonal, whose old triads it therefore never reads.
    #[inline(never)]
    pub fn refresh_triads(&mut self) {
        for block in self.diagonals[1..].as_flattened_mut() {
            let fresh = Block::of(block.cells);
            (block.rows, block.columns) = (fresh.rows, fresh.columns);
        }
    }

    #[inline(always)]
    fn mask(&self, lane: usize, cell: usize) -> u16 {
        let (block, place) = home_of(cell);
        self.diagonals.as_flattened()[block].cells[place].as_array()[lane % LANES]
    }

    #[inline(never)]
    pub fn read(&self, lane: usize, node: &mut Node) {
        let mask = |cell| if cell < CELLS { self.mask(lane, cell) } else { 0 };
        // Whole vectors, because a vector that is loaded just after small stores has to wait.
        unrolled!(vector in [0 1 2 3 4 5 6 7 8 9 10] {
            node.parts.as_flattened_mut()[vector] = Sets::from_array(from_fn(|i| mask(8 * vector + i)));
        });
        node.tallies = self.tallies.each_ref().map(|tally| tally.as_array()[lane % LANES]);
    }

    #[inline(never)]
    pub fn write(&mut self, lane: usize, node: &Node) {
        let blocks = self.diagonals.as_flattened_mut();
        unrolled!(block in [0 1 2 3 4 5 6 7 8] {
            for (place, cell) in blocks[block].cells.iter_mut().enumerate() {
                cell.as_mut_array()[lane % LANES] = node.masks()[cell_of(block, place)];
            }
        });
        for (tallies, &tally) in self.tallies.iter_mut().zip(&node.tallies) {
            tallies.as_mut_array()[lane % LANES] = tally;
        }
    }

    /// Puts a digit in a cell, and takes it from the rest of the box. It is tallied here, so that
    /// the next sweep does not take it for progress.
    #[inline(always)]
    pub fn place(&mut self, lane: usize, cell: usize, digit: u16) {
        let (block, place) = home_of(cell);
        let cells = &mut self.diagonals.as_flattened_mut()[block].cells;
        for other in cells.iter_mut() {
            other.as_mut_array()[lane % LANES] &= !digit;
        }
        cells[place].as_mut_array()[lane % LANES] = digit;
        self.tallies[block / 3].as_mut_array()[lane % LANES] += digit;
    }
}
