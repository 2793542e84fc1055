//! The pairings and the published times are from Oleksandr Kaleniuk's "Challenge your performance
//! intuition with C++ magic squares" (Words and Buttons Online).
//!
//! Winners differ between devices, so `change` must not hint at one and `why` must not assume one.

use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Round {
    pub title: &'static str,
    /// Ids of the two checkers or solvers.
    pub left: &'static str,
    pub right: &'static str,
    /// Shown before the guess. Backticks mark code.
    pub change: &'static str,
    /// Shown after it: the name of what is at work, and how it works.
    pub mechanism: &'static str,
    pub why: &'static str,
    /// Seconds for all 9⁹ in C++, left and right, less the empty run.
    pub published_seconds: Option<(f64, f64)>,
}

impl Round {
    /// Right time ÷ left time.
    pub fn published_ratio(&self) -> Option<f64> {
        self.published_seconds.map(|(left, right)| right / left)
    }
}

pub static ROUNDS: [Round; 12] = [
    Round {
        title: "Which test goes first?",
        left: "sums_first",
        right: "digits_first",
        change: "A magic square has to pass two tests: eight sums, and each digit once. Left does \
            the sums first. Right does the very same work, but counts the digits first.",
        mechanism: "Early exit",
        why: "Nearly every candidate fails, so what matters is the price of the first “no”. The \
            top row takes two additions and turns away 668 candidates in 729. Counting digits \
            turns away more, all but 1 in 1,068, but it has to visit all nine cells before it can \
            answer. The race is between a cheap test that lets more through and a dearer one that \
            lets almost nothing through.",
        published_seconds: Some((0.77, 3.87)),
    },
    Round {
        title: "Drop two sums",
        left: "sums_first",
        right: "fewer_sums",
        change: "The digits 1 to 9 add up to 45. So if two rows make 15, the third must too, and \
            the same goes for the columns. Right leaves out those two sums.",
        mechanism: "Code that rarely runs",
        why: "Only 1 candidate in 143 gets past the first two rows, and that is where the two \
            versions part. Removing a sum saves those few a little work, but it also removes a \
            chance to turn them away. Any gap beyond that tends to come from how the compiler \
            happened to lay out each loop.",
        published_seconds: Some((0.77, 0.96)),
    },
    Round {
        title: "Counters or bits",
        left: "sums_first",
        right: "bit_map",
        change: "Both do the same eight sums and then look for repeated digits. Left keeps nine \
            counters in an array. Right flips bits in a single 64-bit word.",
        mechanism: "Side effects on the compiler",
        why: "Just 41 of the 387 million candidates survive all eight sums, so the line that \
            changed almost never runs. It can still change the speed of the lines that do: the \
            compiler shapes the loop as a whole, choosing what to inline, which cells to hold in \
            registers and where each branch lands. Whatever gap you see is that, not counters \
            against bits.",
        published_seconds: Some((0.77, 0.94)),
    },
    Round {
        title: "Odd and even",
        left: "bit_map",
        right: "parity_filter",
        change: "In every magic square the corners are even and the other five cells are odd. \
            Right checks that before it adds anything up. Left goes straight to the sums.",
        mechanism: "Branch prediction",
        why: "The parity test passes only 1 candidate in 484, but it gets there by a chain of \
            near coin flips. A processor guesses each branch ahead of time and pays for every \
            wrong guess. Candidates that come in order make patterns it can learn; shuffled ones \
            do not. The top-row sum fails 11 times in 12, so it is easy to guess in any order.",
        published_seconds: Some((1.0, 0.9)),
    },
    Round {
        title: "Five in the middle",
        left: "bit_map",
        right: "centre_five",
        change: "Every magic square has a 5 in the centre. Right tests that first, and then needs \
            only two terms in each of the four sums that pass through the centre.",
        mechanism: "The cost of the first test",
        why: "The centre test reads one cell and passes 1 candidate in 9. The top row reads three \
            and passes 1 in 12. In order, the centre stays the same for 6,561 candidates at a \
            time, which is as predictable as a branch gets. Both tests are so short that the loop \
            around them is a good part of the time, and the shorter sums hardly ever run.",
        published_seconds: Some((1.0, 0.6)),
    },
    Round {
        title: "Just look it up",
        left: "bit_map",
        right: "string_list",
        change: "There are only eight magic squares, so why calculate at all? Right keeps the \
            eight as strings and compares the candidate with each. Left does the arithmetic.",
        mechanism: "A miss costs the whole list",
        why: "A list can say “yes” early, but it can only say “no” after trying all eight, and \
            nearly every answer is “no”. The sums usually stop after one. How much that matters \
            depends on the comparison: it may be a call to a routine that walks the bytes, or, if \
            the compiler sees that the length is always nine, a couple of word comparisons.",
        published_seconds: Some((1.0, 17.8)),
    },
    Round {
        title: "A list or a tree",
        left: "string_list",
        right: "string_tree",
        change: "The same eight strings, in a different container. Left searches a plain array. \
            Right uses the standard ordered set, `BTreeSet`.",
        mechanism: "Big-O at a size of eight",
        why: "C++’s `std::set` is a binary tree and needs three or four comparisons. Rust’s \
            `BTreeSet` keeps eight entries in one flat node and scans it until it passes the \
            spot, about five comparisons. That is fewer than the list’s eight, but each must say \
            which string is greater, on data that the compiler cannot see. The list only asks \
            “equal?” of constants.",
        published_seconds: Some((17.8, 8.7)),
    },
    Round {
        title: "A tree or a hash",
        left: "string_tree",
        right: "string_hash",
        change: "The same eight strings again. Left keeps them in an ordered set, with look-ups \
            in logarithmic time. Right keeps them in a `HashSet`, with look-ups in constant time.",
        mechanism: "Hashing cost",
        why: "Constant time is not no time. The hash set hardly ever compares a string, but it \
            hashes all nine bytes of every candidate, and Rust’s default is SipHash, which is \
            built to resist attackers and does more mixing than C++’s. The ordered set does \
            several comparisons, and most of them end at the first byte.",
        published_seconds: Some((8.7, 12.7)),
    },
    Round {
        title: "A filter before the list",
        left: "string_list",
        right: "parity_then_strings",
        change: "Back to the plain list of strings. Right puts the odd-and-even test in front of \
            it, so some candidates now go through both.",
        mechanism: "Guarding the expensive path",
        why: "The filter spares 483 candidates in 484 the eight comparisons, and charges all of \
            them a few branches instead. Whether that pays depends on how dear the list really \
            is, and on how well the processor predicts those branches. A guard is worth only as \
            much as the work behind it.",
        published_seconds: Some((17.8, 0.9)),
    },
    Round {
        title: "A square as one number",
        left: "bit_map",
        right: "packed_list",
        change: "Once the centre is known to be 5, the other eight cells fit in one 64-bit \
            integer. Right compares that with eight constants. Left does the arithmetic.",
        mechanism: "Whole words at a time",
        why: "Eight candidates in nine leave the packed version after a single byte. The rest \
            face up to eight integer comparisons, each covering eight cells at once. The sums \
            start with three reads and two additions for everyone, and 1 candidate in 12 goes on \
            to more. At this scale, a few instructions or one mispredicted branch decide it.",
        published_seconds: Some((1.0, 0.6)),
    },
    Round {
        title: "Numbers in a tree",
        left: "packed_list",
        right: "packed_tree",
        change: "Both test the centre and pack the rest into an integer. Left searches an array \
            of eight keys. Right looks the key up in a `BTreeSet`.",
        mechanism: "Constants or memory",
        why: "The centre test is shared, so the container matters for only 1 candidate in 9, \
            which dilutes any gap. The array’s keys are known to the compiler and can become part \
            of the instructions. A `BTreeSet` of eight is one flat node, unlike C++’s tree: it is \
            read from memory, but its scan can stop at the first greater key.",
        published_seconds: Some((0.6, 0.8)),
    },
    Round {
        title: "Numbers in a hash",
        left: "packed_list",
        right: "packed_hash",
        change: "Both use the same packed keys. Left searches the array, one key after \
            another. Right asks a `HashSet`, which goes straight to the right slot.",
        mechanism: "Hashing cost",
        why: "To find the slot, the key must be hashed. GCC’s C++ library uses an integer as its \
            own hash; Rust runs it through SipHash, dozens of additions, rotations and XORs. That \
            price is the same for any size of set, while the array’s grows with every key. The \
            race shows which side of the break-even point eight keys are on.",
        published_seconds: Some((0.6, 1.4)),
    },
];
