//! The short list of ways to play, which the form offers before any single option.

use super::games::{DART_GAMES, GameName, Tab};
use super::key::Key;
use super::request::Request;
use super::value::{Preset, unnamed_list};
use crate::darts::Speed;
use crate::game::{Level, Skill};
use crate::words::{Lang, Source, Theme};

/// A ready-made set of options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Classic,
    Party,
    Points,
    Daily,
    Computer,
    Korean,
    OwnList,
    Theme(Theme),
    Backwards,
    ThreeSyllables,
    Darts(GameName),
    /// Kakao darts are thrown on the screen's own board.
    Thrown,
    /// The game is 501, against a computer at the player's own level.
    Sparring,
}

impl Way {
    /// The ways to play on this screen, with the classic one first.
    pub fn all(tab: Tab) -> Vec<Self> {
        match tab {
            Tab::Words => {
                let first =
                    [Self::Classic, Self::Party, Self::Points, Self::Daily, Self::Computer, Self::Korean];
                [
                    &first[..],
                    &Theme::ALL.map(Self::Theme),
                    &[Self::Backwards, Self::ThreeSyllables, Self::OwnList],
                ]
                .concat()
            }
            Tab::Darts => {
                let mut ways = Vec::from(DART_GAMES.map(Self::Darts));
                // Each of these follows the game that it is a form of: Kakao darts, and X01.
                ways.insert(1, Self::Thrown);
                ways.insert(4, Self::Sparring);
                ways
            }
        }
    }

    pub fn request(self) -> Request {
        let words = Request::new(GameName::Words);
        match self {
            Self::Classic => words,
            Self::Party => words.with(Key::Rules, Preset::Party),
            Self::Points => words.with(Key::Rules, Preset::Points),
            Self::Daily => Self::Points.request().with(Key::Daily, true),
            Self::Computer => words.with(Key::Computer, Skill::Named(Level::Normal)),
            Self::Korean => words.with(Key::Language, Lang::Korean).with(Key::Words, Source::Dictionary),
            Self::Theme(theme) => words.with(Key::Words, Source::Theme(theme)),
            Self::Backwards => words.with(Key::Reverse, true),
            Self::ThreeSyllables => Self::Korean.request().with(Key::Length, 3_u32),
            Self::OwnList => words.with(Key::Words, unnamed_list()),
            Self::Darts(game) => Request::new(game),
            Self::Thrown => Request::new(GameName::Kakao).with(Key::Throw, Speed::Normal),
            Self::Sparring => Request::new(GameName::X01(501)).with(Key::Computer, Skill::Me(None)),
        }
    }
}
