//! The English that both reading and wording need. It depends on neither.

pub mod case;
pub mod grammar;
pub mod table;
pub mod verb;
