//! The lines of the saved files, as `docs/saved-games.md` describes them. This format is promised for good: add
//! tags and optional settings, but never rename or remove one, nor change what its absence means. Seats count from 1.
//!
//! Plain lists of names, such as the themes, use the games' own enums. A test below fixes their spellings.

use serde::{Deserialize, Serialize};

use crate::catalog::Tab;
use crate::darts::games::gate::Gate;
use crate::darts::{Ring, Speed};
use crate::game::tournament::Format;
use crate::game::{Level, Prize};
use crate::words::{DeadEnds, Fault, Lang, Theme};

pub const VERSION: u64 = 1;

/// The first line of a saved game.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Header {
    pub format: u64,
    pub started: String,
    pub settings: Settings,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "game", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Settings {
    Words(WordChain),
    Kakao {
        players: Vec<String>,
        rounds: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        real_board: Option<RealBoard>,
        #[serde(default)]
        table: Table,
    },
    X01 {
        players: Vec<String>,
        start: u32,
        double_in: bool,
        out: Gate,
        legs: u32,
        sets: u32,
        starts: Option<Vec<u32>>,
        rounds: Option<u32>,
        #[serde(default)]
        count_doubles: bool,
        #[serde(default)]
        table: Table,
    },
    Cricket {
        players: Vec<String>,
        cut_throat: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        rounds: Option<u32>,
        legs: u32,
        sets: u32,
        #[serde(default)]
        table: Table,
    },
    CountUp {
        players: Vec<String>,
        rounds: u32,
        #[serde(default)]
        table: Table,
    },
    Killer {
        players: Vec<String>,
        numbers: Vec<u32>,
        #[serde(default)]
        drawn: bool,
        lives: Option<u32>,
        #[serde(default)]
        table: Table,
    },
    Clock {
        players: Vec<String>,
        #[serde(default)]
        table: Table,
    },
    Shanghai {
        players: Vec<String>,
        rounds: u32,
        #[serde(default)]
        table: Table,
    },
    HalveIt {
        players: Vec<String>,
        #[serde(default)]
        table: Table,
    },
    #[serde(rename = "bobs-27")]
    Bobs27 {
        players: Vec<String>,
        #[serde(default)]
        table: Table,
    },
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct WordChain {
    pub players: Vec<String>,
    pub lang: Option<Lang>,
    pub words: Source,
    pub lives: u32,
    pub timer: u32,
    pub assist: bool,
    pub memory: bool,
    pub computer: Option<Computer<Level>>,
    pub seed: Option<u64>,
    #[serde(default)]
    pub play_on: bool,
    #[serde(default)]
    pub reverse: bool,
    pub length: Option<u32>,
    #[serde(default)]
    pub base_words: bool,
    pub dead_ends: Option<DeadEnds>,
    #[serde(default)]
    pub family: bool,
    #[serde(default)]
    pub word_bank: bool,
    #[serde(default)]
    pub tightens: bool,
    pub points: Option<Points>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Points {
    pub rounds: u32,
    pub lang: Lang,
    pub prizes: Vec<PrizeLetters>,
    pub drawn: bool,
    pub day: Option<String>,
    pub first_letter: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct PrizeLetters {
    pub stars: Vec<String>,
    pub ahas: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Source {
    Any,
    Dictionary,
    Theme(Theme),
    List { id: String, name: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Computer<L> {
    pub level: L,
    pub seat: usize,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct RealBoard {
    pub prizes: String,
    pub drawn: bool,
}

/// The settings that all the dart games share.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Table {
    pub first: Option<usize>,
    pub teams: Option<usize>,
    pub fat_bull: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub soft_tip: bool,
    pub throw: Option<Speed>,
    pub seed: Option<Seed>,
    pub computer: Option<Computer<Skill>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Seed {
    pub value: u64,
    pub drawn: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Skill {
    Named(Level),
    Average(u32),
    Me(Option<u32>),
}

/// A line after the header. Variants with no fields keep their braces, so that serde refuses an unknown field in
/// them too.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "tag", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Record {
    Play { moves: Vec<Move> },
    Correct { at: usize, remove: usize, moves: Vec<Move> },
    Undo {},
    Redo {},
    Hint { seat: usize },
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "move", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Move {
    Word {
        text: String,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        dead_end: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        allowed: bool,
    },
    LastWord {
        text: String,
    },
    Fault {
        text: String,
        #[serde(with = "Reason")]
        reason: Fault,
    },
    GiveUp {},
    TimeOut {},
    PlayOn {},
    Throw {
        points: u32,
        ring: Ring,
        #[serde(skip_serializing_if = "Option::is_none")]
        prize: Option<Prize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        dart: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        at: Option<[i16; 2]>,
    },
    Dart {
        number: u32,
        ring: Ring,
        #[serde(skip_serializing_if = "Option::is_none")]
        at: Option<[i16; 2]>,
    },
    Total {
        points: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        darts: Option<u32>,
        #[serde(skip_serializing_if = "Option::is_none")]
        at_double: Option<u32>,
    },
    Bust {
        #[serde(skip_serializing_if = "Option::is_none")]
        at_double: Option<u32>,
    },
    First {
        seat: usize,
    },
    Leg {
        seat: usize,
    },
    Retire {
        seat: usize,
    },
}

/// The stored form of a [`Fault`]. That type is in the public API, so it does not derive serde's traits itself.
#[derive(Deserialize, Serialize)]
#[serde(remote = "Fault", rename_all = "kebab-case")]
enum Reason {
    TooShort,
    Repeat,
    WrongStart,
    UnknownWord,
    WrongLength,
    WrongEnd,
}

/// The one line of a tournament's file. Entrants and matches count from 1.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Tournament {
    pub format: u64,
    pub started: String,
    pub tournament: Format,
    pub settings: Settings,
    pub entrants: Vec<String>,
    pub late_after: Vec<usize>,
    pub left: Vec<usize>,
    pub matches: Vec<TournamentMatch>,
    pub open: Option<usize>,
    pub at_table: bool,
    #[serde(default)]
    pub legs_first: bool,
    #[serde(default)]
    pub ended: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct TournamentMatch {
    pub players: [usize; 2],
    pub game: Option<String>,
    /// This only serves to notice a game whose file has lost its end.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub finished: bool,
}

/// The one line of `current.json`.
#[derive(Deserialize, Serialize)]
pub struct Current {
    pub format: u64,
    pub screen: Tab,
    pub totals: bool,
    pub words: Slot,
    pub darts: Slot,
}

#[derive(Deserialize, Serialize)]
pub struct Slot {
    pub id: Option<String>,
    /// The settings are parsed separately, so that one from a newer version does not lose the other screen's game.
    pub settings: serde_json::Value,
    pub tournament: Option<String>,
}

/// The one line of `preferences.json`. It holds the choices made in the menu, which apply to every game.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Preferences {
    /// The code of the interface's language. It stays text, since a later version may have more languages.
    pub ui: Option<String>,
    pub plain: bool,
    pub silent: bool,
    pub no_mouse: bool,
    /// Fields that a later version has added are kept here, and written back unchanged.
    #[serde(flatten)]
    others: serde_json::Map<String, serde_json::Value>,
}

/// A line of `house-words.jsonl`.
#[derive(Deserialize, Serialize)]
pub struct HouseRuling {
    pub scope: String,
    pub word: String,
    pub allowed: bool,
}

/// Serialises a value as one line of JSON, with its line end.
pub fn line(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("these types have only string keys");
    line.push(b'\n');
    line
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn renaming_a_games_own_type_does_not_rename_what_is_stored() {
        assert_eq!(json!([Lang::English, Lang::Korean]), json!(["en", "ko"]));
        assert_eq!(json!(Level::ALL), json!(["easy", "normal", "hard", "expert"]));
        assert_eq!(json!(Theme::ALL), json!(["animals", "food", "countries", "places"]));
        assert_eq!(json!([DeadEnds::Win, DeadEnds::Free, DeadEnds::Ban]), json!(["win", "free", "ban"]));
        assert_eq!(json!([Ring::Single, Ring::Double, Ring::Treble]), json!(["single", "double", "treble"]));
        assert_eq!(json!(Speed::ALL), json!(["child", "normal", "fast"]));
        assert_eq!(json!([Prize::Star, Prize::Aha]), json!(["star", "aha"]));
        assert_eq!(
            json!([Gate::Straight, Gate::Double, Gate::Master]),
            json!(["straight", "double", "master"])
        );
        assert_eq!(json!(Format::ALL), json!(["league", "knockout", "winner-stays"]));
        assert_eq!(json!(Tab::BOTH), json!(["words", "darts"]));
    }
}
