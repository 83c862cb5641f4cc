//! The settings of any game, before they have been checked.

use super::games::GameName;
use crate::darts::games::{Rules, bobs_27, clock, count_up, cricket, halve_it, killer, shanghai, x01};
use crate::darts::{kakao, matches};
use crate::game::{Roster, Seat, Seed};
use crate::words;
use crate::words::points::Points;

/// Anyone can make or change these. No game opens with them until `Setup::checked` has taken them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Settings {
    Words(words::Settings),
    Kakao(kakao::Settings),
    /// These are for every dart game but Kakao.
    Board(matches::Settings),
}

impl Settings {
    /// Makes starting settings for the options to be written into. `random_seed` gives them a random seed and Killer's
    /// numbers, which the options may then replace.
    pub(super) fn blank(game: GameName, roster: Roster, random_seed: u64) -> Self {
        let seed = Some(Seed::explicit_or_random(None, random_seed));
        let rules = match game {
            GameName::Words => return Self::Words(words::Settings::classic(roster)),
            GameName::Kakao => {
                return Self::Kakao(kakao::Settings { seed, ..kakao::Settings::typed(roster, 1) });
            }
            GameName::X01(start) => Rules::X01(x01::Rules::new(start)),
            GameName::Cricket => Rules::Cricket(cricket::Rules { is_cut_throat: false, rounds: None }),
            GameName::CutThroat => Rules::Cricket(cricket::Rules { is_cut_throat: true, rounds: None }),
            GameName::CountUp => Rules::CountUp(count_up::Rules { rounds: count_up::USUAL_ROUNDS }),
            GameName::Killer => Rules::Killer(killer::Rules {
                numbers: killer::draw_numbers(roster.count(), random_seed),
                is_drawn: true,
                lives: killer::USUAL_LIVES,
            }),
            GameName::Clock => Rules::Clock(clock::Rules),
            GameName::Shanghai => Rules::Shanghai(shanghai::Rules { rounds: shanghai::USUAL_ROUNDS }),
            GameName::HalveIt => Rules::HalveIt(halve_it::Rules),
            GameName::Bobs27 => Rules::Bobs27(bobs_27::Rules),
        };
        Self::Board(matches::Settings { seed, ..matches::Settings::single_leg(roster, rules) })
    }

    pub fn name(&self) -> GameName {
        match self {
            Self::Words(_) => GameName::Words,
            Self::Kakao(_) => GameName::Kakao,
            Self::Board(board) => match &board.rules {
                Rules::X01(rules) => GameName::X01(rules.start),
                Rules::Cricket(rules) if rules.is_cut_throat => GameName::CutThroat,
                Rules::Cricket(_) => GameName::Cricket,
                Rules::CountUp(_) => GameName::CountUp,
                Rules::Killer(_) => GameName::Killer,
                Rules::Clock(_) => GameName::Clock,
                Rules::Shanghai(_) => GameName::Shanghai,
                Rules::HalveIt(_) => GameName::HalveIt,
                Rules::Bobs27(_) => GameName::Bobs27,
            },
        }
    }

    pub fn roster(&self) -> &Roster {
        match self {
            Self::Words(settings) => &settings.roster,
            Self::Kakao(settings) => &settings.roster,
            Self::Board(settings) => &settings.roster,
        }
    }

    pub(super) fn roster_mut(&mut self) -> &mut Roster {
        match self {
            Self::Words(settings) => &mut settings.roster,
            Self::Kakao(settings) => &mut settings.roster,
            Self::Board(settings) => &mut settings.roster,
        }
    }

    /// Returns the settings that only a word chain for points has.
    pub(super) fn points(&self) -> Option<&Points> {
        if let Self::Words(words) = self { words.points.as_deref() } else { None }
    }

    pub(super) fn has_computer(&self) -> bool {
        self.roster().computer().is_some()
    }

    /// Returns the seat that moves first. In a word chain that is always seat 0, as the seats rotate instead.
    pub fn first(&self) -> Seat {
        match self {
            Self::Words(_) => Seat(0),
            Self::Kakao(settings) => settings.first,
            Self::Board(settings) => settings.first,
        }
    }
}

/// The settings type of one kind of game, which can be picked out of [`Settings`].
pub trait OfOneGame {
    /// Returns `None` for the settings of another kind of game.
    fn of(settings: &Settings) -> Option<&Self>;
}

macro_rules! of_one_game {
    ($($variant:ident($type:ty)),+) => {$(
        impl OfOneGame for $type {
            fn of(settings: &Settings) -> Option<&Self> {
                if let Settings::$variant(settings) = settings { Some(settings) } else { None }
            }
        }
    )+};
}

of_one_game!(Words(words::Settings), Kakao(kakao::Settings), Board(matches::Settings));
