//! The word chain: its rules, its dictionaries, and the computer that plays it.

mod chain;
pub mod coach;
pub mod commonness;
pub mod computer;
pub mod dictionary;
mod draft;
mod game;
pub mod graph;
pub mod hangul;
mod input;
mod judge;
mod lang;
mod lexicon;
pub mod link;
mod list;
pub mod lookup;
mod meanings;
pub mod position;
mod settings;
pub mod solver;
pub mod timer;
pub mod word;

pub use chain::{Breach, Chain, Fault, MIN_LETTERS};
pub use dictionary::Dictionary;
pub use draft::Marks;
pub use game::{Loss, Miss, Move, Reason, Refusal, WordGame};
pub use input::Splitter;
pub use judge::{Elimination, MIN_PLAYERS, Referee, judge};
pub use lang::Lang;
pub use lexicon::{HouseWord, Lexicon};
pub use link::{LinkRule, Start};
pub use list::{ListEntry, Skip, Skipped, WordList};
pub use settings::{Goal, ListName, Settings, Source};
pub use word::{Word, WordError};
