mod support;

use ninefold::sudoku::batch::{self, Verdict};
use ninefold::sudoku::classic::{self, Search, Step};
use ninefold::sudoku::{COUNT_CAP, Cell, Game, Grid, Outcome, fast, making};
use proptest::prelude::*;
use rand::SeedableRng;
use rand_pcg::Pcg32;

/// The contenders of the quiz's pack of solvers.
mod pack {
    use ninefold::sudoku::{Grid, fast::solve_all};

    include!("../packs/solvers/contenders/helpers/board.rs");
    include!("../packs/solvers/contenders/helpers/clashes.rs");
    include!("../packs/solvers/contenders/helpers/ones.rs");

    macro_rules! contenders {
        ($($id:ident)*) => {$(mod $id {
            use super::*;
            include!(concat!("../packs/solvers/contenders/", stringify!($id), ".rs"));
        })*};
    }
    contenders!(scanning bit_masks fewest_candidates popcount_table eight_lanes);

    pub fn counts(puzzle: &Grid) -> [u32; 5] {
        let board = || Board::new(puzzle.digits());
        [
            scanning::count(&mut puzzle.digits()),
            bit_masks::count(&mut board()),
            fewest_candidates::count(&mut board()),
            popcount_table::count(&mut board()),
            eight_lanes::count(&[*puzzle]),
        ]
    }
}

const JUDGE: [(&str, &str); 2] = [
    (
        "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......",
        "417369825632158947958724316825437169791586432346912758289643571573291684164875293",
    ),
    (
        "......52..8.4......3...9...5.1...6..2..7........3.....6...1..........7.4.......3.",
        "416837529982465371735129468571298643293746185864351297647913852359682714128574936",
    ),
];

/// The cells not written are blank.
fn grid(text: &str) -> Grid {
    format!("{text:.<81}").parse().unwrap()
}

fn outcome(text: &str) -> Outcome {
    Game { givens: grid(text), entries: Grid::EMPTY }.assess().outcome
}

/// A solved grid with some cells blanked, and perhaps one mistyped.
fn spoiled(blanks: std::ops::Range<usize>) -> impl Strategy<Value = Grid> {
    let typo = prop::option::of((0..81usize, b'1'..=b'9'));
    (any::<u64>(), prop::collection::vec(0..81usize, blanks), typo).prop_map(
        |(seed, blanks, typo)| {
            let mut cells = making::puzzle(81, &mut Pcg32::seed_from_u64(seed)).to_ascii();
            blanks.iter().for_each(|&blank| cells[blank] = b'.');
            if let Some((cell, digit)) = typo {
                cells[cell] = digit;
            }
            Grid::from_ascii(&cells).unwrap()
        },
    )
}

fn solves(solution: &Grid, puzzle: &Grid) -> bool {
    let cells = solution.to_ascii();
    !cells.contains(&b'.')
        && !(0..81).any(|cell| clashes(&cells, cell))
        && puzzle.or(solution) == *solution
}

fn indices(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}

/// The rule, stated apart from the crate's own geometry.
fn clashes(cells: &[u8], a: usize) -> bool {
    let sees =
        |b: usize| a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3);
    cells[a] != b'.' && (0..81).any(|b| b != a && cells[a] == cells[b] && sees(b))
}

/// The oracle: every digit in the first blank, with no masks and no choice of cell.
fn brute_force(cells: &mut [u8], found: &mut Vec<Grid>) {
    let Some(blank) = cells.iter().position(|&cell| cell == b'.') else {
        return found.push(grid(std::str::from_utf8(cells).unwrap()));
    };
    for digit in b'1'..=b'9' {
        cells[blank] = digit;
        if !clashes(cells, blank) {
            brute_force(cells, found);
        }
    }
    cells[blank] = b'.';
}

#[test]
fn the_judge_samples_give_their_stated_answers() {
    for (puzzle, answer) in JUDGE {
        assert!(classic::solutions(&grid(puzzle)).eq([grid(answer)]));
        assert_eq!(outcome(puzzle), Outcome::Unique { solution: grid(answer), mistakes: vec![] });
    }
}

#[test]
fn the_four_outcomes_are_told_apart() {
    let Outcome::Duplicates { cells } = outcome("7.3.......7") else { panic!() };
    assert_eq!(indices(&cells), [0, 10]);
    assert_eq!(outcome("12345678.........9"), Outcome::NoSolution);
    assert!(matches!(outcome(""), Outcome::Several { count: COUNT_CAP, capped: true, .. }));

    // Two rows that could swap a 1 and a 3.
    let mut cells = JUDGE[0].1.as_bytes().to_vec();
    [1, 3, 10, 12].iter().for_each(|&cell| cells[cell] = b'.');
    let several = outcome(std::str::from_utf8(&cells).unwrap());
    let Outcome::Several { count: 2, capped: false, open, .. } = several else { panic!() };
    assert_eq!(indices(&open), [1, 3, 10, 12]);
}

#[test]
fn a_contradiction_that_singles_cannot_see_takes_few_guesses() {
    // In the last box, 1, 2 and 3 must share two cells. The other digits draw the guesses elsewhere.
    let puzzle = grid("......1........2...7....3.....47...1........2........3123........7");
    let found = fast::solve_all(&[puzzle], 2)[0];
    assert!(found.count == 0 && found.guesses < 5000, "{found:?}");
}

#[test]
fn made_puzzles_are_unique_and_the_same_for_a_seed() {
    let make = |givens| making::puzzle(givens, &mut Pcg32::seed_from_u64(5));
    assert_eq!((make(36), make(36).blanks().count()), (make(36), 45));
    assert_eq!(classic::solutions(&make(0)).count(), 1);
}

/// Lanes race to fill a grid, so a slight change to a sweep may alter only a rare one.
#[test]
fn seeds_fill_the_grids_that_they_always_have() {
    let digits = making::puzzles(81, 1).take(5000).flat_map(|full| full.digits());
    let digest = digits.fold(0u64, |sum, digit| sum.wrapping_mul(31).wrapping_add(digit.into()));
    assert_eq!(digest, 13_946_841_102_385_305_388);
}

#[test]
fn the_steps_of_the_search_replay_to_its_grid_and_its_counts() {
    let puzzle =
        grid(".....74..1.2........6518...9.5...83.3.......5.84...2.7...4296........9.8..96.....");
    let mut search = Search::new(&puzzle);
    let (mut cells, mut guesses, mut dead_ends) = (puzzle.to_ascii(), 0, 0);
    loop {
        let step = search.step();
        match step {
            Step::Forced { cell, digit } | Step::Guessed { cell, digit, .. } => {
                assert_eq!(std::mem::replace(&mut cells[cell.index()], b'0' + digit), b'.');
                assert!(!clashes(&cells, cell.index()));
                guesses += u64::from(matches!(step, Step::Guessed { .. }));
            }
            Step::Erased { cell, digit } => {
                assert_eq!(std::mem::replace(&mut cells[cell.index()], b'.'), b'0' + digit);
            }
            Step::DeadEnd { .. } => dead_ends += 1,
            Step::Solved => assert!(solves(&search.grid, &puzzle)),
            Step::Exhausted => break,
        }
        assert_eq!(cells, search.grid.to_ascii());
    }
    assert_eq!((search.guesses, search.backtracks, search.grid), (guesses, dead_ends, puzzle));
    // Each guess adds one leaf to the tree, and every leaf but the solution is a dead end.
    assert!(guesses > 0 && guesses == dead_ends);
}

#[test]
fn a_batch_answers_line_for_line() {
    let lines = [JUDGE[0].0, "7.3.......7", "12345678.........9", ""].map(|t| grid(t).to_string());
    let input = format!("{}\nunreadable: why\n{}\n", lines.join("\n"), JUDGE[1].0).repeat(300);
    let answers = batch::solve(input.as_bytes());
    let text = String::from_utf8(answers.text).unwrap();
    let starts = [
        JUDGE[0].1,
        "no solution: duplicate givens, 7 at r1c1 and r2c2",
        "no solution: no given repeats",
        "multiple solutions: r",
        "unreadable: why",
        JUDGE[1].1,
    ];
    assert_eq!(text.lines().count(), 6 * 300);
    assert!(text.lines().zip(starts.iter().cycle()).all(|(line, start)| line.starts_with(start)));
    use Verdict::*;
    assert_eq!(
        answers.verdicts,
        [Solved, NoSolution, NoSolution, Multiple, Unreadable, Solved].repeat(300)
    );
}

#[test]
fn wrong_entries_are_mistakes_and_do_not_spoil_the_puzzle() {
    let assessment = Game { givens: grid(JUDGE[0].0), entries: grid(".194") }.assess();
    let Outcome::Unique { solution, mistakes } = assessment.outcome else { panic!() };
    assert_eq!((solution, indices(&mistakes)), (grid(JUDGE[0].1), vec![2, 3]));
    assert!(!assessment.with_entries);
}

#[test]
fn a_puzzle_typed_on_a_blank_board_is_solved_as_typed() {
    let assessment = Game { givens: Grid::EMPTY, entries: grid(JUDGE[1].0) }.assess();
    assert_eq!(
        assessment.outcome,
        Outcome::Unique { solution: grid(JUDGE[1].1), mistakes: vec![] }
    );
    assert!(assessment.with_entries);
}

#[test]
fn a_full_grid_is_solved_only_without_conflicts() {
    let status = |entries: &str| Game { givens: grid(JUDGE[0].0), entries: grid(entries) }.status();
    assert!(status(JUDGE[0].1).solved);
    assert!(!status(&JUDGE[0].1.replacen("417", "471", 1)).solved);
    assert_eq!(status("").blanks, 64);
}

proptest! {
    #![proptest_config(support::seeded(200))]

    #[test]
    fn the_classic_search_agrees_with_brute_force(puzzle in spoiled(0..75)) {
        let mut cells = puzzle.to_ascii();
        let duplicates: Vec<usize> = (0..81).filter(|&cell| clashes(&cells, cell)).collect();
        prop_assert_eq!(&indices(&puzzle.conflicts()), &duplicates);
        let mut all = Vec::new();
        if duplicates.is_empty() {
            brute_force(&mut cells, &mut all);
            prop_assert_eq!(pack::counts(&puzzle), [all.len() as u32; 5]);
        }
        let mut found: Vec<Grid> = classic::solutions(&puzzle).collect();
        found.sort_by_key(Grid::to_ascii);
        prop_assert_eq!(found, all);
    }

    #[test]
    fn the_fast_solver_counts_as_the_classic_one_does(
        puzzles in prop::collection::vec(prop_oneof![spoiled(0..110), spoiled(300..400)], 1..20),
        cap in prop_oneof![1..4u32, Just(200)],
    ) {
        for (puzzle, found) in puzzles.iter().zip(fast::solve_all(&puzzles, cap)) {
            let count = classic::solutions(puzzle).take(cap as usize).count();
            prop_assert_eq!(found.count as usize, count, "{}", puzzle);
            prop_assert!(found.solutions.iter().take(count).all(|grid| solves(grid, puzzle)));
            prop_assert!(count < 2 || found.solutions[0] != found.solutions[1]);
        }
    }
}

proptest! {
    #![proptest_config(support::seeded(12))]

    /// Thousands of solutions take enough guesses to bring in the rule for stubborn puzzles.
    #[test]
    fn long_counts_are_exact(seed: u64) {
        let minimal = making::puzzle(0, &mut Pcg32::seed_from_u64(seed)).to_string();
        let puzzle = grid(&minimal.replacen(|c: char| c.is_ascii_digit(), ".", 3));
        let count = classic::solutions(&puzzle).count();
        prop_assert_eq!(fast::solve_all(&[puzzle], u32::MAX)[0].count as usize, count);
    }
}
