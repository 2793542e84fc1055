//! From a file's bytes to its text, for every reader of files.

mod encoding;
mod kind;

pub use encoding::{Decoded, Utf16Filter, decode};
pub use kind::{NotText, refuse_other_kinds};

/// A whole file.
pub fn read(bytes: &[u8]) -> Result<Decoded<String>, NotText> {
    refuse_other_kinds(bytes)?;
    let narrow = Utf16Filter::default().push(bytes, true);
    let Decoded { text, assumed } = decode(&narrow);
    Ok(Decoded { text: text.into_owned(), assumed })
}
