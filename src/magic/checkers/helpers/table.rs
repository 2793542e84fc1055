use super::{ANSWERS, fold, slot};

/// Filled in by the compiler.
pub static TABLE: [u64; 8] = {
    let mut table = [0; 8];
    let mut i = 0;
    while i < 8 {
        let s = ANSWERS[i].as_bytes();
        let s = s.first_chunk().unwrap();
        let key = fold(s);
        assert!(table[slot(key)] == 0);
        table[slot(key)] = key;
        i += 1;
    }
    table
};
