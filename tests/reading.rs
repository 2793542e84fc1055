//! The reader, on puzzles written out in the shapes that people have.

mod support;

use ninefold::sudoku::Grid;
use ninefold::sudoku::reading::{
    Contents, Entry, FileError, FileReader, NoPuzzle, read_file, read_text,
};
use proptest::prelude::*;

const A: &str = ".983..7.2...7.9.5...7.8....36.8.....1.29.64.3.....2.61....6.9...2.1.8...5.9..718.";
const B: &str = ".....74..1.2........6518...9.5...83.3.......5.84...2.7...4296........9.8..96.....";

type Shape = fn(&str) -> String;

fn rows(puzzle: &str, row: impl Fn(usize, &str) -> String) -> String {
    (0..9).map(|r| row(r, &puzzle[r * 9..][..9]) + "\n").collect()
}

fn joined(cells: &str, blank: &str, separator: &str) -> String {
    cells.chars().map(|c| c.to_string().replace('.', blank)).collect::<Vec<_>>().join(separator)
}

fn boxes(row: &str, blank: &str, gap: &str, bar: &str) -> String {
    [0, 3, 6].map(|at| joined(&row[at..at + 3], blank, gap)).join(bar)
}

/// With `rule` above the second and third bands.
fn banded(puzzle: &str, rule: &str, row: impl Fn(&str) -> String) -> String {
    rows(
        puzzle,
        |r, cells| if r == 3 || r == 6 { format!("{rule}\n{}", row(cells)) } else { row(cells) },
    )
}

fn in_digits(puzzle: &str, zero: char) -> String {
    puzzle
        .replace('.', "0")
        .bytes()
        .filter_map(|b| char::from_u32(zero as u32 + u32::from(b - b'0')))
        .collect()
}

const SHAPES: &[(&str, Shape)] = &[
    ("line", |p| format!("{p}\n")),
    ("line of other blanks", |p| format!("{} # 4.5 stars\n", p.replace('.', "-"))),
    ("autocorrected", |p| format!("[10:32] friend: try “{}” 😀\n", p.replace("...", "…"))),
    ("full width", |p| format!("{}\n", in_digits(p, '０'))),
    ("Arabic digits", |p| format!("\u{200f}{}\n", in_digits(p, '٠'))),
    ("numbered", |p| format!("#12 {p}\n")),
    ("columns", |p| format!("3f9a0c1277e4,{p},{},7.2\n", "123456789".repeat(9))),
    ("solution first", |p| format!("\"{}\";\"{p}\"\n", "123456789".repeat(9))),
    ("link", |p| format!("see https://example.org/play?x=1&bd={}#top\n", p.replace('.', "0"))),
    ("markup", |p| format!("<game id=\"7\" data=\"{p}\"/>\n")),
    ("rows on a line", |p| rows(p, |_, r| r.into()).trim_end().replace('\n', "/") + "\n"),
    ("quoted rows", |p| format!("[{}]\n", rows(p, |_, r| format!("\"{r}\",")).replace('\n', " "))),
    ("81 fields", |p| format!("{}\n", joined(p, "", ","))),
    ("81 numbers", |p| format!("{}\n", joined(p, "0", " "))),
    ("nested list", |p| {
        format!(
            "board = [{}]\n",
            rows(p, |_, r| format!("[{}],", joined(r, "None", ", "))).replace('\n', "")
        )
    }),
    ("a cell a line", |p| format!("[\n{}\n]\n", joined(p, "0", ",\n"))),
    ("rows", |p| rows(p, |_, r| r.into())),
    ("titled", |p| {
        format!("Daily sudoku No. 4012\n25.12.2026\n{}Good luck!\n", rows(p, |_, r| r.into()))
    }),
    ("under a date of nine", |p| format!("15.1.2024\n{}", rows(p, |_, r| r.into()))),
    ("double spaced", |p| rows(p, |_, r| joined(r, "_", " ") + "\n")),
    ("in bands", |p| banded(p, "", |r| boxes(r, "·", " ", "  "))),
    ("framed", |p| banded(p, "------+-------+------", |r| boxes(r, ".", " ", " | "))),
    ("ruled like a row", |p| banded(p, "---|---|---", |r| boxes(r, ".", "", "|"))),
    ("box drawing", |p| {
        banded(p, "╠═══════╬═══════╬═══════╣", |r| format!("║ {} ║", boxes(r, " ", " ", " ║ ")))
    }),
    ("trimmed spaces", |p| {
        banded(p, "------+-------+------", |r| boxes(r, " ", " ", " | ").trim_end().into())
    }),
    ("empty cells", |p| rows(p, |_, r| joined(r, "", "\t"))),
    ("quoted cells", |p| rows(p, |_, r| format!("\"{}\"", joined(r, "", "\";\"")))),
    ("with notes", |p| {
        format!(
            "Sudoku,,,,,,,,,\n{}",
            rows(p, |r, cells| joined(cells, "", ",") + if r == 0 { ",easy" } else { "," })
        )
    }),
    ("data frame", |p| {
        format!(
            ",0,1,2,3,4,5,6,7,8\n{}",
            rows(p, |r, cells| format!("{r},{}.0", joined(cells, "0", ".0,")))
        )
    }),
    ("lettered", |p| {
        format!(
            "  1 2 3 4 5 6 7 8 9\n{}",
            rows(p, |r, cells| format!(
                "{} {}",
                char::from(b'A' + r as u8),
                joined(cells, ".", " ")
            ))
        )
    }),
    ("labelled", |p| rows(p, |r, cells| format!("Row {}: {cells}", r + 1))),
    ("Markdown", |p| {
        format!(
            "{}|\n{}|\n{}",
            "|   ".repeat(9),
            "|---".repeat(9),
            rows(p, |_, r| format!("| {} |", joined(r, " ", " | ")))
        )
    }),
    ("array", |p| {
        format!(
            "int grid[9][9] = {{\n{}}};\n",
            rows(p, |_, r| format!("  {{{}}},", joined(r, "-1", ", ")))
        )
    }),
    ("in a question", |p| format!("can you solve **{p}**?\n")),
    ("in a sentence", |p| format!("12/25/26 4:36\nTry {}.\n", p.replace('.', "0"))),
    ("page name", |p| format!("https://example.org/p/{}.html\n", p.replace('.', "0"))),
    ("string of rows", |p| format!("\"{}\"\n", rows(p, |_, r| r.into()).replace('\n', "\\n"))),
    ("object", |p| {
        format!(
            "{{\"puzzle\":[{}],\"solution\":[{}],\"level\":3}}\n",
            joined(p, "0", ","),
            joined(&"123456789".repeat(9), "", ",")
        )
    }),
    ("chat", |p| rows(p, |_, r| format!("[25/12/2026, 10:10:00] friend: {r}"))),
    ("one message", |p| format!("25/12/2026, 10:15 - friend: {}", rows(p, |_, r| r.into()))),
    ("under numbers", |p| format!("1712345678\n0.0012345\n{}", rows(p, |_, r| r.into()))),
    ("labelled lists", |p| rows(p, |r, cells| format!("Row {r}: {}", joined(cells, "0", ", ")))),
    ("coloured", |p| rows(p, |_, r| joined(r, "\u{1b}[90m.\u{1b}[0m", " "))),
    ("Cyrillic blanks", |p| rows(p, |_, r| r.replace('.', "х"))),
    ("gutters", |p| rows(p, |_, r| boxes(r, "0", ",", ",,"))),
    ("HTML", |p| rows(p, |_, r| format!("<tr><td>{}</td></tr>", joined(r, "", "</td><td>")))),
    ("LaTeX", |p| rows(p, |_, r| joined(r, "", " & ") + " \\\\ \\hline")),
    ("exponents", |p| rows(p, |_, r| joined(r, "0", ".000000e+00 ") + ".000000e+00")),
    ("numpy", |p| rows(p, |_, r| format!(" [{}.]", joined(r, "0", ". ")))),
    ("pencil marks", |p| {
        banded(p, ":-----+-----+-----:", |r| format!("| {} |", boxes(r, "*123456789", "  ", " | ")))
    }),
    ("emoji", |p| rows(p, |_, r| joined(r, "⬜", "\u{fe0f}\u{20e3}"))),
];

/// Each entry as the puzzle's line or its message.
fn read(text: &str) -> Vec<String> {
    let describe = |entry: Entry| {
        entry.into_puzzle().map_or_else(|e| e.to_string(), |it| it.givens.to_string())
    };
    read_text(text).unwrap_or_default().entries.into_iter().map(describe).collect()
}

fn read_in_parts(bytes: &[u8], size: usize) -> Result<Contents, FileError> {
    let mut reader = FileReader::default();
    let mut entries = Vec::new();
    for part in bytes.chunks(size) {
        entries.extend(reader.push(part)?);
    }
    let rest = reader.finish()?;
    entries.extend(rest.entries);
    Ok(Contents { entries, ..rest })
}

#[test]
fn every_shape_is_read_alone_and_in_company() {
    // The last has an empty row and an empty column at each edge.
    let hollow = format!("{:.<81}", format!(".........{}", ".1234567.".repeat(7)));
    let mut misread = Vec::new();
    for (name, shape) in SHAPES {
        for (puzzles, gap) in
            [(vec![A], ""), (vec![A, B, A], "\n"), (vec![B, A], ""), (vec![&hollow], "")]
        {
            let text = puzzles.iter().map(|puzzle| shape(puzzle)).collect::<Vec<_>>().join(gap);
            if read(&text) != puzzles {
                misread.push(format!("{name}:\n{text}{:#?}", read(&text)));
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn encodings_and_line_ends_make_no_difference_wherever_the_bytes_are_cut() {
    let text = format!("Café 😀\n{}{B}\n{}", rows(A, |_, r| joined(r, "·", " ")), &A[1..]);
    let expected = read_file(text.as_bytes());
    assert_eq!(read(&text), [A, B, "line 12: 80 cells, where a puzzle has 81"]);
    for end in ["\n", "\r\n", "\r"] {
        let text = text.replace('\n', end);
        let marked = format!("\u{feff}{text}");
        for bytes in [
            marked.clone().into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.chars().filter_map(|c| u8::try_from(c).ok()).collect(),
        ] {
            for size in [1, 3, 4096] {
                assert_eq!(read_in_parts(&bytes, size), expected, "{end:?} {size}");
            }
        }
    }
    assert_eq!(read(&format!("{A}\r\r{}", &A[1..]))[1], "line 3: 80 cells, where a puzzle has 81");
}

#[test]
fn a_fault_gets_its_line_and_cause_and_holds_its_place() {
    let grid = rows(A, |_, r| r.into());
    let bands = banded(A, "", str::to_owned);
    for (broken, message) in [
        (A[1..].to_owned(), "line 2: 80 cells, where a puzzle has 81"),
        (format!("{A}3"), "line 2: 82 cells, where a puzzle has 81"),
        (A[..40].to_owned(), "line 2: 40 cells, where a puzzle has 81"),
        (
            format!("{},{}", &A[1..], "123456789".repeat(9)),
            "line 2: 80 cells, where a puzzle has 81",
        ),
        ("https://example.org/?s=123".into(), "line 2: 3 cells, where a puzzle has 81"),
        (A.replacen('8', "B", 1), "line 2: cell 3 is \"B\", which is neither a digit nor a blank"),
        (
            grid.replacen("7.9", "7é9", 1),
            "line 3: cell 5 is \"é\", which is neither a digit nor a blank",
        ),
        (grid.replacen("7.9", "79", 1), "line 3: 8 cells, where a row has 9"),
        (grid.replacen("7.9", "7..9", 1), "line 3: 10 cells, where a row has 9"),
        (grid[10..].to_owned(), "line 2: the grid that starts here has 8 of 9 rows"),
        (bands[10..].to_owned(), "line 2: the grid that starts here has 8 of 9 rows"),
        (format!("1........\n{bands}"), "line 2: the grid that starts here has 10 of 9 rows"),
        (format!("solve {}?", &A[1..]), "line 2: 80 cells, where a puzzle has 81"),
        (A.replace('.', "o"), "line 2: cell 1 is \"o\", which is neither a digit nor a blank"),
        (grid.replace('.', "o"), "line 2: cell 1 is \"o\", which is neither a digit nor a blank"),
        (A[..7].to_owned(), "line 2: 7 cells, where a puzzle has 81"),
        (
            format!("2026-3-12\n{}", &grid[10..]),
            "line 3: the grid that starts here has 8 of 9 rows",
        ),
        (
            rows(A, |_, r| joined(r, "", ",") + ",").replacen("7,,9", "7,9", 1),
            "line 3: 8 cells, where a row has 9",
        ),
        (
            rows(A, |_, r| joined(r, "", ",")).replacen("7,,9", "7,,,9", 1),
            "line 3: 10 cells, where a row has 9",
        ),
        (
            rows(A, |_, r| joined(r, "+", " ")),
            "line 2: the lines from here do not have 9 cells each; write . or 0 for every blank",
        ),
        ("x".repeat(8_000_001), "line 2: the line is longer than 8 MB"),
    ] {
        for after in [B.to_owned(), banded(B, "", str::to_owned)] {
            assert_eq!(read(&format!("{B}\n{}\n\n{after}", broken.trim_end())), [B, message, B]);
        }
    }
}

#[test]
fn margins_that_leave_a_choice_are_not_guessed() {
    let puzzle = format!("{:.<81}", ".12345678".repeat(2));
    let wide = rows(&puzzle, |_, r| joined(r, "", ",") + ",");
    let tall = format!(",,,,,,,,\n{}", rows(&puzzle, |_, r| joined(r, "", ",")));
    for text in [wide, tall] {
        assert!(
            matches!(&read(&text)[..], [only] if only.contains("more than one place")),
            "{text}"
        );
    }
}

#[test]
fn text_without_a_puzzle_is_an_error_and_end_is_the_end() {
    for text in [
        "",
        "\n",
        "Sudoku\n2026-12-25\n49153\n",
        &"-".repeat(81),
        &format!("# {A}"),
        &format!("end\n{A}"),
    ] {
        assert_eq!(read_text(text), Err(NoPuzzle), "{text}");
    }
    assert_eq!(read(&format!("{A}\nEND\n{B}")), [A]);
}

#[test]
fn grids_without_a_break_stream() {
    let text = format!("25.12.2026\n4012\n{}", rows(A, |_, r| r.into())).repeat(2000);
    let early = FileReader::default().push(text.as_bytes()).unwrap();
    assert!(
        early.len() > 1000
            && early.iter().all(|entry| entry.puzzle == Ok(A.parse::<Grid>().unwrap().into()))
    );
    assert_eq!(read(&text), vec![A; 2000]);
}

proptest! {
    #![proptest_config(support::seeded(3000))]

    #[test]
    fn any_puzzle_comes_back_from_any_shape(puzzle in "([1-9]|[.]|[.]){81}", shape in 0..SHAPES.len()) {
        let (name, shape) = SHAPES[shape];
        prop_assert_eq!(read(&shape(&puzzle)), [puzzle], "{}", name);
    }

    /// One slip of the finger may spoil that puzzle, but never loses it or harms its neighbours.
    #[test]
    fn a_damaged_puzzle_holds_its_place(
        shape in 0..SHAPES.len(),
        at: prop::sample::Index,
        slip in "[a-w0-9§%é]?|77",
    ) {
        let (name, shape) = SHAPES[shape];
        let cell = at.index(81);
        let marker = if &A[cell..=cell] == "1" { "2" } else { "1" };
        let (sound, marked) = (shape(A), shape(&format!("{}{marker}{}", &A[..cell], &A[cell + 1..])));
        let mut characters: Vec<char> = marked.chars().collect();
        let place = sound.chars().zip(&characters).position(|(a, &b)| a != b).unwrap();
        characters.splice(place..=place, slip.chars());
        let text = format!("{B}\n{}{B}\n", String::from_iter(characters));
        let entries = read(&text);
        prop_assert!(entries.len() == 3 && entries[0] == B && entries[2] == B, "{}\n{}{:?}", name, text, entries);
    }

    #[test]
    fn no_bytes_cause_a_panic_and_no_cut_changes_the_result(
        shape in 0..SHAPES.len(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![any::<u8>(), prop::sample::select(b"\n\r\t ,|[](){}:#-.0".to_vec())]), 0..40),
        size in 1..50usize,
    ) {
        let mut bytes = SHAPES[shape].1(A).into_bytes();
        for (at, byte) in edits {
            bytes.insert(at.index(bytes.len()), byte);
        }
        let entries = read_file(&bytes);
        prop_assert_eq!(&read_in_parts(&bytes, size), &entries);
        for grid in entries.into_iter().flat_map(|it| it.entries).flat_map(|it| it.puzzle).map(|it| it.givens) {
            prop_assert_eq!(grid.to_string().parse::<Grid>().ok(), Some(grid));
        }
    }
}
