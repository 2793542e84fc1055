//! Puzzles to begin with, easiest first. Each was made by taking symmetric pairs of cells out of
//! a random full grid for as long as one solution remained.

use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Starter {
    pub name: &'static str,
    pub givens: &'static str,
}

pub static STARTERS: [Starter; 4] = [
    // The first two fall to hidden singles in boxes.
    Starter {
        name: "Warm-up",
        givens: ".598.176...359.4.1871..653..8....1.....7.2.....5....9..981..2766.2.758...172.894.",
    },
    Starter {
        name: "Steady",
        givens: ".983..7.2...7.9.5...7.8....36.8.....1.29.64.3.....2.61....6.9...2.1.8...5.9..718.",
    },
    // Needs every kind of single.
    Starter {
        name: "Tricky",
        givens: ".64.5..2.7..84....3.916.4..........7..8...3..5..........7.358.6....98..3.9..2.75.",
    },
    // Singles are not enough.
    Starter {
        name: "Fierce",
        givens: ".....74..1.2........6518...9.5...83.3.......5.84...2.7...4296........9.8..96.....",
    },
];
