//! The forms of a verb, worked out from the one that a puzzle declares.

use std::sync::LazyLock;

use super::table::{Table, table};

pub const BE: [&str; 6] = ["is", "am", "are", "was", "were", "be"];

/// Past and plain forms that no rule gives.
const IRREGULAR: &str = "ate eat,became become,began begin,bought buy,brought bring,broke break,\
    built build,came come,caught catch,chose choose,did do,drank drink,drew draw,drove drive,\
    fed feed,felt feel,flew fly,found find,gave give,got get,grew grow,had have,held hold,\
    hid hide,kept keep,knew know,led lead,left leave,lost lose,made make,met meet,paid pay,\
    ran run,rode ride,sang sing,sat sit,saw see,sent send,shot shoot,slept sleep,sold sell,\
    spent spend,spoke speak,stole steal,stood stand,swam swim,taught teach,threw throw,told tell,\
    took take,taken take,broken break,stolen steal,eaten eat,done do,drunk drink,\
    hidden hide,written write,went go,won win,wore wear,wrote write,read read,put put,hit hit,cut cut,set set,\
    added add,aged age,tasted taste,danced dance,changed change,created create,invited invite";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verb {
    /// The word that inflects, in lower case.
    pub head: String,
    pub stem: String,
    /// The words after it, such as "in".
    pub tail: Vec<String>,
}

impl Verb {
    pub fn plain(head: &str) -> Self {
        Self { head: head.to_owned(), stem: stem_of(head), tail: Vec::new() }
    }

    /// "lives in"
    pub fn of_words(words: &[&str]) -> Self {
        let tail = words[1..].iter().map(|&word| word.to_owned()).collect();
        Self { tail, ..Self::plain(words[0]) }
    }

    pub fn is_be(&self) -> bool {
        BE.contains(&self.head.as_str())
    }

    /// "won", "lives in"
    pub fn affirmed(&self) -> String {
        self.before_tail(&self.head)
    }

    /// "did not win", "is not from"
    pub fn denied(&self) -> String {
        let (plain, is_past) = plain_form(&self.head);
        self.before_tail(&match (self.is_be(), is_past) {
            (true, _) => format!("{} not", self.head),
            (false, true) => format!("did not {plain}"),
            (false, false) => format!("does not {plain}"),
        })
    }

    /// "win", "be from"
    pub fn infinitive(&self) -> String {
        self.before_tail(&if self.is_be() { "be".to_owned() } else { plain_form(&self.head).0 })
    }

    fn before_tail(&self, start: &str) -> String {
        self.tail.iter().fold(start.to_owned(), |text, word| text + " " + word)
    }
}

/// What a verb's forms share, in every person and tense.
pub fn stem_of(word: &str) -> String {
    match BE.contains(&word) {
        true => "be".to_owned(),
        // Spelling cannot always tell whether a plain form ends in "e".
        false => plain_form(word).0.trim_end_matches('e').to_owned(),
    }
}

/// The form that follows "to", and whether the word was in the past.
fn plain_form(word: &str) -> (String, bool) {
    static PLAIN_FORMS: LazyLock<Table> = LazyLock::new(|| table(IRREGULAR));
    if let Some(&plain) = PLAIN_FORMS.get(word) {
        return (plain.to_owned(), true);
    }
    match word.strip_suffix("ed").filter(|stem| stem.len() > 1 && !stem.ends_with('e')) {
        Some(stem) => (from_regular_past(stem), true),
        None if word == "has" => ("have".to_owned(), false),
        None => (without_s(word), false),
    }
}

fn from_regular_past(stem: &str) -> String {
    let is_vowel = |letter: &u8| b"aeiou".contains(letter);
    let letters = stem.as_bytes();
    let syllables =
        letters.chunk_by(|a, b| is_vowel(a) == is_vowel(b)).filter(|run| is_vowel(&run[0]));
    let is_short = syllables.count() == 1;
    let lost_e = match letters {
        [_, _, .., b'i'] => return format!("{}y", &stem[..stem.len() - 1]),
        [.., a, b] if a == b && b"bdgmnprt".contains(b) => {
            return stem[..stem.len() - 1].to_owned();
        }
        [.., a, b] if a == b => false,
        [.., b'c' | b'i' | b's' | b'u' | b'v' | b'z'] | [.., b'd' | b'r', b'g'] => true,
        [.., before, b'l'] if b"bcdfgkptz".contains(before) => true,
        [.., before, vowel, last] if !is_vowel(before) && is_vowel(vowel) => {
            !b"wxy".contains(last)
                && (is_short || [b"at", b"id", b"ir", b"ur"].contains(&&[*vowel, *last]))
        }
        _ => false,
    };
    format!("{stem}{}", if lost_e { "e" } else { "" })
}

/// Takes the ending from a plural noun, or from a verb such as "goes".
pub fn without_s(word: &str) -> String {
    let hisses =
        |stem: &&str| ["ss", "sh", "ch", "x", "go", "do"].iter().any(|end| stem.ends_with(end));
    if let Some(stem) = word.strip_suffix("ies").filter(|stem| stem.len() > 1) {
        return format!("{stem}y");
    }
    let stem = word.strip_suffix("es").filter(hisses);
    stem.or_else(|| word.strip_suffix('s').filter(|stem| !stem.is_empty() && !stem.ends_with('s')))
        .unwrap_or(word)
        .to_owned()
}

pub fn plural(word: &str) -> String {
    match word.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        Some(stem) => format!("{stem}ies"),
        None if ["s", "sh", "ch", "x"].iter().any(|end| word.ends_with(end)) => format!("{word}es"),
        None => format!("{word}s"),
    }
}
