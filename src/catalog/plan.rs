//! A tournament together with the game that it is played at.

use super::error::OptionError;
use super::key::Key;
use super::request::Request;
use super::setup::Setup;
use super::value::Value;
use crate::game::tournament::{Format, Pair, Tournament};
use crate::game::{Roster, Seat};

/// These options name seats, which change from match to match.
const OPTIONS_OF_SEATS: [Key; 5] = [Key::Computer, Key::Teams, Key::First, Key::Starts, Key::Numbers];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub tournament: Tournament,
    /// The setup of a match between the first two named. Every match has its options.
    pub setup: Setup,
}

impl Request {
    /// Checks that these options suit a tournament, and seats the first two of its entrants.
    pub fn for_tournament(
        &self,
        format: Format,
        entrants: Roster,
    ) -> Result<(Self, Tournament), OptionError> {
        let tournament = Tournament::new(format, entrants).map_err(OptionError::Players)?;
        if let Some((key, _)) =
            self.told().iter().find(|(key, value)| OPTIONS_OF_SEATS.contains(key) && *value != Value::Unset)
        {
            return Err(OptionError::NotInTournament(*key));
        }
        let mut request = self.clone();
        request.people = Some(tournament.entrants.only([Seat(0), Seat(1)]));
        Ok((request, tournament))
    }
}

impl Plan {
    /// Makes the setup of this pair's match. Whatever is left to chance is drawn afresh.
    pub fn setup_for(&self, pair: Pair, chance: u64) -> Result<Setup, OptionError> {
        let players = self.tournament.entrants.only(pair.map(Seat));
        Setup::checked(Request::of(&self.setup).settings_for(players, chance))
    }

    /// Whether a saved tournament with the `other` plan can be carried on when this one is asked for.
    pub fn is_same_tournament(&self, other: &Self) -> bool {
        let (asked, saved) = (&self.tournament, &other.tournament);
        let names = asked.entrants.names();
        let on_time = saved.entrants.count() - saved.late_after.len();
        asked.format == saved.format
            && names.len() >= on_time
            && saved.entrants.names().starts_with(&names)
            && self.setup.is_same_table(&other.setup)
    }
}
