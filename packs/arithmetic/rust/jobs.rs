use std::array;
use std::f32::consts::FRAC_PI_2;
use std::sync::LazyLock;

use ninefold::quiz::{Computing, Draw, Filling};
use rand::RngExt;

/// Few enough for the nearest cache, so that a round times arithmetic and not memory.
const VALUES: usize = 2048;

/// Of a polynomial, from the constant up. They keep its value small when it is fed back in.
pub const TERMS: [f64; 8] = [0.11, 0.13, -0.07, 0.05, -0.03, 0.017, -0.011, 0.007];

pub static SINES: LazyLock<[f32; 1610]> =
    LazyLock::new(|| array::from_fn(|at| (at as f32 / 1024.0).sin()));

fn fractions(draw: &mut Draw) -> Vec<f64> {
    (0..VALUES).map(|_| draw.rng.random()).collect()
}

fn nearly(answer: f64, input: Vec<f64>) -> Computing<Vec<f64>, f64> {
    Computing { input, operations: VALUES, answer, same: |a, b| (a - b).abs() < 1e-9 }
}

pub fn adding(draw: &mut Draw) -> Computing<Vec<f64>, f64> {
    let input = fractions(draw);
    nearly(input.iter().rev().sum(), input)
}

pub fn polynomial(draw: &mut Draw) -> Computing<Vec<f64>, f64> {
    let input = fractions(draw);
    let at = |x: f64| (0..).zip(TERMS).map(|(power, term)| term * x.powi(power)).sum();
    nearly(input.iter().fold(0.0, |x, start| at(x + start)), input)
}

pub fn shrinking(draw: &mut Draw) -> Computing<Vec<f64>, f64> {
    let input = fractions(draw);
    nearly((1..).zip(input.iter().rev()).map(|(age, x)| x * 0.8f64.powi(age)).sum(), input)
}

pub struct Hashing {
    pub values: Vec<u32>,
    pub modulus: u32,
}

pub fn hashing(draw: &mut Draw) -> Computing<Hashing, u32> {
    let values: Vec<u16> = (0..VALUES).map(|_| draw.rng.random()).collect();
    let answer = values.iter().fold(0u16, |hash, &x| hash.wrapping_mul(31).wrapping_add(x));
    let values = values.into_iter().map(u32::from).collect();
    Computing::exactly(answer.into(), VALUES, Hashing { values, modulus: 65_536 })
}

pub fn angles(draw: &mut Draw) -> Filling<f32, f32> {
    Filling {
        input: (0..VALUES).map(|_| draw.rng.random_range(0.0..FRAC_PI_2)).collect(),
        oracle: |angles| angles.iter().map(|&x| f64::from(x).sin() as f32).collect(),
        same: |a, b| (a - b).abs() < 0.001,
    }
}

/// One long line, and the start of another.
pub fn text(draw: &mut Draw) -> Computing<Vec<u8>, Option<usize>> {
    let mut text: Vec<u8> = (0..8 * VALUES).map(|_| draw.rng.random_range(b' '..=b'~')).collect();
    let end = text.len() - draw.rng.random_range(1..=64);
    text[end] = b'\n';
    Computing::exactly(Some(end), end + 1, text)
}
