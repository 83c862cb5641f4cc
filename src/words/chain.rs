//! The classic rules: a running set of the words played, and the last letter.

use std::borrow::Borrow;
use std::collections::HashSet;
use std::hash::{Hash, Hasher};

use compact_str::CompactString;

use super::{Start, Word};

pub const MIN_LETTERS: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    English,
    /// Applies 두음법칙.
    Korean,
}

impl Lang {
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }
}

/// Why a word puts its player out, in the order of checking.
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
    lang: Lang,
    used: HashSet<Used>,
    /// More than the set holds where a saved game has words that are now the same, as ねこ and ネコ.
    length: usize,
    start: Option<Start>,
}

impl Chain {
    pub fn new(lang: Lang) -> Self {
        Self { lang, ..Self::default() }
    }

    pub fn lang(&self) -> Lang {
        self.lang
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
        } else if self.is_used(word.key()) {
            Err(Fault::Repeat)
        } else if self.start().is_some_and(|start| !start.allows(word.first())) {
            Err(Fault::WrongStart)
        } else {
            Ok(())
        }
    }

    pub fn push(&mut self, word: &Word) {
        self.used.insert(Used { key: word.key().into(), place: self.length });
        self.length += 1;
        self.start = Some(Start::new(word.last(), self.lang));
    }

    /// Lets the next word start with any letter.
    pub fn release(&mut self) {
        self.start = None;
    }

    /// Why this chain does not take the word, as a clause for a player.
    pub fn explain(&self, word: &Word, fault: Fault) -> String {
        match (fault, self.place_of(word.key()), self.start()) {
            (Fault::TooShort, ..) => format!("\"{word}\" has only one letter, and a word needs two"),
            (Fault::Repeat, Some(place), _) => {
                format!("\"{word}\" was already played, as word {}", place + 1)
            }
            (Fault::WrongStart, _, Some(start)) => {
                format!("\"{word}\" starts with {}, but {start} was needed", word.first())
            }
            (Fault::UnknownWord, ..) => format!("\"{word}\" is not in the dictionary"),
            (Fault::Repeat | Fault::WrongStart, ..) => format!("\"{word}\" does not fit the chain"),
        }
    }
}
