pub fn mass(all: &[Particle]) -> u32 {
    let mut sum = 0;
    for particle in all {
        sum += particle.mass;
    }
    sum
}
