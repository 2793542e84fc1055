//! A second account of the language, which shares no code with the solver and tries every world.

pub const PEOPLE: [&str; 4] = ["Ann", "Zoë", "Mary Ann", "甲"];
pub const KINDS: [&str; 3] = ["knight", "knave", "spy"];

#[derive(Clone, Debug)]
pub enum Said {
    True,
    Kind(usize, usize),
    Culprit(usize),
    Places(usize, Vec<usize>),
    Odd(usize),
    /// A person, a relation in words, and another person.
    Stands(usize, &'static str, usize),
    StandsTo(usize, &'static str, usize),
    Between(usize, bool, usize, usize),
    Honest(usize, bool),
    Statement(usize, bool),
    /// A quantity in words, and what is counted.
    Count(&'static str, usize, Counted),
    WouldSay(usize, Box<Said>),
    Not(Box<Said>),
    Joined(&'static str, Box<[Said; 2]>),
}

#[derive(Clone, Copy, Debug)]
pub enum Counted {
    Statements(bool),
    Kind(usize),
    Before(usize),
}

#[derive(Clone, Debug)]
pub enum Line {
    Declaration(String),
    DifferentPlaces,
    DifferentKinds,
    Says(usize, Vec<Said>),
    Numbered(usize, Said),
    Quota(&'static str, usize, bool),
    Whoever(usize, bool),
    Fact(Said),
}

#[derive(Clone, Debug)]
pub struct Model {
    pub people: usize,
    /// How many there are of each. None means that nobody has one.
    pub places: usize,
    pub kinds: usize,
    pub has_culprit: bool,
    pub lines: Vec<Line>,
}

/// Each person's place, each one's kind, the culprit, and then 0 for each true statement.
pub type World = Vec<usize>;

fn is_enough(quantity: &str, wanted: usize, count: usize) -> bool {
    match quantity {
        "exactly" => count == wanted,
        "at least" => count >= wanted,
        _ => count <= wanted,
    }
}

fn stands(first: usize, relation: &str, second: usize) -> bool {
    match relation {
        "before" => first < second,
        "after" => first > second,
        "just before" => first + 1 == second,
        "just after" => first == second + 1,
        "next to" => first.abs_diff(second) == 1,
        _ => first == second,
    }
}

impl Model {
    /// Each with the index of its line.
    pub fn statements(&self) -> Vec<(usize, &Said)> {
        let of_line = self.lines.iter().enumerate().flat_map(|(at, line)| {
            let said = match line {
                Line::Says(_, said) => &said[..],
                Line::Numbered(_, said) => std::slice::from_ref(said),
                _ => &[],
            };
            said.iter().map(move |said| (at, said))
        });
        of_line.collect()
    }

    pub fn unknown_sizes(&self) -> Vec<usize> {
        let each = |size| vec![size; if size == 0 { 0 } else { self.people }];
        [each(self.places), each(self.kinds), vec![self.people; usize::from(self.has_culprit)]]
            .concat()
    }

    pub fn worlds(&self) -> Vec<World> {
        let sizes = [self.unknown_sizes(), vec![2; self.statements().len()]].concat();
        sizes.into_iter().fold(vec![Vec::new()], |worlds, size| {
            worlds
                .iter()
                .flat_map(|world| (0..size).map(move |value| [&world[..], &[value]].concat()))
                .collect()
        })
    }

    pub fn solutions(&self) -> Vec<World> {
        let judge = Judge::new(self);
        self.worlds()
            .into_iter()
            .filter(|world| (0..self.lines.len()).all(|at| judge.keeps(at, world)))
            .collect()
    }

    /// Nothing if another line then speaks of what is gone.
    pub fn without(&self, lines: &[usize]) -> Option<Self> {
        let mut shorter = self.clone();
        lines.iter().for_each(|&at| shorter.lines[at] = Line::Declaration(String::new()));
        let facts = shorter
            .lines
            .iter()
            .filter_map(|line| if let Line::Fact(said) = line { Some(said) } else { None });
        let mut claims = shorter.statements().into_iter().map(|(_, said)| said).chain(facts);
        claims.all(|said| shorter.can_read(said)).then(|| shorter.clone())
    }

    pub fn can_read(&self, said: &Said) -> bool {
        let has = |is_wanted: &dyn Fn(&Line) -> bool| self.lines.iter().any(is_wanted);
        match said {
            Said::Honest(person, truth) => {
                has(&|line| matches!(line, Line::Says(speaker, _) if speaker == person))
                    || has(&|line| matches!(line, Line::Whoever(_, own) if own == truth))
            }
            Said::Statement(number, _) => {
                has(&|line| matches!(line, Line::Numbered(own, _) if own == number))
            }
            Said::WouldSay(_, said) => {
                has(&|line| matches!(line, Line::Whoever(_, true))) && self.can_read(said)
            }
            Said::Not(said) => self.can_read(said),
            Said::Joined(_, sides) => sides.iter().all(|said| self.can_read(said)),
            _ => true,
        }
    }
}

pub struct Judge<'a> {
    model: &'a Model,
    statements: Vec<(usize, &'a Said)>,
    unknowns: usize,
}

impl<'a> Judge<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self { model, statements: model.statements(), unknowns: model.unknown_sizes().len() }
    }

    pub fn is_true(&self, statement: usize, world: &World) -> bool {
        world[self.unknowns + statement] == 0
    }

    /// Whether a statement's truth value is that of what it says.
    pub fn is_apt(&self, statement: usize, world: &World) -> bool {
        self.is_true(statement, world) == self.holds(self.statements[statement].1, world)
    }

    fn kind(&self, person: usize, world: &World) -> usize {
        world[person + if self.model.places == 0 { 0 } else { self.model.people }]
    }

    fn truths(&self, world: &World, is_wanted: impl Fn(&Line) -> bool) -> Vec<bool> {
        let wanted = (0..self.statements.len())
            .filter(|&at| is_wanted(&self.model.lines[self.statements[at].0]));
        wanted.map(|at| self.is_true(at, world)).collect()
    }

    fn speech(&self, person: usize, world: &World) -> Vec<bool> {
        self.truths(world, |line| matches!(line, Line::Says(speaker, _) if *speaker == person))
    }

    pub fn keeps(&self, line: usize, world: &World) -> bool {
        let mut people = 0..self.model.people;
        let all_differ = |value: &dyn Fn(usize) -> usize| {
            (0..self.model.people).all(|a| (0..a).all(|b| value(a) != value(b)))
        };
        match self.model.lines[line] {
            Line::Declaration(_) => true,
            Line::DifferentPlaces => all_differ(&|person| world[person]),
            Line::DifferentKinds => all_differ(&|person| self.kind(person, world)),
            Line::Says(..) | Line::Numbered(..) => (0..self.statements.len())
                .all(|at| self.statements[at].0 != line || self.is_apt(at, world)),
            Line::Quota(quantity, wanted, truth) => {
                people.map(|person| self.speech(person, world)).all(|speech| {
                    speech.is_empty()
                        || is_enough(
                            quantity,
                            wanted,
                            speech.iter().filter(|&&it| it == truth).count(),
                        )
                })
            }
            Line::Whoever(kind, truth) => people.all(|person| {
                self.kind(person, world) != kind || !self.speech(person, world).contains(&!truth)
            }),
            Line::Fact(ref said) => self.holds(said, world),
        }
    }

    fn holds(&self, said: &Said, world: &World) -> bool {
        let people = 0..self.model.people;
        match *said {
            Said::True => true,
            Said::Kind(person, kind) => self.kind(person, world) == kind,
            Said::Culprit(person) => world[self.unknowns - 1] == person,
            Said::Places(person, ref places) => places.contains(&world[person]),
            Said::Odd(person) => (world[person] + 1) % 2 == 1,
            Said::Stands(person, relation, other) => stands(world[person], relation, world[other]),
            Said::StandsTo(person, relation, place) => stands(world[person], relation, place),
            Said::Between(person, is_tight, a, b) => {
                let (low, own, high) =
                    (world[a].min(world[b]), world[person], world[a].max(world[b]));
                low < own && own < high && (!is_tight || high - low == 2)
            }
            // One who says nothing goes by their kind.
Said::Honest(person, truth) if self.speech(person, world).is_empty() => {
    self.model.lines.iter().any(|line| matches!(*line, Line::Whoever(kind, own) if own == truth && kind == self.kind(person, world)))
}
Said::Honest(person, truth) => !self.speech(person, world).contains(&!truth),
            Said::Statement(number, truth) => {
                self.truths(world, |line| matches!(line, Line::Numbered(own, _) if *own == number))
                    == [truth]
            }
            Said::Count(quantity, wanted, counted) => {
                let count = match counted {
                    Counted::Statements(truth) => {
                        self.truths(world, |_| true).iter().filter(|&&it| it == truth).count()
                    }
                    Counted::Kind(kind) => {
                        people.filter(|&person| self.kind(person, world) == kind).count()
                    }
                    Counted::Before(other) => {
                        people.filter(|&person| world[person] < world[other]).count()
                    }
                };
                is_enough(quantity, wanted, count)
            }
            Said::WouldSay(person, ref said) => {
                let is_own_kind = |line: &Line| matches!(*line, Line::Whoever(kind, true) if kind == self.kind(person, world));
                self.model.lines.iter().any(is_own_kind) == self.holds(said, world)
            }
            Said::Not(ref said) => !self.holds(said, world),
            Said::Joined(word, ref sides) => {
                let (a, b) = (self.holds(&sides[0], world), self.holds(&sides[1], world));
                match word {
                    "and" => a && b,
                    "or" => a || b,
                    "if" => !a || b,
                    "either" => a != b,
                    _ => a == b,
                }
            }
        }
    }
}
