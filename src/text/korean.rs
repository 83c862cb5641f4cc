//! Korean particles, which follow the last sound of the word before them, and the native numbers.

use std::fmt::Display;

use super::say::{Say, ko};
use crate::rules::hangul::{self, Final};

#[derive(Clone, Copy)]
pub struct Particle {
    after_consonant: &'static str,
    after_rieul: &'static str,
    after_vowel: &'static str,
}

const fn particle(after_consonant: &'static str, after_vowel: &'static str) -> Particle {
    Particle { after_consonant, after_rieul: after_consonant, after_vowel }
}

pub const SUBJECT: Particle = particle("이", "가");
pub const TOPIC: Particle = particle("은", "는");
pub const OBJECT: Particle = particle("을", "를");
pub const WITH: Particle = Particle { after_rieul: "로", ..particle("으로", "로") };

/// Returns `None` where the spelling does not tell the last sound, as in Latin letters.
fn last_sound(text: &str) -> Option<Final> {
    let last = text.trim_end_matches(['"', '\'', ')', ']']).chars().next_back()?;
    // A number that ends in 0 ends in 영, 십, 백, 천 or 만, which all close on a consonant.
    let read_aloud = last.to_digit(10).and_then(|digit| "영일이삼사오육칠팔구".chars().nth(digit as usize));
    hangul::final_of(read_aloud.unwrap_or(last))
}

/// Adds a particle to the text. Where the last sound is not known, `noun` goes between and takes the particle.
fn attach(text: &str, noun: &str, particle: Particle) -> String {
    match last_sound(text) {
        Some(Final::None) => format!("{text}{}", particle.after_vowel),
        Some(Final::Rieul) => format!("{text}{}", particle.after_rieul),
        Some(Final::Other) => format!("{text}{}", particle.after_consonant),
        None => format!("{text} {}", attach(noun, "", particle)),
    }
}

/// Adds a particle to a name, as in 민수가 or Ann 님이.
pub fn person(who: &impl Say, particle: Particle) -> String {
    attach(&ko(who), "님", particle)
}

/// Adds a particle to a word, as in "사과"는 or "tank" 단어는. The caller adds any quotes.
pub fn word(word: impl Display, particle: Particle) -> String {
    attach(&word.to_string(), "단어", particle)
}

/// Adds a particle to a letter, as in '과'로 or k 글자로. A syllable is quoted, or it would read as another word.
pub fn letter(letter: impl Display, particle: Particle) -> String {
    let letter = letter.to_string();
    attach(
        &if letter.starts_with(hangul::is_syllable) { format!("'{letter}'") } else { letter },
        "글자",
        particle,
    )
}

/// Adds a particle to something that was typed, as in 60은 or BULL 입력은.
pub fn entry(text: impl Display, particle: Particle) -> String {
    attach(&text.to_string(), "입력", particle)
}

/// Writes a number as it stands before a counter, as in 세 글자. Above ten it is in digits.
pub fn counting(number: usize) -> String {
    const NATIVE: [&str; 10] = ["한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"];
    match number {
        1..=10 => NATIVE[number - 1].to_owned(),
        _ => number.to_string(),
    }
}

/// Writes an ordinal, as in 첫 번째 or 두 번째. Above ten it is in digits, as in 11번째.
pub fn nth(number: usize) -> String {
    match number {
        1 => "첫 번째".to_owned(),
        2..=10 => format!("{} 번째", counting(number)),
        _ => format!("{number}번째"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Roster;

    #[test]
    fn a_particle_follows_the_last_sound_also_of_a_number() {
        let roster: Roster = "민수,지민,Player 1,Player 2,Player 10,Ann".parse().unwrap();
        let subjects: Vec<String> = roster.participants().iter().map(|who| person(who, SUBJECT)).collect();
        assert_eq!(subjects, ["민수가", "지민이", "참가자 1이", "참가자 2가", "참가자 10이", "Ann 님이"]);
        let starts = ["과", "일", "력(역)", "k"].map(|start| letter(start, WITH));
        assert_eq!(starts, ["'과'로", "'일'로", "'력(역)'으로", "k 글자로"]);
        assert_eq!([7, 60, 45].map(|number| entry(number, WITH)), ["7로", "60으로", "45로"]);
        assert_eq!(word("\"사과\"", TOPIC), "\"사과\"는");
    }

    #[test]
    fn numbers_up_to_ten_are_native_words() {
        assert_eq!([0, 1, 3, 10, 11].map(counting), ["0", "한", "세", "열", "11"]);
        assert_eq!([1, 2, 10, 11].map(nth), ["첫 번째", "두 번째", "열 번째", "11번째"]);
    }
}
