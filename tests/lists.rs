//! The rule for a list: every line is a puzzle, an error in its place, or counted as skipped.

mod support;

use ninefold::sudoku::reading::{Contents, read_text};
use ninefold::sudoku::{classic, making};
use proptest::prelude::*;

const A: &str = ".983..7.2...7.9.5...7.8....36.8.....1.29.64.3.....2.61....6.9...2.1.8...5.9..718.";
const FULL: &str =
    "921387564537469128684152973842716395169235487753948612376894251215673849498521736";

/// A heading, and a line in which N is a serial number, P the puzzle and S its solution.
const LISTS: [(&str, &str); 12] = [
    ("", "P"),
    ("Sudoku of the week", "P #easy"),
    ("49153", "P"),
    ("", "0001d288892N P  7.2"),
    ("", "P:1:S"),
    ("puzzle,solution", "P,S"),
    ("solution;puzzle", "\"S\";\"P\""),
    ("id,puzzle,solution,clues,level", "N,P,S,27,hard"),
    ("name\tpuzzle", "Daily N\tP"),
    ("<opensudoku>", "  <game data=\"P\"/>"),
    ("", "https://example.org/play?s=P"),
    ("", "[10:32] friend: P"),
];

#[derive(Clone, Debug)]
enum Damage {
    None,
    CutTo(usize),
    /// So many cells at its start are overwritten.
    Letters(usize),
    WrappedAt(usize),
    /// Only in a table, where the rest of the row shows that a puzzle has gone.
    ReplacedBy(&'static str),
    LineBefore(&'static str),
}

fn damages() -> impl Strategy<Value = Damage> {
    prop_oneof![
        6 => Just(Damage::None),
        3 => (5..81usize).prop_map(Damage::CutTo),
        1 => (1..40usize).prop_map(Damage::Letters),
        1 => (5..77usize).prop_map(Damage::WrappedAt),
        1 => prop::sample::select(vec!["", "#DIV/0!", "#N/A", "2.138E+79"]).prop_map(Damage::ReplacedBy),
        1 => prop::sample::select(vec!["", "# a remark", "Harder ones", "-----", "25.12.2026"])
            .prop_map(Damage::LineBefore),
    ]
}

#[derive(Clone, Debug, PartialEq)]
enum Fate {
    Puzzle(String),
    Error,
    Skipped,
}

fn fates(Contents { entries, .. }: &Contents, lines: usize) -> Vec<Fate> {
    let mut fates = vec![Fate::Skipped; lines];
    for entry in entries {
        let puzzle = entry.puzzle.as_ref();
        fates[entry.line as usize - 1] =
            puzzle.map_or(Fate::Error, |it| Fate::Puzzle(it.givens.to_string()));
    }
    fates
}

/// Each line of the damaged list, and what must become of it.
fn damaged_list(list: usize, blank: &str, seed: u64, damages: &[Damage]) -> Vec<(String, Fate)> {
    let (heading, form) = LISTS[list];
    let mut lines = Vec::from_iter((!heading.is_empty()).then(|| (heading.into(), Fate::Skipped)));
    let is_table = form.contains([',', ';', '\t']);
    // The first and the last are sound, so that it is known to be a list, and where it ends.
    let damages = [&Damage::None].into_iter().chain(damages).chain([&Damage::None]);
    for (number, (damage, puzzle)) in damages.zip(making::puzzles(30, seed)).enumerate() {
        let solution = classic::solutions(&puzzle).next().unwrap().to_string();
        let cells = puzzle.to_string().replace('.', blank);
        let line = |cells: &str| {
            form.replace('N', &number.to_string()).replace('S', &solution).replace('P', cells)
        };
        let sound = (line(&cells), Fate::Puzzle(puzzle.to_string()));
        match *damage {
            Damage::CutTo(length) => lines.push((line(&cells[..length]), Fate::Error)),
            Damage::Letters(count) => {
                let letters: String = ('a'..='w').cycle().take(count).collect();
                lines.push((line(&(letters + &cells[count..])), Fate::Error));
            }
            Damage::WrappedAt(at) if form == "P" => {
                lines.extend([&cells[..at], &cells[at..]].map(|part| (part.into(), Fate::Error)));
            }
            Damage::ReplacedBy(text) if is_table => lines.push((line(text), Fate::Error)),
            Damage::LineBefore(text) => lines.extend([(text.into(), Fate::Skipped), sound]),
            _ => lines.push(sound),
        }
    }
    lines
}

/// Each entry as "ok" or its message, and then the note on what was skipped.
fn told(text: &str) -> Vec<String> {
    let Contents { entries, skipped } = read_text(text).unwrap();
    let entries = entries.into_iter().map(|entry| entry.into_puzzle());
    entries
        .map(|it| it.map_or_else(|e| e.to_string(), |_| "ok".into()))
        .chain(skipped.note())
        .collect()
}

#[test]
fn a_damaged_line_gets_its_true_cause() {
    let short = |line, cells| format!("line {line}: {cells}, where a puzzle has 81");
    let missing = |line| format!("line {line}: no puzzle where the other lines have theirs");
    let heading = "skipped 1 line with no puzzle: line 1";
    for (text, expected) in [
        (format!("{A}\n5\n{A}"), vec!["ok", &short(2, "1 cell"), "ok"]),
        (format!("{A}\n.983..7.2\n3..\n"), vec!["ok", &short(2, "9 cells"), &short(3, "3 cells")]),
        (format!(".983..7.2\n{A}"), vec![&short(1, "9 cells"), "ok"]),
        (format!("02138\n{A}"), vec![&short(1, "5 cells"), "ok"]),
        (format!("{},{FULL}", &A[..30]), vec![&short(1, "30 cells")]),
        (format!("puzzle,solution\n,{FULL}\n{A},{FULL}"), vec![&missing(2), "ok", heading]),
        (format!("name,puzzle\nAnn,\nBo,{A}"), vec![&missing(2), "ok", heading]),
        (format!("{A},{FULL}.0\n{A},9.{}E+80", &FULL[1..]), vec!["ok", "ok"]),
        (
            format!(
                "{{\"p\":\"{A}\",\"s\":\"{FULL}\"}}\n{{\"p\":\"{}\",\"s\":\"{FULL}\"}}",
                &A[..9]
            ),
            vec!["ok", &short(2, "9 cells")],
        ),
        (
            format!("abcdefghij{}", &A[10..]),
            vec!["line 1: cell 1 is \"a\", which is neither a digit nor a blank"],
        ),
        (format!("#DIV/0!,{A}\n7,{A}"), vec!["ok", "ok"]),
        (
            format!("{A}\n#DIV/0!"),
            vec!["ok", "line 2: \"#DIV/0!\" stands where the other lines have their puzzle"],
        ),
        (
            format!("{A}\n2.138E+79"),
            vec![
                "ok",
                "line 2: a spreadsheet has rounded the puzzle to \"2.138E+79\"; format its column as text",
            ],
        ),
    ] {
        assert_eq!(told(&text), expected, "{text}");
    }
}

#[test]
fn a_cut_puzzle_holds_its_place_in_a_list_on_one_line() {
    let (cut, error) = (&A[..30], "line 1: 30 cells, where a puzzle has 81");
    assert_eq!(told(&format!("[\"{A}\",\"{cut}\",\"{A}\"]")), ["ok", error, "ok"]);
    assert_eq!(told(&format!("{cut} {A} {A} {cut}")), [error, "ok", "ok", error]);
    assert_eq!(told(&format!("10203040506070809010203,{A}")), ["ok"]);
}

#[test]
fn what_is_skipped_is_counted_and_named() {
    let skipped = |lines| format!("skipped 2 lines with no puzzle: lines {lines}");
    for (text, note) in [
        (format!("1\n{A}\n2\n{A}\n"), skipped("1 and 3")),
        (format!("id,puzzle\n1,{A}\nid,puzzle\n2,{A}\n\n\n"), skipped("1 and 3")),
        (format!("id,grid\n1,{FULL}\n\n2,{FULL}"), skipped("1 and 3")),
        (format!("{A}\n0.0012 seconds\n{A}\n2 puzzles solved"), skipped("2 and 4")),
        (format!("{A}\n# {A}\n\n{A}"), skipped("2 and 3")),
        (format!("{A}\n{A}\nend\n{A}"), "read nothing after “end” on line 3".into()),
        (
            format!("{A}\n{}{A}", "a note\n".repeat(7)),
            "skipped 7 lines with no puzzle: lines 2, 3, 4, 5, 6 and 2 more".into(),
        ),
    ] {
        assert_eq!(told(&text), ["ok", "ok", &note], "{text}");
    }
    assert_eq!(told(&format!("{A}\n{A}\nend\n\n")), ["ok", "ok"]);
}

#[test]
fn the_other_keys_of_a_record_are_not_errors() {
    let record =
        format!("{{\n \"id\": 1712345678123,\n \"puzzle\": \"{A}\",\n \"rating\": 7.2\n}},\n");
    let entries = read_text(&format!("[\n{}]", record.repeat(3))).unwrap().entries;
    assert!(entries.len() == 3 && entries.iter().all(|it| it.puzzle.is_ok()), "{entries:?}");
}

#[test]
fn a_solution_on_a_line_of_its_own_is_not_another_puzzle() {
    for record in [
        format!("Puzzle: {A}\nSolution: {FULL}\n"),
        format!("{{\n \"puzzle\": \"{A}\",\n \"solution\": \"{FULL}\"\n}},\n"),
    ] {
        assert_eq!(read_text(&record.repeat(3)).unwrap().entries.len(), 3, "{record}");
    }
    assert_eq!(told(&format!("Solution: {FULL}\nSolution: {FULL}")), ["ok", "ok"]);
}

proptest! {
    #![proptest_config(support::seeded(1500))]

    #[test]
    fn every_line_of_a_damaged_list_meets_its_fate(
        list in 0..LISTS.len(),
        blank in "[.0]",
        seed: u64,
        damages in prop::collection::vec(damages(), 1..8),
    ) {
        let (lines, expected): (Vec<String>, Vec<Fate>) =
            damaged_list(list, &blank, seed, &damages).into_iter().unzip();
        let text = lines.join("\n");
        let contents = read_text(&text).unwrap();
        prop_assert_eq!(fates(&contents, lines.len()), expected, "\n{}", text);
        prop_assert_eq!(contents.entries.len() + contents.skipped.count as usize, lines.len());
        prop_assert!(contents.entries.is_sorted_by_key(|entry| entry.line));
    }

    /// Whatever the line, its neighbours keep their places and it is not lost in silence.
    #[test]
    fn any_line_at_all_is_accounted_for(list in 0..LISTS.len(), line in "[0-9.,;:# a-cxE+\\t\"/?=-]{0,60}") {
        let mut lines: Vec<String> = damaged_list(list, ".", 1, &[]).into_iter().map(|it| it.0).collect();
        lines.insert(lines.len() - 1, line);
        let Contents { entries, skipped } = read_text(&lines.join("\n")).unwrap();
        prop_assert_eq!(entries.len() + skipped.count as usize, lines.len());
        prop_assert_eq!(entries.iter().filter(|entry| entry.puzzle.is_ok()).count(), 2);
    }
}
