//! What other keyboards, fonts and autocorrection make of digits, blanks and frames.

/// The zero of each script that has ten digits in a row.
const ZEROS: [char; 14] = ['٠', '۰', '०', '০', '੦', '૦', '୦', '௦', '౦', '೦', '൦', '๐', '໐', '၀'];

const SPELLINGS: [(&str, &str); 9] = [
    ("%2E", "."),
    ("%2e", "."),
    // A digit printed as a float.
    ("e+00", ""),
    ("E+00", ""),
    // Rows in a quoted string, in HTML and in LaTeX.
    ("\\n", "/"),
    ("</td><td>", "\t"),
    ("<tr><td>", ""),
    ("</td></tr>", ""),
    ("\\hline", ""),
];

/// The same line in ASCII, as far as cells and frames go.
pub fn simplify(line: &str) -> String {
    let mut simple = String::with_capacity(line.len());
    let mut characters = line.chars();
    while let Some(character) = characters.next() {
        match character {
            // A terminal's colour code runs to its first letter.
            '\u{1b}' => _ = characters.find(char::is_ascii_alphabetic),
            '…' | '\u{85}' => simple.push_str("..."),
            // Invisible marks, and the two that turn a digit into an emoji.
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' => {}
            '\u{fe0f}' | '\u{20e3}' => {}
            _ => simple.push(ascii_twin(character)),
        }
    }
    for (spelling, meaning) in SPELLINGS {
        if simple.contains(spelling) {
            simple = simple.replace(spelling, meaning);
        }
    }
    simple
}

fn ascii_twin(character: char) -> char {
    let after = |first: char, base: u8| char::from(base + (character as u32 - first as u32) as u8);
    match character {
        _ if character.is_ascii() => character,
        '！'..='～' => after('！', b'!'),
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '○' | '〇' | '□' | '☐' | '▢' | '◻' | '⬜' | '⬛' => {
            '.'
        }
        '‐'..='―' | '−' | 'ー' => '-',
        '▫' | '▪' | '◽' | '◾' | '◼' | '🔲' | '🔳' | '🟥'..='🟫' => '.',
        '×' | 'х' | 'Х' => 'x',
        '、' | '،' => ',',
        '‘' | '’' | '“' | '”' => '"',
        '│' | '┃' | '┆' | '┊' | '║' | '¦' => '|',
        '─'..='╿' => '=',
        _ if character.is_whitespace() => ' ',
        '一' | '二' | '三' | '四' | '五' | '六' | '七' | '八' | '九' => {
            let before =
                "一二三四五六七八九".chars().take_while(|&digit| digit != character).count();
            char::from(b'1' + before as u8)
        }
        _ => ZEROS
            .into_iter()
            .find(|&zero| (zero as u32..zero as u32 + 10).contains(&(character as u32)))
            .map_or(character, |zero| after(zero, b'0')),
    }
}

/// The digit that a character stands for, 0 for a blank.
pub fn cell_of(character: char) -> Option<u8> {
    match character {
        '0'..='9' => Some(character as u8 - b'0'),
        '.' | '_' | '-' | '*' | '?' | 'x' | 'X' => Some(0),
        _ => None,
    }
}

/// What frames a grid, or quotes and brackets it in a program.
pub fn is_decoration(character: char) -> bool {
    character.is_whitespace() || "|!+=/\\[](){}\"'`,;:".contains(character)
}

/// Two different letters or more, other than the x that marks a blank.
pub fn is_word(text: &str) -> bool {
    let mut letters = text.chars().filter(|&c| c.is_alphabetic() && cell_of(c).is_none());
    letters.next().is_some_and(|first| letters.any(|letter| letter != first))
}

/// Does it start with what a spreadsheet shows for a formula that failed?
pub fn is_spreadsheet_error(text: &str) -> bool {
    const ERRORS: [&str; 7] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    ERRORS.iter().any(|error| text.starts_with(error))
}
