/// Eight puzzles at a time, one in each
/// SIMD lane. Every lane is swept for
/// singles and locked candidates, and
/// guesses only when that finds nothing.
pub fn count(puzzles: &[Grid]) -> u32 {
    let all = solve_all(puzzles, u32::MAX);
    all.iter().map(|one| one.count).sum()
}
