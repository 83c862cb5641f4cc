//! What a word chain is played with.

use super::points::Points;
use super::{DeadEnds, Lang, Mode, Theme};
use crate::game::Roster;

pub const PARTY_LIVES: u32 = 3;
pub const PARTY_SECONDS: u32 = 20;

/// Which words count as real.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Any,
    Dictionary,
    Theme(Theme),
    List(ListName),
}

/// Names the stored copy of a word list. The id comes from its contents, and the name is only for show.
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
    /// The first player out ends it, as the classic rules say.
    FirstOut,
    /// It ends when one player is left. A letter that nobody can follow is freed, so that the game goes on.
    LastLeft,
    /// It ends when everyone has had this many turns, and the highest total wins.
    Rounds(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub roster: Roster,
    /// `None` lets the first word decide.
    pub lang: Option<Lang>,
    pub source: Source,
    pub lives: u32,
    /// The rest play on when a player is out, though each has only one life.
    pub play_on: bool,
    /// The seconds for a turn. `None` gives all the time in the world.
    pub timer: Option<u32>,
    /// The timer loses a second each time round the table, as under party rules.
    pub timer_tightens: bool,
    /// This is `None` for a game in which players go out.
    pub points: Option<Box<Points>>,
    /// A faulty word is handed back, and costs nothing.
    pub assist: bool,
    /// All but the last word are hidden until the end.
    pub memory: bool,
    pub mode: Mode,
    pub dead_ends: DeadEnds,
    /// A rude word is handed back.
    pub family: bool,
    /// The unplayed words of the list are shown.
    pub bank: bool,
    /// Makes the computer and the prizes repeat a game.
    pub seed: Option<u64>,
}

impl Settings {
    pub fn classic(roster: Roster) -> Self {
        Self {
            roster,
            lang: None,
            source: Source::Any,
            lives: 1,
            play_on: false,
            timer: None,
            timer_tightens: false,
            points: None,
            assist: false,
            memory: false,
            mode: Mode::default(),
            dead_ends: DeadEnds::Win,
            family: false,
            bank: false,
            seed: None,
        }
    }

    pub fn goal(&self) -> Goal {
        match &self.points {
            Some(points) => Goal::Rounds(points.rounds as usize),
            None if self.lives > 1 || self.play_on => Goal::LastLeft,
            None => Goal::FirstOut,
        }
    }

    /// Returns the language, unless the first word is to decide it.
    pub fn fixed_lang(&self) -> Option<Lang> {
        self.points.as_ref().map(|points| points.deal.lang).or(self.lang)
    }

    /// Such a game can have a word bank, and everyone wins it by playing every word.
    pub fn is_list_among_people(&self) -> bool {
        matches!(self.source, Source::List(_)) && self.roster.computer().is_none()
    }

    /// Hints are rationed among people, and free alone or where one is learning from a computer or a list.
    pub fn has_free_hints(&self) -> bool {
        self.roster.count() == 1 || self.roster.computer().is_some() || matches!(self.source, Source::List(_))
    }

    pub fn is_classic(&self) -> bool {
        *self == Self { lang: self.lang, seed: self.seed, ..Self::classic(self.roster.clone()) }
    }

    /// Party rules are known by their timer, since the dictionary, the lives and the seconds can each be set alone.
    pub fn is_party(&self) -> bool {
        self.timer_tightens
    }

    /// Whether it is the game that the solver knows: two players with one life each, and dead ends that win.
    pub fn is_duel(&self) -> bool {
        self.roster.count() == 2
            && self.lives == 1
            && self.points.is_none()
            && self.dead_ends == DeadEnds::Win
    }
}
