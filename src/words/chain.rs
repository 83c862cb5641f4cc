//! The classic rules: a running set of the words played, and the last letter.

use std::borrow::Borrow;
use std::collections::HashSet;
use std::hash::{Hash, Hasher};

use compact_str::CompactString;

use super::Word;
use super::link::{LinkRule, Start, first_letter, last_letter};

pub const MIN_LETTERS: usize = 2;

/// Why a word puts its player out, with the classic reasons first, in the order of checking.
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

/// A member of the set. It carries its place, so that a repeat finds the earlier copy without a scan.
#[derive(Clone, Debug)]
struct Used {
    /// Inline, so that growing a large set chases no pointers.
    key: CompactString,
    place: usize,
}

impl Borrow<str> for Used {
    fn borrow(&self) -> &str {
        &self.key
    }
}

impl Hash for Used {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.as_str().hash(state);
    }
}

impl PartialEq for Used {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Used {}

#[derive(Clone, Debug, Default)]
pub struct Chain {
    rule: LinkRule,
    word_length: Option<usize>,
    used: HashSet<Used, foldhash::fast::RandomState>,
    /// More than the set holds where a saved game has words with the same key, as ねこ and ネコ.
    length: usize,
    start: Option<Start>,
}

impl Chain {
    pub fn new(rule: LinkRule) -> Self {
        Self { rule, ..Self::default() }
    }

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
        self.length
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
        self.used.get(key).map(|used| used.place)
    }

    /// The words played, in no order.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.used.iter().map(|used| &*used.key)
    }

    pub fn is_used(&self, key: &str) -> bool {
        self.used.contains(key)
    }

    pub fn check(&self, word: &Word) -> Result<(), Fault> {
        if word.letter_count() < MIN_LETTERS {
            Err(Fault::TooShort)
        } else if self.word_length.is_some_and(|length| length != word.letter_count()) {
            Err(Fault::WrongLength)
        } else if self.is_used(word.key()) {
            Err(Fault::Repeat)
        } else if self.start().is_some_and(|start| !start.admits(word.key())) {
            Err(if self.rule == LinkRule::Reverse { Fault::WrongEnd } else { Fault::WrongStart })
        } else {
            Ok(())
        }
    }

    pub fn push(&mut self, word: &Word) {
        self.used.insert(Used { key: word.key().into(), place: self.length });
        self.length += 1;
        self.start = Some(self.rule.start_after(word.key()));
    }

    /// Lets the next word start with any letter.
    pub fn release(&mut self) {
        self.start = None;
    }

    pub fn breach(&self, word: &Word, fault: Fault) -> Breach {
        Breach {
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
pub struct Breach {
    pub word: Word,
    pub fault: Fault,
    /// Where it was played before, counted from 0.
    pub earlier: Option<usize>,
    pub needed: Option<Start>,
    pub length: Option<usize>,
}

impl Breach {
    pub fn first_letter(&self) -> &str {
        first_letter(self.word.key())
    }

    pub fn last_letter(&self) -> &str {
        last_letter(self.word.key())
    }
}
