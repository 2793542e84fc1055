//! A line's words and signs, whichever keyboard typed them.

use crate::logic::error::TextSpan;

const CONTRACTIONS: [(&str, [&str; 2]); 12] = [
    ("isn't", ["is", "not"]),
    ("aren't", ["are", "not"]),
    ("wasn't", ["was", "not"]),
    ("weren't", ["were", "not"]),
    ("doesn't", ["does", "not"]),
    ("don't", ["do", "not"]),
    ("didn't", ["did", "not"]),
    ("hasn't", ["has", "not"]),
    ("haven't", ["have", "not"]),
    ("isnt", ["is", "not"]),
    ("i'm", ["I", "am"]),
    ("we're", ["we", "are"]),
];

/// Each plain letter, and then its accented forms. Full Unicode tables would add 30 kB to the page.
const ACCENTED: &str = "aàáâãäåāăąǎ cçćĉċč dď eèéêëēĕėęě gĝğġģ hĥ iìíîïĩīĭįǐ jĵ kķ \
    lĺļľ nñńņň oòóôõöōŏőǒ rŕŗř sśŝşšș tţťț uùúûüũūŭůűųǔǖǘǚǜ wŵ yýÿŷ zźżž";

#[derive(Clone, Debug)]
pub struct Token {
    /// As typed, but with full-width letters and signs made plain.
    pub exact: String,
    /// Without case or accents.
    pub key: String,
    pub span: TextSpan,
}

impl Token {
    fn new(exact: String, span: TextSpan) -> Self {
        Self { key: folded(&exact), exact, span }
    }

    pub fn is(&self, key: &str) -> bool {
        self.key == key
    }

    pub fn is_any(&self, keys: &[&str]) -> bool {
        keys.contains(&self.key.as_str())
    }

    pub fn is_article(&self) -> bool {
        self.is_any(&["a", "an", "the"])
    }

    pub fn is_sign(&self) -> bool {
        self.key.starts_with(|first: char| first.is_ascii_punctuation())
    }
}

pub fn folded(text: &str) -> String {
    let is_accent = |character: &char| ('\u{300}'..='\u{36f}').contains(character);
    let plain = |letter: char| {
        if letter.is_ascii() {
            return letter;
        }
        let family = ACCENTED.split(' ').find(|family| family.contains(letter));
        family.and_then(|family| family.chars().next()).unwrap_or(letter)
    };
    text.chars()
        .flat_map(char::to_lowercase)
        .filter(|character| !is_accent(character))
        .map(plain)
        .collect()
}

pub fn span_of(tokens: &[Token]) -> TextSpan {
    let ends = tokens.first().zip(tokens.last());
    ends.map_or(TextSpan::START, |(first, last)| first.span.through(last.span))
}

/// Leaves out quotation marks and the comment.
pub fn tokens_of(text: &str, line: usize) -> Vec<Token> {
    let characters: Vec<char> = text.chars().map(ascii_twin).take_while(|&c| c != '#').collect();
    let is_letter = |at: usize| characters.get(at).is_some_and(|&c| is_part_of_word(c));
    let mut tokens = Vec::new();
    let (mut start, mut is_quoted) = (0, false);
    while let Some(&first) = characters.get(start) {
        let mut end = start + 1;
        while is_letter(start)
            && (is_letter(end) || characters.get(end) == Some(&'\'') && is_letter(end + 1))
        {
            end += 1;
        }
        // A prime, as in A′, unless it closes a quotation.
        while is_letter(start) && !is_quoted && characters.get(end) == Some(&'\'') {
            end += 1;
        }
        is_quoted ^= first == '\'';
        if !" \"'".contains(first) {
            let span = TextSpan { line, column: start + 1, length: end - start };
            push_word(&mut tokens, &characters[start..end], span);
        }
        start = end;
    }
    tokens
}

fn push_word(tokens: &mut Vec<Token>, characters: &[char], span: TextSpan) {
    let token = Token::new(characters.iter().collect(), span);
    match CONTRACTIONS.iter().find(|(short, _)| token.is(short)) {
        Some((_, words)) => tokens.extend(words.map(|word| Token::new(word.to_owned(), span))),
        None => tokens.push(token),
    }
}

/// Chinese and Japanese put no spaces between words, so each of their characters stands alone.
fn is_part_of_word(character: char) -> bool {
    let stands_alone = matches!(character, '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}');
    character == '_' || !(character == ' ' || character.is_ascii_punctuation() || stands_alone)
}

fn ascii_twin(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        '。' | '｡' => '.',
        '、' | '､' | '،' => ',',
        '؛' => ';',
        '‘' | '’' | 'ʼ' | '´' | '`' => '\'',
        '“' | '”' | '„' | '«' | '»' | '「' | '」' | '『' | '』' => '"',
        '‐'..='―' | '−' => '-',
        '•' => '*',
        '\u{feff}'
        | '\u{200b}'
        | '\u{200e}'
        | '\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}' => ' ',
        _ if character.is_whitespace() || character.is_control() => ' ',
        _ => character,
    }
}
