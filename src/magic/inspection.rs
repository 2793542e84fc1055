//! The definition of "magic", written for clarity, with the reasons a square falls short.

use serde::Serialize;

use super::Square;

const TARGET: u32 = 15;

const LINES: [(&str, [usize; 3]); 8] = [
    ("top row", [0, 1, 2]),
    ("middle row", [3, 4, 5]),
    ("bottom row", [6, 7, 8]),
    ("left column", [0, 3, 6]),
    ("middle column", [1, 4, 7]),
    ("right column", [2, 5, 8]),
    ("falling diagonal", [0, 4, 8]),
    ("rising diagonal", [2, 4, 6]),
];

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Inspection {
    /// Three rows, three columns, then the falling and the rising diagonal.
    pub lines: Vec<LineSum>,
    /// Digits that occur more than once.
    pub repeated: Vec<u8>,
    pub blanks: usize,
    pub finding: Finding,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LineSum {
    pub name: &'static str,
    pub sum: u32,
    pub finding: Finding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Finding {
    Right,
    Wrong,
    /// Cells are blank. Of a whole square, some way to fill them is magic.
    Open,
    /// No sum is complete and wrong, but no way to fill the blanks is magic.
    Hopeless,
}

/// Inspects a square that may be half typed. Anything but 1–9 counts as a blank.
pub fn inspect(cells: [u8; 9]) -> Inspection {
    let digits = cells.map(|cell| (1..=9).contains(&cell).then_some(u32::from(cell)));
    let lines = Vec::from(LINES.map(|(name, line)| {
        let line = line.map(|cell| digits[cell]);
        let sum = line.iter().flatten().sum();
        let finding = match (line.contains(&None), sum == TARGET) {
            (true, _) => Finding::Open,
            (false, true) => Finding::Right,
            (false, false) => Finding::Wrong,
        };
        LineSum { name, sum, finding }
    }));
    let occurrences = |digit: u8| cells.iter().filter(|&&cell| cell == digit).count();
    let repeated: Vec<u8> = (1..=9).filter(|&digit| occurrences(digit) > 1).collect();
    let blanks = digits.iter().filter(|digit| digit.is_none()).count();

    let completes = |square: &Square| {
        let agrees =
            |(typed, digit): (&Option<u32>, u8)| typed.is_none_or(|it| it == u32::from(digit));
        digits.iter().zip(square.digits()).all(agrees)
    };
    let any_wrong_sum = lines.iter().any(|line| line.finding == Finding::Wrong);
    let finding = if any_wrong_sum || !repeated.is_empty() {
        Finding::Wrong
    } else if blanks == 0 {
        Finding::Right
    } else if magic_squares().iter().any(completes) {
        Finding::Open
    } else {
        Finding::Hopeless
    };
    Inspection { lines, repeated, blanks, finding }
}

/// The answer that every timed checker is held to. It shares no code with them.
pub fn is_magic(square: &Square) -> bool {
    let digits = square.digits();
    let sum = |line: &[usize; 3]| line.iter().map(|&cell| u32::from(digits[cell])).sum::<u32>();
    LINES.iter().all(|(_, line)| sum(line) == TARGET)
        && (1..=9).all(|digit| digits.contains(&digit))
}

/// All eight. With 5 in the centre, the two top corners decide every other cell.
pub fn magic_squares() -> Vec<Square> {
    let from_corners = |(a, c): (i8, i8)| {
        let digits = [a, 15 - a - c, c, 5 + c - a, 5, 5 + a - c, 10 - c, a + c - 5, 10 - a];
        Square::from_digits(digits.map(i8::cast_unsigned))
    };
    let corners = (1..=9).flat_map(|a| (1..=9).map(move |c| (a, c)));
    corners.filter_map(from_corners).filter(is_magic).collect()
}
