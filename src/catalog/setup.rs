//! Any of the games, for the code that handles them all alike.

use serde::{Deserialize, Serialize};

use super::choice::Choice;
use crate::darts::kakao::{self, Kakao};
use crate::darts::matches::{self, Match};
use crate::game::{Game, Log, Outcome, Roster, Seat, Skill};
use crate::words::{self, WordGame};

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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setup {
    Words(words::Settings),
    Kakao(kakao::Settings),
    Board(matches::Settings),
}

impl From<words::Settings> for Setup {
    fn from(settings: words::Settings) -> Self {
        Self::Words(settings)
    }
}

impl From<kakao::Settings> for Setup {
    fn from(settings: kakao::Settings) -> Self {
        Self::Kakao(settings)
    }
}

impl From<matches::Settings> for Setup {
    fn from(settings: matches::Settings) -> Self {
        Self::Board(settings)
    }
}

impl Setup {
    pub fn tab(&self) -> Tab {
        if matches!(self, Self::Words(_)) { Tab::Words } else { Tab::Darts }
    }

    pub fn roster(&self) -> &Roster {
        match self {
            Self::Words(settings) => &settings.roster,
            Self::Kakao(settings) => &settings.roster,
            Self::Board(settings) => &settings.roster,
        }
    }

    /// Who starts a dart game.
    pub fn first(&self) -> Seat {
        match self {
            Self::Words(_) => Seat(0),
            Self::Kakao(settings) => settings.first,
            Self::Board(settings) => settings.first,
        }
    }

    pub fn with_first(self, first: Seat) -> Self {
        match self {
            Self::Words(_) => self,
            Self::Kakao(settings) => Self::Kakao(kakao::Settings { first, ..settings }),
            Self::Board(settings) => Self::Board(matches::Settings { first, ..settings }),
        }
    }

    /// With the computer, if there is one, at this skill.
    pub fn with_skill(mut self, skill: Skill) -> Self {
        let roster = match &mut self {
            Self::Words(settings) => &mut settings.roster,
            Self::Kakao(settings) => &mut settings.roster,
            Self::Board(settings) => &mut settings.roster,
        };
        if let Some(changed) =
            roster.computer().and_then(|(seat, _)| roster.clone().with_computer_in(seat, skill))
        {
            *roster = changed;
        }
        self
    }

    pub fn with_start_passed_on(self) -> Self {
        let next = self.roster().seats_after(self.first()).next().unwrap_or_default();
        self.with_first(next)
    }

    /// The same table and options, with whatever chance gave drawn again.
    pub fn redrawn(&self, chance: u64) -> Self {
        self.name().build(self.roster().clone(), &self.choices(), chance)
    }

    /// Whether chance had a part in these settings.
    pub fn is_drawn(&self) -> bool {
        self.choices().contains(&Choice::Numbers(None))
    }

    /// Whether a game with those settings is what these ask for. A rematch may have moved the seats, or the start.
    pub fn is_same_table(&self, other: &Self) -> bool {
        let other = &if self.first() == Seat(0) { other.clone().with_first(Seat(0)) } else { other.clone() };
        let roster = self.roster();
        let mut openers = roster.seats().take(if self.tab() == Tab::Words { roster.count() } else { 1 });
        self.read_back() == other.read_back()
            && openers.any(|seat| roster.starting_from(seat).names() == other.roster().names())
    }
}

#[allow(clippy::large_enum_variant, reason = "one is held at a time, on its way to a screen")]
pub enum AnyLog {
    Words(Log<WordGame>),
    Kakao(Log<Kakao>),
    Board(Log<Match>),
}

macro_rules! with_log {
    ($any:expr, $log:ident => $body:expr) => {
        match $any {
            AnyLog::Words($log) => $body,
            AnyLog::Kakao($log) => $body,
            AnyLog::Board($log) => $body,
        }
    };
}

impl AnyLog {
    pub fn new(setup: Setup) -> Self {
        match setup {
            Setup::Words(settings) => Self::Words(Log::new(settings)),
            Setup::Kakao(settings) => Self::Kakao(Log::new(settings)),
            Setup::Board(settings) => Self::Board(Log::new(settings)),
        }
    }

    pub fn setup(&self) -> Setup {
        with_log!(self, log => log.game().settings().clone().into())
    }

    pub fn is_over(&self) -> bool {
        with_log!(self, log => log.game().is_over())
    }

    pub fn outcome(&self) -> Outcome {
        with_log!(self, log => log.game().outcome())
    }

    pub fn move_count(&self) -> usize {
        with_log!(self, log => log.moves().len())
    }
}
