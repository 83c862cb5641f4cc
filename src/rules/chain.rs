//! The classic rules, which need only the set of words played and the letter that the next word must have.

use compact_str::CompactString;
use foldhash::HashSet;

use super::Word;
use super::link::{LinkRule, Start, first_letter, last_letter};

pub const MIN_LETTERS: usize = 2;

/// Why a word puts its player out. The three classic reasons come first, in the order in which they are checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// It has only one letter.
    TooShort,
    /// It has been played before.
    Repeat,
    /// It does not start with the last letter of the word before.
    WrongStart,
    /// It is not in the dictionary, where one is in use.
    UnknownWord,
    /// It lacks the exact number of letters, where one is set.
    WrongLength,
    /// It does not end with the first letter of the word before, in a game played in reverse.
    WrongEnd,
}

/// The words played so far, which decide whether the next word keeps the rules.
#[derive(Clone, Debug, Default)]
pub struct Chain {
    /// The key of every word that has been played, so that a repeat is found at once however long the chain is.
    used: HashSet<CompactString>,
    /// The same keys in the order of play, to say where a repeated word came before.
    played: Vec<CompactString>,
    start: Option<Start>,
    rule: LinkRule,
    word_length: Option<usize>,
}

impl Chain {
    pub fn new(rule: LinkRule) -> Self {
        Self { rule, ..Self::default() }
    }

    /// Returns the first rule that the word would break. No dictionary is consulted.
    pub fn check(&self, word: &Word) -> Result<(), Fault> {
        if word.letter_count() < MIN_LETTERS {
            Err(Fault::TooShort)
        } else if self.word_length.is_some_and(|length| length != word.letter_count()) {
            Err(Fault::WrongLength)
        } else if self.is_used(word.key()) {
            Err(Fault::Repeat)
        } else if !self.links_to(word.key()) {
            Err(if self.rule == LinkRule::Reverse { Fault::WrongEnd } else { Fault::WrongStart })
        } else {
            Ok(())
        }
    }

    /// Adds a word without checking it.
    pub fn push(&mut self, word: &Word) {
        self.played.push(word.key().into());
        self.start = Some(self.rule.start_after(word.key()));
        self.used.insert(word.key().into());
    }

    /// Makes every word need exactly this many letters. `None` sets no length.
    pub fn with_length(self, word_length: Option<usize>) -> Self {
        Self { word_length, ..self }
    }

    /// The number of letters that every word must have.
    pub fn word_length(&self) -> Option<usize> {
        self.word_length
    }

    pub fn rule(&self) -> LinkRule {
        self.rule
    }

    pub fn len(&self) -> usize {
        self.played.len()
    }

    pub fn is_empty(&self) -> bool {
        self.used.is_empty()
    }

    /// What the next word must start with; `None` where any letter will do.
    pub fn start(&self) -> Option<&Start> {
        self.start.as_ref()
    }

    /// Where in the chain the word with this key was played, counted from 0.
    pub fn place_of(&self, key: &str) -> Option<usize> {
        self.played.iter().position(|played| played == key)
    }

    /// The keys of the words played, in no particular order.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.used.iter().map(CompactString::as_str)
    }

    pub fn is_used(&self, key: &str) -> bool {
        self.used.contains(key)
    }

    /// Whether the word with this key has the letter that is needed next, if one is.
    pub fn links_to(&self, key: &str) -> bool {
        self.start().is_none_or(|start| start.admits(key))
    }

    /// Makes the next word need this letter.
    pub fn require(&mut self, letter: &str) {
        self.start = Some(self.rule.start(letter));
    }

    /// Lets the next word start with any letter.
    pub fn release(&mut self) {
        self.start = None;
    }

    /// Records a fault together with the facts that are needed to explain it.
    pub fn violation(&self, word: &Word, fault: Fault) -> Violation {
        Violation {
            word: word.clone(),
            fault,
            earlier: self.place_of(word.key()),
            needed: self.start.clone(),
            length: self.word_length,
        }
    }
}

/// A word that breaks a rule, with the evidence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    pub word: Word,
    pub fault: Fault,
    /// The place in the chain where the word was played before, counted from 0.
    pub earlier: Option<usize>,
    /// The letter that the word had to have.
    pub needed: Option<Start>,
    /// The number of letters that the word had to have.
    pub length: Option<usize>,
}

impl Violation {
    pub fn first_letter(&self) -> &str {
        first_letter(self.word.key())
    }

    pub fn last_letter(&self) -> &str {
        last_letter(self.word.key())
    }
}
