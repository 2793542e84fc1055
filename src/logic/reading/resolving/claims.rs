//! What a whole claim comes to.

use super::Resolver;
use super::meant::Meant;
use crate::logic::error::Read;
use crate::logic::reading::syntax::{Joiner, Said, Term};

impl Resolver {
    /// What is only presumed counts where the claim `is_asserted`, and not under an "if" or a "not".
    pub(super) fn said(&mut self, said: &Said, is_asserted: bool) -> Read<Meant> {
        Ok(match said {
            &Said::Constant(holds) => Meant::constant(holds),
            Said::Not(said) => self.said(said, false)?.denied(),
            Said::Joined(joiner, parts) => {
                let is_asserted = is_asserted && *joiner == Joiner::And;
                let mut meant = Vec::new();
                for part in parts {
                    match part {
                        Said::Different { terms, is_presumed: true } if is_asserted => {
                            meant.extend(self.differences(terms)?)
                        }
                        Said::Different { is_presumed: true, .. } => {}
                        _ => meant.push(self.said(part, is_asserted)?),
                    }
                }
                Meant::joined(*joiner, meant)
            }
            Said::Clause(clause) => self.clause(clause)?,
            Said::Different { terms, .. } => Meant::joined(Joiner::And, self.differences(terms)?),
            Said::OnlyWouldSay(kind, said) => {
                let meant = self.said(said, false)?;
                if self.is_truthful_kind(*kind)? { meant } else { meant.denied() }
            }
        })
    }

    /// In a grid, two from one list differ without being told to.
    fn differences(&mut self, terms: &[Term]) -> Read<Vec<Meant>> {
        let names = self.names(terms)?;
        let mut parts = Vec::new();
        for (at, &first) in names.iter().enumerate() {
            for (&second, term) in names.iter().zip(terms).skip(at + 1) {
                if first == second || !self.are_apart_in_grid(first, second) {
                    let claim =
                        self.charge_for(!self.cast.is(first, second, term.span)?, term.span)?;
                    let words = format!(
                        "{} {}",
                        self.called(first),
                        self.link(first, &[second], false, true)
                    );
                    parts.push(Meant { claim, words, is_simple: true });
                }
            }
        }
        Ok(parts)
    }
}
