//! A line's words and signs, whichever keyboard typed them.

use std::sync::LazyLock;

use crate::logic::english::case::lower;
use crate::logic::english::grammar::is_among;
use crate::logic::english::table::{Table, table};
use crate::logic::english::verb::stem_of;
use crate::logic::error::TextSpan;

/// Each short form, and then its two words. One that ends in "n't" needs no entry.
const CONTRACTIONS: &str = "can't can not,cannot can not,won't will not,isnt is not,\
    wasnt was not,arent are not,werent were not,hasnt has not,havent have not,dont do not,cant can not,\
    wont will not,doesnot does not,donot do not,didnot did not,isnot is not,does'nt does not,did'nt did not,is'nt is not,\
    doesnt does not,didnt did not,i'm I am,i'll I will,we're we are,it's it is";

/// Each plain letter, and then its accented forms. Full Unicode tables would add 30 kB to the page.
const ACCENTED: &str = "aàáâãäåāăąǎ cçćĉċč dď eèéêëēĕėęě gĝğġģ hĥ iìíîïĩīĭįǐ jĵ kķ \
    lĺļľ nñńņň oòóôõöōŏőǒ rŕŗř sśŝşšș tţťț uùúûüũūŭůűųǔǖǘǚǜ wŵ yýÿŷ zźżž";

#[derive(Clone, Debug)]
pub struct Token {
    /// As typed, but with full-width letters and signs made plain.
    pub exact: String,
    /// Without case or accents.
    pub key: String,
    /// What its key shares with the other forms of the word.
    pub stem: String,
    pub span: TextSpan,
    /// Which of the line's quotations it is in.
    pub quotation: Option<usize>,
    /// Whether a space comes before it.
    pub is_spaced: bool,
    /// The spaces and quotation marks before it, and then itself, as typed.
    typed: [String; 2],
}

impl Token {
    pub fn is(&self, key: &str) -> bool {
        self.key == key
    }

    /// `keys` has spaces between them.
    pub fn is_any(&self, keys: &str) -> bool {
        is_among(&self.key, keys)
    }

    pub fn is_capitalised(&self) -> bool {
        self.exact.starts_with(char::is_uppercase)
    }

    pub fn starts_with_digit(&self) -> bool {
        self.key.starts_with(|first: char| first.is_ascii_digit())
    }

    pub fn is_article(&self) -> bool {
        self.is_any("a an the")
    }

    pub fn is_sign(&self) -> bool {
        self.key.starts_with(|first: char| first.is_ascii_punctuation())
    }
}

pub fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let is_accent = |character: &char| ('\u{300}'..='\u{36f}').contains(character);
    let plain = |letter: char| {
        if letter.is_ascii() {
            return letter;
        }
        let family = ACCENTED.split(' ').find(|family| family.contains(letter));
        family.and_then(|family| family.chars().next()).unwrap_or(letter)
    };
    lower(text).chars().filter(|character| !is_accent(character)).map(plain).collect()
}

pub fn span_of(tokens: &[Token]) -> TextSpan {
    let ends = tokens.first().zip(tokens.last());
    ends.map_or(TextSpan::START, |(first, last)| first.span.through(last.span))
}

/// As typed, without control characters.
pub fn text_of(tokens: &[Token]) -> String {
    tokens.iter().flat_map(|token| &token.typed).skip(1).map(String::as_str).collect()
}

/// Words that the text implies, and does not have. An error in them points to `span`.
pub fn implied(text: &str, span: TextSpan) -> Vec<Token> {
    let tokens = tokens_of(&format!(" {text}"), span.line).into_iter();
    tokens.map(|token| Token { span, quotation: None, ..token }).collect()
}

/// How often a run of words occurs in a line, whatever their case.
pub fn occurrences(words: &[Token], line: &[Token]) -> usize {
    let is_same = |window: &&[Token]| window.iter().zip(words).all(|(a, b)| a.key == b.key);
    line.windows(words.len()).filter(is_same).count()
}

/// Whether the sign at `at` is inside a number, as in 1,000 or 8:30.
pub fn is_in_number(tokens: &[Token], at: usize) -> bool {
    let [.., before] = &tokens[..at] else { return false };
    let [sign, after, ..] = &tokens[at..] else { return false };
    let digits = after.key.bytes().take_while(u8::is_ascii_digit).count();
    let fits = match sign.key.as_str() {
        "," => digits == 3,
        ":" => digits == 2,
        key => key == "." && digits > 0,
    };
    let ends_in_digit = before.key.ends_with(|last: char| last.is_ascii_digit());
    fits && ends_in_digit && !sign.is_spaced && !after.is_spaced
}

/// Leaves out quotation marks and the comment.
pub fn tokens_of(text: &str, line: usize) -> Vec<Token> {
    let typed: Vec<char> = text.chars().map(|it| if it.is_control() { ' ' } else { it }).collect();
    let characters: Vec<char> = text.chars().map(ascii_twin).take_while(|&c| c != '#').collect();
    let is_letter = |at: usize| characters.get(at).is_some_and(|&c| is_part_of_word(c));
    let last_double = characters.iter().rposition(|&character| character == '"');
    let mut tokens = Vec::new();
    let (mut start, mut last_end, mut quotations) = (0, 0, 0);
    let (mut in_single, mut in_double) = (false, false);
    while let Some(&first) = characters.get(start) {
        let mut end = start + 1;
        while is_letter(start)
            && (is_letter(end) || characters.get(end) == Some(&'\'') && is_letter(end + 1))
        {
            end += 1;
        }
        // A prime, as in A′, unless it closes a quotation.
        while is_letter(start) && !in_single && characters.get(end) == Some(&'\'') {
            end += 1;
        }
        quotations += usize::from(!in_single && !in_double);
        in_single ^= first == '\'';
        // A mark that nothing closes opens nothing.
        in_double ^= first == '"' && (in_double || Some(start) != last_double);
        if !" \"'".contains(first) {
            let exact: String = characters[start..end].iter().collect();
            let key = folded(&exact);
            let token = Token {
                stem: stem_of(&key),
                key,
                exact,
                span: TextSpan { line, column: start + 1, length: end - start },
                quotation: (in_single || in_double).then_some(quotations),
                is_spaced: characters[last_end..start].contains(&' '),
                typed: [&typed[last_end..start], &typed[start..end]].map(String::from_iter),
            };
            push_word(&mut tokens, token);
            last_end = end;
        }
        start = end;
    }
    tokens
}

fn push_word(tokens: &mut Vec<Token>, token: Token) {
    static LONG_FORMS: LazyLock<Table> = LazyLock::new(|| table(CONTRACTIONS));
    let listed = LONG_FORMS.get(token.key.as_str()).and_then(|words| words.split_once(' '));
    let denied = token.key.strip_suffix("n't").filter(|verb| !verb.is_empty());
    let Some((first, second)) = listed.or(denied.map(|verb| (verb, "not"))) else {
        return tokens.push(token);
    };
    let word = |word: &str| {
        let (exact, key) = (word.to_owned(), folded(word));
        Token { exact, stem: stem_of(&key), key, ..token.clone() }
    };
    tokens.extend([
        word(first),
        Token { is_spaced: true, typed: Default::default(), ..word(second) },
    ]);
}

/// Chinese and Japanese put no spaces between words, so each of their characters stands alone.
fn is_part_of_word(character: char) -> bool {
    let stands_alone = matches!(character, '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}');
    character == '_' || !(character == ' ' || character.is_ascii_punctuation() || stands_alone)
}

pub fn ascii_twin(character: char) -> char {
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

/// The pieces that are not empty. In "750, 1,000" the second comma is part of a number, while in
/// "100,200" the only one is not.
pub fn between_commas(tokens: &[Token]) -> Vec<&[Token]> {
    let commas = || (0..tokens.len()).filter(|&at| tokens[at].is(","));
    let is_spaced = commas().any(|at| tokens.get(at + 1).is_some_and(|next| next.is_spaced));
    let ends =
        commas().filter(|&at| !(is_spaced && is_in_number(tokens, at))).chain([tokens.len()]);
    let mut start = 0;
    let pieces = ends.map(|end| &tokens[std::mem::replace(&mut start, end + 1)..end]);
    pieces.filter(|piece| !piece.is_empty()).collect()
}
