//! The names of the games, and the screen that each is played on.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::rules::typed::{narrow, quoted};

/// The two screens. Each has one current game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tab {
    #[default]
    Words,
    Darts,
}

impl Tab {
    pub const BOTH: [Self; 2] = [Self::Words, Self::Darts];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// The name by which commands know it.
    pub fn command(self) -> &'static str {
        ["words", "darts"][self as usize]
    }

    /// The games of this screen, with the classic one first.
    pub fn games(self) -> &'static [GameName] {
        match self {
            Self::Words => &[GameName::Words],
            Self::Darts => &DART_GAMES,
        }
    }
}

/// Names a game. `--game` and the exports spell each variant in lower case with hyphens, and X01 as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum GameName {
    Words,
    Kakao,
    /// An X01 game is named by the score that it starts from, such as 501.
    X01(u32),
    Cricket,
    CutThroat,
    CountUp,
    Killer,
    Clock,
    Shanghai,
    HalveIt,
    #[strum(serialize = "bobs-27")]
    Bobs27,
}

pub(super) const X01_STARTS: RangeInclusive<u32> = 101..=1001;

/// The dart games in the order in which the form offers them.
pub const DART_GAMES: [GameName; 11] = {
    use GameName::*;
    [Kakao, X01(501), X01(301), Cricket, CutThroat, CountUp, Killer, Clock, Shanghai, HalveIt, Bobs27]
};

impl GameName {
    pub fn least_players(self) -> usize {
        if self == Self::Killer { 2 } else { 1 }
    }

    /// The default number of players, including any computer.
    pub fn usual_players(self) -> usize {
        if self == Self::Kakao { 1 } else { 2 }
    }

    /// Returns the game that this one is a variant of. Most games are their own family.
    pub fn family(self) -> Self {
        if self == Self::CutThroat { Self::Cricket } else { self }
    }

    pub fn tab(self) -> Tab {
        if self == Self::Words { Tab::Words } else { Tab::Darts }
    }
}

impl fmt::Display for GameName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::X01(start) => start.fmt(f),
            _ => f.pad(self.into()),
        }
    }
}

/// Text that names no dart game. The text is already quoted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownGame(pub String);

/// Reads the name of a dart game, however it is spaced or capitalised.
impl FromStr for GameName {
    type Err = UnknownGame;

    fn from_str(text: &str) -> Result<Self, UnknownGame> {
        if let Ok(start) = text.trim().chars().map(narrow).collect::<String>().parse() {
            return Ok(Self::X01(start));
        }
        let letters = |text: &str| -> String {
            let letters = text.chars().map(narrow).filter(|c| !matches!(c, ' ' | '-' | '\'' | '’'));
            letters.flat_map(char::to_lowercase).collect()
        };
        let wanted = letters(text);
        let is_wanted = |game: &Self| letters(&game.to_string()) == wanted.trim_start_matches("aroundthe");
        DART_GAMES.into_iter().find(is_wanted).ok_or_else(|| UnknownGame(quoted(text)))
    }
}
