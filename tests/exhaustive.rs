//! Every checker against every one of the 9⁹ candidates.

use ninefold::magic::{CANDIDATES, CHECKERS, Square};

/// The Lo Shu square in its four rotations and their mirror images, sorted.
fn the_eight() -> Vec<Square> {
    let rearrange = |s: &str, order: [usize; 9]| order.map(|i| &s[i..=i]).concat();
    let mut square = String::from("492357816");
    let mut all = Vec::new();
    for _ in 0..4 {
        square = rearrange(&square, [6, 3, 0, 7, 4, 1, 8, 5, 2]);
        all.push(square.parse().unwrap());
        all.push(rearrange(&square, [2, 1, 0, 5, 4, 3, 8, 7, 6]).parse().unwrap());
    }
    all.sort();
    all
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow unless built with --release")]
fn each_checker_accepts_exactly_the_eight_magic_squares() {
    const BATCH: usize = 6561;
    let mut accepted = vec![Vec::<Square>::new(); CHECKERS.len()];
    let mut candidates = Square::in_order_from(0);
    for start in (0..CANDIDATES).step_by(BATCH) {
        let batch: Vec<Square> = candidates.by_ref().take(BATCH).collect();
        assert_eq!(batch[0], Square::nth(start), "the enumeration skipped or repeated");
        for (checker, accepted) in CHECKERS.iter().zip(&mut accepted) {
            let count = (checker.count)(&batch);
            if count > 0 {
                let before = accepted.len();
                accepted.extend(batch.iter().filter(|&&square| (checker.count)(&[square]) == 1));
                assert_eq!(accepted.len() - before, count, "{}", checker.name);
            }
        }
    }
    for (checker, mut accepted) in CHECKERS.iter().zip(accepted) {
        accepted.sort();
        let expected = if checker.is_floor() { Vec::new() } else { the_eight() };
        assert_eq!(accepted, expected, "{}", checker.name);
    }
}

/// The explanations quote these shares.
#[test]
#[cfg_attr(debug_assertions, ignore = "slow unless built with --release")]
fn the_counts_in_the_explanations_are_right() {
    let (mut top_row, mut two_rows, mut eight_sums, mut distinct, mut parity) = (0, 0, 0, 0, 0);
    for square in Square::in_order_from(0).take(CANDIDATES as usize) {
        let digits @ [a, b, c, d, e, f, g, h, i] = square.digits();
        let rest = [g + h + i, a + d + g, b + e + h, c + f + i, a + e + i, c + e + g];
        top_row += u32::from(a + b + c == 15);
        two_rows += u32::from(a + b + c == 15 && d + e + f == 15);
        eight_sums += u32::from(a + b + c == 15 && d + e + f == 15 && rest == [15; 6]);
        distinct += u32::from(digits.iter().fold(0, |seen, digit| seen | 1 << digit) == 0x3FE);
        parity += u32::from((a | c | g | i) % 2 == 0 && (b & d & e & f & h) % 2 == 1);
    }
    let one_in = |count: u32| (f64::from(CANDIDATES) / f64::from(count)).round();
    assert_eq!(top_row, CANDIDATES / 729 * (729 - 668));
    assert_eq!([top_row, two_rows, distinct, parity].map(one_in), [12.0, 143.0, 1068.0, 484.0]);
    assert_eq!(eight_sums, 41);
}
