//! Practice: a position in which a chosen technique is the next step.

mod answers;
mod disguise;
mod findings;
mod lessons;
mod path;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::Serialize;

pub use self::answers::{AnswerKey, PracticeTask, PracticeVerdict};
use self::disguise::Disguise;
pub use self::findings::Findings;
pub use self::lessons::{Lesson, lessons};
pub use self::path::steps;
use super::play::{self, Hint, Move, Play};
use super::reading::PlayerWork;
use super::techniques;
use super::{CELLS, Candidates, Cell, Digits, Grid, fast, making};

/// Puzzles for the techniques that are too rare to wait for. `scripts/practice-bank.rs` writes it.
const BANK: &str = include_str!("bank.tsv");
/// A disguise changes which of two equal steps is found first, so now and then it loses the one wanted.
const DISGUISES_TRIED: usize = 50;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Exercise {
    pub givens: Grid,
    /// The digits placed so far, and the candidates as centre marks unless the digits are enough.
    pub work: PlayerWork,
    /// The step to find.
    pub hint: Hint,
    pub key: AnswerKey,
}

/// None unless `technique` is the name of a lesson. A seed always gives the same exercise.
pub fn exercise(technique: &str, seed: u64) -> Option<Exercise> {
    lessons().find(|lesson| lesson.name == technique)?;
    let mut rng = Pcg32::seed_from_u64(seed);
    let position = |givens: Grid| {
        let (grid, _) = steps(&givens).find(|(_, step)| step.technique.name == technique)?;
        Some((givens, grid))
    };
    let (givens, grid) = match banked(technique).choose(&mut rng) {
        Some(puzzle) => {
            let disguised = std::iter::repeat_with(|| Disguise::random(&mut rng).of_grid(puzzle));
            disguised.take(DISGUISES_TRIED).chain([*puzzle]).find_map(position)
        }
        None => std::iter::repeat_with(|| making::puzzle(0, &mut rng)).find_map(position),
    }?;
    Exercise::new(givens, &grid, &mut rng)
}

pub fn banked(technique: &str) -> Vec<Grid> {
    let rows = BANK.lines().filter_map(|line| line.split_once('\t'));
    rows.filter(|(_, name)| *name == technique).flat_map(|(puzzle, _)| puzzle.parse()).collect()
}

impl Exercise {
    fn new(givens: Grid, grid: &Candidates, rng: &mut impl Rng) -> Option<Self> {
        let hint = play::hint(&played_to(givens, grid))?;
        let digits_are_enough =
            techniques::single(grid).is_some() && *grid == Candidates::new(grid.grid());
        let marks = |cell| if digits_are_enough { Digits::NONE } else { grid.digits(cell) };
        let mut entries = Grid::EMPTY;
        givens.blanks().for_each(|cell| entries.set(cell, grid.grid().get(cell)));
        let (task, shown) = match hint.step.placed {
            Some(placed) => (PracticeTask::Place, vec![placed]),
            None => (PracticeTask::Remove, hint.step.removed.clone()),
        };
        Some(Self {
            givens,
            work: PlayerWork {
                entries,
                centre: Cell::all().map(marks).collect(),
                corner: vec![Digits::NONE; CELLS],
            },
            key: AnswerKey {
                task,
                solution: fast::solve_all(&[givens], 1)[0].solutions[0],
                shown,
                findings: Findings::like(&hint.step, grid, rng),
            },
            hint,
        })
    }
}

fn played_to(givens: Grid, grid: &Candidates) -> Play {
    let mut removed = Candidates::new(grid.grid()).all();
    removed.retain(|candidate| !grid.digits(candidate.cell).has(candidate.digit));
    let mut play = Play::new(givens);
    play.make(&Move::Fill { digits: *grid.grid() }, false);
    play.make(&Move::Deduce { removed, placed: None }, false);
    play
}
