//! The setups that a screen may go on to from the one that it has. Each passes the checks again.

use super::error::OptionError;
use super::key::Key;
use super::request::Request;
use super::setup::Setup;
use super::value::{Preset, Value};
use crate::darts::Speed;
use crate::game::{Seat, Skill};
use crate::words::{Lang, Source};

impl Setup {
    fn at_same_table(&self, request: &Request, chance: u64) -> Result<Self, OptionError> {
        Self::checked(request.settings_for(self.roster().clone(), chance))
    }

    /// The same table and options, with whatever chance gave drawn again.
    pub fn redrawn(&self, chance: u64) -> Result<Self, OptionError> {
        self.at_same_table(&Request::of(self), chance)
    }

    /// A dart game that the next seat starts.
    pub fn with_start_passed_on(&self) -> Result<Self, OptionError> {
        self.with(Key::First, self.roster().seats_after(self.first()).next().unwrap_or_default())
    }

    /// A dart game that is thrown on the screen, with whatever else the players chose.
    pub fn thrown(&self, chance: u64) -> Result<Self, OptionError> {
        self.at_same_table(&Request::of(self).with(Key::Throw, Speed::Normal), chance)
    }

    /// A word chain under party rules. They set the words, the lives and the timer, and other choices stay.
    pub fn as_party(&self) -> Result<Self, OptionError> {
        let mut request = Request::of(self).with(Key::Rules, Preset::Party);
        request.forget(Key::Lives);
        request.forget(Key::Timer);
        if self.value(Key::Words) == Some(Value::Source(Source::Any)) {
            request.forget(Key::Words);
        }
        self.at_same_table(&request, 0)
    }

    /// A word chain with the seats moved round, so that this player speaks first.
    pub fn opened_by(&self, seat: Seat) -> Result<Self, OptionError> {
        let mut settings = self.settings().clone();
        *settings.roster_mut() = self.roster().starting_from(seat);
        Self::checked(settings)
    }

    /// A word chain that follows one in this language. A computer that opens cannot wait for a first word to show it.
    pub fn following_game_in(self, lang: Lang) -> Result<Self, OptionError> {
        if lang == Lang::Korean && self.roster().is_computer(Seat(0)) {
            self.with(Key::BaseWords, false)?.with(Key::Language, lang)
        } else {
            Ok(self)
        }
    }

    /// The same game with its computer at this skill.
    pub fn with_skill(&self, skill: Skill) -> Result<Self, OptionError> {
        let mut settings = self.settings().clone();
        if let Some((seat, _)) = self.roster().computer()
            && let Some(roster) = self.roster().clone().with_computer_in(seat, skill)
        {
            *settings.roster_mut() = roster;
        }
        Self::checked(settings)
    }
}
