//! The words that a printed clue may not have to spare, because they could change its meaning.

use std::sync::LazyLock;

use super::cursor::Cursor;
use super::numbers::{cardinal, ordinal};
use super::tokens::Token;
use crate::logic::english::grammar::is_among;
use crate::logic::english::table::{Table, table_of_words};
use crate::logic::english::verb::stem_of;

/// Words of logic, amount and order. The grammar either reads one, or refuses the sentence.
const FUNCTION_WORDS: &str = "not no never neither nor none nobody nothing nowhere non without \
    except unless but and or either both if then when whenever while until because although \
    though whereas instead rather unlike besides otherwise whether all each every everyone \
    everybody any anyone some several many few most least more less fewer than same different \
    alike other others another else rest former latter respectively twice thrice half double \
    triple total sum combined average almost nearly roughly approximately maybe perhaps possibly \
    probably likely unlikely might may could would hardly scarcely barely rarely seldom sometimes \
    usually between among beside next adjacent adjoining alongside near nearby far apart away \
    across opposite facing together consecutive behind ahead before after prior above below over \
    under beneath left right middle centre center end ends edge corner top bottom front back last \
    north south east west upstairs downstairs clockwise beyond past within earlier later sooner \
    older younger newer higher lower larger smaller bigger greater taller shorter longer heavier \
    lighter faster slower cheaper better worse best worst farther further closer nearer leftmost \
    rightmost previous following preceding against extra outside till onward onwards since close closely differ differs differed difference straight precisely yesterday tomorrow odd even true false truth truthful \
    lie lies lied lying liar liars immediately immediate directly honest wrong correct incorrect says said gender genders sex";

/// Verbs that deny, as `stem_of` gives them.
const DENYING: &str = "hat dislik detest loath despis abhor avoid refus reject declin deny fail \
    lack skip shun eschew forget forgot abstain allergic afraid unabl unwilling stop quit miss \
    exclud omit ignor fear scar frighten terrify tir sick bor wary averse allergy aversion phobia intolerant disgust disgusting dread forbid forbidden ban \
    sneez sav";

/// Words that say no more than that two things go together.
const NEUTRAL: &str = "be hav own keep liv lik lov enjoy drink eat smok play wear driv go get tak \
    mak buy sit stand finish com cost pay scor start use work belong choos chos order prefer \
    wearing drinking eating sitting standing living favorit favourit somewher sometim somewhat \
    nam call win leav year old tim";

/// Verbs that leave open whether a thing is so.
const WISHING: &str = "want wish hop envy pretend think thought believ doubt guess suspect dream \
    claim wonder promis";

/// Words that set one person against another.
const RELATING: &str = "beat beaten defeat follow preced succeed exceed surpass overtak overtook \
    outscor outrank outran outrun outweigh outbid outliv outlast outnumber outperform outsold \
    outsell outdid outdo outpac neighbor neighbour neighboring neighbouring border adjoin flank \
    brother sister sibling twin husband wif spous marry mother father parent son daughter cousin \
    mom mum dad girlfriend boyfriend partner colleagu classmat grandson granddaughter \
    grandmother grandfather touch meet know relat uncl aunt niec nephew boss rival opponent roommat";

/// In a puzzle about three brothers, "Al's brother" is still not Al.
const MUTUAL: &str = "brother sister sibling twin cousin neighbor neighbour rival opponent roommat";

const LOADED_PHRASES: &str = "at least|at most|at the earliest|at the latest|clear of|ruled out|opted out|decided against|\
    down the street|a wall|up to|tried to|tries to|lost to|loses to|lose to|sat by|sits by|sit by|sitting by|stood by|\
    stands by|lives by|live by|lived by|can be|used to|gave up|turned down|friend of|- free|free of";

/// Phrases in which a function word has another sense.
const IDIOMS: &str = "a total of|the one|last name|first name|left on|left at|left in|left for|\
    left from|left with|would like|would be|end up with|ends up with|ended up with|end up|ends up|said to be";

const ENDING_IN_EST: &str = "contest forest interest request harvest protest arrest suggest \
    digest modest priest conquest invest";

/// Capitalised at the start of a sentence, and yet no name.
const OPENERS: &str = "a an the i it he she they we you me us them this that these those there here \
    who whom whose which what where how why is are was were am do does did can will has have had \
    of in on at to by for from with as so now also only just exactly according however finally \
    meanwhile suppose assume note remember using given once yes your his her their our my someone \
    somebody";

pub const PERSON_NOUNS: &str = "person people persons man men woman women one owner resident \
    lover drinker smoker player keeper boy boys girl girls child children friend friends suspect \
    suspects speaker speakers inhabitant inhabitants islander islanders native natives runner runners \
    student students customer visitor traveler traveller guest kid kids lady";

pub const CULPRITS: &str = "culprit thief murderer killer robber burglar criminal perpetrator";

/// A noun, an adjective or a verb that only describes.
pub fn is_content(word: &Token) -> bool {
    !word.is_sign() && !is_function_word(word) && !word.is_any(OPENERS)
}

pub fn is_function_word(word: &Token) -> bool {
    static ALL: LazyLock<Table> = LazyLock::new(|| table_of_words(&[FUNCTION_WORDS]));
    let is_superlative =
        word.key.len() > 5 && word.key.ends_with("est") && !word.is_any(ENDING_IN_EST);
    ALL.contains_key(word.key.as_str()) || is_superlative || is_number(word)
}

pub fn is_neutral(word: &Token) -> bool {
    is_among(&word.stem, NEUTRAL) || word.is_any(PERSON_NOUNS) || word.is_any("whoever been being")
}

/// "≠", or what is left of a mistyped "doesn't".
fn is_damaged(word: &Token) -> bool {
    let is_denial = ["doesn", "didn", "isn", "wasn", "hasn", "aren", "weren", "haven", "n't"]
        .iter()
        .any(|start| {
            word.exact
                .strip_prefix(start)
                .is_some_and(|rest| !rest.starts_with(|it: char| it.is_ascii_alphabetic()))
        });
    is_denial && !word.is_capitalised()
        || word.key.starts_with(|it| ('\u{2190}'..='\u{2bff}').contains(&it))
}

pub fn is_denying(word: &Token) -> bool {
    is_among(&word.stem, DENYING)
        && !word.is_any("hat hats scar scars tire tires bore")
        && word.exact != "Miss"
}

/// The same for "mother's" as for "mothers".
pub fn bare_stem(word: &Token) -> String {
    word.key.split_once('\'').map_or(word.stem.clone(), |(bare, _)| stem_of(bare))
}

pub fn is_loaded(word: &Token) -> bool {
    let stem = bare_stem(word);
    is_function_word(word)
        || is_damaged(word)
        || is_denying(word)
        || is_among(&stem, RELATING)
        || is_among(&stem, WISHING) && !word.is_any(PERSON_NOUNS) && !word.is_capitalised()
}

pub fn is_number(word: &Token) -> bool {
    word.key.contains(|it: char| it.is_ascii_digit())
        || cardinal(std::slice::from_ref(word)).is_some()
        || ordinal(word).is_some()
}

/// Whether it is capitalised for being a name, as far as the word alone can tell.
pub fn is_proper(word: &Token) -> bool {
    let is_letter = word.key.len() == 1 && !word.is("i");
    let is_common = || {
        word.is_any(OPENERS)
            || is_function_word(word) && !word.key.contains(|it: char| it.is_ascii_digit())
    };
    word.is_capitalised() && (is_letter || !is_common() || word.is_any("will may"))
}

/// How many tokens here could be left out without changing what a clue means. The puzzle's `own`
/// words are those that describe its lists, such as "husbands", and lose their usual weight.
pub fn plain_length(at: Cursor, own: &[Vec<String>]) -> Option<usize> {
    let word = at.rest.first()?;
    let mut after = at;
    if after.eat(IDIOMS) {
        return Some(after.since(at).len());
    }
    match at.rest {
        _ if is_set_phrase(at, own) => return Some(2),
        // "K-9"
        [letter, dash, next, ..]
            if letter.key.len() == 1
                && letter.is_capitalised()
                && dash.is("-")
                && !dash.is_spaced
                && !next.is_spaced =>
        {
            return Some(3);
        }
        _ => {}
    }
    let is_plain = match word.is_sign() {
        true => !word.is_spaced && word.is_any("- ."),
        false if word.is("as") => !at.rest.iter().skip(1).take(4).any(|it| it.is("as")),
        false => {
            !is_loaded(word)
                || !is_function_word(word)
                    && !is_among(&bare_stem(word), MUTUAL)
                    && own.iter().any(|title| title.contains(&bare_stem(word)))
        }
    };
    (is_plain && !at.sees(LOADED_PHRASES)).then_some(1)
}

/// Two words that tell no place: "first seen by", or "top speed" where there is a list of those.
pub fn is_set_phrase(at: Cursor, own: &[Vec<String>]) -> bool {
    let [first, second, rest @ ..] = at.rest else { return false };
    let is_participle = second.key.ends_with("ed") || second.is_any("seen built made shown");
    first.is("first") && is_participle && rest.first().is_some_and(|it| it.is_any("by in on at"))
        || own
            .iter()
            .flat_map(|title| title.windows(2))
            .any(|pair| pair[0] == first.stem && pair[1] == second.stem)
}

/// "tells the truth", "lied", "never lies" and the like.
pub fn honesty(at: &mut Cursor) -> Option<bool> {
    at.attempt(|at| {
        let is_denied = at.eat("never|does not|do not|did not");
        while !is_denied && at.eat("always|only") {}
        let is_honest = at.eat(
            "tells the truth|tell the truth|told the truth|speaks the truth|speak the truth|\
             spoke the truth",
        );
        let is_said = is_honest || at.eat("lies|lie|lied|tells lies|tell lies|told a lie");
        is_said.then_some(is_honest != is_denied)
    })
}
