//! What the form or the flags ask for, and how that becomes a game's setup.

use super::entry::{Entry, Told};
use super::error::OptionError;
use super::games::{GameName, Tab};
use super::key::Key;
use super::settings::Settings;
use super::setup::Setup;
use super::value::{Setting, Value, unnamed_list};
use crate::game::{PlayersError, Roster, Skill};
use crate::words::ListName;

/// A game and the options that were asked for. Nothing in it has been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub game: GameName,
    /// The players without the computer. `None` seats the game's usual number of guests.
    pub people: Option<Roster>,
    /// Defaults are not stored, so that they keep following the options that they depend on.
    told: Told,
}

impl Request {
    pub fn new(game: GameName) -> Self {
        Self { game, people: None, told: Told::default() }
    }

    /// Works back from a setup to a request for it. Only the options that differ from their defaults are told.
    pub fn of(setup: &Setup) -> Self {
        let mut request = Self::new(setup.name());
        let names: Vec<&str> = setup.roster().people().map(|person| person.name.as_str()).collect();
        // The number of players can decide a default, so they are seated first.
        request.people = Roster::named(&names).ok();
        // Telling one option can change the default of an earlier one, so each search starts from the top.
        while let Some((key, value)) =
            setup.values().find(|(key, value)| request.value(*key).as_ref() != Some(value))
        {
            request.tell(key, value);
        }
        if request.people == Some(request.usual_people()) {
            request.people = None;
        }
        request
    }

    /// Returns the options that were asked for, with their values.
    pub fn told(&self) -> &[(Key, Value)] {
        &self.told.0
    }

    /// Asks for this value, in place of any earlier one for the same option.
    pub fn tell(&mut self, key: Key, value: Value) {
        match self.told.0.iter_mut().find(|(told, _)| *told == key) {
            Some((_, told)) => *told = value,
            None => self.told.0.push((key, value)),
        }
    }

    pub fn with(mut self, key: Key, setting: impl Setting) -> Self {
        self.tell(key, setting.to_value());
        self
    }

    /// Plays with the words of this list.
    pub fn with_list(self, list: ListName) -> Self {
        self.with(Key::Words, unnamed_list()).with(Key::List, list)
    }

    /// Leaves the option to its default again.
    pub fn forget(&mut self, key: Key) {
        self.told.0.retain(|(told, _)| *told != key);
    }

    /// Switches to another game, and keeps only the options that it takes too.
    pub fn change_game(&mut self, game: GameName) {
        self.game = game;
        self.told.0.retain(|(key, _)| game.option(*key).is_some());
    }

    /// Returns the value that was told, or else the default. Returns `None` if the game does not take the option.
    pub fn value(&self, key: Key) -> Option<Value> {
        let entry = self.game.option(key)?;
        let settings = self.preview();
        Some(self.told_value(entry, &settings).unwrap_or_else(|| (entry.field.read)(&settings)))
    }

    /// Returns the value that was told, unless the rules leave no room for the option.
    fn told_value(&self, entry: &Entry, settings: &Settings) -> Option<Value> {
        if (entry.excluded)(settings).is_some() { None } else { self.told.get(entry.key).cloned() }
    }

    /// Refuses an option that was told, and that the rules would overrule. The form has no need of this, as it hides
    /// such an option.
    pub fn refuse_excluded(&self) -> Result<(), OptionError> {
        let settings = self.preview();
        for entry in self.game.options() {
            let is_overruled =
                self.told.get(entry.key).is_some_and(|told| *told != (entry.field.read)(&settings));
            if is_overruled && let Some(exclusion) = (entry.excluded)(&settings) {
                return Err(OptionError::Excluded(entry.key, exclusion));
            }
        }
        Ok(())
    }

    /// Returns the options that have an effect, given the values of the others.
    pub fn options_that_matter(&self) -> Vec<&'static Entry> {
        let settings = self.preview();
        self.game
            .options()
            .filter(|entry| (entry.matters)(&settings) && (entry.excluded)(&settings).is_none())
            .collect()
    }

    pub fn matters(&self, key: Key) -> bool {
        self.options_that_matter().iter().any(|entry| entry.key == key)
    }

    /// Fills in the defaults and runs the checks. `chance` is a random number, for whatever is left to chance.
    pub fn resolve(&self, chance: u64) -> Result<Setup, OptionError> {
        let people = self.people.clone().unwrap_or_else(|| self.usual_people());
        let roster = self.with_computer(people).map_err(OptionError::Players)?;
        Setup::checked(self.settings_for(roster, chance))
    }

    /// Writes each option in turn, as it was told or else as its default.
    pub(super) fn settings_for(&self, roster: Roster, chance: u64) -> Settings {
        let mut settings = Settings::blank(self.game, roster, chance);
        for entry in self.game.options() {
            let told = self.told_value(entry, &settings);
            let value = told.unwrap_or_else(|| (entry.default)(&self.told, &settings));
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

    fn is_daily(&self) -> bool {
        self.told.is(Key::Daily, true)
    }

    fn skill(&self) -> Option<Skill> {
        Skill::from_value(self.told.get(Key::Computer)?.clone())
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
        let implied = self.told().iter().filter_map(|told| match told {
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
                    request.tell(entry.key, value.clone());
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
