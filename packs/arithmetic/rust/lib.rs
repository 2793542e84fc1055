#![cfg(target_arch = "wasm32")]

mod jobs;

use std::iter::zip;

use jobs::{Hashing, SINES, TERMS};
use wide::u8x16;

ninefold::pack! {
    one_total "one total": adding => sum;
    four_totals "four totals": adding => sum;
    horner "Horner’s rule": polynomial => repeat;
    estrin "Estrin’s scheme": polynomial => repeat;
    modulo_constant "a constant": hashing => hash;
    modulo_variable "a variable": hashing => hash;
    divide "divide by 1.25": shrinking => shrink;
    multiply "multiply by 0.8": shrinking => shrink;
    sine_library "the library’s sine": angles => sines;
    sine_polynomial "a polynomial": angles => sines;
    sine_table "a table": angles => sines;
    find_bytewise "a byte at a time": text => find;
    find_sixteen "16 at a time": text => find;
}
