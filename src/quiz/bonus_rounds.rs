//! Four rounds on sudoku solvers, one idea each. As in `rounds`, no text may assume a winner.

use super::Round;

pub static BONUS_ROUNDS: [Round; 4] = [
    Round {
        title: "Scan or remember",
        left: "scanning",
        right: "bit_masks",
        change: "Both fill the first empty cell of a sudoku, and back up when stuck. Left looks \
            along the row, column and box for each digit it tries. Right keeps a bit mask for each \
            of those, and updates three of them on every move.",
        mechanism: "Keeping answers or working them out",
        why: "The two visit exactly the same positions, so only the cost of a position differs. \
            Scanning asks nine questions of up to 27 cells each, and leaves at a point that is hard \
            to predict. Masks answer all nine with three reads, but must be paid for on every move \
            and again on every undo.",
        published_seconds: None,
    },
    Round {
        title: "Which cell next?",
        left: "bit_masks",
        right: "fewest_candidates",
        change: "Both use bit masks. Left takes the first empty cell it meets. Right looks through \
            the empty cells for the one with the fewest candidates.",
        mechanism: "Fewer steps or cheaper steps",
        why: "Choosing the tightest cell makes forced moves first and meets dead ends early, so \
            the tree is smaller. But each step now examines many cells instead of one. These \
            puzzles have 38 givens, so neither tree is large; with fewer givens the first-cell \
            tree grows far more steeply than the other.",
        published_seconds: None,
    },
    Round {
        title: "Counting bits",
        left: "popcount_table",
        right: "fewest_candidates",
        change: "To compare cells, the search counts the bits in a mask. Left looks the count up in \
            a table of 512 bytes. Right calls `count_ones`, which is one WebAssembly instruction.",
        mechanism: "A load or an instruction",
        why: "A table this small stays in the nearest cache, a few cycles away. Most x86 chips \
            count bits in one to three cycles; most ARM chips must move the value to a vector \
            register and back. Either way the count is one small part of a step, beside the \
            masks, the divisions and the mispredicted branches.",
        published_seconds: None,
    },
    Round {
        title: "One search or eight",
        left: "fewest_candidates",
        right: "eight_lanes",
        change: "Left is the classic search, one puzzle at a time. Right is the solver behind this \
            site’s board, which reworks all 81 cells in every sweep, for eight puzzles at once.",
        mechanism: "SIMD, and work without branches",
        why: "The classic search does only what it must, but nearly every step hangs on a branch \
            that the processor has to guess. A sweep does far more arithmetic, with no such branch \
            and eight grids in each instruction, and it settles many cells at a time. It also pays \
            to move each grid into a lane and out again.",
        published_seconds: None,
    },
];
