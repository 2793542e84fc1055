mod support;

use ninefold::sudoku::play::{
    Attempt, GameRecord, HintKind, Merged, Mode, Move, Play, Progress, hint,
};
use ninefold::sudoku::rating::Level;
use ninefold::sudoku::{Cell, Cells, Digits, Game, Grid, Outcome, classic, generator};
use proptest::prelude::*;

const PUZZLE: &str =
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
const SOLUTION: &str =
    "417369825632158947958724316825437169791586432346912758289643571573291684164875293";

fn grid(text: &str) -> Grid {
    format!("{text:.<81}").parse().unwrap()
}

fn cell(index: usize) -> Cell {
    Cell::all().nth(index).unwrap()
}

fn cells(indices: &[usize]) -> Cells {
    indices.iter().map(|&index| cell(index)).collect()
}

fn write(play: &mut Play, indices: &[usize], digit: u8, mode: Mode) -> bool {
    play.make(&Move::Write { cells: cells(indices), digit, mode }, true)
}

fn centre(play: &Play, index: usize) -> Vec<u8> {
    play.position().at(cell(index)).centre.iter().collect()
}

#[test]
fn marks_toggle_together_and_givens_never_change() {
    let mut play = Play::new(grid(PUZZLE));
    assert!(!write(&mut play, &[0], 9, Mode::Digit));
    write(&mut play, &[1], 6, Mode::Centre);
    write(&mut play, &[0, 1, 2], 6, Mode::Centre);
    assert_eq!([0, 1, 2].map(|index| centre(&play, index)), [vec![], vec![6], vec![6]]);
    write(&mut play, &[0, 1, 2], 6, Mode::Centre);
    assert_eq!(play.position(), Play::new(grid(PUZZLE)).position());
}

#[test]
fn a_digit_tidies_its_peers_only_if_asked_and_erasing_goes_by_layers() {
    let mut play = Play::new(grid(PUZZLE));
    play.make(&Move::MarkAll { cells: Cells::ALL }, true);
    write(&mut play, &[1, 2], 1, Mode::Corner);
    assert_eq!(centre(&play, 2), [1, 2, 6, 7, 9]);

    let place = Move::Write { cells: cells(&[1]), digit: 1, mode: Mode::Digit };
    assert!(play.position().after(&place, false).at(cell(2)).centre.has(1));
    play.make(&place, true);
    assert_eq!(centre(&play, 2), [2, 6, 7, 9]);
    assert_eq!(play.position().at(cell(2)).corner, Digits::NONE);
    assert!(centre(&play, 16).contains(&1), "not a peer");

    let layers = [Mode::Corner; 3].map(|mode| {
        play.make(&Move::Erase { cells: cells(&[1]), mode }, true);
        let left = play.position().at(cell(1));
        (left.digit, left.corner.len(), left.centre.len())
    });
    assert_eq!(layers, [(None, 1, 4), (None, 0, 4), (None, 0, 0)]);
}

#[test]
fn rewinding_stops_before_the_first_mistake_that_still_stands() {
    let mut play = Play::new(grid(PUZZLE));
    for (index, digit) in [(1, 9), (1, 1), (2, 7), (3, 9), (4, 6), (5, 2)] {
        write(&mut play, &[index], digit, Mode::Digit);
    }
    assert_eq!(play.rewind_mistakes(&grid(SOLUTION)), 3);
    assert_eq!(play.position().game().entries, grid(".17"));
    assert!(play.can_redo());
}

#[test]
fn a_hint_points_first_to_wrong_digits_and_then_to_lost_marks() {
    let mut play = Play::new(grid(PUZZLE));
    write(&mut play, &[1], 9, Mode::Digit);
    write(&mut play, &[2], 7, Mode::Digit);
    write(&mut play, &[3, 5], 9, Mode::Centre);
    // Corner marks are free notes.
    write(&mut play, &[4], 2, Mode::Corner);
    for (kind, at) in [(HintKind::WrongDigit, 1), (HintKind::LostMark, 3)] {
        let hint = hint(&play).unwrap();
        assert_eq!((hint.kind, hint.step.area), (kind, cells(&[at])));
        assert_eq!(play.position().lost_marks(&grid(SOLUTION)), cells(&[3]));
        play.make(&hint.action, true);
    }
    assert_eq!(hint(&play).unwrap().kind, HintKind::Step);
}

#[test]
fn erasing_a_wrong_digit_by_hint_restores_the_marks_that_it_tidied() {
    let mut play = Play::new(grid(PUZZLE));
    play.make(&Move::MarkAll { cells: Cells::ALL }, true);
    let before = play.position().clone();
    write(&mut play, &[1], 9, Mode::Digit);
    play.make(&hint(&play).unwrap().action, true);
    assert_eq!(play.position(), &before);
}

#[test]
fn a_hint_builds_on_the_marks_that_the_player_has() {
    let mut play = Play::new(grid(PUZZLE));
    while let Some(next) = hint(&play).filter(|hint| hint.step.placed.is_some()) {
        play.make(&next.action, true);
    }
    let open = play.position().digits().blanks().next().unwrap();
    let truth = grid(SOLUTION).get(open).unwrap();
    write(&mut play, &[open.index()], truth, Mode::Centre);
    assert!(hint(&play).unwrap().step.placed.is_some());
}

#[test]
fn with_several_solutions_the_later_of_two_clashing_digits_is_the_wrong_one() {
    let mut play = Play::new(grid("1"));
    write(&mut play, &[8], 5, Mode::Digit);
    write(&mut play, &[2], 5, Mode::Digit);
    assert_eq!(hint(&play).unwrap().step.area, cells(&[2]));
    assert!(hint(&Play::new(grid("11"))).is_none());
    assert!(hint(&Play::new(grid(SOLUTION))).is_none());
}

#[test]
fn a_damaged_record_is_refused() {
    let resumes = |moves: &str, done: usize, attempts: &[(usize, f64)]| {
        let attempts =
            attempts.iter().map(|&(from, seconds)| Attempt { from, seconds, ..Attempt::default() });
        serde_json::from_str(moves).is_ok_and(|moves| {
            let record =
                GameRecord { givens: grid(PUZZLE), moves, done, attempts: attempts.collect() };
            Play::resume(record).is_ok()
        })
    };
    let seventh_colour = "[[[1,15032385536]]]";
    for (moves, done) in
        [("[]", 1), ("[[[0,5]]]", 1), ("[[[1,10]]]", 0), (seventh_colour, 1), ("[[[81,1]]]", 1)]
    {
        assert!(!resumes(moves, done, &[(0, 0.0)]), "{moves}");
    }
    assert!(resumes("[[[1,1]]]", 1, &[(0, 0.0), (1, 0.0)]));
    for attempts in [&[][..], &[(1, 0.0)], &[(0, -1.0)], &[(0, 0.0); 2], &[(0, 0.0), (2, 0.0)]] {
        assert!(!resumes("[[[1,1]]]", 1, attempts), "{attempts:?}");
    }
}

/// A digit, both kinds of mark, and a colour on a given, after a minute and a hint.
fn begun() -> Play {
    let mut play = Play::new(grid(PUZZLE));
    write(&mut play, &[1], 1, Mode::Digit);
    write(&mut play, &[2], 7, Mode::Corner);
    write(&mut play, &[3], 3, Mode::Centre);
    write(&mut play, &[0], 6, Mode::Colour);
    play.attempt_mut().add_time(60.0);
    play.attempt_mut().count_hint("Look at r1c2.");
    play
}

fn counts(play: &Play) -> (f64, u32, bool) {
    let attempt = play.attempt();
    (attempt.seconds, attempt.hints, attempt.untimed)
}

#[test]
fn a_colour_goes_on_any_cell_and_is_erased_last() {
    let mut play = begun();
    let colours = |play: &Play| [0, 1].map(|index| play.position().at(cell(index)).colour);
    assert!(!write(&mut play, &[0], 7, Mode::Colour));
    write(&mut play, &[0, 1], 6, Mode::Colour);
    assert_eq!(colours(&play), [Some(6); 2]);
    write(&mut play, &[0], 6, Mode::Colour);
    for left in [Some(6), None] {
        play.make(&Move::Erase { cells: cells(&[1]), mode: Mode::Digit }, true);
        assert_eq!(colours(&play), [None, left]);
    }
}

#[test]
fn each_attempt_keeps_its_own_counts_through_undo_and_redo() {
    let mut play = begun();
    play.attempt_mut().count_hint("Look at r1c2.");
    play.make(&Move::Restart {}, true);
    assert_eq!(counts(&play), (60.0, 1, false), "it was not solved");
    play.make(&Move::Fill { digits: grid(SOLUTION) }, true);
    play.make(&Move::Restart {}, true);
    play.attempt_mut().add_time(2.0);
    play.undo();
    assert_eq!(counts(&play), (60.0, 1, false));
    play.redo();
    assert_eq!(counts(&play), (2.0, 0, false));

    play.undo();
    write(&mut play, &[1], 9, Mode::Digit);
    assert_eq!(counts(&play), (60.0, 1, false), "the second attempt went with its moves");
}

#[test]
fn a_look_at_the_solution_outlasts_its_attempt() {
    let reveal = |play: &mut Play| {
        play.make(&Move::Fill { digits: grid(SOLUTION) }, true);
        play.attempt_mut().revealed = true;
    };
    let mut play = begun();
    reveal(&mut play);
    play.make(&Move::Restart {}, true);
    assert!(play.attempt().revealed);

    let mut play = Play::new(grid(PUZZLE));
    play.make(&Move::Adopt { progress: Progress::of(begun().position()) }, true);
    reveal(&mut play);
    while play.undo() {}
    write(&mut play, &[1], 1, Mode::Digit);
    assert!(play.attempt().revealed);

    let mut play = begun();
    play.make(&Move::Fill { digits: grid(SOLUTION) }, true);
    play.make(&Move::Restart {}, true);
    reveal(&mut play);
    play.undo();
    play.undo();
    write(&mut play, &[1], 1, Mode::Colour);
    assert!(!play.attempt().revealed, "it was solved before the look");
}

#[test]
fn an_old_record_has_no_result_for_the_attempts_that_it_wiped() {
    let mut play = begun();
    play.make(&Move::Fill { digits: grid(SOLUTION) }, true);
    play.make(&Move::Restart {}, true);
    let attempts = vec![Attempt { seconds: 5.0, ..Attempt::default() }];
    let mut old = Play::resume(GameRecord { attempts, ..play.record().clone() }).unwrap();
    old.separate_attempts();
    assert_eq!(counts(&old), (5.0, 0, false));
    old.undo();
    assert_eq!(counts(&old), (0.0, 0, true));
}

#[test]
fn progress_from_elsewhere_is_one_move_and_has_no_result() {
    let sent = serde_json::to_string(&Progress::of(begun().position())).unwrap();
    let adopt = Move::Adopt { progress: serde_json::from_str(&sent).unwrap() };
    assert!(!begun().make(&adopt, true), "the sender's own game is left as it is");

    let mut play = Play::new(grid(PUZZLE));
    play.make(&adopt, true);
    assert_eq!((play.position(), counts(&play)), (begun().position(), (0.0, 0, true)));
    play.undo();
    assert_eq!(counts(&play), (0.0, 0, false));
    for damaged in ["[]".to_owned(), sent.replacen(",1,", ",10,", 1)] {
        assert!(serde_json::from_str::<Progress>(&damaged).is_err());
    }
}

#[test]
fn mended_givens_keep_the_game_and_its_counts() {
    let mut play = Play::new(grid(&format!("4.7{}", &PUZZLE[3..])));
    assert!(play.carry_over(&begun()));
    let mut play = Play::resume(play.record().clone()).unwrap();
    assert_eq!((play.position().game().entries, centre(&play, 3)), (grid(".1"), vec![3]));
    assert_eq!(counts(&play), (60.0, 1, false));
    assert!(!play.carry_over(&Play::new(grid(PUZZLE))), "nothing replaces something");
}

#[test]
fn another_puzzle_typed_over_the_givens_starts_clean() {
    let other = generator::puzzles(Level::Easy, 1).next().unwrap();
    assert!(!Play::new(other).carry_over(&begun()));
}

#[test]
fn a_gap_in_the_symmetry_suggests_the_missing_given() {
    let whole = generator::puzzles(Level::Hard, 1).next().unwrap().to_ascii();
    let suggested = (0..40).filter(|&index| whole[index] != b'.').filter_map(|index| {
        let mut cells = whole;
        cells[index] = b'.';
        let game = Game { givens: Grid::from_ascii(&cells).unwrap(), entries: Grid::EMPTY };
        let Outcome::Several { gaps, .. } = game.assess().outcome else { return None };
        Some(gaps == [cell(index)])
    });
    let suggested: Vec<_> = suggested.collect();
    assert!(!suggested.is_empty() && !suggested.contains(&false));
}

fn any_move() -> impl Strategy<Value = Move> {
    let some_cells = || prop::collection::vec(0..81usize, 1..6).prop_map(|indices| cells(&indices));
    let mode = || prop::sample::select(vec![Mode::Digit, Mode::Corner, Mode::Centre, Mode::Colour]);
    prop_oneof![
        8 => (some_cells(), 1..=9u8, mode()).prop_map(|(cells, digit, mode)| Move::Write { cells, digit, mode }),
        3 => (some_cells(), mode()).prop_map(|(cells, mode)| Move::Erase { cells, mode }),
        1 => Just(Move::MarkAll { cells: Cells::ALL }),
        1 => Just(Move::Fill { digits: grid(SOLUTION) }),
        1 => Just(Move::Restart {}),
        1 => Just(Move::Adopt { progress: Progress::of(begun().position()) }),
    ]
}

proptest! {
    #![proptest_config(support::seeded(40))]

    /// Against a plain list of whole positions.
    #[test]
    fn undo_and_redo_retrace_every_move_and_survive_saving(
        steps in prop::collection::vec((0..5u8, any_move(), any::<bool>()), 0..60),
    ) {
        let mut play = Play::new(grid(PUZZLE));
        let (mut past, mut future) = (vec![play.position().clone()], Vec::new());
        for (kind, played, tidy) in steps {
            match kind {
                0 if play.undo() => future.extend(past.pop()),
                0 => prop_assert_eq!(past.len(), 1),
                1 if play.redo() => past.extend(future.pop()),
                1 => prop_assert!(future.is_empty()),
                _ => {
                    let next = play.position().after(&played, tidy);
                    if play.make(&played, tidy) {
                        past.push(next);
                        future.clear();
                    }
                }
            }
            let saved = serde_json::to_string(play.record()).unwrap();
            play = Play::resume(serde_json::from_str(&saved).unwrap()).unwrap();
            prop_assert_eq!(Some(play.position()), past.last());
        }
    }

    /// Two devices share some moves, and then each makes its own and undoes a few.
    #[test]
    fn a_merge_loses_neither_game_and_a_second_changes_nothing(
        moves in [(); 3].map(|()| prop::collection::vec(any_move(), 0..4)),
        undone in [0..2usize, 0..2usize],
    ) {
        let [mut ours, theirs] = [1, 2].map(|device| {
            let mut play = Play::new(grid(PUZZLE));
            for played in moves[0].iter().chain(&moves[device]) {
                play.make(played, true);
            }
            (0..undone[device - 1]).for_each(|_| _ = play.undo());
            play
        });
        let reachable = |play: &Play| {
            let mut play = Play::resume(play.record().clone()).unwrap();
            while play.undo() {}
            let mut positions = vec![play.position().clone()];
            while play.redo() {
                positions.push(play.position().clone());
            }
            positions
        };
        let before = ours.clone();
        let merged = ours.merge(&theirs);
        let after = reachable(&ours);
        prop_assert!(reachable(&before).iter().chain([theirs.position()]).all(|it| after.contains(it)));
        prop_assert!(merged == Merged::Further || ours.position() == before.position());

        let once = ours.record().clone();
        prop_assert_eq!((ours.merge(&theirs), ours.record()), (Merged::Known, &once));
        if merged == Merged::Apart {
            ours.undo();
            prop_assert_eq!(ours.position(), theirs.position());
        }
    }

    /// Even for a player who has scribbled, and who wipes the marks after every hint.
    #[test]
    fn applying_hints_always_finishes_the_puzzle(
        seed: u64,
        scribbles in prop::collection::vec(any_move(), 0..8),
        wipes: bool,
        tidy: bool,
    ) {
        let puzzle = generator::puzzles(Level::Diabolical, seed).next().unwrap();
        let mut play = Play::new(puzzle);
        for scribble in &scribbles {
            play.make(scribble, tidy);
        }
        let mut steps = 0;
        while let Some(hint) = hint(&play) {
            steps += 1;
            prop_assert!(play.make(&hint.action, tidy) && steps < 400, "{:?}", hint.step);
            if wipes {
                let cells = play.position().digits().blanks().collect();
                play.make(&Move::Erase { cells, mode: Mode::Digit }, tidy);
            }
        }
        prop_assert_eq!(Some(play.position().digits()), classic::solutions(&puzzle).next());
    }
}
