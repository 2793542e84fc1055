// Not timed.
pub fn split(
    all: Vec<Particle>,
) -> Vec<u32> {
    all.iter().map(|it| it.mass).collect()
}

pub fn mass(masses: &[u32]) -> u32 {
    let mut sum = 0;
    for mass in masses {
        sum += mass;
    }
    sum
}
