//! What a sentence says, as a tree. It has names, but knows nothing yet of what they stand for.

use super::order::qualities::Way;
use crate::logic::english::verb::Verb;
use crate::logic::error::TextSpan;
use crate::logic::passage::PassageId;
use crate::logic::puzzle::{Article, NameId};

pub struct Parsed {
    pub line: Line,
    pub span: TextSpan,
    pub passage: PassageId,
}

pub enum Line {
    Statement {
        speaker: Option<NameId>,
        number: Option<usize>,
        said: Said,
    },
    Fact(Said),
    /// "Each speaker makes exactly 1 true statement"
    Quota {
        amount: Amount,
        truth: bool,
    },
    HalfRight,
    /// "Whoever is a knight tells the truth"
    Character {
        kind: Term,
        is_denied: bool,
        truth: bool,
    },
    Ask(Vec<Subject>),
}

#[derive(Clone)]
pub enum Said {
    Constant(bool),
    Not(Box<Said>),
    Joined(Joiner, Vec<Said>),
    Clause(Box<Clause>),
    /// No two of them are alike. Where that is only presumed, it is that they are not one person.
    Different {
        terms: Vec<Term>,
        is_presumed: bool,
    },
    /// "Only a knave would say…"
    OnlyWouldSay(Term, Box<Said>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joiner {
    And,
    Or,
    OrButNotBoth,
    IfThen,
    ExactlyWhen,
}

#[derive(Clone)]
pub struct Clause {
    pub subjects: Subjects,
    pub verb: Option<Verb>,
    pub is_denied: bool,
    pub predicate: Predicate,
    /// The stems of the words round a comparison, which may tell what is being compared.
    pub cues: Vec<String>,
    pub span: TextSpan,
}

#[derive(Clone)]
pub struct Subjects {
    pub members: Vec<Subject>,
    /// Of how many of them it is said.
    pub amount: Amount,
    /// "the people", if they are not named one by one.
    pub title: Option<String>,
}

#[derive(Clone)]
pub enum Subject {
    Term(Term),
    Statement(usize, TextSpan),
    ThisStatement(TextSpan),
    EveryStatement { but_this: bool },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Amount {
    All,
    Between(usize, usize),
}

#[derive(Clone)]
pub enum Predicate {
    OneOf(Vec<Term>),
    /// "A or B but not both"
    JustOne(Vec<Term>),
    Truth(bool),
    Compared(Comparison, Term),
    Between {
        ends: [Term; 2],
        is_tight: bool,
        list: Option<usize>,
    },
    AtAnEnd,
    Odd(bool),
    WouldSay {
        said: Said,
        is_could: bool,
    },
}

#[derive(Clone)]
pub struct Comparison {
    /// Nothing for "next to" and "two seats from", which hold on either side.
    pub way: Option<Way>,
    pub gap: Gap,
    /// As in "before Bob in days".
    pub list: Option<usize>,
    /// The stem of what there is more or less of, as in "more votes than".
    pub noun: Option<String>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Gap {
    Any,
    /// So many items further along the list.
    Steps {
        count: usize,
        or_more: bool,
    },
    /// "4 years", "$2.50"
    Amount {
        text: String,
        or_more: bool,
    },
}

#[derive(Clone, Copy)]
pub struct Term {
    pub referent: Referent,
    pub span: TextSpan,
    /// Nothing where the words do not show which article the name takes.
    pub article: Option<Article>,
}

#[derive(Clone, Copy)]
pub enum Referent {
    Name(NameId),
    /// The words fit two names equally well.
    Either(NameId, NameId),
    /// The words are only like the name, as "British" is like "Brit".
    Like(NameId),
    /// "second". A list of numbers may have a name for it.
    Nth {
        count: usize,
        numeral: Option<NameId>,
    },
    NthLast(usize),
    /// "the second oldest", "third from the left"
    NthMost(usize, Way),
    /// "on the left", which tells a place only in a short row.
    Side(Way),
    Middle,
}

impl Amount {
    pub const ONE: Self = Self::Between(1, 1);
    pub const SOME: Self = Self::Between(1, usize::MAX);
    pub const NONE: Self = Self::Between(0, 0);

    pub fn bounds(self, size: usize) -> (usize, usize) {
        match self {
            Self::All => (size, size),
            Self::Between(least, most) => (least, most),
        }
    }
}

impl Term {
    pub fn named(name: NameId, span: TextSpan) -> Self {
        Self { referent: Referent::Name(name), span, article: None }
    }

    pub fn name(self) -> Option<NameId> {
        match self.referent {
            Referent::Name(name) | Referent::Like(name) | Referent::Either(name, _) => Some(name),
            _ => None,
        }
    }
}

impl Predicate {
    pub fn terms(&self) -> &[Term] {
        match self {
            Self::OneOf(terms) | Self::JustOne(terms) => terms,
            Self::Compared(_, term) => std::slice::from_ref(term),
            Self::Between { ends, .. } => ends,
            _ => &[],
        }
    }
}

impl Subjects {
    pub fn only(member: Subject) -> Self {
        Self { members: vec![member], amount: Amount::All, title: None }
    }

    /// Nothing if any is a statement.
    pub fn terms(&self) -> Option<Vec<Term>> {
        let term =
            |member: &Subject| if let Subject::Term(term) = member { Some(*term) } else { None };
        self.members.iter().map(term).collect()
    }
}

impl Said {
    pub fn denied_if(self, is_denied: bool) -> Self {
        if is_denied { Self::Not(Box::new(self)) } else { self }
    }

    pub fn joined(joiner: Joiner, mut parts: Vec<Self>) -> Self {
        if parts.len() == 1 { parts.remove(0) } else { Self::Joined(joiner, parts) }
    }

    pub fn clause(subject: Term, predicate: Predicate, span: TextSpan) -> Self {
        let subjects = Subjects::only(Subject::Term(subject));
        let (verb, cues) = (None, Vec::new());
        Self::Clause(Box::new(Clause { subjects, verb, is_denied: false, predicate, cues, span }))
    }
}
