//! Seeded grid puzzles in prose, held against trying every arrangement.

use itertools::Itertools;
use ninefold::logic::solve;
use proptest::prelude::*;

use crate::random::Dice;
use crate::studied;
use crate::support::seeded;

const SIZE: usize = 4;
const PEOPLE: [&str; SIZE] = ["Ida", "Jo", "Mary Ann", "Will"];
const PETS: [&str; SIZE] = ["cat", "dog", "guinea pig", "owl"];
const AGES: [usize; SIZE] = [6, 8, 10, 14];

/// The position of each person, and then of each pet.
type World = Vec<usize>;
type Clue = (String, Box<dyn Fn(&World) -> bool>);
type Test = fn(usize, usize) -> bool;

const IN_A_ROW: [(&str, Test); 8] = [
    ("A lives somewhere to the left of B", |a, b| a < b),
    ("A is directly right of B", |a, b| a == b + 1),
    ("A lives in the house to the left of B", |a, b| a + 1 == b),
    ("A and B live next to each other", |a, b| a.abs_diff(b) == 1),
    ("A doesn't live beside B", |a, b| a.abs_diff(b) != 1),
    ("there is one house between A and B", |a, b| a.abs_diff(b) == 2),
    ("A is at one of the ends", |a, _| a % 3 == 0),
    ("A is not in the second house from the right", |a, _| a != 2),
];
const BY_AGE: [(&str, Test); 7] = [
    ("A is older than B", |a, b| a > b),
    ("A is 4 years younger than B", |a, b| AGES[a] + 4 == AGES[b]),
    ("A is at least six years older than B", |a, b| AGES[a] >= AGES[b] + 6),
    ("A isn't the youngest", |a, _| a != 0),
    ("A is neither 8 nor 14", |a, _| a != 1 && a != 3),
    ("A is either 6 or 10", |a, _| a == 0 || a == 2),
    ("of A and B, one is 6 and the other is 10", |a, b| a.min(b) == 0 && a.max(b) == 2),
];
const OWNING: [(&str, Test); 3] = [
    ("A is B", |a, b| a == b),
    ("A is not B", |a, b| a != b),
    ("A and B are different people", |a, b| a != b),
];

/// The first is always about order, since a row that no clue uses is taken for story.
fn clue(dice: &mut Dice, forms: &[(&str, Test)], number: usize) -> Clue {
    let first = dice.below(2 * SIZE);
    let ((form, test), second) = match dice.below(3) {
        0 if number > 0 => (dice.pick(&OWNING), SIZE - first / SIZE * SIZE + dice.below(SIZE)),
        _ => (dice.pick(forms), (first + 1 + dice.below(2 * SIZE - 1)) % (2 * SIZE)),
    };
    let mut called = |thing: usize| match thing.checked_sub(SIZE) {
        Some(pet) => dice
            .pick(&["the % owner", "the child who keeps the %", "whoever has the %"])
            .replace('%', PETS[pet]),
        None => PEOPLE[thing].to_owned(),
    };
    let words = form.split(' ').map(|word| match word {
        "A" => called(first),
        "B" => called(second),
        "B," => called(second) + ",",
        _ => word.to_owned(),
    });
    let text = Vec::from_iter(words).join(" ");
    (
        format!("{}{}.", text[..1].to_uppercase(), &text[1..]),
        Box::new(move |world| test(world[first], world[second])),
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn prose_has_the_solutions_that_brute_force_finds(seed: u64) {
        let mut dice = Dice::new(seed);
        let is_row = dice.below(2) == 0;
        let (opening, labels) = match is_row {
            true => ("Four houses stand in a row, numbered 1 to 4 from left to right.", [1, 2, 3, 4]),
            false => ("Their ages are 10, 6, 14 and 8.", AGES),
        };
        let clues = Vec::from_iter((0..2 + dice.below(4)).map(|number| clue(&mut dice, if is_row { &IN_A_ROW } else { &BY_AGE }, number)));
        let layout = dice.pick(&[" ", "\n", "\n- ", "\n#. "]);
        let mut text = format!("Four children, Ida, Jo, Mary Ann and Will, each keep a different pet: a cat, a dog, a guinea pig and an owl. {opening}");
        text.extend(clues.iter().zip(1..).map(|(clue, number)| layout.replace('#', &number.to_string()) + &clue.0));

        let orders = || (0..SIZE).permutations(SIZE);
        let worlds = orders().cartesian_product(orders().collect_vec()).map(|(people, pets)| [people, pets].concat());
        let named = |world: World| Vec::from_iter(PEOPLE.iter().chain(&PETS).zip(world).map(|(name, at)| (name.to_string(), labels[at].to_string())));
        let expected = worlds.filter(|world| clues.iter().all(|clue| clue.1(world))).map(named).collect_vec();
        let study = studied(&text);
        prop_assert_eq!(study.solved().solutions.into_iter().map(|it| it.values).collect_vec(), expected, "{}", text);
        prop_assert_eq!(solve(&study.reading().text).ok(), Some(study.solved()), "{}", text);
    }
}
