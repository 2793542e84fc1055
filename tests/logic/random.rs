//! Random puzzles for the oracle, and their text.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::oracle::{Counted, Judge, KINDS, Line, Model, PEOPLE, Said};

const QUANTITIES: [&str; 3] = ["exactly", "at least", "at most"];
const RELATIONS: [&str; 6] = ["before", "after", "just before", "just after", "next to", ""];
const JOINERS: [&str; 6] = ["and", "or", "if", "either", "exactly when", "if and only if"];
const MOST_WORLDS: usize = 6_000;

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.random_range(0..limit)
    }

    fn toss(&mut self) -> bool {
        self.below(2) == 0
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }
}

/// Most get facts that some one solution keeps, so that every verdict is common.
pub fn puzzle(seed: u64) -> Model {
    let dice = &mut Dice::new(seed);
    let mut model = loop {
        let model = outline(dice);
        let worlds = model.unknown_sizes().iter().product::<usize>() << model.statements().len();
        if (2..=MOST_WORLDS).contains(&worlds) {
            break model;
        }
    };
    for at in 0..model.lines.len() {
        model.lines[at] = match model.lines[at] {
            Line::Says(speaker, ref said) => {
                Line::Says(speaker, said.iter().map(|_| claim(dice, &model, 1)).collect())
            }
            Line::Numbered(number, _) => Line::Numbered(number, claim(dice, &model, 1)),
            _ => continue,
        };
    }
    let mut solutions = model.solutions();
    for _ in 0..dice.below(14) {
        model.lines.push(Line::Fact(claim(dice, &model, 2)));
        let judge = Judge::new(&model);
        let left: Vec<_> = solutions
            .iter()
            .filter(|world| judge.keeps(model.lines.len() - 1, world))
            .cloned()
            .collect();
        if left.is_empty() && dice.below(12) > 0 {
            model.lines.pop();
        } else {
            solutions = left;
        }
    }
    model
}

fn outline(dice: &mut Dice) -> Model {
    let people = 2 + dice.below(3);
    let (places, kinds) = (dice.pick(&[0, 0, 2, people, people, 4]), dice.pick(&[0, 0, 2, 2, 3]));
    let has_culprit = dice.below(3) == 0;
    let declare = |text: &str| Line::Declaration(text.to_owned());
    let mut lines = vec![declare(&format!("people: {}", PEOPLE[..people].join(", ")))];
    if places > 0 {
        lines.push(declare(&format!("places in order: 1 to {places}")));
        let is_shared =
            dice.below(if places < people { 20 } else { 4 }).min(1) == usize::from(places < people);
        lines.push(if is_shared {
            declare("Each of people has one of places.")
        } else {
            Line::DifferentPlaces
        });
    }
    if kinds > 0 {
        lines.push(declare(&format!("kinds: {}", KINDS[..kinds].join(", "))));
        let differ = kinds >= people && dice.toss();
        lines.push(if differ {
            Line::DifferentKinds
        } else {
            declare("Each of people has one of kinds.")
        });
        lines.extend(
            [Line::Whoever(0, true), Line::Whoever(1, false)]
                .into_iter()
                .filter(|_| dice.below(5) > 0),
        );
    }
    if has_culprit {
        lines.push(declare("The culprit is one of people."));
    }
    if dice.below(3) == 0 {
        lines.extend((1..=dice.below(9)).map(|number| Line::Numbered(number, Said::True)));
    } else {
        for speaker in 0..dice.below(people + 1) {
            lines.push(Line::Says(speaker, vec![Said::True; 1 + dice.below(2)]));
        }
        if dice.below(3) == 0 {
            lines.push(Line::Quota(dice.pick(&QUANTITIES), 1, dice.toss()));
        }
    }
    Model { people, places, kinds, has_culprit, lines }
}

fn claim(dice: &mut Dice, model: &Model, depth: usize) -> Said {
    let Model { people, places, kinds, has_culprit, .. } = *model;
    let statements = model.statements().len();
    loop {
        let (person, other, truth) = (dice.below(people), dice.below(people), dice.toss());
        let quantity = dice.pick(&QUANTITIES);
        let inner = |dice: &mut Dice| claim(dice, model, depth - 1);
        let said = match dice.below(19) {
            0 | 1 if kinds > 0 => Said::Kind(person, dice.below(kinds)),
            2 if has_culprit => Said::Culprit(person),
            3 if places > 0 => {
                Said::Places(person, (0..=dice.below(2)).map(|_| dice.below(places)).collect())
            }
            4 if places > 0 => Said::Odd(person),
            5 if places > 0 => match dice.pick(&RELATIONS) {
                "" if kinds > 0 || has_culprit => continue,
                relation => Said::Stands(person, relation, other),
            },
            6 if places > 0 => Said::StandsTo(person, dice.pick(&RELATIONS), dice.below(places)),
            7 if places > 0 => Said::Between(person, truth, other, dice.below(people)),
            8 => Said::Honest(person, truth),
            9 | 10 => Said::Statement(1 + dice.below(8), truth),
            11 if statements > 0 => {
                Said::Count(quantity, dice.below(statements + 2), Counted::Statements(truth))
            }
            12 if kinds > 0 => {
                Said::Count(quantity, dice.below(people + 1), Counted::Kind(dice.below(kinds)))
            }
            13 if places > 0 => Said::Count(quantity, dice.below(people), Counted::Before(other)),
            14 if depth > 0 => Said::WouldSay(person, Box::new(inner(dice))),
            15 if depth > 0 => Said::Not(Box::new(inner(dice))),
            16 | 17 if depth > 0 => {
                Said::Joined(dice.pick(&JOINERS), Box::new([inner(dice), inner(dice)]))
            }
            18 if dice.below(10) == 0 => Said::True,
            _ => continue,
        };
        if model.can_read(&said) {
            return said;
        }
    }
}

pub fn text_of(model: &Model) -> String {
    let line = |line: &Line| match line {
        Line::Declaration(text) => text.clone(),
        Line::DifferentPlaces => "Each of people has a different one of places.".to_owned(),
        Line::DifferentKinds => "Each of people has a different one of kinds.".to_owned(),
        Line::Says(speaker, said) => {
            let claims: Vec<String> = said.iter().map(|said| words(said, Some(*speaker))).collect();
            format!("{} says: {}.", PEOPLE[*speaker], claims.join("; "))
        }
        Line::Numbered(number, said) => format!("{number}. {}.", words(said, None)),
        Line::Quota(quantity, count, truth) => {
            format!("Each speaker makes {quantity} {count} {truth} statement.")
        }
        Line::Whoever(kind, truth) => format!(
            "Whoever is a {} {}.",
            KINDS[*kind],
            if *truth { "tells the truth" } else { "lies" }
        ),
        Line::Fact(said) => format!("Fact: {}.", words(said, None)),
    };
    model.lines.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn words(said: &Said, speaker: Option<usize>) -> String {
    let is = |person: usize| {
        if Some(person) == speaker { "I am".to_owned() } else { format!("{} is", PEOPLE[person]) }
    };
    let name = |person: usize| if Some(person) == speaker { "me" } else { PEOPLE[person] };
    let part = |said: &Said| match said {
        Said::Joined(..) => format!("({})", words(said, speaker)),
        _ => words(said, speaker),
    };
    match *said {
        Said::True => "true".to_owned(),
        Said::Kind(person, kind) => format!("{} a {}", is(person), KINDS[kind]),
        Said::Culprit(person) => format!("{} the culprit", is(person)),
        Said::Places(person, ref places) => {
            let places: Vec<String> = places.iter().map(|place| (place + 1).to_string()).collect();
            format!("{} one of {}", is(person), places.join(", "))
        }
        Said::Odd(person) => format!("{} odd", is(person)),
        Said::Stands(person, relation, other) => {
            format!("{} {relation} {}", is(person), name(other))
        }
        Said::StandsTo(person, relation, place) => {
            format!("{} {relation} {}", is(person), place + 1)
        }
        Said::Between(person, is_tight, a, b) => {
            format!(
                "{} {}between {} and {}",
                is(person),
                if is_tight { "just " } else { "" },
                name(a),
                name(b)
            )
        }
        Said::Honest(person, truth) => {
            format!("{} {}", is(person), if truth { "truthful" } else { "lying" })
        }
        Said::Statement(number, truth) => format!("statement {number} is {truth}"),
        Said::Count(quantity, count, counted) => match counted {
            Counted::Statements(truth) => {
                format!("{quantity} {count} of the statements are {truth}")
            }
            Counted::Kind(kind) => format!("{quantity} {count} of the people are {}s", KINDS[kind]),
            Counted::Before(other) => {
                format!("{quantity} {count} of people are before {}", name(other))
            }
        },
        Said::WouldSay(person, ref said) => format!("{} would say {}", PEOPLE[person], part(said)),
        Said::Not(ref said) => format!("not {}", part(said)),
        Said::Joined(word, ref sides) => match (word, part(&sides[0]), part(&sides[1])) {
            ("if", a, b) => format!("if {a} then {b}"),
            ("either", a, b) => format!("either {a} or {b} but not both"),
            (word, a, b) => format!("{a} {word} {b}"),
        },
    }
}
