//! Sets of cells, and a node seen digit by digit as the places where each can go.

use std::ops::{BitAnd, BitOr};

use bytemuck::cast;
use wide::u16x8;

use super::kernel::{NONE, ONE};
use super::node::{Node, PARTS, bytes};
use crate::sudoku::{CELLS, Cell};

/// Cell `16 * i + j` is bit `i` of byte `j`, so that a cell stays in its byte of a vector.
#[derive(Clone, Copy)]
pub struct Places([u64; 2]);

const fn bit_of(cell: usize) -> usize {
    cell % 16 * 8 + cell / 16
}

/// The cell at each bit, and its peers.
static AT_BIT: ([u8; 128], [Places; 128]) = {
    let (mut cells, mut peers) = ([0; 128], [Places([0; 2]); 128]);
    let mut pair = 0;
    while pair < CELLS * CELLS {
        let (a, b) = (Cell((pair / CELLS) as u8), Cell((pair % CELLS) as u8));
        let (own, other) = (bit_of(a.index()), bit_of(b.index()));
        if own == other {
            cells[own] = a.0;
        } else if a.row() == b.row() || a.column() == b.column() || a.block() == b.block() {
            peers[own].0[other / 64] |= 1 << (other % 64);
        }
        pair += 1;
    }
    (cells, peers)
};

impl Places {
    /// The cells with more than one candidate.
    #[inline(always)]
    pub fn open(node: &Node) -> Self {
        let mut decided = [NONE; 2];
        for part in node.parts.iter().rev() {
            for (decided, &masks) in decided.iter_mut().zip(part) {
                // A comparison that holds gives -1.
                *decided = *decided + *decided - (masks & (masks - ONE)).simd_eq(NONE);
            }
        }
        Self(cast(bytes(decided, |cells| cells ^ u16x8::splat((1 << PARTS) - 1))))
    }

    #[inline(always)]
    pub fn len(self) -> u32 {
        self.0[0].count_ones() + self.0[1].count_ones()
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    #[inline(always)]
    pub fn any(self) -> Option<usize> {
        let bits = u128::from(self.0[1]) << 64 | u128::from(self.0[0]);
        AT_BIT.0.get(bits.trailing_zeros() as usize).map(|&cell| cell.into())
    }

    /// The cell with the highest `score`, which is given a cell and its peers.
    #[inline(always)]
    pub fn best(self, score: impl Fn(usize, Self) -> u32) -> Option<usize> {
        // The cell rides in the low bits of its score, so that finding the best takes no branch.
        let mut best = 0;
        for (mut half, offset) in [(self.0[0], 0), (self.0[1], 64)] {
            while half != 0 {
                let bit = half.trailing_zeros() as usize + offset;
                half &= half - 1;
                let cell = AT_BIT.0[bit];
                best = best.max(score(cell.into(), AT_BIT.1[bit]) << 7 | u32::from(cell));
            }
        }
        (!self.is_empty()).then_some(best as usize % 128)
    }
}

impl BitAnd for Places {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl BitOr for Places {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

pub struct Survey {
    /// Where each digit is a candidate.
    pub digits: [Places; 9],
    /// The cells with more than one candidate, and those with just two.
    pub open: Places,
    pub pairs: Places,
}

impl Survey {
    #[inline(always)]
    pub fn of(node: &Node) -> Self {
        let (mut rows, mut nines) = ([NONE; 8], NONE);
        for part in (0..PARTS).rev() {
            rows[part] = cast(bytes(node.parts[part], |masks| masks & u16x8::splat(0xFF)));
            nines = nines + nines + cast::<_, u16x8>(bytes(node.parts[part], |masks| masks >> 8));
        }
        let [a, b, c, d, e, f, g, h] = transposed(rows);
        let digits = [a, b, c, d, e, f, g, h, nines];

        let [mut once, mut twice, mut thrice] = [NONE; 3];
        for cells in digits {
            thrice |= twice & cells;
            twice |= once & cells;
            once |= cells;
        }
        let places = |cells: u16x8| Places(cast(cells));
        Self { digits: digits.map(places), open: places(twice), pairs: places(twice & !thrice) }
    }
}

/// In every byte, bit `i` of row `j` changes places with bit `j` of row `i`.
#[inline(always)]
fn transposed(mut rows: [u16x8; 8]) -> [u16x8; 8] {
    let mut exchange = |distance: usize, mask: u16| {
        for row in (0..8).filter(|row| row & distance == 0) {
            let moved = (rows[row] >> distance as u32 ^ rows[row + distance]) & u16x8::splat(mask);
            rows[row + distance] ^= moved;
            rows[row] ^= moved << distance as u32;
        }
    };
    exchange(4, 0x0F0F);
    exchange(2, 0x3333);
    exchange(1, 0x5555);
    rows
}
