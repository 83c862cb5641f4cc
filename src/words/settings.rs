//! What a word chain is played with.

use super::Lang;
use crate::game::{Roster, Seat};

pub const PARTY_LIVES: u32 = 3;
pub const PARTY_SECONDS: u32 = 20;

/// Which words count as real.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Any,
    Dictionary,
    List(ListName),
}

/// The copy of a word list, known by its contents. The name is only for show.
#[derive(Clone, Debug, Default, Eq)]
pub struct ListName {
    pub id: String,
    pub name: String,
}

impl PartialEq for ListName {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// What ends the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The classic rule: the first player out.
    FirstOut,
    /// Only one player is left. A letter that nobody can follow is freed, so that the game goes on.
    LastLeft,
}

impl Goal {
    pub fn usual_with(lives: u32) -> Self {
        if lives > 1 { Self::LastLeft } else { Self::FirstOut }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub roster: Roster,
    /// `None` lets the first word decide.
    pub lang: Option<Lang>,
    pub source: Source,
    pub goal: Goal,
    pub lives: u32,
    /// Seconds for a turn.
    pub timer: Option<u32>,
    pub assist: bool,
    pub memory: bool,
    pub seed: Option<u64>,
}

impl Settings {
    pub fn classic(roster: Roster) -> Self {
        Self {
            roster,
            lang: None,
            source: Source::Any,
            goal: Goal::FirstOut,
            lives: 1,
            timer: None,
            assist: false,
            memory: false,
            seed: None,
        }
    }

    pub fn with_lives(self, lives: u32) -> Self {
        Self { lives, goal: Goal::usual_with(lives), ..self }
    }

    pub fn with_party_rules(self) -> Self {
        Self { timer: Some(PARTY_SECONDS), ..self.with_real_words().with_lives(PARTY_LIVES) }
    }

    pub fn with_real_words(self) -> Self {
        if self.source == Source::Any { Self { source: Source::Dictionary, ..self } } else { self }
    }

    /// The same table, with this seat speaking first.
    pub fn starting_from(&self, seat: Seat) -> Self {
        Self { roster: self.roster.starting_from(seat), ..self.clone() }
    }

    pub fn is_classic(&self) -> bool {
        *self == Self { lang: self.lang, seed: self.seed, ..Self::classic(self.roster.clone()) }
    }

    pub fn is_party(&self) -> bool {
        self.source != Source::Any && self.lives == PARTY_LIVES && self.timer == Some(PARTY_SECONDS)
    }

    /// Two players with one life each: the game that the solver knows.
    pub fn is_duel(&self) -> bool {
        self.roster.count() == 2 && self.goal == Goal::FirstOut
    }
}
