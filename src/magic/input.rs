//! A fair sample of the 9⁹ candidates, made at run time so that no compiler can know it.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::{CANDIDATES, Square, is_magic, magic_squares};
use crate::quiz::Order;

/// Consecutive candidates in a run: every way to fill the top row.
const RUN_LEN: u32 = 9 * 9 * 9;
/// Nine runs make a slice, the smallest amount of work that is timed.
pub const SLICE_LEN: usize = 9 * RUN_LEN as usize;
/// Over 2¹⁷ squares in all, which is more than a branch predictor can memorise.
const SLICES: usize = 20;

pub struct Input {
    pub slices: Vec<Slice>,
}

pub struct Slice {
    pub squares: Vec<Square>,
    /// How many of the squares are magic: at least one.
    pub magic: usize,
}

impl Input {
    /// In order, it is runs of consecutive candidates, the first cell changing fastest.
    pub fn draw(order: Order, rng: &mut impl Rng) -> Self {
        let answers = magic_squares();
        let slices = (0..SLICES).map(|_| {
            let mut squares = match order {
                Order::InOrder => runs_from_all_over(rng),
                Order::Random => random_squares(rng),
            };
            // Without one, "always false" would pass for a correct checker.
            if let Some(&answer) = answers.choose(rng) {
                squares[rng.random_range(0..SLICE_LEN)] = answer;
            }
            let magic = squares.iter().filter(|square| is_magic(square)).count();
            Slice { squares, magic }
        });
        Self { slices: slices.collect() }
    }
}

/// Nine runs in which each of the six slow cells takes each digit once, so that a test on any
/// one cell passes exactly as often as it does among all the candidates.
fn runs_from_all_over(rng: &mut impl Rng) -> Vec<Square> {
    let mut starts = [0; 9];
    for cell in 3..9 {
        let mut digits: [u32; 9] = std::array::from_fn(|digit| digit as u32);
        digits.shuffle(rng);
        for (start, digit) in starts.iter_mut().zip(digits) {
            *start += digit * 9u32.pow(cell);
        }
    }
    let run = |start| Square::in_order_from(start).take(RUN_LEN as usize);
    starts.into_iter().flat_map(run).collect()
}

fn random_squares(rng: &mut impl Rng) -> Vec<Square> {
    (0..SLICE_LEN).map(|_| Square::nth(rng.random_range(0..CANDIDATES))).collect()
}
