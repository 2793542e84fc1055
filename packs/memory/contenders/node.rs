/// 64 bytes: a cache line on most chips.
#[repr(align(64))]
pub struct Node {
    pub value: u32,
    /// The next node in memory.
    pub neighbour: usize,
    /// The next in a shuffled tour of all.
    /// Nodes 0 to 7 cut it into eighths.
    pub scattered: usize,
}
