//! A claim, and the same in the puzzle language.

use crate::logic::claim::Claim;
use crate::logic::reading::syntax::{Amount, Joiner};

pub struct Meant {
    pub claim: Claim,
    pub words: String,
    /// The words need no brackets as part of a longer claim.
    pub is_simple: bool,
}

impl Meant {
    pub fn constant(holds: bool) -> Self {
        Self { claim: Claim::constant(holds), words: holds.to_string(), is_simple: true }
    }

    pub fn denied(self) -> Self {
        Self { claim: !self.claim, words: format!("not ({})", self.words), is_simple: true }
    }

    /// `IfThen` and `ExactlyWhen` take two parts.
    pub fn joined(joiner: Joiner, mut parts: Vec<Self>) -> Self {
        match parts.len() {
            0 => return Self::constant(joiner == Joiner::And),
            1 => return parts.remove(0),
            _ => {}
        }
        let enclosed = |part: Self| {
            (part.claim, if part.is_simple { part.words } else { format!("({})", part.words) })
        };
        let (mut claims, words): (Vec<_>, Vec<_>) = parts.into_iter().map(enclosed).unzip();
        let (claim, words) = match joiner {
            Joiner::And => (Claim::all(claims), words.join(" and ")),
            Joiner::Or => (Claim::any(claims), words.join(" or ")),
            Joiner::OrButNotBoth => {
                (Claim::count(claims, 1, 1), words.join(" or ") + ", but not both")
            }
            Joiner::IfThen => {
                (claims.remove(0).implies(claims.remove(0)), format!("if {}", words.join(" then ")))
            }
            Joiner::ExactlyWhen => {
                (claims.remove(0).agrees_with(claims.remove(0)), words.join(" exactly when "))
            }
        };
        Self { claim, words, is_simple: false }
    }
}

pub fn amount_in_words(amount: Amount) -> String {
    match amount {
        Amount::All => "all".to_owned(),
        Amount::Between(least, most) if least > most => "fewer than 0".to_owned(),
        Amount::Between(least, most) if least == most => format!("exactly {least}"),
        Amount::Between(least, usize::MAX) => format!("at least {least}"),
        Amount::Between(_, most) => format!("at most {most}"),
    }
}
