//! The words in one cell: without notes, flags and homonym numbers, and each spelling apart.

use super::headings::{is_label, is_part_of_speech, is_section};
use super::markup::{SHEET_ERRORS, replace_between};
use super::signs::{Script, dash_in, is_number, script, unmarked};
use super::{Skip, share};
use crate::rules::typed::unquoted;
use crate::rules::word::Cause;
use crate::words::{Dictionary, Lang, MIN_LETTERS, Theme, Word};

/// A longer phrase is taken for a sentence, unless it is a name or has a meaning beside it.
const MAX_PHRASE_WORDS: usize = 4;
const MAX_CELL_BYTES: usize = 1024;
const BRACKETS: [(&str, &str); 5] = [("(", ")"), ("[", "]"), ("（", "）"), ("【", "】"), (" /", "/")];

/// These stand for whatever a verb takes, as in `put ~ off` and `look after sb`.
const PLACEHOLDERS: [&str; 10] = ["~", "～", "…", "...", "sb", "sth", "sb.", "sth.", "sb/sth", "sb's"];
const PARTICLES: &str =
    "about,after,along,around,at,away,back,by,down,for,forward,in,into,of,off,on,out,over,through,to,up,with";
/// The article belongs to these phrases.
const SET_PHRASES: [&str; 4] = ["a lot", "a few", "a little", "a bit"];

/// Whether the text is capitalised as `Saint Vincent and the Grenadines` is, and as a sentence is not.
pub fn is_name(text: &str) -> bool {
    let is_capital = |part: &str| part.trim_start_matches('(').starts_with(char::is_uppercase);
    let long_parts = text.split(' ').filter(|part| part.chars().count() > 3 || is_capital(part));
    is_capital(text)
        && text.split(' ').filter(|part| is_capital(part)).count() > 1
        && share(long_parts, is_capital) > 0.7
}

/// Whether a dictionary or the list of countries has the text. A verb with a particle, such as `give up`, counts too.
pub fn is_known(text: &str) -> bool {
    let lang = if text.is_ascii() { Lang::English } else { Lang::Korean };
    let is_listed = |word: Word| {
        Dictionary::builtin(lang).contains(word.key())
            || Theme::Countries.dictionary(lang).contains(word.key())
    };
    let is_phrasal = |(verb, particle): (&str, &str)| {
        PARTICLES.split(',').any(|listed| listed == particle) && is_known(verb)
    };
    Word::phrase(text).is_ok_and(|word| is_listed(word) || text.rsplit_once(' ').is_some_and(is_phrasal))
}

/// Returns what follows the `to` of `to brush` or the article of `an apple`. `The Hague` keeps its article.
fn without_article(phrase: &str) -> Option<&str> {
    let (first, rest) = phrase.split_once(' ')?;
    let is_article = ["to", "a", "an"].iter().any(|article| first.eq_ignore_ascii_case(article))
        || (first.eq_ignore_ascii_case("the") && rest.starts_with(char::is_lowercase));
    (is_article && !SET_PHRASES.contains(&phrase)).then_some(rest)
}

/// Whether what stands in brackets is in another script, as in `apple(사과)`, and says more than a part of speech.
fn is_translation(entry: &str, note: &str) -> bool {
    script(entry).zip(script(note)).is_some_and(|(own, other)| own != other)
        && !is_label(note)
        && !note.contains('(')
}

/// Splits off the meaning where the same cell holds one, as in `kite - a toy`.
pub fn split_meaning(cell: &str) -> (&str, Option<&str>) {
    let cell = unmarked(cell);
    match dash_in(cell) {
        // The dash of `Congo - Kinshasa` belongs to the name, and the number of `Week 3` to the title.
        Some((entry, meaning)) if !(is_name(cell) && cell.contains(" - ") || is_number(meaning)) => {
            (entry, Some(meaning))
        }
        _ => match cell.strip_suffix(')').and_then(|open| open.split_once('(')) {
            Some((entry, note)) if is_translation(entry, note) => (entry, Some(note)),
            _ => (cell, None),
        },
    }
}

/// Whether this is a part of speech such as `adj.`, or a level such as `B2`.
pub fn is_tag(token: &str) -> bool {
    let is_level = matches!(token.trim_end_matches(',').as_bytes(), [b'A'..=b'C', b'1' | b'2']);
    let is_short = token.contains('.') || matches!(token, "adj" | "adv" | "conj" | "pron");
    is_level || (is_short && token.starts_with(char::is_lowercase) && is_part_of_speech(token))
}

pub fn without_brackets(text: &str) -> String {
    // The slashes of `color / colour / colors` enclose no pronunciation.
    let drop_notes = |text: String, brackets| {
        replace_between(&text, brackets, |note| (!note.starts_with(' ')).then_some(""))
    };
    BRACKETS.into_iter().fold(text.to_owned(), drop_notes)
}

/// Drops what stands in brackets, any placeholder, and a part of speech or a level at the end.
fn without_notes(entry: &str) -> String {
    let text = without_brackets(&entry.replace('^', " "));
    let mut tokens: Vec<&str> =
        text.split_whitespace().filter(|token| !PLACEHOLDERS.contains(token)).collect();
    while let [_, .., last] = tokens[..]
        && is_tag(last)
    {
        tokens.pop();
    }
    tokens.join(" ")
}

/// Drops the number of `가격03` or `bank²`. The 3 of `mp3` is no such number.
fn without_homonym_number(spelling: &str) -> &str {
    let stem = spelling.trim_end_matches(char::is_numeric);
    let number = &spelling[stem.len()..];
    let stem = stem.trim_end_matches(['_', '#']);
    let is_word = || stem.len() > 2 && is_known(stem);
    let is_homonym = (1..=3).contains(&number.chars().count())
        && stem.ends_with(char::is_alphabetic)
        && (!spelling.is_ascii() || is_word());
    if is_homonym { stem } else { spelling }
}

/// Whether this is Hunspell's `MS` in `kite/MS`, unlike `COLOUR` in `COLOR/COLOUR`.
fn are_flags(stem: &str, after: &str) -> bool {
    let is_capitals = |text: &str| text.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit());
    is_capitals(after) && (!is_capitals(stem) || after.len() <= 2)
}

fn word(spelling: &str, has_meaning: bool) -> Result<Word, Skip> {
    let bare = unquoted(spelling.trim_matches([' ', '*', '~', '…', '_', '¿', '¡']));
    let phrase = bare.trim_end_matches(['.', '!', '?', '。', ' ']);
    let parts = phrase.split_whitespace().count();
    let is_sentence = parts > MAX_PHRASE_WORDS || (parts > 2 && phrase.len() < bare.len());
    if is_sentence && !has_meaning && !is_name(phrase) {
        return Err(Skip::Sentence);
    }
    let phrase = without_article(phrase).filter(|rest| is_known(rest)).unwrap_or(phrase);
    match Word::phrase(without_homonym_number(phrase)) {
        Ok(word) if word.letter_count() < MIN_LETTERS => Err(Skip::TooShort),
        Ok(word) => Ok(word),
        Err(_) if is_number(phrase) => Err(Skip::Number),
        Err(error) if matches!(error.0, Cause::TooLong(_)) => Err(Skip::TooLong),
        Err(_) => Err(Skip::NotLetters),
    }
}

/// Returns at least one word, or else why there is none. The entry is plain text, without its meaning.
pub fn words(entry: &str, has_meaning: bool) -> Result<Vec<Word>, Skip> {
    match entry {
        "" => return Err(Skip::Empty),
        _ if entry.len() > MAX_CELL_BYTES => return Err(Skip::TooLong),
        _ if entry.chars().all(char::is_alphabetic) => {
            return word(entry, has_meaning).map(|word| vec![word]);
        }
        _ if is_section(entry) || entry.ends_with(':') => return Err(Skip::Title),
        _ if is_number(entry) => return Err(Skip::Number),
        _ if SHEET_ERRORS.contains(&entry) => return Err(Skip::NotLetters),
        _ => {}
    }
    let entry = without_notes(unmarked(entry));
    let entry = entry
        .split_once('/')
        .filter(|(stem, after)| are_flags(stem, after))
        .map_or(&*entry, |(stem, _)| stem);
    let is_list = !is_name(entry) && entry.split(',').all(|part| !part.trim().contains(' '));
    let spellings = entry.split(|c| matches!(c, '/' | ';') || (c == ',' && is_list));
    let read: Vec<_> = spellings.map(|spelling| word(spelling, has_meaning)).collect();
    let all: Vec<Word> = read.iter().flatten().cloned().collect();
    match read[0] {
        // The slash of `1/2 cup` offers no choice of spellings.
        Err(skip) if all.is_empty() || entry.contains(' ') => {
            Err(if skip == Skip::Number { Skip::NotLetters } else { skip })
        }
        _ => Ok(all),
    }
}

/// Whether the text is written as an example is.
pub fn is_sentence(text: &str) -> bool {
    text.contains(' ') && text.ends_with(['.', '!', '?', '。'])
}

/// How well a cell would do as a word, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    None,
    /// It reads as an explanation.
    Prose,
    /// It is a few words that no dictionary has together.
    Phrase,
    /// It is a word or a name that no dictionary has, and may be foreign or made up.
    Word,
    Known,
}

pub fn fit(cell: &str) -> Fit {
    let entry = split_meaning(cell).0.trim();
    match words(entry, false).map(|mut spellings| spellings.swap_remove(0)) {
        // `a toy` is a word with its article, but is more often what explains one.
        Ok(word) if is_known(word.text()) && without_article(entry).is_some() => Fit::Phrase,
        Ok(word) if is_known(word.text()) => Fit::Known,
        Ok(word) if !word.text().contains(' ') || is_name(word.text()) => Fit::Word,
        Ok(_) if without_article(entry).is_none() => Fit::Phrase,
        // One Korean syllable is a word, though it is too short to play.
        Err(Skip::TooShort) if script(entry) == Some(Script::Other) => Fit::Word,
        Ok(_) | Err(Skip::Sentence) => Fit::Prose,
        Err(_) => Fit::None,
    }
}
