//! Splits a typed or pasted chain into words, and judges them as they come. The chain may have spaces, commas or
//! arrows, or be a JSON or Python list.

use super::{Dictionary, Word, WordError};
use crate::rules::judge::{MIN_PLAYERS, check_count};
use crate::rules::typed::{QUOTES, is_space, narrow, unquoted};
use crate::rules::{Chain, Elimination, Fault, PlayersError};

const ARROW: &str = "->";
/// No phrase is longer, so the search for the end of one stops here.
const MAX_PHRASE_CHARS: usize = 200;

/// Whether this character ends an item of a list. A space ends only a word, since an item may be a phrase.
fn ends_item(c: char) -> bool {
    matches!(c, '\t' | ',' | ';' | '→' | '，' | '；' | '、')
}

fn is_separator(c: char) -> bool {
    is_space(c) || ends_item(c)
}

fn starts_with_separator(text: &str) -> bool {
    text.starts_with(|c| is_separator(c) || c == '-' && text.starts_with(ARROW))
}

/// Splits off the number of players, as in `3 tank kick`, `3, ["tank", "kick"]` or `solution(3, ["tank", "kick"])`.
pub fn split_players(line: &str) -> Option<(usize, &str)> {
    let line = line.trim_start_matches(is_space);
    let line = line.split_once("solution(").map_or(line, |(_, arguments)| arguments.trim_start());
    let rest = line.trim_start_matches(|c| narrow(c).is_ascii_digit());
    let digits: String = line[..line.len() - rest.len()].chars().map(narrow).collect();
    let stands_alone = rest.is_empty() || rest.starts_with('[') || starts_with_separator(rest);
    if stands_alone { Some((digits.parse().ok()?, rest)) } else { None }
}

/// Splits a chain line by line. It remembers an open `[`, since a pasted list may run over many lines.
#[derive(Default)]
pub struct Splitter<'d> {
    /// An item with spaces in it is one word if one of these dictionaries spells it so.
    dictionaries: &'d [&'d Dictionary],
    /// A `[` has been read, and its `]` has not.
    is_in_list: bool,
}

impl<'d> Splitter<'d> {
    /// Makes a splitter that keeps these dictionaries' phrases, such as `New Zealand`, in one piece.
    pub fn with_phrases_of(dictionaries: &'d [&'d Dictionary]) -> Self {
        Self { dictionaries, is_in_list: false }
    }

    /// Splits the next line.
    pub fn words<'a>(&mut self, line: &'a str) -> Words<'a, 'd> {
        let mut line = line.trim_matches(is_separator);
        if !self.is_in_list
            && let Some(items) = line.strip_prefix('[')
        {
            line = items;
            self.is_in_list = true;
        }
        // A pasted example may go on after the list, with the `)` of a call or with the expected answer.
        if self.is_in_list
            && let Some((items, after)) = line.split_once(']')
            && !after.contains(char::is_alphabetic)
        {
            line = items;
            self.is_in_list = false;
        }
        Words { rest: line, dictionaries: self.dictionaries, is_at_item_start: true }
    }
}

/// The words of one line.
pub struct Words<'a, 'd> {
    rest: &'a str,
    dictionaries: &'d [&'d Dictionary],
    /// Whether the next word begins an item.
    is_at_item_start: bool,
}

impl<'a> Words<'a, '_> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn skip_separators(&mut self) {
        while starts_with_separator(self.rest) {
            let separator = self.rest.chars().next().unwrap_or(' ');
            let is_arrow = separator == '-';
            self.take(if is_arrow { ARROW.len() } else { separator.len_utf8() });
            self.is_at_item_start |= is_arrow || ends_item(separator);
        }
    }

    /// The length of the text up to the next separator.
    fn token_length(&self) -> usize {
        let may_end = |c: char| !c.is_ascii_alphabetic();
        let mut places = self.rest.match_indices(may_end).map(|(place, _)| place);
        places.find(|&place| starts_with_separator(&self.rest[place..])).unwrap_or(self.rest.len())
    }

    /// The length of the quoted item that comes next, if one does.
    fn quoted_length(&self) -> Option<usize> {
        let first = self.rest.chars().next()?;
        let &(open, close) = QUOTES.iter().find(|&&(open, _)| open == first)?;
        let closes = self.rest.match_indices(close).map(|(place, _)| place + close.len_utf8());
        closes
            .filter(|&end| end > open.len_utf8())
            .find(|&end| end == self.rest.len() || starts_with_separator(&self.rest[end..]))
    }

    fn known_phrase(&self, text: &str) -> Option<Word> {
        let phrase = Word::phrase(text).ok().filter(|phrase| phrase.text().contains(' '))?;
        self.dictionaries.iter().any(|dictionary| dictionary.spells(&phrase)).then_some(phrase)
    }

    /// Takes the item that comes next, if it is a known phrase.
    fn take_phrase(&mut self) -> Option<Word> {
        let places = self.rest.char_indices().map(|(place, _)| place).chain([self.rest.len()]);
        let is_end = |rest: &str| rest.is_empty() || rest.starts_with(ends_item) || rest.starts_with(ARROW);
        let length = places.take(MAX_PHRASE_CHARS).find(|&place| is_end(&self.rest[place..]))?;
        let phrase = self.known_phrase(&self.rest[..length])?;
        self.take(length);
        Some(phrase)
    }

    fn read_quoted(&self, item: &str) -> Result<Word, WordError> {
        // JSON writers often escape everything outside ASCII.
        let unescaped = if item.contains('\\') { serde_json::from_str::<String>(item).ok() } else { None };
        let text = unescaped.as_deref().unwrap_or_else(|| unquoted(item));
        self.known_phrase(text).map_or_else(|| text.parse(), Ok)
    }
}

impl Iterator for Words<'_, '_> {
    type Item = Result<Word, WordError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.skip_separators();
        if self.rest.is_empty() {
            return None;
        }
        let may_be_phrase = std::mem::take(&mut self.is_at_item_start) && !self.dictionaries.is_empty();
        if may_be_phrase && let Some(phrase) = self.take_phrase() {
            return Some(Ok(phrase));
        }
        Some(match self.quoted_length() {
            Some(length) => {
                let item = self.take(length);
                self.read_quoted(item)
            }
            None => self.take(self.token_length()).parse(),
        })
    }
}

/// Judges one word at a time, so that a long file need not be held in memory.
pub struct Referee<'a> {
    players: usize,
    chain: Chain,
    dictionary: Option<&'a Dictionary>,
}

impl<'a> Referee<'a> {
    pub fn new(
        players: usize,
        chain: Chain,
        dictionary: Option<&'a Dictionary>,
    ) -> Result<Self, PlayersError> {
        check_count(players, MIN_PLAYERS)?;
        Ok(Self { players, chain, dictionary })
    }

    pub fn chain(&self) -> &Chain {
        &self.chain
    }

    /// Adds the word to the chain if it stands, or else returns who is out.
    pub fn play(&mut self, word: &Word) -> Result<(), Elimination> {
        self.check(word).map_err(|fault| Elimination::new(self.chain.len(), self.players, word, fault))?;
        self.chain.push(word);
        Ok(())
    }

    fn check(&self, word: &Word) -> Result<(), Fault> {
        self.chain.check(word)?;
        if self.dictionary.is_some_and(|dictionary| !dictionary.contains(word.key())) {
            return Err(Fault::UnknownWord);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{Lang, Theme};

    fn split_with(dictionaries: &[&Dictionary], text: &str) -> Result<Vec<String>, WordError> {
        let mut splitter = Splitter::with_phrases_of(dictionaries);
        text.lines().flat_map(|line| splitter.words(line)).map(|word| Ok(word?.to_string())).collect()
    }

    fn split(text: &str) -> Result<Vec<String>, WordError> {
        split_with(&[], text)
    }

    #[test]
    fn lists_and_separators() {
        let forms = [
            "don't 사과",
            "don't->사과",
            "[\"don't\", '사과']",
            "[\" don't \", ' 사과']",
            "[\n \"don't\",\n \"\\uc0ac\\uacfc\"\n]",
            "“don't”;\u{a0}사과,",
        ];
        for form in forms {
            assert_eq!(split(form).unwrap(), ["don't", "사과"], "{form}");
        }
    }

    #[test]
    fn what_is_not_paired_is_no_word() {
        for text in ["'tank kick", "tank kick]", "[\"\"]", "tank - kick", "[tank] kick", "\""] {
            assert!(split(text).is_err(), "{text}");
        }
    }

    #[test]
    fn an_item_is_one_word_where_the_phrase_is_known() {
        let countries = [Theme::Countries.dictionary(Lang::English)];
        for form in [
            "[\"Spain\", \" New Zealand \", \"Denmark\"]",
            "[Spain, New Zealand, Denmark]",
            "Spain 'New Zealand' Denmark",
            "Spain -> New Zealand → Denmark",
            "Spain\nNew Zealand\nDenmark",
        ] {
            assert_eq!(split_with(&countries, form).unwrap(), ["Spain", "New Zealand", "Denmark"], "{form}");
        }
        assert_eq!(split_with(&countries, "Spain Nepal, Laos").unwrap(), ["Spain", "Nepal", "Laos"]);
    }

    #[test]
    fn a_line_of_two_words_is_not_taken_for_their_compound() {
        assert_eq!(split_with(&[Dictionary::builtin(Lang::English)], "car pet").unwrap(), ["car", "pet"]);
    }
}
