/// How many bits each 9-bit mask has set.
pub static ONES: [u8; 512] = {
    let mut ones = [0; 512];
    let mut m = 1;
    while m < 512 {
        ones[m] = ones[m & (m - 1)] + 1;
        m += 1;
    }
    ones
};
