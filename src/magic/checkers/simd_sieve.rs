use super::helpers::*;
use super::perfect_hash;
use wide::u64x2;

/// Sixteen squares a step, with one branch.
pub fn count(squares: &[Square]) -> usize {
    let (steps, rest) =
        squares.as_chunks::<16>();
    let mut found = exact(rest);
    for step in steps {
        let mut hits = u64x2::splat(0);
        for [a, b] in step.as_chunks().0 {
            hits |= sieve(a, b);
        }
        if hits.any() {
            found += exact(step);
        }
    }
    found
}

#[inline(never)]
fn exact(squares: &[Square]) -> usize {
    let magic = perfect_hash::is_magic;
    squares
        .iter()
        .filter(|s| magic(s))
        .count()
}
