//! The rule that three cells hold exactly three digits. It costs more than it saves on ordinary
//! puzzles, but without it some sparse grids take millions of guesses.

use super::kernel::{Block, NONE, ONE, Sets};

const ROWS: [[usize; 3]; 3] = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
const COLUMNS: [[usize; 3]; 3] = [[0, 3, 6], [1, 4, 7], [2, 5, 8]];

/// All ones in the lanes whose set has more than `count` digits.
fn more_than(count: usize, sets: Sets) -> Sets {
    let rest = (0..count).fold(sets, |rest, _| rest & (rest - ONE));
    !rest.simd_eq(NONE)
}

/// A lane that breaks the rule is left with an empty cell, for the next sweep to find.
pub fn hold_three(block: &mut Block) {
    // The first diagonal's triads may still be those of a lane's previous grid.
    *block = Block::of(block.cells);
    for (triads, places) in [(block.rows, ROWS), (block.columns, COLUMNS)] {
        for line in 0..3 {
            let (possible, others) = (triads[line], [(line + 1) % 3, (line + 2) % 3]);
            let needed = possible & !(triads[others[0]] | triads[others[1]]);
            let can_hold = more_than(2, possible) & !more_than(3, needed);
            let keep = can_hold & (needed | !more_than(2, needed));
            let taken = possible & !more_than(3, possible);
            for cell in places[line] {
                block.cells[cell] &= keep;
            }
            for cell in others.into_iter().flat_map(|other| places[other]) {
                block.cells[cell] &= !taken;
            }
        }
    }
    *block = Block::of(block.cells);
}
