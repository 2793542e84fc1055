//! Puzzles from whatever text people have. `docs/reading.md` lists the rules.
//!
//! Bytes become lines (`file`, `splitting`), and each line is judged alone (`line`, `programs`,
//! `row`). Rows are put together into grids (`assembly`, `layout`), what is left over is judged by
//! its neighbours (`list`), and every line is accounted for (`ledger`). It streams, so memory does
//! not grow with the input.

mod assembly;
mod cause;
mod characters;
mod entry;
mod fields;
#[cfg(feature = "text")]
mod file;
mod judged;
mod layout;
mod ledger;
mod line;
mod link;
mod list;
mod marks;
mod neighbour;
mod programs;
mod reader;
mod row;
mod runs;
mod sections;
mod sizes;
mod splitting;

pub use self::cause::{Cause, NoPuzzle, ReadError};
pub use self::entry::{Entry, PlayerWork, Puzzle};
#[cfg(feature = "text")]
pub use self::file::{FileError, FileReader, read_file};
pub use self::ledger::{Contents, Skipped};
pub use self::reader::read_text;
