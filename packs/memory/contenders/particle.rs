/// 64 bytes: a cache line on most chips.
pub struct Particle {
    pub mass: u32,
    pub the_rest: [f32; 15],
}
