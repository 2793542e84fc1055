//! Where candidates leave a checker. Its tests, and their order, are read from its source.

use super::checkers::helpers::{SUM, count_digits, parity_fits};
use super::{Checker, Square};
use crate::quiz::{Exit, Funnel};

/// A test that stands before an `&&` in some checker.
struct Gate {
    name: &'static str,
    code: &'static str,
    keep_passing: fn(&mut Vec<Square>),
}

macro_rules! gates {
    ($s:ident; $($name:literal => $test:expr,)*) => {
        &[$(Gate {
            name: $name,
            code: stringify!($test),
            keep_passing: |squares| squares.retain(|$s| $test),
        }),*]
    };
}

const GATES: &[Gate] = gates! { s;
    "top row" => s[0] + s[1] + s[2] == SUM,
    "middle row" => s[3] + s[4] + s[5] == SUM,
    "middle row" => s[3] + s[5] == SUM - b'5',
    "bottom row" => s[6] + s[7] + s[8] == SUM,
    "left column" => s[0] + s[3] + s[6] == SUM,
    "middle column" => s[1] + s[4] + s[7] == SUM,
    "middle column" => s[1] + s[7] == SUM - b'5',
    "right column" => s[2] + s[5] + s[8] == SUM,
    "falling diagonal" => s[0] + s[4] + s[8] == SUM,
    "falling diagonal" => s[0] + s[8] == SUM - b'5',
    "rising diagonal" => s[2] + s[4] + s[6] == SUM,
    "rising diagonal" => s[2] + s[6] == SUM - b'5',
    "centre is 5" => s[4] == b'5',
    "odd and even" => parity_fits(s),
    "digit count" => count_digits(s),
};

fn gate_for(code: &str) -> Option<&'static Gate> {
    GATES.iter().find(|gate| gate.code.split_whitespace().eq(code.split_whitespace()))
}

/// Counts exits over any number of squares.
pub struct FunnelCounter {
    checker: &'static Checker,
    gates: Vec<&'static Gate>,
    pub funnel: Funnel,
}

impl FunnelCounter {
    /// None unless the checker is a chain of known tests joined by `&&`.
    pub fn of(checker: &'static Checker) -> Option<Self> {
        let (_, body) = checker.source.split_once("-> bool {")?;
        let mut tests: Vec<&str> = body.trim_end().strip_suffix('}')?.split("&&").collect();
        // The last test needs no gate: whatever reaches it is put to the checker itself.
        let last = match tests.pop()? {
            code if code.contains(".contains(") => "look-up",
            code if code.contains("flip_bits") => "bit flips",
            code => gate_for(code)?.name,
        };
        let gates: Vec<&Gate> = tests.into_iter().map(gate_for).collect::<Option<_>>()?;
        let names = gates.iter().map(|gate| gate.name).chain([last]);
        let exits = names.map(|name| Exit { test: name.to_owned(), rejected: 0 }).collect();
        Some(Self { checker, gates, funnel: Funnel { candidates: 0, exits, accepted: 0 } })
    }

    pub fn add(&mut self, squares: &[Square]) {
        let mut remaining = squares.to_vec();
        for (gate, exit) in self.gates.iter().zip(&mut self.funnel.exits) {
            let before = remaining.len();
            (gate.keep_passing)(&mut remaining);
            exit.rejected += before - remaining.len();
        }
        let accepted = (self.checker.count)(&remaining);
        self.funnel.exits[self.gates.len()].rejected += remaining.len() - accepted;
        self.funnel.candidates += squares.len();
        self.funnel.accepted += accepted;
    }
}
