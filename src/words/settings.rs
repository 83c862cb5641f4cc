//! What a word chain is played with.

use super::{DeadEnds, Lang, Mode, Theme};
use crate::game::{Level, Roster, Seat};

const PARTY_LIVES: u32 = 3;
const PARTY_SECONDS: u32 = 20;

/// Which words count as real.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Any,
    Dictionary,
    Theme(Theme),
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
    fn usual_with(lives: u32) -> Self {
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
    pub mode: Mode,
    pub dead_ends: DeadEnds,
    /// A rude word is handed back.
    pub family: bool,
    /// The unplayed words of the list are shown.
    pub bank: bool,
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
            mode: Mode::default(),
            dead_ends: DeadEnds::Win,
            family: false,
            bank: false,
            seed: None,
        }
    }

    pub fn with_lives(self, lives: u32) -> Self {
        let settings = Self { lives, goal: Goal::usual_with(lives), ..self };
        Self { dead_ends: settings.usual_dead_ends(), ..settings }
    }

    fn is_against_easy(&self) -> bool {
        self.roster.computer_level() == Some(Level::Easy)
    }

    /// A dead end wins only where the words are plenty and one slip decides anyway.
    pub fn usual_dead_ends(&self) -> DeadEnds {
        let has_few_words = matches!(self.source, Source::Theme(_) | Source::List(_));
        if self.lives > 1 || has_few_words || self.is_against_easy() { DeadEnds::Free } else { DeadEnds::Win }
    }

    pub fn is_usually_for_family(&self) -> bool {
        self.is_against_easy() || matches!(self.source, Source::List(_))
    }

    /// Such a game can have a word bank, and everyone wins it by playing every word.
    pub fn is_list_among_people(&self) -> bool {
        matches!(self.source, Source::List(_)) && self.roster.computer().is_none()
    }

    /// Whether the rest play on without being asked, though each has one life.
    pub fn plays_on(&self) -> bool {
        self.goal == Goal::LastLeft && self.lives == 1
    }

    /// Hints are rationed among people, and free where one is learning from a computer or a list.
    pub fn has_free_hints(&self) -> bool {
        self.roster.computer().is_some() || matches!(self.source, Source::List(_))
    }

    /// Sets the words, the lives and the timer. A rule for dead ends that the players chose stays.
    pub fn with_party_rules(self) -> Self {
        let chosen = (self.dead_ends != self.usual_dead_ends()).then_some(self.dead_ends);
        let party = self.with_real_words().with_lives(PARTY_LIVES);
        Self { timer: Some(PARTY_SECONDS), dead_ends: chosen.unwrap_or(party.dead_ends), ..party }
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

    /// Two players with one life each, and dead ends that win: the game that the solver knows.
    pub fn is_duel(&self) -> bool {
        self.roster.count() == 2 && self.lives == 1 && self.dead_ends == DeadEnds::Win
    }
}
