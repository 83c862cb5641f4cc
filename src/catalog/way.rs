//! The ways to play: ready-made sets of options, which a game's first screen offers.

use super::games::{DART_GAMES, GameName, Tab};
use super::request::Request;
use super::settings::Settings;
use super::setup::Setup;
use super::value::{Key, Preset};
use crate::darts::Speed;
use crate::game::{Level, Roster, Seat, Skill};
use crate::words::{Lang, Source, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Classic,
    Party,
    Points,
    Daily,
    Computer,
    Korean,
    Themes,
    Backwards,
    ThreeSyllables,
    Darts(GameName),
    /// Kakao darts are thrown at a real board.
    RealBoard,
    /// Kakao darts are thrown on the screen's own board.
    Thrown,
    /// The game is 501, against a computer at the player's own level.
    Sparring,
    /// The game is 501, as the machines play it.
    SoftTip,
}

impl Way {
    /// The ways to play on this screen, with the classic one first.
    pub fn all(tab: Tab) -> Vec<Self> {
        use GameName::{Cricket, Kakao, X01};
        use Way::*;
        if tab == Tab::Words {
            return vec![Classic, Party, Points, Daily, Computer, Themes, Korean, Backwards, ThreeSyllables];
        }
        let first = [Darts(Kakao), RealBoard, Thrown, Darts(X01(501)), Darts(Cricket), SoftTip, Sparring];
        let others = DART_GAMES.into_iter().filter(|game| !matches!(game, Kakao | X01(_) | Cricket));
        first.into_iter().chain(others.map(Darts)).collect()
    }

    /// Returns the way that is nearest to this setup.
    pub fn of(setup: &Setup) -> Self {
        let has_computer = setup.roster().computer().is_some();
        match (setup.settings(), setup.name()) {
            (Settings::Words(words), _) => match &words.points {
                Some(points) if points.is_daily => Self::Daily,
                Some(_) => Self::Points,
                _ if words.is_party() => Self::Party,
                _ if matches!(words.source, Source::Theme(_) | Source::List(_)) => Self::Themes,
                _ if has_computer => Self::Computer,
                _ if words.mode.reverse => Self::Backwards,
                _ if words.lang != Some(Lang::Korean) || words.source == Source::Any => Self::Classic,
                _ if words.mode.length == Some(3) => Self::ThreeSyllables,
                _ => Self::Korean,
            },
            (Settings::Kakao(kakao), _) if kakao.real_board.is_some() => Self::RealBoard,
            (Settings::Kakao(kakao), _) if kakao.throwing.is_some() => Self::Thrown,
            (Settings::Board(board), _) if board.is_soft_tip => Self::SoftTip,
            (_, GameName::X01(_)) if has_computer => Self::Sparring,
            (_, GameName::X01(_)) => Self::Darts(GameName::X01(501)),
            (_, game) => Self::Darts(game),
        }
    }

    /// The option that is likeliest to be changed next.
    pub fn main_option(self) -> Option<Key> {
        match self {
            Self::Themes => Some(Key::Words),
            Self::Computer | Self::Sparring => Some(Key::Computer),
            _ => None,
        }
    }

    /// Asks for this way, with the game's usual guests.
    pub fn request(self) -> Request {
        let words = Request::new(GameName::Words);
        match self {
            Self::Classic => words,
            Self::Party => words.with(Key::Rules, Preset::Party),
            Self::Points => words.with(Key::Rules, Preset::Points),
            Self::Daily => Self::Points.request().with(Key::Daily, true),
            Self::Computer => words.with(Key::Computer, Skill::Named(Level::Normal)),
            Self::Korean => words.with(Key::Language, Lang::Korean).with(Key::Words, Source::Dictionary),
            Self::Themes => words.with(Key::Words, Source::Theme(Theme::Animals)),
            Self::Backwards => words.with(Key::Reverse, true),
            Self::ThreeSyllables => Self::Korean.request().with(Key::Length, 3_u32),
            Self::Darts(game) => Request::new(game),
            Self::RealBoard => Request::new(GameName::Kakao).with(Key::RealBoard, true),
            Self::Thrown => Request::new(GameName::Kakao).with(Key::Throw, Speed::Normal),
            Self::SoftTip => Request::new(GameName::X01(501)).with(Key::SoftTip, true),
            Self::Sparring => Request::new(GameName::X01(501)).with(Key::Computer, Skill::Me(None)),
        }
    }

    /// Asks for this way for these people. One who is alone gets an opponent if the way needs one.
    pub fn request_for(self, people: Option<Roster>) -> Request {
        let mut request = self.request();
        // The opponent that another way has added must not take the daily game off a player's own record.
        request.people = people.map(|people| match people.participants() {
            [named, guest] if self == Self::Daily && !named.is_guest() && guest.is_guest() => {
                people.only([Seat(0)])
            }
            _ => people,
        });
        if let Some([alone]) = request.people.as_ref().map(Roster::participants)
            && request.resolve(0).is_err()
        {
            // Whoever comes alone to a theme is most likely a child.
            if self == Self::Themes {
                return request.with(Key::Computer, Skill::Named(Level::Easy));
            }
            request.people = Roster::named(&[alone.name.as_str(), &Roster::guests(2).names()[1]]).ok();
        }
        request
    }
}
