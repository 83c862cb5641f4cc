//! The short list of ways to play, which the form offers before any single option.

use super::choice::{Choice, Preset, Vocabulary};
use super::games::{DART_GAMES, GameName};
use super::request::Request;
use super::setup::Tab;
use crate::darts::Speed;
use crate::game::{Level, Skill};
use crate::words::{Lang, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Classic,
    Party,
    Computer,
    Korean,
    OwnList,
    Theme(Theme),
    Backwards,
    ThreeSyllables,
    Darts(GameName),
    /// Kakao darts, on the screen's own board.
    Thrown,
    /// 501 against a computer at the player's own level.
    Sparring,
}

impl Way {
    /// The classic one comes first.
    pub fn all(tab: Tab) -> Vec<Self> {
        match tab {
            Tab::Words => {
                let first = [Self::Classic, Self::Party, Self::Computer, Self::Korean];
                [
                    &first[..],
                    &Theme::ALL.map(Self::Theme),
                    &[Self::Backwards, Self::ThreeSyllables, Self::OwnList],
                ]
                .concat()
            }
            Tab::Darts => {
                let mut ways = Vec::from(DART_GAMES.map(Self::Darts));
                ways.insert(1, Self::Thrown);
                ways.insert(4, Self::Sparring);
                ways
            }
        }
    }

    pub fn request(self) -> Request {
        let told = match self {
            Self::Darts(game) => return Request::new(game, []),
            Self::Thrown => return Request::new(GameName::Kakao, [Choice::Throw(Some(Speed::Normal))]),
            Self::Sparring => {
                return Request::new(GameName::X01(501), [Choice::Opponent(Some(Skill::Me(None)))]);
            }
            Self::Classic => vec![],
            Self::Party => vec![Choice::Rules(Preset::Party)],
            Self::Computer => vec![Choice::Computer(Some(Level::Normal))],
            Self::Korean => vec![Choice::Language(Some(Lang::Korean)), Choice::Words(Vocabulary::Dictionary)],
            Self::Theme(theme) => vec![Choice::Words(Vocabulary::Theme(theme))],
            Self::Backwards => vec![Choice::Reverse(true)],
            Self::ThreeSyllables => [Self::Korean.request().told(), &[Choice::Length(Some(3))]].concat(),
            Self::OwnList => vec![Choice::Words(Vocabulary::List)],
        };
        Request::new(GameName::Words, told)
    }
}
