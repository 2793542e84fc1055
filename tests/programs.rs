//! Other programs' links and saved games. `fixtures/exports` has one puzzle in each program's shape,
//! and the property tests write games as each program's description says.

mod support;

use ninefold::sudoku::reading::{Entry, Puzzle, read_file, read_text};
use ninefold::sudoku::{Candidates, Cell, Digits, Grid, classic, making};
use proptest::prelude::*;
use serde_json::{Value, json};

const PUZZLE: &str =
    "021380004030009000080050903040016000100000007000940010306090050000600040400021730";
const SOLUTION: &str =
    "921387564537469128684152973842716395169235487753948612376894251215673849498521736";

fn export(name: &str) -> Vec<Entry> {
    let path = format!("{}/tests/fixtures/exports/{name}", env!("CARGO_MANIFEST_DIR"));
    read_file(&std::fs::read(path).unwrap()).unwrap().entries
}

fn only(text: &str) -> Result<Puzzle, String> {
    let [entry] = &read_text(text).expect(text).entries[..] else {
        panic!("not one entry: {text}")
    };
    entry.puzzle.clone().map_err(|cause| cause.to_string())
}

/// Its solutions, or the cause.
fn outcome(entry: &Entry) -> String {
    match &entry.puzzle {
        Ok(puzzle) => classic::solutions(&puzzle.givens).take(2).map(String::from).collect(),
        Err(cause) => cause.to_string(),
    }
}

#[test]
fn every_export_gives_its_solution_or_one_cause() {
    let expected: [(&str, &[&str]); 18] = [
        ("candidates_729.txt", &[SOLUTION]),
        ("cells.sdku", &["list of cells"]),
        ("coach_code.txt", &[SOLUTION]),
        ("cut_beside_solution.csv", &[SOLUTION, "50 cells", "no puzzle where"]),
        ("cut_line.txt", &[SOLUTION, "20 cells", SOLUTION]),
        ("exchange_short_link.txt", &[SOLUTION]),
        ("gnome_save.json", &["saved game of GNOME"]),
        ("gnome_share_code.txt", &["share code of GNOME"]),
        ("hodoku_library_plus.txt", &[SOLUTION]),
        ("ksudoku_save.xml", &["KSudoku"]),
        ("marks_only_sukaku.txt", &["pencil marks"]),
        ("mixed_links_dropped.txt", &[SOLUTION, SOLUTION]),
        ("opensudoku_export.opensudoku", &[SOLUTION]),
        ("pretty.json", &[SOLUTION]),
        ("sadman_state.sdk", &[SOLUTION]),
        ("solo_game_id.txt", &[SOLUTION]),
        ("sudocue_progress.sdx", &[SOLUTION]),
        ("sudokuwiki_s9b_link.txt", &[SOLUTION]),
    ];
    for (name, wanted) in expected {
        let found: Vec<String> = export(name).iter().map(outcome).collect();
        let agrees = |(found, wanted): (&String, &&str)| {
            if *wanted == SOLUTION { found == wanted } else { found.contains(wanted) }
        };
        assert!(
            found.len() == wanted.len() && found.iter().zip(wanted).all(agrees),
            "{name}: {found:?}"
        );
    }
}

#[test]
fn a_players_digits_are_kept_apart_from_the_givens() {
    let entries =
        "......5...........6...............9..........7..............2............9.......";
    for name in ["hodoku_library_plus.txt", "opensudoku_export.opensudoku", "sudocue_progress.sdx"]
    {
        let puzzle = export(name).remove(0).puzzle.unwrap();
        assert_eq!(puzzle.work.unwrap().entries.to_string(), entries, "{name}");
        // SudoCue writes a cell with one candidate as it does a given.
        assert!(puzzle.givens == PUZZLE.parse().unwrap() || name.ends_with(".sdx"), "{name}");
    }
    let marks = |name| export(name).remove(0).puzzle.unwrap().work.unwrap().centre;
    assert_eq!(marks("sudocue_progress.sdx")[7], Digits::from_iter([6, 7]));
    assert_eq!(marks("candidates_729.txt")[0], Digits::from_iter([5, 6, 7, 9]));
}

fn coach_code(payload: &Value) -> String {
    let deflated = miniz_oxide::deflate::compress_to_vec_zlib(payload.to_string().as_bytes(), 6);
    let bits: String = deflated.iter().map(|byte| format!("{byte:08b}")).collect();
    let numeral = |five: &[u8]| {
        let five = format!("{:1<5}", str::from_utf8(five).unwrap());
        char::from_digit(u32::from_str_radix(&five, 2).unwrap(), 32).unwrap()
    };
    format!("SCv7_32_{}", bits.as_bytes().chunks(5).map(numeral).collect::<String>())
}

fn rows_of(side: usize, symbol: impl Fn(usize) -> String, gap: &str) -> String {
    let cell = |r, c| if (r + c) % 3 == 0 { ".".into() } else { symbol((r * 5 + c) % side + 1) };
    (0..side).map(|r| (0..side).map(|c| cell(r, c)).collect::<Vec<_>>().join(gap) + "\n").collect()
}

#[test]
fn a_variant_is_named_and_never_solved() {
    let coach = |key: &str, value| coach_code(&json!({ "givenDigits": PUZZLE, key: value }));
    let solo = include_str!("fixtures/exports/solo_game_id.txt").trim().split_once(':').unwrap().1;
    let wiki = "https://www.sudokuwiki.org";
    let number = |value: usize| value.to_string();
    let capital = |value| char::from_digit(value as u32, 17).unwrap().to_uppercase().to_string();
    for (text, name) in [
        (coach("givenConstraints", json!([{ "type": "cage" }])), "killer"),
        (coach("givenConstraints", json!([{ "type": "thermometer" }])), "thermometer"),
        (coach("gridSize", json!(6)), "6×6"),
        (coach("regions", json!((0..81).map(|at| at / 9).collect::<Vec<_>>())), "jigsaw"),
        (coach("regions", json!([])), "no boxes"),
        (format!("3x3x:{solo}"), "Sudoku X"),
        (format!("Sudoku X: {PUZZLE}"), "Sudoku X"),
        (format!("My killer sudoku: {PUZZLE}"), "killer"),
        (format!("9j:{solo},a_b2c"), "jigsaw"),
        ("3x3k:zzzc,__aab_a,12_7b15".into(), "killer"),
        ("https://example.org/js/solo.html#2x3:a2_1c4zd".into(), "6×6"),
        ("4x4:a12_1c".into(), "16×16"),
        ("https://example.org/js/solo.html#3x3db%23123456".into(), "random seed"),
        (format!("{wiki}/killersudoku.htm?bd={},{}", "112".repeat(27), "08".repeat(81)), "killer"),
        (format!("{wiki}/SudokuX.aspx?bd={PUZZLE}"), "Sudoku X"),
        (format!("{wiki}/jigsaw.aspx?shape=1&bd={PUZZLE}"), "jigsaw"),
        (format!("?bd=X9B{}", "01".repeat(81)), "Sudoku X"),
        (rows_of(4, number, " "), "4×4"),
        (rows_of(6, number, ""), "6×6"),
        (rows_of(6, number, ","), "6×6"),
        (rows_of(16, number, " "), "16×16"),
        (rows_of(16, capital, ""), "16×16"),
        (rows_of(25, number, "\t"), "25×25"),
        (rows_of(4, number, "").replace('\n', ""), "4×4"),
        (rows_of(6, number, "").replace('\n', ""), "6×6"),
        (rows_of(16, capital, "").replace('\n', ""), "16×16"),
    ] {
        assert!(only(&text).is_err_and(|cause| cause.contains(name)), "{text}\n{:?}", only(&text));
    }
}

#[test]
fn what_only_looks_like_a_code_is_not_taken_for_one() {
    let givens = Ok(PUZZLE.parse::<Grid>().unwrap().into());
    let boxes: Vec<usize> = Cell::all().map(|cell| 8 - cell.block()).collect();
    for text in [
        format!("9x9:{PUZZLE}"),
        format!("32_ {PUZZLE}"),
        format!("https://example.org/?s=sudoku\n{PUZZLE}"),
        format!("https://sudoku.coach/en/solver/{PUZZLE}"),
        coach_code(&json!({ "givenDigits": PUZZLE, "regions": boxes, "givenConstraints": [] })),
    ] {
        assert_eq!(only(&text), givens, "{text}");
    }
    // With its B as a 1 and a blank, this would come to 81 cells.
    assert!(only(&format!("?s={}", PUZZLE[1..].replacen('3', "B", 1))).is_err());
    assert!(only("https://sudoku.coach/en/s/Ab12").unwrap_err().contains("link holds no puzzle"));
    let swollen = coach_code(&json!({ "givenDigits": PUZZLE, "more": " ".repeat(300_000) }));
    assert!(only(&swollen).unwrap_err().contains("damaged"));
}

/// A game in mid-play, as a digit or a bit for each: givens, the player's digits, and marks.
#[derive(Debug)]
struct Game {
    givens: [u8; 81],
    entries: [u8; 81],
    marks: [u16; 81],
}

fn games() -> impl Strategy<Value = Game> {
    (any::<u64>(), prop::collection::vec((0..4u8, 0..512u16), 81)).prop_map(|(seed, choices)| {
        let puzzle = making::puzzles(0, seed).next().unwrap();
        let (givens, solution) = (puzzle.digits(), classic::solutions(&puzzle).next().unwrap());
        let is_placed = |at: usize| givens[at] == 0 && choices[at].0 == 0;
        let entries =
            std::array::from_fn(|at| if is_placed(at) { solution.digits()[at] } else { 0 });
        let is_open = |at: usize| givens[at] + entries[at] == 0 && choices[at].1.count_ones() > 1;
        let marks = std::array::from_fn(|at| if is_open(at) { choices[at].1 } else { 0 });
        Game { givens, entries, marks }
    })
}

fn each_cell(write: impl Fn(usize) -> String) -> String {
    (0..81).map(write).collect()
}

fn two_numerals(number: u16, base: u16) -> String {
    [number / base, number % base]
        .map(|it| char::from_digit(it.into(), 36).unwrap())
        .iter()
        .collect()
}

fn exchange_link(game: &Game) -> String {
    let numerals: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='z').collect();
    let (mut link, mut rest) = ("https://sudokuexchange.com/play/?s=".to_owned(), &game.givens[..]);
    while let [digit, after @ ..] = rest {
        let blanks = after.iter().take(5).take_while(|&&next| next == 0).count();
        link.push(numerals[blanks * 10 + usize::from(*digit)]);
        rest = &after[blanks..];
    }
    link
}

fn solo_link(game: &Game) -> String {
    let mut link = "https://example.org/js/solo.html#3x3:".to_owned();
    for run in game.givens.chunk_by(|a, b| (*a == 0) == (*b == 0)) {
        link += &match run[0] {
            0 => run.chunks(26).map(|blanks| char::from(b'`' + blanks.len() as u8)).collect(),
            _ => run.iter().map(u8::to_string).collect::<Vec<_>>().join("_"),
        };
    }
    link
}

fn newer_wiki_link(game: &Game) -> String {
    let number = |at: usize| match (game.givens[at], game.entries[at], game.marks[at]) {
        (given, 0, 0) => given.into(),
        (_, 0, marks) => marks + 18,
        (_, entry, _) => u16::from(entry) + 9,
    };
    format!(
        "https://www.sudokuwiki.org/sudoku.htm?bd=S9B{}",
        each_cell(|at| two_numerals(number(at), 36))
    )
}

fn older_wiki_link(game: &Game) -> String {
    let number = |at: usize| match game.givens[at] + game.entries[at] {
        0 => game.marks[at] << 1,
        digit => 1 << digit | u16::from(game.givens[at] != 0),
    };
    format!(
        "https://www.sudokuwiki.org/sudoku.htm?bd={}",
        each_cell(|at| two_numerals(number(at), 32))
    )
}

fn coach_position(game: &Game) -> Value {
    let marks = game.marks.map(|bits| (bits << 1).to_string()).join("-");
    json!({
        "gridSize": 9,
        "givenDigits": each_cell(|at| game.givens[at].to_string()),
        "userDigits": each_cell(|at| game.entries[at].to_string()),
        "userCellCandidates": marks,
        "userBoxCandidates": marks,
    })
}

fn coach_link(game: &Game) -> String {
    format!("https://sudoku.coach/en/play/{}", coach_code(&coach_position(game)))
}

/// With a move before the game's position, and one that was undone.
fn coach_progress(game: &Game) -> String {
    let other = json!({ "givenDigits": PUZZLE }).to_string();
    let positions = [&other, &coach_position(game).to_string(), &other];
    let code = coach_code(&json!({ "i": 1, "a": positions, "b": [] }));
    code.replace("SCv7_", "sudoku.coach gave me ")
}

fn open_sudoku_game(game: &Game) -> String {
    let cell = |at: usize| {
        let (digit, editable) =
            (game.givens[at] + game.entries[at], u8::from(game.givens[at] == 0));
        format!("{digit}|{}|{editable}|", game.marks[at])
    };
    format!("<game state=\"0\" data=\"version: 2&#10;{}\" />", each_cell(cell))
}

fn hodoku_line(game: &Game, deleted: &str) -> String {
    let cell = |at: usize| match game.entries[at] {
        0 => game.givens[at].to_string().replace('0', "."),
        entry => format!("+{entry}"),
    };
    format!(":0300:5:{}:{deleted}:515 525::", each_cell(cell))
}

fn bits(marks: &[Digits]) -> Vec<u16> {
    marks.iter().map(|digits| digits.iter().map(|digit| 1 << (digit - 1)).sum()).collect()
}

proptest! {
    #![proptest_config(support::seeded(200))]

    #[test]
    fn a_game_comes_back_with_all_that_its_link_carries(game in games()) {
        for link in [exchange_link(&game) + "&d=3", solo_link(&game)] {
            let puzzle = only(&format!("Try ({link}).")).unwrap();
            prop_assert_eq!((puzzle.givens.digits(), puzzle.work), (game.givens, None));
        }
        for write in [newer_wiki_link, older_wiki_link, coach_link, coach_progress, open_sudoku_game] {
            let link = write(&game);
            let puzzle = only(&format!("Stuck: {link}.")).unwrap();
            let work = puzzle.work.unwrap();
            prop_assert_eq!((puzzle.givens.digits(), work.entries.digits()), (game.givens, game.entries));
            prop_assert_eq!(bits(&work.centre), game.marks);
            prop_assert_eq!(bits(&work.corner), if link.contains("coach") { game.marks } else { [0; 81] });
        }
    }

    #[test]
    fn hodoku_marks_are_the_candidates_that_were_not_deleted(game in games(), which: prop::sample::Index) {
        let digits: Grid = each_cell(|at| (game.givens[at] + game.entries[at]).to_string()).parse().unwrap();
        let mut left = Candidates::new(&digits);
        let gone = *which.get(&left.all());
        left.remove(gone);
        let code = format!("{}{}{}", gone.digit, gone.cell.row() + 1, gone.cell.column() + 1);
        let line = hodoku_line(&game, &code);
        prop_assert_eq!(only(&line.replace(":0300:", ":03101:")), only(&line));
        let puzzle = only(&line).unwrap();
        let work = puzzle.work.unwrap();
        prop_assert_eq!((puzzle.givens.digits(), work.entries.digits()), (game.givens, game.entries));
        prop_assert_eq!(work.centre, Cell::all().map(|cell| left.digits(cell)).collect::<Vec<_>>());
    }

    #[test]
    fn a_link_that_is_cut_or_marred_holds_its_place(game in games(), at: prop::sample::Index, slip in "[ -~é]") {
        for write in [exchange_link, solo_link, newer_wiki_link, older_wiki_link, coach_link] {
            let link = write(&game);
            let at = 10 + at.index(link.len() - 12);
            let entries = |damaged: &str| read_text(&format!("{link}\n{damaged}\n{link}")).unwrap().entries;
            let cut = entries(&link[..at]);
            prop_assert!(cut.len() == 3 && cut[1].puzzle.is_err(), "{}", &link[..at]);
            let marred = format!("{}{slip}{}", &link[..at], &link[at + 1..]);
            prop_assert!(entries(&marred).len() >= 3, "{}", marred);
        }
    }
}
