//! The word chain at a table: turns and lives, its dictionaries, and the computer that plays it.

pub mod challenge;
pub mod coach;
pub mod commonness;
pub mod computer;
pub mod dictionary;
mod game;
pub mod graph;
mod input;
pub mod labels;
mod lexicon;
mod list;
pub mod lookup;
mod mode;
pub mod points;
mod settings;
pub mod solver;
mod theme;
pub mod timer;

pub use crate::rules::judge::{MIN_PLAYERS, player_and_turn};
pub use crate::rules::link::{LinkRule, Start};
pub use crate::rules::{Chain, Elimination, Fault, MIN_LETTERS, Violation, Word, WordError};
pub use coach::Marks;
pub use dictionary::{DeadEnd, Dictionary, ListEntry};
pub use game::{Loss, Miss, Move, Reason, Refusal, WordGame};
pub use input::{Referee, Splitter, split_players};
pub use lexicon::{HouseWord, Lexicon};
pub use list::{Assumed, Choices, Doubt, ListReport, MAX_COLUMNS, Reading, Separator, Skip, SkippedKind};
pub use mode::{DeadEnds, Lang, Mode};
pub use settings::{Goal, ListName, PARTY_LIVES, PARTY_SECONDS, Settings, Source};
pub use theme::Theme;
