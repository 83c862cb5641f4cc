//! Makes the next game's setup from the current one, for a rematch or a tournament's next match. Each result passes
//! the checks again.

use super::error::OptionError;
use super::request::Request;
use super::setup::Setup;
use super::value::{Key, Preset, Setting, Value};
use crate::catalog::Tab;
use crate::game::tournament::{Pair, Tournament};
use crate::game::{Identity, Roster, Seat, Skill};
use crate::words::{Lang, Source};

impl Setup {
    /// Resolves a request for this setup's players, in the same seats.
    fn with_same_players(&self, request: &Request, random_seed: u64) -> Result<Self, OptionError> {
        Self::checked(request.settings_for(self.roster().clone(), random_seed))
    }

    fn with_roster(&self, roster: Roster) -> Result<Self, OptionError> {
        let mut settings = self.settings().clone();
        *settings.roster_mut() = roster;
        Self::checked(settings)
    }

    /// Keeps the players and options, but draws anything random again, such as Killer's numbers.
    pub fn redrawn(&self, random_seed: u64) -> Result<Self, OptionError> {
        self.with_same_players(&Request::of(self), random_seed)
    }

    /// Lets the next seat start.
    pub fn with_start_passed_on(&self) -> Result<Self, OptionError> {
        let next = self.roster().seats_after(self.first()).next().unwrap_or_default();
        if self.tab() == Tab::Words { self.opened_by(next) } else { self.with(Key::First, next) }
    }

    /// Asks for one more option. The other choices stay, and the defaults follow.
    pub fn asking_for(&self, key: Key, setting: impl Setting, random_seed: u64) -> Result<Self, OptionError> {
        self.with_same_players(&Request::of(self).with(key, setting), random_seed)
    }

    /// Switches the word chain to party rules. They set the lives and the timer, and bring the dictionary if any
    /// word was allowed. The other choices stay.
    pub fn as_party(&self) -> Result<Self, OptionError> {
        let mut request = Request::of(self).with(Key::Rules, Preset::Party);
        for key in [Key::Daily, Key::Lives, Key::Timer] {
            request.unset(key);
        }
        if self.value(Key::Words) == Some(Value::Source(Source::Any)) {
            request.unset(Key::Words);
        }
        self.with_same_players(&request, 0)
    }

    /// Makes a word chain's rematch. A points game passes the start on, and a daily one gets prizes of its own.
    pub fn rematch(&self) -> Result<Self, OptionError> {
        if self.deal().is_some() {
            self.with(Key::Daily, false)?.with_start_passed_on()
        } else {
            Ok(self.clone())
        }
    }

    /// Rotates the seats of a word chain, so that this player speaks first.
    pub fn opened_by(&self, seat: Seat) -> Result<Self, OptionError> {
        self.with_roster(self.roster().starting_from(seat))
    }

    /// Fits a word chain to follow a game that was played in `lang`. The first word usually decides the language,
    /// but a computer that speaks first must be told that it is Korean.
    pub fn following_game_in(self, lang: Lang) -> Result<Self, OptionError> {
        if lang == Lang::Korean && self.roster().is_computer(Seat(0)) && self.deal().is_none() {
            self.with(Key::BaseWords, false)?.with(Key::Language, lang)
        } else {
            Ok(self)
        }
    }

    /// Returns the setup with a player renamed, or `None` if it has no such player.
    pub fn renamed(&self, old: &Identity, new: &str) -> Result<Option<Self>, OptionError> {
        let roster = self.roster().renamed(old, new).map_err(OptionError::Players)?;
        roster.map(|roster| self.with_roster(roster)).transpose()
    }

    /// Changes the computer's skill, if there is a computer.
    pub fn with_skill(&self, skill: Skill) -> Result<Self, OptionError> {
        let roster = self
            .roster()
            .computer()
            .and_then(|(seat, _)| self.roster().clone().with_computer_in(seat, skill));
        self.with_roster(roster.unwrap_or_else(|| self.roster().clone()))
    }
}

/// A tournament together with the game that it is played at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub tournament: Tournament,
    /// The setup of a match between the first two named. Every match has its options.
    pub setup: Setup,
}

impl Plan {
    pub fn has_legs(&self) -> bool {
        self.setup.value(Key::Legs).is_some()
    }

    /// Returns the plan with a player renamed, or `None` if it has no such player.
    pub fn renamed(&self, old: &Identity, new: &str) -> Result<Option<Self>, OptionError> {
        let Some(entrants) = self.tournament.entrants.renamed(old, new).map_err(OptionError::Players)? else {
            return Ok(None);
        };
        let setup = self.setup.renamed(old, new)?.unwrap_or_else(|| self.setup.clone());
        Ok(Some(Self { tournament: Tournament { entrants, ..self.tournament.clone() }, setup }))
    }

    /// Makes the setup of this pair's match. Whatever is left to chance is drawn afresh.
    pub fn setup_for(&self, pair: Pair, random_seed: u64) -> Result<Setup, OptionError> {
        let players = self.tournament.entrants.only(pair.map(Seat));
        Setup::checked(Request::of(&self.setup).settings_for(players, random_seed))
    }

    /// Whether a saved tournament with the `other` plan can be carried on when this one is asked for.
    pub fn is_same_tournament(&self, other: &Self) -> bool {
        let (asked, saved) = (&self.tournament, &other.tournament);
        let names = asked.entrants.names();
        let on_time = saved.entrants.count() - saved.late_after.len();
        asked.format == saved.format
            && names.len() >= on_time
            && saved.entrants.names().starts_with(&names)
            && self.setup.is_same_game(&other.setup)
    }
}
