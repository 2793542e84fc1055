use std::array;

use ninefold::quiz::{Computing, Draw, Filling};
use rand::RngExt;

/// More outcomes than a branch predictor can memorise.
const BRANCHES: usize = 1 << 17;

fn bytes(draw: &mut Draw) -> Vec<u8> {
    (0..BRANCHES).map(|_| draw.rng.random()).collect()
}

fn small(bytes: &[u8]) -> Vec<u8> {
    bytes.iter().copied().filter(u8::is_ascii).collect()
}

pub fn keeping(draw: &mut Draw) -> Filling<u8, u8> {
    Filling { input: bytes(draw), oracle: small, same: PartialEq::eq }
}

pub fn summing(draw: &mut Draw) -> Computing<Vec<u8>, u32> {
    let bytes = bytes(draw);
    Computing::exactly(small(&bytes).into_iter().map(u32::from).sum(), BRANCHES, bytes)
}

pub fn sorting(draw: &mut Draw) -> Filling<[u32; 3], [u32; 3]> {
    fn sorted(mut three: [u32; 3]) -> [u32; 3] {
        three.sort();
        three
    }
    Filling {
        input: (0..BRANCHES / 4).map(|_| draw.rng.random()).collect(),
        oracle: |all| all.iter().copied().map(sorted).collect(),
        same: PartialEq::eq,
    }
}

pub struct Ranking {
    pub sorted: [u32; 32],
    pub asked: Vec<u32>,
}

pub fn ranking(draw: &mut Draw) -> Computing<Ranking, usize> {
    let sorted = array::from_fn(|at| 100 * at as u32 + draw.rng.random_range(0..100));
    let asked: Vec<u32> = (0..BRANCHES / 4).map(|_| draw.rng.random_range(0..3200)).collect();
    let answer = asked.iter().map(|x| sorted.partition_point(|y| y < x)).sum();
    Computing::exactly(answer, asked.len(), Ranking { sorted, asked })
}

pub fn rarely(draw: &mut Draw) -> Computing<Vec<f64>, f64> {
    let input: Vec<f64> = (0..BRANCHES / 2).map(|_| draw.rng.random()).collect();
    let answer = input.iter().filter(|&&x| x > 0.99).map(|x| x.powf(1.0 / 3.0)).sum();
    Computing { operations: input.len(), input, answer, same: |a, b| (a - b).abs() < 1e-9 }
}
