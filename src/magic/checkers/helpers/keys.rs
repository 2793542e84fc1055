use super::pack;

/// Every magic square, packed by the
/// compiler.
pub const KEYS: [u64; 8] = [
    pack(b"276951438"),
    pack(b"294753618"),
    pack(b"438951276"),
    pack(b"492357816"),
    pack(b"618753294"),
    pack(b"672159834"),
    pack(b"816357492"),
    pack(b"834159672"),
];
