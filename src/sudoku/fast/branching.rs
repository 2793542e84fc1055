//! Where to guess. Each way gives no cell if none is open.

use super::node::Node;
use super::places::{Places, Survey};

/// With fewer open cells, nearly any guess settles the grid.
const NEARLY_FULL: u32 = 30;

/// The cell from which most follows, on both sides of the guess.
#[inline(never)]
pub fn most_telling(node: &Node) -> Option<usize> {
    let Survey { digits, open, pairs } = Survey::of(node);
    if pairs.is_empty() {
        return narrowest(node, open);
    }
    if open.len() < NEARLY_FULL {
        return pairs.any();
    }
    // The bit for 9 is set only to spare a bounds check.
    let places_of_lowest = |mask: u32| digits[(mask | 256).trailing_zeros() as usize];
    pairs.best(|cell, peers| {
        let mask = u32::from(node.masks()[cell]);
        let narrowed = peers & (places_of_lowest(mask) | places_of_lowest(mask & (mask - 1)));
        // A pair that loses a candidate is decided, and passes the effect on.
        narrowed.len() + 2 * (narrowed & pairs).len()
    })
}

/// Of the cells with the fewest candidates, the one with the most open peers, and then the last
/// one box by box. Released seeds depend on this very choice.
#[inline(never)]
pub fn narrowest(node: &Node, open: Places) -> Option<usize> {
    open.best(|cell, peers| {
        let ruled_out = 9 - node.masks()[cell].count_ones();
        let block = cell / 27 * 3 + cell % 9 / 3;
        (ruled_out * 32 + (peers & open).len()) * 16 + block as u32
    })
}
