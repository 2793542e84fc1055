//! The parts of a link.

use super::runs::is_separator;

/// The value of `?name=` or `&name=`, and what stands before it.
pub fn parameter<'a>(link: &'a str, name: &str) -> Option<(&'a str, &'a str)> {
    link.match_indices(name).find_map(|(at, _)| {
        let value = link[at + name.len()..].strip_prefix('=')?.split(is_separator).next()?;
        Some((link[..at].strip_suffix(['?', '&'])?, value))
    })
}

/// The letters and digits that a text starts with.
pub fn code_at_start(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or(text)
}
