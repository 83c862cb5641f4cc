//! The word chain: its rules, its dictionaries, and the computer that plays it.

mod chain;
pub mod coach;
pub mod computer;
pub mod dictionary;
mod draft;
mod game;
pub mod graph;
pub mod hangul;
mod input;
mod judge;
mod lexicon;
pub mod link;
mod list;
mod meanings;
mod settings;
pub mod solver;
pub mod timer;
mod word;

pub use chain::{Chain, Fault, Lang, MIN_LETTERS};
pub use dictionary::Dictionary;
pub use draft::Marks;
pub use game::{Loss, Miss, Move, Refusal, WordGame};
pub use input::Splitter;
pub use judge::{Elimination, MIN_PLAYERS, Referee, judge};
pub use lexicon::{HouseWord, Lexicon};
pub use link::Start;
pub use list::{ListEntry, WordList};
pub use settings::{Computer, Level, Settings, Source};
pub use word::{Word, WordError};
