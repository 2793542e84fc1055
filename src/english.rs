//! Phrases that more than one domain writes.

use std::fmt::Display;

/// "1, 2 and 3", with `joiner` for the "and".
pub fn listed(items: impl IntoIterator<Item = impl Display>, joiner: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {joiner} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}
