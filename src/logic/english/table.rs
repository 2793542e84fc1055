//! Word lists that are looked in too often to scan. They share one type, to share its code.

use std::collections::HashMap;

pub type Table = HashMap<&'static str, &'static str>;

/// From entries with commas between them, each a word and then what it stands for.
pub fn table(entries: &'static str) -> Table {
    entries.split(',').filter_map(|entry| entry.split_once(' ')).collect()
}

/// From words or phrases with spaces or bars between them.
pub fn table_of_words(lists: &[&'static str]) -> Table {
    lists.iter().flat_map(|list| list.split([' ', '|'])).map(|word| (word, "")).collect()
}
