//! What the form or the flags ask for, and how that becomes a game's setup.

use super::entry::{Entry, ExplicitOptions};
use super::error::OptionError;
use super::games::{GameName, Tab};
use super::settings::Settings;
use super::setup::Setup;
use super::value::{Key, Setting, Value, unnamed_list};
use crate::game::tournament::{Format, Tournament};
use crate::game::{PlayersError, Roster, Seat, Skill};
use crate::words::ListName;

/// These options name seats, which change from match to match.
const OPTIONS_OF_SEATS: [Key; 5] = [Key::Computer, Key::Teams, Key::First, Key::Starts, Key::Numbers];

/// A game and the options that were asked for. Nothing in it has been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub game: GameName,
    /// The players without the computer. `None` seats the game's usual number of guests.
    pub people: Option<Roster>,
    /// Defaults are not stored, so that they keep following the options that they depend on.
    explicit: ExplicitOptions,
}

impl Request {
    pub fn new(game: GameName) -> Self {
        Self { game, people: None, explicit: ExplicitOptions::default() }
    }

    /// Works back from a setup to a request for it. Only the options that differ from their defaults are explicit.
    pub fn of(setup: &Setup) -> Self {
        let mut request = Self::new(setup.name());
        let names: Vec<&str> = setup.roster().people().map(|person| person.name.as_str()).collect();
        // The number of players can decide a default, so they are seated first.
        request.people = Roster::named(&names).ok();
        // Setting one option can change the default of an earlier one, so each search starts from the top.
        let first_unmet =
            |request: &Self| setup.values().zip(request.values()).find(|(wanted, has)| wanted != has);
        while let Some(((key, value), _)) = first_unmet(&request) {
            request.set(key, value);
        }
        if request.people == Some(request.usual_people()) {
            request.people = None;
        }
        request
    }

    /// Does the same for a new game. A rematch passes the start on, which is no choice to carry into one.
    pub fn after(setup: &Setup) -> Self {
        let mut request = Self::of(setup);
        request.unset(Key::First);
        request
    }

    /// Returns the options that were asked for, with their values.
    pub fn explicit(&self) -> &[(Key, Value)] {
        &self.explicit.0
    }

    /// Asks for this value, in place of any earlier one for the same option.
    pub fn set(&mut self, key: Key, value: Value) {
        match self.explicit.0.iter_mut().find(|(explicit, _)| *explicit == key) {
            Some((_, explicit)) => *explicit = value,
            None => self.explicit.0.push((key, value)),
        }
    }

    pub fn with(mut self, key: Key, setting: impl Setting) -> Self {
        self.set(key, setting.to_value());
        self
    }

    /// Plays with the words of this list.
    pub fn with_list(self, list: ListName) -> Self {
        self.with(Key::Words, unnamed_list()).with(Key::List, list)
    }

    /// Leaves the option to its default again.
    pub fn unset(&mut self, key: Key) {
        self.explicit.0.retain(|(explicit, _)| *explicit != key);
    }

    /// Switches to another game, and keeps only the options that it takes too.
    pub fn change_game(&mut self, game: GameName) {
        self.game = game;
        self.explicit.0.retain(|(key, _)| game.option(*key).is_some());
    }

    /// Yields each of the game's options with its explicit value, or else its default.
    fn values(&self) -> impl Iterator<Item = (Key, Value)> {
        let settings = self.preview();
        self.game.options().map(move |entry| {
            (
                entry.key,
                self.explicit_value(entry, &settings).unwrap_or_else(|| (entry.field.read)(&settings)),
            )
        })
    }

    /// Returns `None` if the game does not take the option.
    pub fn value(&self, key: Key) -> Option<Value> {
        self.values().find(|(own, _)| *own == key).map(|(_, value)| value)
    }

    /// Returns the explicit value, unless the rules leave no room for the option.
    fn explicit_value(&self, entry: &Entry, settings: &Settings) -> Option<Value> {
        if (entry.excluded)(settings).is_some() { None } else { self.explicit.get(entry.key).cloned() }
    }

    /// Refuses an explicit option that the rules would overrule. The form has no need of this, as it hides
    /// such an option.
    pub fn refuse_excluded(&self) -> Result<(), OptionError> {
        let settings = self.preview();
        for entry in self.game.options() {
            let is_overruled = self
                .explicit
                .get(entry.key)
                .is_some_and(|explicit| *explicit != (entry.field.read)(&settings));
            if is_overruled && let Some(exclusion) = (entry.excluded)(&settings) {
                return Err(OptionError::Excluded(entry.key, exclusion));
            }
        }
        Ok(())
    }

    /// Returns the options that have an effect, given the values of the others.
    pub fn relevant_options(&self) -> Vec<&'static Entry> {
        let settings = self.preview();
        self.game
            .options()
            .filter(|entry| (entry.is_relevant)(&settings) && (entry.excluded)(&settings).is_none())
            .collect()
    }

    pub fn is_relevant(&self, key: Key) -> bool {
        self.relevant_options().iter().any(|entry| entry.key == key)
    }

    /// Checks that these options suit a tournament, and seats the first two of its entrants.
    pub fn for_tournament(
        &self,
        format: Format,
        entrants: Roster,
    ) -> Result<(Self, Tournament), OptionError> {
        let tournament = Tournament::new(format, entrants).map_err(OptionError::Players)?;
        if let Some((key, _)) = self
            .explicit()
            .iter()
            .find(|(key, value)| OPTIONS_OF_SEATS.contains(key) && *value != Value::Unset)
        {
            return Err(OptionError::NotInTournament(*key));
        }
        let mut request = self.clone();
        request.people = Some(tournament.entrants.only([Seat(0), Seat(1)]));
        Ok((request, tournament))
    }

    /// Fills in the defaults and runs the checks. `random_seed` is a random number, for whatever is left to chance.
    pub fn resolve(&self, random_seed: u64) -> Result<Setup, OptionError> {
        let people = self.people.clone().unwrap_or_else(|| self.usual_people());
        let roster = self.with_computer(people).map_err(OptionError::Players)?;
        Setup::checked(self.settings_for(roster, random_seed))
    }

    /// Writes each option in turn, with its explicit value or else its default.
    pub(super) fn settings_for(&self, roster: Roster, random_seed: u64) -> Settings {
        let mut settings = Settings::blank(self.game, roster, random_seed);
        for entry in self.game.options() {
            let explicit = self.explicit_value(entry, &settings);
            let value = explicit.unwrap_or_else(|| (entry.default)(&self.explicit, &settings));
            (entry.field.write)(&mut settings, value);
        }
        settings
    }

    /// Makes unchecked settings, so that defaults can be shown even while the players are not valid.
    fn preview(&self) -> Settings {
        let people =
            self.people.clone().unwrap_or_else(|| Roster::guests(if self.is_daily() { 1 } else { 2 }));
        self.settings_for(self.with_computer(people.clone()).unwrap_or(people), 0)
    }

    pub fn is_daily(&self) -> bool {
        self.explicit.is(Key::Daily, true)
    }

    fn skill(&self) -> Option<Skill> {
        Skill::from_value(self.explicit.get(Key::Computer)?.clone())
    }

    fn with_computer(&self, people: Roster) -> Result<Roster, PlayersError> {
        match self.skill() {
            Some(skill) => people.with_computer(skill),
            None => Ok(people),
        }
    }

    /// Seats guests when no players were given: two for each team, one for each number in a list, or else the game's
    /// usual number. A computer takes one of those seats.
    fn usual_people(&self) -> Roster {
        let implied = self.explicit().iter().filter_map(|explicit| match explicit {
            (Key::Teams, Value::Number(teams)) => Some(2 * *teams as usize),
            (_, Value::Numbers(numbers)) => Some(numbers.len()),
            _ => None,
        });
        let usual = if self.is_daily() && self.skill().is_none() { 1 } else { self.game.usual_players() };
        let seats = implied.max().unwrap_or(usual);
        Roster::guests(seats.saturating_sub(self.skill().is_some().into()))
    }
}

impl Tab {
    /// The classic game of this screen, for its usual number of guests.
    pub fn classic(self) -> Setup {
        Request::new(self.games()[0]).resolve(0).expect("the defaults pass the checks")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::darts::Speed;
    use crate::game::Level;
    use crate::words::Source;

    #[test]
    fn every_step_of_every_option_reads_back_and_can_be_asked_for_again() {
        for &game in Tab::BOTH.into_iter().flat_map(Tab::games) {
            for entry in game.options() {
                for value in &entry.steps {
                    let mut request = Request::new(game);
                    if entry.key == Key::Bank || matches!(value, Value::Source(Source::List(_))) {
                        let list = ListName { id: "1".into(), name: "pets".into() };
                        request = request.with_list(list);
                    }
                    if game == GameName::Words && entry.key == Key::Rounds {
                        request = request.with(Key::Rules, crate::catalog::Preset::Points);
                    }
                    request.set(entry.key, value.clone());
                    request.people = (entry.key == Key::First).then(|| Roster::guests(10));
                    let setup = request.resolve(1).unwrap();
                    assert_eq!((setup.name(), setup.value(entry.key).as_ref()), (game, Some(value)));
                    assert_eq!(Request::of(&setup).resolve(1).as_ref(), Ok(&setup));
                    assert_eq!(setup.redrawn(1).as_ref(), Ok(&setup));
                }
            }
        }
    }

    #[test]
    fn no_game_has_two_entries_under_one_key() {
        for &game in Tab::BOTH.into_iter().flat_map(Tab::games) {
            assert!(
                game.options().all(|entry| std::ptr::eq(entry, game.option(entry.key).unwrap())),
                "{game}"
            );
        }
    }

    #[test]
    fn a_choice_that_equals_another_default_is_asked_for_again() {
        let request = Request::new(GameName::Kakao).with(Key::Throw, Speed::Normal).with(Key::Rounds, 1_u32);
        let setup = request.resolve(0).unwrap();
        assert_eq!(Request::of(&setup).value(Key::Rounds), Some(Value::Number(1)));
    }

    #[test]
    fn a_computer_brings_the_dictionary_but_overrules_nothing() {
        let request = Request::new(GameName::Words).with(Key::Computer, Skill::Named(Level::Hard));
        assert_eq!(request.value(Key::Words), Some(Value::Source(Source::Dictionary)));
        assert_eq!(request.with(Key::Words, Source::Any).resolve(0), Err(OptionError::ComputerWithoutWords));
    }
}
