//! A word as it was typed, and the letters by which it is compared.

use std::fmt;
use std::str::FromStr;

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::hangul;
use super::typed::{is_space, narrow, quoted};

pub const MAX_LETTERS: usize = 50;
/// This is far more than fifty letters need. A longer text is refused without being read.
const MAX_BYTES: usize = 4096;

/// A word of up to 50 letters, in any script. It need not be in a dictionary.
///
/// Case, width, accents on Latin letters, katakana for hiragana, and an inner hyphen or apostrophe do not count
/// when words are compared. `Display` gives the word as it was typed.
///
/// ```
/// use hotseat::Word;
///
/// let word: Word = "Café".parse()?;
/// assert_eq!(word, "cafe".parse()?);
/// assert_eq!(word.to_string(), "Café");
/// assert!("k9".parse::<Word>().is_err());
/// # Ok::<(), hotseat::WordError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Word {
    text: CompactString,
    key: CompactString,
    letters: usize,
}

/// Why a text is not a word. Its `Display` gives the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordError(pub(crate) Cause);

/// What is wrong with a text. The first string is the text, in quotes, and the second is the character at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Empty,
    /// The text has a space in it, so it is more than one word.
    Several(String),
    TooLong(String),
    NotALetter(String, String),
    /// A hyphen or an apostrophe does not stand between two letters.
    LooseJoiner(String, String),
    /// A Hangul consonant or vowel stands outside a syllable.
    HalfSyllable(String, String),
}

impl Word {
    /// Reads a word that may have spaces in it, such as `ice cream`. The spaces are ignored when words are
    /// compared, and so are the signs within a name such as `St. Kitts & Nevis`.
    pub(crate) fn phrase(typed: &str) -> Result<Self, WordError> {
        if !typed.trim_matches(is_space).contains(is_space) || typed.len() > MAX_BYTES {
            return typed.parse();
        }
        let parts: Vec<&str> = typed.split(is_space).filter(|part| !part.is_empty()).collect();
        let inner = 1..parts.len() - 1;
        let without_signs = parts
            .iter()
            .enumerate()
            .filter(|(place, part)| !(inner.contains(place) && matches!(**part, "&" | "-")));
        let mut joined = without_signs.map(|(_, part)| *part).collect::<Vec<_>>().join("-");
        // A word links by its first and last letter, so a sign at either end is left in, to be refused.
        if !joined.starts_with(['.', ',']) && !joined.ends_with(['.', ',']) {
            joined.retain(|c| !matches!(c, '.' | ','));
        }
        let word = match joined.parse::<Self>() {
            Ok(word) => word,
            Err(error @ WordError(Cause::TooLong(_))) => return Err(error),
            // The error should quote the text as it was typed.
            Err(_) => typed.parse()?,
        };
        Ok(Self { text: parts.join(" ").nfc().collect(), ..word })
    }

    /// The word as it was typed.
    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// The folded form by which words are compared and looked up.
    pub(crate) fn key(&self) -> &str {
        &self.key
    }

    /// The places in the key where the text has a space or a sign, with a bit for each.
    pub(crate) fn gaps(&self) -> u64 {
        let (mut gaps, mut place) = (0, 0);
        for grapheme in self.text.graphemes(true) {
            match folded(grapheme) {
                Some(letter) => place += letter.chars().count() as u32,
                None => gaps |= 1u64.unbounded_shl(place),
            }
        }
        gaps
    }

    pub(crate) fn letter_count(&self) -> usize {
        self.letters
    }

    pub(crate) fn is_hangul(&self) -> bool {
        self.key.chars().all(hangul::is_syllable)
    }
}

/// Whether this is a hyphen or an apostrophe.
fn is_joiner(grapheme: &str) -> bool {
    let mut chars = grapheme.chars().map(narrow);
    matches!((chars.next(), chars.next()), (Some('-' | '‐' | '‑' | '\'' | '’' | 'ʼ'), None))
}

/// Whether this character is dropped from a letter. Zero-width joiners and variation selectors only choose a
/// letter's shape, and `ʼ` is what is left over when ŉ is decomposed.
fn is_shaping(c: char) -> bool {
    matches!(c, 'ʼ' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}

pub fn is_latin(c: char) -> bool {
    c.is_ascii_alphabetic() || matches!(c, '\u{c0}'..='\u{2af}' | '\u{1e00}'..='\u{1eff}')
}

/// Unicode has no decomposition for a stroke, though players see it as an accent.
fn without_stroke(c: char) -> char {
    match c {
        'ø' => 'o',
        'ł' => 'l',
        'đ' => 'd',
        'ħ' => 'h',
        'ŧ' => 't',
        _ => c,
    }
}

fn as_hiragana(c: char) -> char {
    const KATAKANA_OFFSET: u32 = 'ア' as u32 - 'あ' as u32;
    match c {
        'ァ'..='ヶ' | 'ヽ' | 'ヾ' => char::from_u32(u32::from(c) - KATAKANA_OFFSET).unwrap_or(c),
        _ => c,
    }
}

/// Returns the letter as it is compared, or `None` if the grapheme is not a letter.
pub fn folded(grapheme: &str) -> Option<CompactString> {
    let is_letter = |c: char| c.is_alphabetic() && !c.is_numeric() && !is_combining_mark(c);
    // Going through upper case turns ς into σ, and ß into ss.
    let cased = grapheme.nfkd().flat_map(char::to_lowercase).flat_map(char::to_uppercase);
    let parts: CompactString = cased.flat_map(char::to_lowercase).filter(|&c| !is_shaping(c)).collect();
    let has_only_letters_and_marks = parts.chars().all(|c| is_letter(c) || is_combining_mark(c));
    if !grapheme.starts_with(is_letter) || !parts.starts_with(is_letter) || !has_only_letters_and_marks {
        return None;
    }
    Some(if parts.starts_with(is_latin) {
        parts.chars().filter(|&c| !is_combining_mark(c)).map(without_stroke).collect()
    } else {
        parts.chars().map(as_hiragana).nfc().collect()
    })
}

fn read(typed: &str) -> Result<Word, Cause> {
    let typed = typed.trim_matches(is_space);
    if typed.is_empty() {
        return Err(Cause::Empty);
    }
    if typed.len() > MAX_BYTES {
        return Err(Cause::TooLong(quoted(typed)));
    }
    // The letters A to Z have nothing to normalize but their case, and whole Hangul syllables have nothing at all.
    let word = if typed.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        let text = CompactString::new(typed);
        Word { key: text.to_ascii_lowercase(), text, letters: typed.len() }
    } else if typed.chars().all(hangul::is_syllable) {
        Word { text: typed.into(), key: typed.into(), letters: typed.chars().count() }
    } else if typed.contains(is_space) {
        return Err(Cause::Several(quoted(typed)));
    } else {
        fold_letters(typed.nfc().collect())?
    };
    if word.letters > MAX_LETTERS { Err(Cause::TooLong(quoted(typed))) } else { Ok(word) }
}

/// Makes a word of a text by working out its key, a letter at a time.
fn fold_letters(text: CompactString) -> Result<Word, Cause> {
    let mut key = CompactString::default();
    let mut letters = 0;
    let mut after_letter = false;
    let mut graphemes = text.graphemes(true).peekable();
    while let Some(grapheme) = graphemes.next() {
        if is_joiner(grapheme) {
            if !after_letter || graphemes.peek().is_none() {
                return Err(Cause::LooseJoiner(quoted(&text), quoted(grapheme)));
            }
            after_letter = false;
            continue;
        }
        let letter = folded(grapheme).ok_or_else(|| Cause::NotALetter(quoted(&text), quoted(grapheme)))?;
        if letter.contains(hangul::is_jamo) {
            return Err(Cause::HalfSyllable(quoted(&text), quoted(grapheme)));
        }
        key.push_str(&letter);
        letters += 1;
        after_letter = true;
    }
    Ok(Word { text, key, letters })
}

impl FromStr for Word {
    type Err = WordError;

    fn from_str(typed: &str) -> Result<Self, WordError> {
        read(typed).map_err(WordError)
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl PartialEq for Word {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Word {}

#[cfg(test)]
mod tests {
    use super::*;

    fn word(text: &str) -> Word {
        text.parse().unwrap()
    }

    #[test]
    fn what_does_not_matter() {
        let same = [
            ("TANK", "tank"),
            ("ｔａｎｋ", "tank"),
            ("cafe\u{301}", "cafe"),
            ("Łódź", "lodz"),
            ("Straße", "STRASSE"),
            ("İzmir", "izmir"),
            ("o’clock", "oclock"),
            ("aŉ", "an"),
            ("οδος", "ΟΔΟΣ"),
            ("ｶﾞﾗｽ", "ガラス"),
            ("ヴァイオリン", "ゔぁいおりん"),
            ("\u{1109}\u{1161}\u{1100}\u{116a}", "사과"),
        ];
        for (one, other) in same {
            assert_eq!(word(one), word(other));
        }
    }

    #[test]
    fn marks_of_other_scripts_matter() {
        assert_ne!(word("мой"), word("мои"));
        assert_eq!(word("पानी").letter_count(), 2);
    }

    #[test]
    fn refusals_name_their_cause() {
        let causes = [
            (" ", "no word here"),
            ("ice cream", "more than one"),
            ("k9", "\"9\" is not a letter"),
            ("ok™", "not a letter"),
            ("\u{301}ab", "not a letter"),
            ("-ing", "between letters"),
            ("dogs'", "between letters"),
            ("a--b", "between letters"),
            ("사ㄱ", "part of a syllable"),
        ];
        for (text, cause) in causes {
            let message = text.parse::<Word>().unwrap_err().to_string();
            assert!(message.contains(cause), "{text}: {message}");
        }
    }

    #[test]
    fn the_folded_form_of_any_letter_reads_back_as_itself() {
        let last = crate::unstable::quick_or_full('\u{2fff}', char::MAX);
        for word in ('\0'..=last).filter_map(|letter| format!("a{letter}").parse::<Word>().ok()) {
            assert_eq!(word.key().parse().as_ref(), Ok(&word), "{word}");
        }
    }

    #[test]
    fn fifty_letters_and_no_more() {
        for letter in ["a", "가"] {
            assert_eq!(word(&letter.repeat(50)).letter_count(), 50);
            assert!(letter.repeat(51).parse::<Word>().is_err());
        }
    }
}
