//! Where to guess.

use wide::{i8x16, u16x8};

use super::kernel::{NONE, ONE};
use super::node::{Node, reading_order};
use crate::sudoku::CELLS;

/// One bit for each cell of a node.
type Cells = u128;

const PEERS: [Cells; CELLS] = {
    let mut peers = [0; CELLS];
    let mut pair = 0;
    while pair < CELLS * CELLS {
        let (a, b) = (pair / CELLS, pair % CELLS);
        let (x, y) = (reading_order(a), reading_order(b));
        if a != b && (a / 9 == b / 9 || x / 9 == y / 9 || x % 9 == y % 9) {
            peers[a] |= 1 << b;
        }
        pair += 1;
    }
    peers
};

/// The cells for which `test` gives zero.
#[inline(always)]
fn where_zero(node: &Node, test: impl Fn(u16x8) -> u16x8) -> Cells {
    let mut cells = 0;
    for (i, pair) in node.0.as_chunks::<8>().0.as_chunks::<2>().0.iter().enumerate() {
        let [low, high] = pair.map(|masks| test(masks.into()).simd_eq(NONE).cast_signed());
        cells |= Cells::from(i8x16::from_i16x16_saturate(bytemuck::cast([low, high])).to_bitmask())
            << (16 * i);
    }
    cells
}

#[inline(always)]
fn drop_one(sets: u16x8) -> u16x8 {
    sets & (sets - ONE)
}

/// The cell rides in the low bits of its score, so that finding the best takes no branch.
#[inline(always)]
fn best_of(cells: Cells, score: impl Fn(usize) -> u32) -> usize {
    let mut best = 0;
    for (mut half, offset) in [(cells as u64, 0), ((cells >> 64) as u64, 64)] {
        while half != 0 {
            let cell = half.trailing_zeros() + offset;
            half &= half - 1;
            best = best.max(score(cell as usize) << 7 | cell);
        }
    }
    (best & 127) as usize
}

/// A cell and one of its digits. None if every cell is decided.
#[inline(never)]
pub fn choose(node: &Node) -> Option<(usize, u16)> {
    let open = !where_zero(node, drop_one) & ((1 << CELLS) - 1);
    if open == 0 {
        return None;
    }
    let pairs = open & where_zero(node, |sets| drop_one(drop_one(sets)));
    // The more open peers a cell has, the more follows from either side of a guess.
    let reach = |cell: usize| (PEERS[cell] & open).count_ones();
    let cell = if pairs != 0 {
        best_of(pairs, reach)
    } else {
        best_of(open, |cell| (9 - node.0[cell].count_ones()) * 32 + reach(cell))
    };
    let mask = node.0[cell];
    Some((cell, mask & mask.wrapping_neg()))
}
