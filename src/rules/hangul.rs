//! Hangul: its syllables, the initial sound rule (두음법칙) that softens a ㄹ or ㄴ at the start of a word, and the
//! keys that type it. The keys recover what was meant when someone typed without switching scripts (한/영).

use tiny_sort::stable::sort_by_key;
use unicode_normalization::UnicodeNormalization;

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

/// The first consonant of a syllable, in its keyboard form: ㅅ for 술.
pub fn initial_of(syllable: char) -> Option<char> {
    const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
    let place = u32::from(syllable.nfd().next()?).checked_sub(0x1100)?;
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
    is_syllable(syllable).then(|| match syllable.nfd().nth(2) {
        None => Final::None,
        Some(FINAL_RIEUL) => Final::Rieul,
        Some(_) => Final::Other,
    })
}

/// The other syllable that a word may start with after this one. 력 gives 역, but 역 does not give 력.
pub fn softened(syllable: char) -> Option<char> {
    // A syllable decomposes into its first consonant, its vowel and any last consonant.
    let mut parts: Vec<char> = syllable.nfd().collect();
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

/// The keys of the two-set keyboard (두벌식) for each consonant that can begin a syllable.
/// All these tables are in Unicode's order.
const INITIALS: &[&str] =
    &["r", "R", "s", "e", "E", "f", "a", "q", "Q", "t", "T", "d", "w", "W", "c", "z", "x", "v", "g"];
const VOWELS: &[&str] = &[
    "k", "o", "i", "O", "j", "p", "u", "P", "h", "hk", "ho", "hl", "y", "n", "nj", "np", "nl", "b", "m",
    "ml", "l",
];
/// The keys for each consonant that can end a syllable. The first entry is empty, for a syllable with none.
const FINALS: &[&str] = &[
    "", "r", "R", "rt", "s", "sw", "sg", "e", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a", "q", "qt",
    "t", "T", "d", "w", "c", "z", "x", "v", "g",
];
/// The keys for each consonant that stands alone, from ㄱ on. Lone vowels have the order of [`VOWELS`].
const CONSONANTS: &[&str] = &[
    "r", "R", "rt", "s", "sw", "sg", "e", "E", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a", "q", "Q",
    "qt", "t", "T", "d", "w", "W", "c", "z", "x", "v", "g",
];
const FINAL_COUNT: u32 = FINALS.len() as u32;
const VOWEL_COUNT: u32 = VOWELS.len() as u32;

/// Returns the Latin keys for each of the up to three parts of a syllable or a jamo, or `None` for any other character.
pub fn key_parts(c: char) -> Option<[&'static str; 3]> {
    let offset_from = |first: char| c as usize - first as usize;
    Some(match c {
        'ㄱ'..='ㅎ' => [CONSONANTS[offset_from('ㄱ')], "", ""],
        'ㅏ'..='ㅣ' => [VOWELS[offset_from('ㅏ')], "", ""],
        '\u{1100}'..='\u{1112}' => [INITIALS[offset_from('\u{1100}')], "", ""],
        '가'..='힣' => [
            INITIALS[offset_from('가') / FINALS.len() / VOWELS.len()],
            VOWELS[offset_from('가') / FINALS.len() % VOWELS.len()],
            FINALS[offset_from('가') % FINALS.len()],
        ],
        _ => return None,
    })
}

/// Returns the Latin keys that type a syllable or a jamo, or `None` for any other character.
pub fn keys_of(c: char) -> Option<String> {
    key_parts(c).map(|parts| parts.concat())
}

/// Finds each entry of the table that `keys` begins with, the longest first. Returns the entry's index and
/// the keys after it.
fn prefix_matches<'k>(table: &[&str], keys: &'k str) -> Vec<(u32, &'k str)> {
    let mut found: Vec<_> =
        (0..).zip(table).filter_map(|(place, entry)| Some((place, keys.strip_prefix(entry)?))).collect();
    sort_by_key(&mut found, |(_, rest)| rest.len());
    found
}

/// Reads one syllable off the front of `keys`. Returns its code point and the keys after it.
fn read_syllable(keys: &str) -> Option<(u32, &str)> {
    let (initial, rest) = *prefix_matches(INITIALS, keys).first()?;
    let (vowel, rest) = *prefix_matches(VOWELS, rest).first()?;
    // A consonant before a vowel belongs to the next syllable.
    let (last, rest) = prefix_matches(FINALS, rest)
        .into_iter()
        .find(|&(last, after)| last == 0 || prefix_matches(VOWELS, after).is_empty())?;
    Some((u32::from('가') + (initial * VOWEL_COUNT + vowel) * FINAL_COUNT + last, rest))
}

/// Returns what these keys would have made with the Korean input method on: `rhkdlf` is 과일.
pub fn as_hangul(typed: &str) -> String {
    // Shift matters on seven keys only, and Caps Lock on none.
    let has_caps_lock = !typed.contains(|c: char| c.is_ascii_lowercase());
    let is_shifted = |c: char| !has_caps_lock && "REQTWOP".contains(c);
    let keys: String =
        typed.chars().map(|c| if is_shifted(c) { c } else { c.to_ascii_lowercase() }).collect();
    let mut rest = keys.as_str();
    let mut hangul = String::new();
    while let Some(next) = rest.chars().next() {
        let (code, after) = if let Some(syllable) = read_syllable(rest) {
            syllable
        } else if let Some(&(place, after)) = prefix_matches(CONSONANTS, rest).last() {
            (u32::from('ㄱ') + place, after)
        } else if let Some(&(place, after)) = prefix_matches(VOWELS, rest).first() {
            (u32::from('ㅏ') + place, after)
        } else {
            (next.into(), &rest[next.len_utf8()..])
        };
        hangul.extend(char::from_u32(code));
        rest = after;
    }
    hangul
}

/// Whether more keys could still turn `typed` into `wanted`: ㄱ and 고 lead to 과, and so does 괒, whose ㅈ
/// moves on to the next syllable.
pub fn may_become(typed: char, wanted: char) -> bool {
    let Some((typed, wanted)) = keys_of(typed).zip(keys_of(wanted)) else { return false };
    let is_one_consonant = |rest: &str| INITIALS.contains(&rest);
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
    fn keys_become_hangul() {
        let typed = ["rhkdlf", "RHKDLF", "ekfrrhrl", "ekfrif", "Rhcdlv", "bull", "과dlf"];
        assert_eq!(typed.map(as_hangul), ["과일", "과일", "닭고기", "달걀", "꽃잎", "ㅠㅕㅣㅣ", "과일"]);
    }

    #[test]
    fn every_syllable_is_made_by_its_own_keys() {
        for syllable in '가'..='힣' {
            assert_eq!(as_hangul(&format!("{}rk", keys_of(syllable).unwrap())), format!("{syllable}가"));
        }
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
