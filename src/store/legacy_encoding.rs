//! Tells apart what Excel saves as CSV in Korea and in the West. Neither encoding has a mark.

use encoding_rs::{EUC_KR, Encoding, WINDOWS_1252};

use crate::game::typed::Assumed;

/// UTF-8 with a damaged letter must be refused at that line, not read as something else.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut sound, mut damaged) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().bytes().filter(|byte| !byte.is_ascii()).count();
        damaged += chunk.invalid().len();
    }
    sound >= 2 * damaged
}

/// An accent and the letter after it often make a syllable too, but not one of the 2,350 in everyday use.
fn is_korean(bytes: &[u8]) -> bool {
    let Some(text) = EUC_KR.decode_without_bom_handling_and_without_replacement(bytes) else { return false };
    let letters = text.chars().filter(|c| !c.is_ascii() && c.is_alphabetic());
    let is_everyday = |c: &char| matches!(*EUC_KR.encode(&c.to_string()).0, [0xb0..=0xc8, 0xa1..=0xfe]);
    letters.clone().filter(is_everyday).count() * 3 >= letters.count()
}

/// Accents stand among plain letters. Whole words without any are in some other script's encoding.
fn is_western(bytes: &[u8]) -> bool {
    let runs = || bytes.split(u8::is_ascii).map(<[u8]>::len);
    runs().filter(|&run| run > 2).sum::<usize>() * 3 <= runs().sum()
}

/// `None` for UTF-8, and for what is neither of the two.
pub fn guess(bytes: &[u8]) -> Option<(&'static Encoding, Assumed)> {
    match bytes {
        _ if is_mostly_utf8(bytes) => None,
        _ if is_korean(bytes) => Some((EUC_KR, Assumed::Cp949)),
        _ => is_western(bytes).then_some((WINDOWS_1252, Assumed::Windows1252)),
    }
}
