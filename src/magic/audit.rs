//! Holds a checker to the truth, a batch at a time: on the squares most likely to catch it out, or
//! on every candidate there is.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::Serialize;

use super::{CANDIDATES, SLICE_LEN, Square, magic_squares};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Findings {
    pub checked: usize,
    pub total: usize,
    /// The magic squares accepted so far, in the order they came.
    pub accepted: Vec<String>,
    /// The first square that the checker got wrong. It ends the audit.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub counter_example: Option<String>,
    pub finished: bool,
}

enum Source {
    Everything,
    Suspects(Vec<Square>),
}

pub struct Audit {
    source: Source,
    answers: Vec<Square>,
    batch: Vec<Square>,
    pub findings: Findings,
}

impl Audit {
    /// All 9⁹, in order: a proof.
    pub fn full() -> Self {
        Self::new(CANDIDATES as usize, Source::Everything)
    }

    pub fn quick() -> Self {
        let suspects = suspects();
        Self::new(suspects.len(), Source::Suspects(suspects))
    }

    fn new(total: usize, source: Source) -> Self {
        let findings = Findings { total, ..Findings::default() };
        Self { source, answers: magic_squares(), batch: Vec::new(), findings }
    }

    /// Puts the next batch to `count`, which says how many of some squares the checker accepts.
    pub fn step<E>(
        &mut self,
        mut count: impl FnMut(&[Square]) -> Result<usize, E>,
    ) -> Result<(), E> {
        if self.findings.finished {
            return Ok(());
        }
        let holds_answer = self.load_batch();
        let findings = &mut self.findings;
        // A count alone could hide one miss behind one false alarm, so any batch with something
        // in it is gone through square by square.
        if count(&self.batch)? > 0 || holds_answer {
            for square in &self.batch {
                let accepted = count(std::slice::from_ref(square))? > 0;
                let text = || square.as_str().to_owned();
                if accepted != self.answers.contains(square) {
                    findings.counter_example = Some(text());
                    break;
                } else if accepted && !findings.accepted.contains(&text()) {
                    findings.accepted.push(text());
                }
            }
        }
        findings.checked += self.batch.len();
        findings.finished =
            findings.counter_example.is_some() || findings.checked == findings.total;
        Ok(())
    }

    /// True if the batch holds a magic square.
    fn load_batch(&mut self) -> bool {
        let start = self.findings.checked;
        match &self.source {
            Source::Everything => {
                Square::fill_block(&mut self.batch, start as u32);
                self.answers.iter().any(|answer| answer[4..] == self.batch[0][4..])
            }
            Source::Suspects(suspects) => {
                self.batch = suspects[start..].iter().take(SLICE_LEN).copied().collect();
                self.batch.iter().any(|square| self.answers.contains(square))
            }
        }
    }
}

/// Squares that pass some tests and fail others, most telling first.
fn suspects() -> Vec<Square> {
    const ROWS: u32 = 9 * 9 * 9;
    let answers = magic_squares();
    let mut suspects = answers.clone();

    // Up to two cells away from an answer.
    for answer in &answers {
        for (i, j) in (0..9).flat_map(|i| (0..i).map(move |j| (i, j))) {
            suspects.extend((0..81).filter_map(|both| {
                let mut digits = answer.digits();
                (digits[i], digits[j]) = (both / 9 + 1, both % 9 + 1);
                Square::from_digits(digits)
            }));
        }
    }

    // Three right rows, or three right columns, with digits repeated or not.
    let makes_15 = |row: &u32| Square::nth(*row).digits()[..3].iter().sum::<u8>() == 15;
    let rows: Vec<u32> = (0..ROWS).filter(makes_15).collect();
    for (top, middle) in rows.iter().flat_map(|top| rows.iter().map(move |middle| (top, middle))) {
        for bottom in &rows {
            let square = Square::nth(top + ROWS * (middle + ROWS * bottom));
            let [a, b, c, d, e, f, g, h, i] = square.digits();
            suspects.push(square);
            suspects.extend(Square::from_digits([a, d, g, b, e, h, c, f, i]));
        }
    }

    arrangements(&mut [1, 2, 3, 4, 5, 6, 7, 8, 9], 0, &mut suspects);

    let mut rng = Pcg32::seed_from_u64(0);
    suspects.extend((0..200_000).map(|_| Square::nth(rng.random_range(0..CANDIDATES))));
    suspects
}

/// Every order of the digits from `fixed` on.
fn arrangements(digits: &mut [u8; 9], fixed: usize, found: &mut Vec<Square>) {
    if fixed == 9 {
        found.extend(Square::from_digits(*digits));
    }
    for other in fixed..9 {
        digits.swap(fixed, other);
        arrangements(digits, fixed + 1, found);
        digits.swap(fixed, other);
    }
}
