//! OpenSudoku's export. A cell is its digit, its notes and whether it can be edited, between bars.

use crate::sudoku::reading::cause::Cause;
use crate::sudoku::reading::entry::{Puzzle, PuzzleOrCause, SavedCell};
use crate::sudoku::{CELLS, Digits};

pub fn read(line: &str) -> Option<Vec<PuzzleOrCause>> {
    let game = |rest: &str| {
        let cells = cells_of(rest.split('"').next().unwrap_or(rest));
        Puzzle::of_cells(&cells.ok_or(Cause::DamagedCode("OpenSudoku"))?)
    };
    let games: Vec<PuzzleOrCause> = line.split("data=\"version: ").skip(1).map(game).collect();
    (!games.is_empty()).then_some(games)
}

fn cells_of(data: &str) -> Option<Vec<SavedCell>> {
    let (version, cells) = data.split_once("&#10;")?;
    let fields: Vec<&str> = cells.split_terminator('|').collect();
    let cell = |fields: &[&str]| {
        let digit = fields[0].parse().ok().filter(|digit| *digit <= 9)?;
        let centre = notes(fields[1], version)?;
        match fields[2] {
            "0" => Some(SavedCell::given(digit)),
            "1" => Some(SavedCell { centre, ..SavedCell::entry(digit) }),
            _ => None,
        }
    };
    (fields.len() == 3 * CELLS).then(|| fields.chunks(3).map(cell).collect())?
}

/// The first version lists the digits, and later ones add up their bits.
fn notes(field: &str, version: &str) -> Option<Digits> {
    let digit = |text: &str| text.parse::<u8>().ok().filter(|digit| (1..=9).contains(digit));
    match (field, version) {
        ("-", _) => Some(Digits::NONE),
        (_, "1") => field.split_terminator(',').map(digit).collect(),
        _ => Digits::from_bits(field.parse().ok()?),
    }
}
