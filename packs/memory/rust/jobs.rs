use ninefold::quiz::{Computing, Draw};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::{Node, Particle};

/// 1 MB of cache lines: more than most cores have to themselves, yet few enough that a sample goes
/// through them several times.
const LINES: usize = 1 << 14;

/// A race draws input many times over, and a generator would take too long over so many.
fn numbers(draw: &mut Draw, count: usize) -> Vec<u32> {
    let step = draw.rng.random::<u32>() | 1;
    (0..count as u32).map(|at| at.wrapping_mul(step) >> 24).collect()
}

pub fn table(draw: &mut Draw) -> Computing<Vec<u32>, u32> {
    let cells = numbers(draw, 512 * 1024);
    Computing::exactly(cells.iter().sum(), cells.len(), cells)
}

/// An operation is a cache line, so that both sides are timed for one pass over the list.
fn every(step: usize, draw: &mut Draw) -> Computing<Vec<u32>, u32> {
    let all = numbers(draw, 8 * 16 * LINES);
    Computing::exactly((0..all.len() / step).map(|at| all[at * step]).sum(), all.len() / 16, all)
}

pub fn all_numbers(draw: &mut Draw) -> Computing<Vec<u32>, u32> {
    every(1, draw)
}

pub fn sixteenths(draw: &mut Draw) -> Computing<Vec<u32>, u32> {
    every(16, draw)
}

pub fn links(draw: &mut Draw) -> Computing<Vec<Node>, u32> {
    let values = numbers(draw, LINES);
    let node = |(at, &value)| Node { value, neighbour: at + 1, scattered: 0 };
    let mut nodes: Vec<Node> = values.iter().enumerate().map(node).collect();
    let mut others: Vec<usize> = (8..LINES).collect();
    others.shuffle(&mut draw.rng);
    let eighths = others.chunks(LINES / 8 - 1).enumerate();
    let tour: Vec<usize> = eighths.flat_map(|(first, rest)| [&[first], rest].concat()).collect();
    for pair in tour.windows(2) {
        nodes[pair[0]].scattered = pair[1];
    }
    Computing::exactly(values.iter().sum(), LINES, nodes)
}

pub fn particles(draw: &mut Draw) -> Computing<Vec<Particle>, u32> {
    let masses = numbers(draw, LINES);
    let particles = masses.iter().map(|&mass| Particle { mass, the_rest: [1.0; 15] }).collect();
    Computing::exactly(masses.iter().sum(), LINES, particles)
}

pub struct LookUps {
    pub table: Vec<usize>,
    pub steps: Vec<usize>,
}

fn look_ups(reach: usize, draw: &mut Draw) -> Computing<LookUps, u32> {
    let table: Vec<usize> = numbers(draw, 1 << 18).into_iter().map(|it| it as usize).collect();
    let steps: Vec<usize> = (0..LINES).map(|_| draw.rng.random_range(0..table.len())).collect();
    let visit = |(at, sum), step| {
        let found = table[(at + step) % reach];
        (found, sum ^ found)
    };
    let (_, answer) = steps.iter().copied().fold((0, 0), visit);
    Computing::exactly(answer as u32, LINES, LookUps { table, steps })
}

pub fn small_look_ups(draw: &mut Draw) -> Computing<LookUps, u32> {
    look_ups(1 << 12, draw)
}

pub fn large_look_ups(draw: &mut Draw) -> Computing<LookUps, u32> {
    look_ups(1 << 18, draw)
}
