//! A contender's source as the page shows it: its own file, and each helper that it reaches.

use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Listing {
    pub id: &'static str,
    pub name: &'static str,
    pub source: &'static str,
    pub helpers: Vec<Helper>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Helper {
    pub name: &'static str,
    pub source: &'static str,
}

impl Listing {
    pub fn new(
        id: &'static str,
        name: &'static str,
        source: &'static str,
        known: &[Helper],
    ) -> Self {
        let source = without_preamble(source);
        let mut found = Vec::new();
        gather_helpers(source, known, &mut found);
        let reached = known.iter().filter(|helper| found.contains(helper));
        let helpers = reached.map(|it| Helper { source: without_preamble(it.source), ..*it });
        Self { id, name, source, helpers: helpers.collect() }
    }
}

/// An import of its neighbours says nothing that the list of helpers does not.
fn without_preamble(source: &str) -> &str {
    match source.split_once('\n') {
        Some((first, rest)) if first.starts_with("use super::") && first.ends_with("*;") => {
            rest.trim_start()
        }
        _ => source,
    }
}

fn gather_helpers(source: &str, known: &[Helper], found: &mut Vec<Helper>) {
    let code = source.lines().filter_map(|line| line.split("//").next());
    let words = code.flat_map(|line| line.split(|c: char| !c.is_ascii_alphanumeric() && c != '_'));
    for word in words {
        if let Some(helper) = known.iter().find(|helper| helper.name == word)
            && !found.contains(helper)
        {
            found.push(*helper);
            gather_helpers(helper.source, known, found);
        }
    }
}
