//! No text makes the reader panic, and every error points into the text.

use ninefold::logic::Study;
use proptest::prelude::*;

use crate::random::Dice;
use crate::support::seeded;
use crate::{classics, printed_examples};

const WORDS: &str = "a|an|the|A|I|me|us|we|is|isn't|not|one|of|and|or|nor|if|then|either|neither|both|but|exactly|when|\
    at least|all|none|statement|statements|this|other|true|false|lying|lies|would say|just|between|before|next to|odd|to|in order|\
    says|Each|speaker|has|different|Whoever|Fact|Ask|Verbs|0|1|2|4294967295|99999999999999999999|twenty|hundred|first|last|same|-|(|)|:|;|,|.|\
    #|'|“|\n|\r|\u{feff}|\u{0}|\u{301}|甲|İ|ß|😀|s";

const PROSE_WORDS: &str = "who|?|\"|1.|(a)|Clues:|Options:|said|knight|knaves|always lie|did it|guilty|in a row|numbered|left of|\
    more than|$|2.5|years|older|the other|Of|one is|respectively|–|*|Mr.|half right|tallest|0th|won|there are|the same|himself";

fn check(text: &str, explain: bool) {
    match Study::new(text, &|_| {}) {
        Ok(study) => {
            assert!(
                study.transcript().take(if explain { 5 } else { 2 }).all(|part| !part.is_empty())
            );
        }
        Err(error) => {
            let unified = text.replace("\r\n", "\n").replace('\r', "\n");
            let line = unified.split('\n').nth(error.line - 1).expect("a line of the text");
            assert!(error.column - 1 + error.length <= line.chars().count(), "{error:?}");
            assert!(
                error.message.ends_with(['.', '?']) && !error.message.contains(char::is_control),
                "{error:?}"
            );
        }
    }
}

#[test]
fn mangled_classics() {
    mangle(&Vec::from_iter(classics().into_iter().map(|it| it.1)), WORDS);
}

#[test]
fn mangled_prose() {
    let texts = Vec::from_iter(printed_examples().into_iter().map(|it| it.0));
    mangle(&texts, &format!("{WORDS}|{PROSE_WORDS}"));
}

fn mangle(texts: &[String], words: &str) {
    let words: Vec<&str> = words.split('|').collect();
    for seed in 0..5_000 {
        let mut dice = Dice::new(seed);
        let original: Vec<&str> =
            texts[dice.below(texts.len())].split_inclusive([' ', '\n', ':', ',', ';']).collect();
        let mut pieces: Vec<String> = original.iter().map(|&piece| piece.to_owned()).collect();
        for _ in 0..=dice.below(3) {
            let at = dice.below(pieces.len());
            match dice.below(5) {
                0 => pieces[at].clear(),
                1 => pieces[at] = dice.pick(&original).to_owned(),
                2 => pieces.truncate(at + 1),
                3 => pieces[at] = format!("{} ", dice.pick(&words)),
                _ => pieces[at] += &format!("{} {} ", dice.pick(&words), dice.pick(&words)),
            }
        }
        let text = pieces.concat();
        assert!(std::panic::catch_unwind(|| check(&text, seed % 8 == 0)).is_ok(), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(6_000))]

    #[test]
    fn keywords_in_any_order(
        start in prop::sample::select(vec!["", "Fact:", "A says:", "1.", "Ask:", "L:", "Each of", "Whoever", "Verbs:"]),
        words in prop::collection::vec(prop::sample::select(WORDS.split('|').collect::<Vec<_>>()), 0..7),
    ) {
        check(&format!("P: A, I\nQ in order: 0 to 2\nEach of P has one of Q\n{start} {}", words.join(" ")), true);
    }

    #[test]
    fn any_characters(text in any::<String>()) {
        check(&text, true);
    }
}
