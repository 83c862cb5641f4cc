//! The letters that carry a round's prizes, and how they are found in a word.

use std::fmt;
use std::str::FromStr;

use compact_str::{CompactString, ToCompactString};
use unicode_segmentation::UnicodeSegmentation;

use crate::game::Prize;
use crate::rules::typed::{is_space, narrow, quoted};
use crate::rules::word::folded;
use crate::rules::{hangul, link};
use crate::words::{Lang, LinkRule};

/// One round's star letters and aha letters. In Korean they are initial consonants.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PrizeLetters {
    pub stars: Vec<CompactString>,
    pub ahas: Vec<CompactString>,
}

/// The prize letters of each round in turn. It reads and prints as `p/e,mb/a,/t`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PrizeList(pub Vec<PrizeLetters>);

/// Returns the letter as prizes know it: folded, or the first consonant of a syllable. A hyphen has none.
fn prize_letter(grapheme: &str) -> Option<CompactString> {
    let letter = folded(grapheme)?;
    let initial = letter.chars().next().and_then(hangul::initial_of);
    Some(initial.map_or(letter, |initial| initial.to_compact_string()))
}

/// Yields each part of a word as it is written, with the letter that it counts as. The linking letter never counts.
pub(super) fn counting_letters(
    text: &str,
    rule: LinkRule,
) -> impl Iterator<Item = (&str, Option<CompactString>)> {
    let counting = match rule {
        LinkRule::Reverse => 0..text.len() - link::tail(text).len(),
        LinkRule::Exact | LinkRule::Softening => link::head(text).len()..text.len(),
    };
    let graphemes = text.grapheme_indices(true);
    graphemes.map(move |(at, part)| (part, if counting.contains(&at) { prize_letter(part) } else { None }))
}

impl PrizeLetters {
    pub fn of(&self, prize: Prize) -> &[CompactString] {
        match prize {
            Prize::Star => &self.stars,
            Prize::Aha => &self.ahas,
        }
    }

    /// Yields each part of a word as it is written, with the prize that it carries.
    pub fn marked<'t>(
        &self,
        text: &'t str,
        rule: LinkRule,
    ) -> impl Iterator<Item = (&'t str, Option<Prize>)> {
        counting_letters(text, rule).map(|(part, letter)| {
            let carries =
                |prize: &Prize| letter.as_ref().is_some_and(|letter| self.of(*prize).contains(letter));
            (part, [Prize::Aha, Prize::Star].into_iter().find(carries))
        })
    }

    /// Returns the word's one prize. An aha comes before a star.
    pub fn prize_of(&self, text: &str, rule: LinkRule) -> Option<Prize> {
        let prizes = self.marked(text, rule).filter_map(|(_, prize)| prize);
        prizes.max_by_key(|&prize| prize == Prize::Aha)
    }
}

impl PrizeList {
    /// Returns the letters of a round, which is counted from 0. A short list repeats.
    pub fn of_round(&self, round: usize) -> &PrizeLetters {
        static NONE: PrizeLetters = PrizeLetters { stars: Vec::new(), ahas: Vec::new() };
        round.checked_rem(self.0.len()).map_or(&NONE, |place| &self.0[place])
    }

    /// Returns a letter that no built-in word of this language can hold.
    pub fn letter_outside(&self, lang: Lang) -> Option<&str> {
        let is_of_lang = |letter: &str| match lang {
            Lang::English => letter.is_ascii(),
            Lang::Korean => letter.starts_with(hangul::is_jamo),
        };
        let letters = self.0.iter().flat_map(|round| round.stars.iter().chain(&round.ahas));
        letters.map(CompactString::as_str).find(|letter| !is_of_lang(letter))
    }
}

/// Reads one side of a round's slash. A syllable or a vowel is refused, since only a consonant is ever found.
fn read_letters(text: &str) -> Option<Vec<CompactString>> {
    let read = |grapheme: &str| {
        let letter = prize_letter(grapheme)?;
        let is_hangul = grapheme.contains(|c| hangul::is_syllable(c) || hangul::is_jamo(c));
        let is_consonant = letter.starts_with(|c| matches!(c, 'ㄱ'..='ㅎ')) && grapheme.len() == letter.len();
        (!is_hangul || is_consonant && !grapheme.contains(hangul::is_syllable)).then_some(letter)
    };
    text.graphemes(true).filter(|grapheme| !grapheme.starts_with(is_space)).map(read).collect()
}

/// The error is the round that cannot be read, already quoted.
impl FromStr for PrizeList {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read_round = |round: &str| {
            let (stars, ahas) = round.split_once('/')?;
            Some(PrizeLetters { stars: read_letters(stars)?, ahas: read_letters(ahas)? })
        };
        let text: String = text.chars().map(narrow).collect();
        let rounds = text.split(',').map(|round| read_round(round).ok_or_else(|| quoted(round)));
        rounds.collect::<Result<_, _>>().map(Self)
    }
}

/// Letters are printed with a space between them only where they would otherwise join into one.
fn joined(letters: &[CompactString]) -> String {
    let text = letters.concat();
    if text.graphemes(true).count() == letters.len() { text } else { letters.join(" ") }
}

impl fmt::Display for PrizeList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rounds = self.0.iter().map(|round| format!("{}/{}", joined(&round.stars), joined(&round.ahas)));
        f.write_str(&rounds.collect::<Vec<_>>().join(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn prizes(list: &str, words: &str, rule: LinkRule) -> String {
        let list: PrizeList = list.parse().unwrap();
        let sign = |word| list.of_round(0).prize_of(word, rule).map_or('.', Prize::sign);
        words.split(' ').map(sign).collect()
    }

    #[test]
    fn the_linking_letter_never_counts_and_an_aha_comes_before_a_star() {
        assert_eq!(prizes("p/e", "lamp pan pup pear PEP egg Café", LinkRule::Exact), "*.*##.#");
        assert_eq!(prizes("p/e", "lamp pan pup cake", LinkRule::Reverse), ".**.");
    }

    #[test]
    fn korean_prizes_are_initial_consonants_and_a_double_one_is_another() {
        assert_eq!(prizes("ㄱ/ㅅ", "사과 과자 토끼 수박 의사", LinkRule::Softening), "*...#");
    }

    #[test]
    fn a_list_prints_as_it_was_read_and_repeats() {
        let list: PrizeList = " P/e, mb/a,/t".parse().unwrap();
        assert_eq!(list.to_string(), "p/e,mb/a,/t");
        assert_eq!(list.of_round(4), list.of_round(1));
    }

    #[test]
    fn the_round_that_cannot_be_read_is_named() {
        for round in ["pe", "p/e/a", "1/e", "사/ㄱ", "ㅏ/ㄱ", "ㄳ/", "p-/e"] {
            assert_eq!(format!("a/b,{round}").parse::<PrizeList>(), Err(format!("\"{round}\"")));
        }
    }
}
