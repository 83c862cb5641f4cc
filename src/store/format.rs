//! The lines of a saved game, as `docs/saved-games.md` describes them. This format is promised for good: add
//! tags and optional settings, but never rename or remove one. Seats count from 1.

use serde::{Deserialize, Serialize};

pub const VERSION: u64 = 1;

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
    Words {
        players: Vec<String>,
        lang: Option<Lang>,
        words: Source,
        lives: u32,
        timer: u32,
        assist: bool,
        memory: bool,
        computer: Option<Computer>,
        seed: Option<u64>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        play_on: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        reverse: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        length: Option<u32>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        base_words: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        dead_ends: Option<DeadEnds>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        family: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        word_bank: bool,
    },
    Kakao {
        players: Vec<String>,
        rounds: u32,
        #[serde(default, skip_serializing_if = "Table::is_plain")]
        table: Table,
    },
    X01 {
        players: Vec<String>,
        start: u32,
        double_in: bool,
        out: Out,
        legs: u32,
        sets: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        starts: Option<Vec<u32>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        rounds: Option<u32>,
        #[serde(default, skip_serializing_if = "Table::is_plain")]
        table: Table,
    },
    Cricket {
        players: Vec<String>,
        cut_throat: bool,
        legs: u32,
        sets: u32,
        #[serde(default, skip_serializing_if = "Table::is_plain")]
        table: Table,
    },
    CountUp {
        players: Vec<String>,
        rounds: u32,
        #[serde(default, skip_serializing_if = "Table::is_plain")]
        table: Table,
    },
    Killer {
        players: Vec<String>,
        numbers: Vec<u32>,
        #[serde(default)]
        drawn: bool,
        #[serde(default, skip_serializing_if = "Table::is_plain")]
        table: Table,
    },
    Clock {
        players: Vec<String>,
        #[serde(default, skip_serializing_if = "Table::is_plain")]
        table: Table,
    },
    Shanghai {
        players: Vec<String>,
        rounds: u32,
        #[serde(default, skip_serializing_if = "Table::is_plain")]
        table: Table,
    },
    HalveIt {
        players: Vec<String>,
        #[serde(default, skip_serializing_if = "Table::is_plain")]
        table: Table,
    },
    #[serde(rename = "bobs-27")]
    Bobs27 {
        players: Vec<String>,
        #[serde(default, skip_serializing_if = "Table::is_plain")]
        table: Table,
    },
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
pub struct Computer {
    pub level: Level,
    pub seat: usize,
}

/// What any dart game may have, beside its own rules.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Table {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub teams: Option<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub fat_bull: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub throw: Option<Speed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<Seed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub computer: Option<Opponent>,
}

impl Table {
    fn is_plain(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Seed {
    pub value: u64,
    pub drawn: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Opponent {
    pub level: Skill,
    pub seat: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Skill {
    Named(Level),
    Average(u32),
    Me(Option<u32>),
}

/// Variants with no fields keep their braces, so that an unknown field is noticed in them too.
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
        reason: Reason,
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
    },
    Bust {},
    Leg {
        seat: usize,
    },
    Retire {
        seat: usize,
    },
}

/// Declares a stored list of names, and its conversions to and from the game's own enum.
macro_rules! stored_names {
    ($name:ident for $domain:ty { $($stored:ident = $variant:ident),+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum $name { $($stored),+ }

        impl $name {
            pub fn from_domain(value: $domain) -> Self {
                match value { $(<$domain>::$variant => Self::$stored),+ }
            }

            pub fn into_domain(self) -> $domain {
                match self { $(Self::$stored => <$domain>::$variant),+ }
            }
        }
    };
}

stored_names!(Lang for crate::words::Lang { En = English, Ko = Korean });
stored_names!(Level for crate::game::Level { Easy = Easy, Normal = Normal, Hard = Hard, Expert = Expert });
stored_names!(Reason for crate::words::Fault {
    TooShort = TooShort, Repeat = Repeat, WrongStart = WrongStart, UnknownWord = UnknownWord,
    WrongLength = WrongLength, WrongEnd = WrongEnd
});
stored_names!(Theme for crate::words::Theme { Animals = Animals, Food = Food, Countries = Countries, Places = Places });
stored_names!(DeadEnds for crate::words::DeadEnds { Win = Win, Free = Free, Ban = Ban });
stored_names!(Ring for crate::darts::Ring { Single = Single, Double = Double, Treble = Treble });
stored_names!(Speed for crate::darts::Speed { Child = Child, Normal = Normal, Fast = Fast });
stored_names!(Prize for crate::darts::kakao::Prize { Star = Star, Aha = Aha });
stored_names!(Out for crate::darts::games::gate::Gate { Straight = Straight, Double = Double, Master = Master });
stored_names!(Screen for crate::catalog::Tab { Words = Words, Darts = Darts });

/// One line of JSON, with its line end.
pub fn line(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("these types have only string keys");
    line.push(b'\n');
    line
}
