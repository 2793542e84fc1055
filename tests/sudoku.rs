mod support;

use ninefold::sudoku::classic::solve;
use ninefold::sudoku::{Cell, Game, Grid, Outcome, ReadError, STARTERS, Solutions};
use proptest::prelude::*;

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
        assert_eq!(solve(&grid(puzzle)), Solutions::One(grid(answer)));
    }
}

#[test]
fn each_starter_is_symmetric_and_has_one_solution() {
    for starter in STARTERS {
        assert!(matches!(solve(&grid(starter.givens)), Solutions::One(_)), "{}", starter.name);
        let blanks = starter.givens.bytes().map(|cell| cell == b'.');
        assert!(blanks.clone().eq(blanks.rev()), "{}", starter.name);
    }
}

#[test]
fn the_four_outcomes_are_told_apart() {
    let Solutions::Duplicates(cells) = solve(&grid("7.3.......7")) else { panic!() };
    assert_eq!(indices(&cells), [0, 10]);
    assert_eq!(solve(&grid("12345678.........9")), Solutions::None);
    assert!(matches!(solve(&Grid::EMPTY), Solutions::Several(a, b) if a != b));
    assert_eq!(solve(&grid(JUDGE[0].1)), Solutions::One(grid(JUDGE[0].1)));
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

#[test]
fn a_line_is_read_as_people_write_it() {
    let line = JUDGE[0].0;
    let rows: Vec<&str> = (0..9).map(|row| &line[row * 9..][..9]).collect();
    let wide = |c| char::from_u32(c as u32 + 0xFEE0).unwrap();
    for text in [
        line.replace('.', "0"),
        line.replace('.', "_"),
        line.replace("...", "…"),
        format!("\u{feff}  {line}\u{a0}\r\n\r\n"),
        rows.join("\r"),
        line.chars().map(wide).collect(),
    ] {
        assert_eq!(text.parse(), Ok(grid(line)), "{text}");
    }
}

#[test]
fn unreadable_text_gets_the_place_and_the_cause() {
    let line = JUDGE[0].0;
    let error = |text: &str| text.parse::<Grid>().unwrap_err();
    assert_eq!(error(" \n"), ReadError::Empty);
    assert_eq!(error(&line[1..]), ReadError::TooFew(80));
    assert_eq!(error(&format!("{line}1")), ReadError::TooMany { line: 1, column: 82 });
    assert_eq!(error(&format!("{line}\r\n{line}")), ReadError::TooMany { line: 2, column: 1 });
    assert_eq!(error("123\n 4é6"), ReadError::Stray { line: 2, column: 3, found: 'é' });
    assert_eq!(error(&" ".repeat(100_001)), ReadError::TooLong);
}

proptest! {
    #![proptest_config(support::seeded(300))]

    #[test]
    fn the_search_agrees_with_brute_force(
        sample in 0..2usize,
        blanks in prop::collection::vec(0..81usize, 0..75),
        typo in prop::option::of((0..81usize, b'1'..=b'9')),
    ) {
        let mut cells = JUDGE[sample].1.as_bytes().to_vec();
        blanks.iter().for_each(|&blank| cells[blank] = b'.');
        if let Some((cell, digit)) = typo {
            cells[cell] = digit;
        }
        let duplicates: Vec<usize> = (0..81).filter(|&cell| clashes(&cells, cell)).collect();
        let mut all = Vec::new();
        if duplicates.is_empty() {
            brute_force(&mut cells, &mut all);
        }
        match solve(&grid(std::str::from_utf8(&cells).unwrap())) {
            Solutions::Duplicates(found) => prop_assert_eq!(indices(&found), duplicates),
            Solutions::None => prop_assert!(all.is_empty() && duplicates.is_empty()),
            Solutions::One(only) => prop_assert_eq!(all, [only]),
            Solutions::Several(a, b) => prop_assert!(a != b && all.contains(&a) && all.contains(&b)),
        }
    }

    #[test]
    fn any_text_is_a_grid_or_a_message(text in "[0-9. \n]{75,110}|\\PC{0,90}") {
        match text.parse::<Grid>() {
            Ok(read) => {
                let cells: String = text.split_whitespace().collect();
                prop_assert_eq!(read.to_string(), cells.replace('0', "."));
            }
            Err(error) => prop_assert!(error.to_string().ends_with('.')),
        }
    }
}
