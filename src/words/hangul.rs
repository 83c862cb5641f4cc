//! Hangul syllables, and 두음법칙: the change of a first ㄹ or ㄴ.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::decompose_canonical;

const RIEUL: char = '\u{1105}';
const NIEUN: char = '\u{1102}';
const IEUNG: char = '\u{110b}';

pub fn is_syllable(c: char) -> bool {
    matches!(c, '가'..='힣')
}

/// A consonant or vowel that stands alone, in its joining or its keyboard form.
pub fn is_jamo(c: char) -> bool {
    matches!(c, '\u{1100}'..='\u{11ff}' | '\u{3131}'..='\u{318e}')
}

fn parts(syllable: char) -> Vec<char> {
    let mut parts = Vec::new();
    decompose_canonical(syllable, |part| parts.push(part));
    parts
}

/// The other syllable that a word may start with after this one: 력 gives 역. It runs one way only.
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

/// The keys that type a syllable or jamo. Compound vowels and finals take two.
fn keystrokes(c: char) -> String {
    const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
    const VOWELS: &str = "ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ";
    const FINALS: &str = "ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ";
    let keys = |part: char| {
        let after = |first: char| (u32::from(part) - u32::from(first)) as usize;
        match part {
            '\u{1100}'..='\u{1112}' => INITIALS.chars().nth(after('\u{1100}')).map(String::from),
            '\u{1161}'..='\u{1175}' => VOWELS.split(' ').nth(after('\u{1161}')).map(String::from),
            '\u{11a8}'..='\u{11c2}' => FINALS.split(' ').nth(after('\u{11a8}')).map(String::from),
            _ => Some(part.to_string()),
        }
    };
    parts(c).into_iter().filter_map(keys).collect()
}

/// Whether more keys could still turn `typed` into `wanted`: ㄱ and 고 lead to 과, and so does 괒, whose ㅈ
/// moves on to the next syllable.
pub fn may_become(typed: char, wanted: char) -> bool {
    let (typed, wanted) = (keystrokes(typed), keystrokes(wanted));
    let is_one_consonant = |rest: &str| matches!(rest.chars().collect::<Vec<_>>()[..], ['ㄱ'..='ㅎ']);
    wanted.starts_with(&typed) || typed.strip_prefix(&wanted).is_some_and(is_one_consonant)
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

    #[test]
    fn a_syllable_under_way() {
        for (typed, wanted) in
            [('ㄱ', '과'), ('고', '과'), ('괒', '과'), ('여', '역'), ('달', '닭'), ('닭', '달')]
        {
            assert!(may_become(typed, wanted), "{typed} {wanted}");
        }
        for (typed, wanted) in [('ㄴ', '과'), ('가', '과'), ('과', '고'), ('연', '역')] {
            assert!(!may_become(typed, wanted), "{typed} {wanted}");
        }
    }
}
