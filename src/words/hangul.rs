//! Hangul syllables, and the initial sound rule (두음법칙), which softens a ㄹ or ㄴ at the start of a word.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::decompose_canonical;

// These are ㄹ, ㄴ and ㅇ as the first consonant of a syllable.
const RIEUL: char = '\u{1105}';
const NIEUN: char = '\u{1102}';
const IEUNG: char = '\u{110b}';

pub fn is_syllable(c: char) -> bool {
    matches!(c, '가'..='힣')
}

/// Whether this is a single consonant or vowel, in either its joining or its keyboard form.
pub fn is_jamo(c: char) -> bool {
    matches!(c, '\u{1100}'..='\u{11ff}' | '\u{3131}'..='\u{318e}')
}

/// Splits a syllable into its first consonant, its vowel and any last consonant.
fn parts(syllable: char) -> Vec<char> {
    let mut parts = Vec::new();
    decompose_canonical(syllable, |part| parts.push(part));
    parts
}

/// The first consonant of a syllable, in its keyboard form: ㅅ for 술.
pub fn initial_of(syllable: char) -> Option<char> {
    const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
    let place = u32::from(*parts(syllable).first()?).checked_sub(0x1100)?;
    INITIALS.chars().nth(place as usize)
}

/// A syllable's last consonant, as far as it decides the form of a particle after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Final {
    None,
    Rieul,
    Other,
}

/// Returns the kind of a syllable's last consonant, or `None` if the character is not a syllable.
pub fn final_of(syllable: char) -> Option<Final> {
    const FINAL_RIEUL: char = '\u{11af}';
    is_syllable(syllable).then(|| match parts(syllable).get(2) {
        None => Final::None,
        Some(&FINAL_RIEUL) => Final::Rieul,
        Some(_) => Final::Other,
    })
}

/// The other syllable that a word may start with after this one. 력 gives 역, but 역 does not give 력.
pub fn softened(syllable: char) -> Option<char> {
    let mut parts = parts(syllable);
    let &[initial, vowel, ..] = parts.as_slice() else { return None };
    let is_among = |vowels: &str| vowels.nfkd().any(|listed| listed == vowel);
    parts[0] = match initial {
        RIEUL if is_among("ㅏㅐㅗㅚㅜㅡ") => NIEUN,
        RIEUL if is_among("ㅑㅕㅖㅛㅠㅣ") => IEUNG,
        NIEUN if is_among("ㅕㅛㅠㅣ") => IEUNG,
        _ => return None,
    };
    parts.into_iter().nfc().next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_whole_table_of_the_rule() {
        let changed: String = "라래로뢰루르랴려례료류리녀뇨뉴니력락".chars().filter_map(softened).collect();
        assert_eq!(changed, "나내노뇌누느야여예요유이여요유이역낙");
        // 16 pairs of consonant and vowel, each with 28 finals, and nothing else.
        assert_eq!(('가'..='힣').filter_map(softened).count(), 16 * 28);
        assert_eq!(softened('é'), None);
    }
}
