pub fn sum(job: &LookUps) -> u32 {
    let mask = (1 << 18) - 1;
    let (mut at, mut sum) = (0, 0);
    for &step in &job.steps {
        at = job.table[(at + step) & mask];
        sum ^= at as u32;
    }
    sum
}
