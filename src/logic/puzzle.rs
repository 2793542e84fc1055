//! A puzzle once it is read: what is unknown, what is said, and the clues that tie them.

use serde::Serialize;

use super::claim::{Claim, LogicFact, Variable};
use super::english::verb::Verb;
use super::error::TextSpan;
use super::passage::{PassageId, Source};
use super::values::Values;

/// An index into `Puzzle::names`.
pub type NameId = usize;

#[derive(Debug, Default)]
pub struct Puzzle {
    pub names: Vec<Name>,
    pub lists: Vec<List>,
    pub groups: Vec<Group>,
    pub unknowns: Vec<Unknown>,
    pub statements: Vec<Statement>,
    pub clues: Vec<Clue>,
    pub asked: Vec<Variable>,
    /// Values that are asked about: for each who might have one, that they do.
    pub asked_holders: Vec<LogicFact>,
    /// The verbs that the text uses between the members of two groups.
    pub ties: Vec<Tie>,
    /// What is allowed, but may not be what the author meant.
    pub notes: Vec<LogicNote>,
    pub source: Source,
}

#[derive(Debug)]
pub struct Name {
    pub text: String,
    /// What the text puts before it, if it mentions it at all.
    pub article: Option<Article>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Article {
    Bare,
    Indefinite,
    Definite,
}

#[derive(Debug)]
pub struct List {
    pub name: String,
    pub items: Vec<NameId>,
    pub ordered: bool,
}

/// Unknowns that were declared together, and draw their values from one list.
#[derive(Debug)]
pub struct Group {
    /// The list that names them. A lone unknown has none.
    pub members: Option<usize>,
    pub list: usize,
    pub unknowns: Vec<Variable>,
    pub distinct: bool,
    /// How the text says that a member has a value.
    pub voice: Option<Voice>,
}

#[derive(Clone, Debug)]
pub struct Voice {
    pub verb: Verb,
    /// As in "C is the culprit", where C is the value.
    pub value_first: bool,
}

#[derive(Debug)]
pub struct Tie {
    pub subject_group: usize,
    pub verb: Verb,
    pub object_group: usize,
}

#[derive(Debug)]
pub struct Unknown {
    pub name: NameId,
    pub group: usize,
}

#[derive(Debug)]
pub struct Statement {
    pub speaker: Option<NameId>,
    /// The number that it was given, or else its place among all statements.
    pub number: usize,
    pub span: TextSpan,
    pub passage: PassageId,
}

/// One thing that every solution satisfies. A passage may make several.
#[derive(Debug)]
pub struct Clue {
    pub kind: ClueKind,
    pub claim: Claim,
    pub span: TextSpan,
    pub passage: PassageId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueKind {
    /// A statement is true exactly when what it claims holds.
    Meaning(usize),
    Fact,
    /// "Each speaker makes…", for one speaker.
    Quota {
        speaker: NameId,
        least: usize,
        most: usize,
        truth: bool,
    },
    /// "Whoever is…", for one speaker.
    Character {
        kind: NameId,
        is_denied: bool,
        truth: bool,
    },
    /// No two members of a group have this value.
    Unshared {
        group: usize,
        value: usize,
    },
    /// Some member has this value, because there are just enough values to go round.
    Needed {
        group: usize,
        value: usize,
    },
    /// There are too few values to go round.
    Crowded {
        group: usize,
    },
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LogicNote {
    pub line: usize,
    pub text: String,
}

impl Puzzle {
    pub fn variables(&self) -> std::ops::Range<Variable> {
        0..self.unknowns.len() + self.statements.len()
    }

    pub fn size_of(&self, variable: Variable) -> usize {
        if variable < self.unknowns.len() { self.list_of(variable).items.len() } else { 2 }
    }

    pub fn group_of(&self, unknown: Variable) -> &Group {
        &self.groups[self.unknowns[unknown].group]
    }

    pub fn list_of(&self, unknown: Variable) -> &List {
        &self.lists[self.group_of(unknown).list]
    }

    pub fn value_name(&self, unknown: Variable, value: usize) -> &str {
        &self.names[self.list_of(unknown).items[value]].text
    }

    /// Its name, and its list too if that name has a value from more than one.
    pub fn key_of(&self, unknown: Variable) -> String {
        let name = self.unknowns[unknown].name;
        let text = &self.names[name].text;
        match self.unknowns_named(name).count() {
            1 => text.clone(),
            _ => format!("{text} ({})", self.list_of(unknown).name),
        }
    }

    pub fn unknowns_named(&self, name: NameId) -> impl Iterator<Item = Variable> + '_ {
        (0..self.unknowns.len()).filter(move |&unknown| self.unknowns[unknown].name == name)
    }

    pub fn statements_of(&self, speaker: NameId) -> impl Iterator<Item = usize> + '_ {
        (0..self.statements.len()).filter(move |&at| self.statements[at].speaker == Some(speaker))
    }

    /// In order of first speaking.
    pub fn speakers(&self) -> Vec<NameId> {
        let mut speakers = Vec::new();
        for speaker in self.statements.iter().filter_map(|statement| statement.speaker) {
            if !speakers.contains(&speaker) {
                speakers.push(speaker);
            }
        }
        speakers
    }

    pub fn truth_of(&self, statement: usize, is_true: bool) -> LogicFact {
        LogicFact { variable: self.unknowns.len() + statement, values: Values::truth(is_true) }
    }

    pub fn statement_at(&self, variable: Variable) -> Option<usize> {
        variable.checked_sub(self.unknowns.len()).filter(|&at| at < self.statements.len())
    }

    pub fn is_asking(&self) -> bool {
        !self.asked.is_empty() || !self.asked_holders.is_empty()
    }

    pub fn is_asked(&self, variable: Variable) -> bool {
        self.asked.contains(&variable)
            || self.asked_holders.iter().any(|it| it.variable == variable)
    }

    pub fn text_at(&self, span: TextSpan) -> String {
        self.source.text_at(span)
    }
}
