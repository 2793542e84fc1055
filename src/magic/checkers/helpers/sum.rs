/// 15, as three ASCII digits add up.
pub const SUM: u8 = 3 * b'0' + 15;
