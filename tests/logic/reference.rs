//! The examples in `docs/logic.md` do what it says.

use ninefold::logic::{Study, limits};

use crate::{project_file, studied};

/// The fenced blocks, each with the word after its opening fence.
fn blocks(page: &str) -> Vec<(&str, &str)> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')).collect()
}

#[test]
fn each_puzzle_prints_the_lines_shown_after_it() {
    let page = project_file("docs/logic.md") + &project_file("docs/logic-printed.md");
    let blocks = blocks(&page);
    let examples: Vec<_> = blocks.windows(2).filter(|pair| pair[0].0 == "puzzle").collect();
    assert!(examples.len() >= 6);
    for pair in examples {
        let printed: String = match Study::new(pair[0].1, &|_| {}) {
            Ok(study) => study.transcript().collect(),
            Err(error) => error.to_string(),
        };
        assert_eq!(pair[1].0, "output");
        for line in pair[1].1.lines().filter(|line| line.trim() != "…") {
            assert!(printed.lines().any(|it| it == line), "missing: {line}\n{printed}");
        }
    }
}

#[test]
fn each_claim_in_the_tables_can_be_read_and_means_what_stands_beside_it() {
    let page = project_file("docs/logic.md");
    let cast = blocks(&page).into_iter().find(|&(kind, _)| kind == "cast").expect("a cast").1;
    let tables = page.split_once("```cast").unwrap().1.split_once("\n## ").unwrap().0;
    let solved = |claim: &str| studied(&format!("{cast}Ann says: {claim}")).solved();
    let mut count = 0;
    for row in tables.lines().filter(|line| line.starts_with("| `")) {
        let claims: Vec<&str> = row.split('`').skip(1).step_by(2).collect();
        let first = solved(claims[0]);
        assert!(!first.capped && first.count > 0);
        claims[1..].iter().for_each(|claim| assert!(solved(claim) == first, "{row}"));
        count += claims.len();
    }
    assert!(count > 40);
}

#[test]
fn the_limits_are_those_of_the_code() {
    let page = project_file("docs/logic.md").replace(',', "");
    for (thing, limit) in [
        ("Characters", limits::CHARACTERS),
        ("Lines", limits::LINES),
        ("Characters in a name", limits::NAME_CHARACTERS),
        ("Lists", limits::LISTS),
        ("Items in a list", limits::LIST_ITEMS),
        ("Unknowns", limits::UNKNOWNS),
        ("Statements", limits::STATEMENTS),
        ("Verbs", limits::VERBS),
        ("Words in a printed sentence", limits::WORDS_IN_A_SENTENCE),
        ("Levels of nesting", limits::NESTING),
        ("Comparisons between values", limits::COMPARISONS),
        ("Solutions listed", limits::SOLUTIONS),
    ] {
        assert!(page.contains(&format!("| {thing} | {limit} |")), "{thing}");
    }
}
