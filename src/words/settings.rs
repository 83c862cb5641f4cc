//! What a word chain is played with. The defaults are the classic rules.

use std::ops::RangeInclusive;

use super::{Lang, MIN_PLAYERS};
use crate::game::{Illegal, Players, Seat, check_count};

const LIVES: RangeInclusive<u32> = 1..=9;
const TIMER_SECONDS: RangeInclusive<u32> = 0..=600;
const PARTY_LIVES: u32 = 3;
const PARTY_SECONDS: u32 = 20;

/// Which words count as real.
#[derive(Clone, Debug, Default, Eq)]
pub enum Source {
    #[default]
    Any,
    Dictionary,
    /// The copy of a word list, known by its contents. The name is only for show.
    List {
        id: String,
        name: String,
    },
}

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::List { id, .. }, Self::List { id: other, .. }) => id == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Easy,
    Normal,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Expert];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    pub level: Level,
    pub seat: Seat,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The computer is one of them.
    pub players: Players,
    /// `None` lets the first word decide.
    pub lang: Option<Lang>,
    pub source: Source,
    pub lives: u32,
    /// Seconds for a turn; 0 is no timer.
    pub timer: u32,
    pub assist: bool,
    pub memory: bool,
    pub computer: Option<Computer>,
    pub seed: Option<u64>,
}

impl Default for Settings {
    fn default() -> Self {
        Self::classic(Players::numbered(MIN_PLAYERS))
    }
}

impl Settings {
    pub fn classic(players: Players) -> Self {
        let source = Source::Any;
        Self {
            players,
            lang: None,
            source,
            lives: 1,
            timer: 0,
            assist: false,
            memory: false,
            computer: None,
            seed: None,
        }
    }

    pub fn with_party_rules(self) -> Self {
        Self { lives: PARTY_LIVES, timer: PARTY_SECONDS, ..self.with_real_words() }
    }

    fn with_real_words(self) -> Self {
        if self.source == Source::Any { Self { source: Source::Dictionary, ..self } } else { self }
    }

    /// Seats a computer last. It brings the dictionary, and the easy one brings assistance.
    pub fn with_computer(self, level: Level) -> Result<Self, Illegal> {
        let players = self.players.joined_by("Computer");
        let players =
            players.map_err(|_| Illegal::new("the computer needs a seat, so at most 9 people can play"))?;
        let computer = Some(Computer { level, seat: self.players.count() });
        Ok(Self { players, computer, assist: self.assist || level == Level::Easy, ..self.with_real_words() })
    }

    /// The same table, with this seat speaking first.
    pub fn starting_from(&self, seat: Seat) -> Self {
        let count = self.players.count();
        let computer =
            self.computer.map(|it| Computer { seat: (it.seat + count - seat % count) % count, ..it });
        Self { players: self.players.starting_from(seat), computer, ..self.clone() }
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        self.computer.is_some_and(|computer| computer.seat == seat)
    }

    pub fn is_party(&self) -> bool {
        *self == self.clone().with_party_rules()
    }

    /// Two players with one life each: the game that the solver knows.
    pub fn is_duel(&self) -> bool {
        self.players.count() == 2 && self.lives == 1
    }

    pub fn checked(self) -> Result<Self, Illegal> {
        check_count(self.players.count(), MIN_PLAYERS).map_err(|error| Illegal(error.to_string()))?;
        Illegal::unless_within("lives", self.lives, LIVES)?;
        Illegal::unless_within("the timer's seconds", self.timer, TIMER_SECONDS)?;
        match self.computer {
            Some(_) if self.source == Source::Any => {
                Err(Illegal::new("the computer needs a dictionary or a word list"))
            }
            Some(computer) if computer.seat >= self.players.count() => {
                Err(Illegal::new("the computer has no seat"))
            }
            _ => Ok(self),
        }
    }
}
