//! Upper and lower case. In wasm the browser knows them already, and Rust's tables would add 12 kB.

#[cfg(not(target_arch = "wasm32"))]
fn beyond_ascii(letter: char, is_upper: bool) -> String {
    if is_upper { letter.to_uppercase().collect() } else { letter.to_lowercase().collect() }
}

#[cfg(target_arch = "wasm32")]
fn beyond_ascii(letter: char, is_upper: bool) -> String {
    let text = js_sys::JsString::from(letter);
    if is_upper { text.to_upper_case() } else { text.to_lower_case() }.into()
}

pub fn lower(text: &str) -> String {
    let mut lowered = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter.is_ascii() {
            true => lowered.push(letter.to_ascii_lowercase()),
            false => lowered += &beyond_ascii(letter, false),
        }
    }
    lowered
}

pub fn upper(letter: char) -> String {
    if letter.is_ascii() { letter.to_ascii_uppercase().into() } else { beyond_ascii(letter, true) }
}
