// job.modulus is 65,536.
pub fn hash(job: &Hashing) -> u32 {
    let mut hash = 0;
    for x in &job.values {
        hash =
            (hash * 31 + x) % job.modulus;
    }
    hash
}
