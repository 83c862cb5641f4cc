//! What the form or the flags ask for, and the one place where that becomes a game's settings.

use super::checks::OptionError;
use super::choice::{Choice, Key, Vocabulary};
use super::games::GameName;
use super::setup::{Setup, Tab};
use crate::game::{PlayersError, Roster, Skill};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub game: GameName,
    /// Without the computer. `None` seats the game's usual number of guests.
    pub people: Option<Roster>,
    /// Only what was asked for. The rest follows from it, and follows again when it changes.
    told: Vec<Choice>,
}

impl Request {
    pub fn new(game: GameName, told: impl IntoIterator<Item = Choice>) -> Self {
        let mut request = Self { game, people: None, told: Vec::new() };
        told.into_iter().for_each(|choice| request.tell(choice));
        request
    }

    /// The least that must be asked for to get these settings.
    pub fn of(setup: &Setup) -> Self {
        let mut request = Self::new(setup.name(), []);
        for choice in setup.choices() {
            if request.value(choice.key()).as_ref() != Some(&choice) {
                request.tell(choice);
            }
        }
        let names: Vec<&str> = setup.roster().people().map(|person| person.name.as_str()).collect();
        request.people = Roster::named(&names).ok().filter(|people| *people != request.usual_people());
        request
    }

    pub fn told(&self) -> &[Choice] {
        &self.told
    }

    pub fn tell(&mut self, choice: Choice) {
        match self.told.iter_mut().find(|told| told.key() == choice.key()) {
            Some(told) => *told = choice,
            None => self.told.push(choice),
        }
    }

    /// Keeps the options that the other game has too.
    pub fn change_game(&mut self, game: GameName) {
        self.game = game;
        self.told.retain(|choice| game.entry().options.contains(&choice.key()));
    }

    /// What the option comes to, told or not. `None` if the game does not have it.
    pub fn value(&self, key: Key) -> Option<Choice> {
        let is_wanted = |choice: &Choice| choice.key() == key;
        let built = || {
            let roster = self.seat(Roster::guests(2)).ok()?;
            self.game.build(roster, &self.told, 0).choices().into_iter().find(is_wanted)
        };
        self.told.iter().find(|choice| is_wanted(choice)).cloned().or_else(built)
    }

    /// The options that make a difference, given the others.
    pub fn keys(&self) -> Vec<Key> {
        let has_list = || self.value(Key::Words) == Some(Choice::Words(Vocabulary::List));
        let is_among_people = self.skill().is_none();
        let matters = |key: &Key| match key {
            Key::List => has_list(),
            Key::Bank => has_list() && is_among_people,
            Key::Seed if self.game == GameName::Kakao => {
                !is_among_people || self.value(Key::Throw) != Some(Choice::Throw(None))
            }
            Key::Seed => !is_among_people || self.game == GameName::Killer,
            Key::FatBull => !matches!(self.game, GameName::Killer | GameName::Clock | GameName::Shanghai),
            Key::PlayOn => self.value(Key::Lives) == Some(Choice::Lives(1)),
            _ => true,
        };
        self.game.entry().options.iter().copied().filter(matters).collect()
    }

    fn skill(&self) -> Option<Skill> {
        self.told.iter().find_map(|choice| match choice {
            Choice::Computer(level) => level.map(Skill::Named),
            Choice::Opponent(skill) => *skill,
            _ => None,
        })
    }

    fn usual_people(&self) -> Roster {
        let seats = self.told.iter().filter_map(|choice| match choice {
            Choice::Teams(Some(teams)) => Some(2 * *teams as usize),
            Choice::Numbers(Some(each)) | Choice::Starts(Some(each)) => Some(each.len()),
            _ => None,
        });
        Roster::guests(
            seats
                .max()
                .unwrap_or(self.game.entry().usual_players)
                .saturating_sub(self.skill().is_some().into()),
        )
    }

    fn seat(&self, people: Roster) -> Result<Roster, PlayersError> {
        match self.skill() {
            Some(skill) => people.with_computer(skill),
            None => Ok(people),
        }
    }

    /// `chance` draws whatever the request leaves to it.
    pub fn resolve(&self, chance: u64) -> Result<Setup, OptionError> {
        self.told.iter().try_for_each(|choice| self.game.check_has(choice.key()))?;
        let people = self.people.clone().unwrap_or_else(|| self.usual_people());
        let roster = self.seat(people).map_err(OptionError::Players)?;
        self.game.build(roster, &self.told, chance).checked()
    }
}

impl Tab {
    /// The classic game of this screen.
    pub fn classic(self) -> Setup {
        let game = if self == Self::Words { GameName::Words } else { GameName::Kakao };
        game.build(Roster::guests(game.entry().usual_players), &[], 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::DART_GAMES;
    use crate::game::Level;

    #[test]
    fn every_step_of_every_option_reads_back_and_can_be_asked_for_again() {
        for game in DART_GAMES.into_iter().chain([GameName::Words]) {
            let setup = Request::new(game, []).resolve(1).unwrap();
            let keys: Vec<Key> = setup.choices().iter().map(Choice::key).collect();
            assert_eq!((setup.name(), &keys[..]), (game, game.entry().options));
            let steps = keys.into_iter().flat_map(Key::steps);
            let needs_file = [Choice::Words(Vocabulary::List), Choice::Bank(true)];
            for choice in steps.filter(|choice| !needs_file.contains(choice)) {
                let mut request = Request::new(game, [choice.clone()]);
                request.people = (choice.key() == Key::First).then(|| Roster::guests(10));
                let setup = request.resolve(1).unwrap();
                assert!(setup.choices().contains(&choice), "{choice:?}");
                assert_eq!(Request::of(&setup).resolve(1).as_ref(), Ok(&setup));
                assert_eq!(setup.redrawn(1), setup);
            }
        }
    }

    #[test]
    fn a_computer_brings_the_dictionary_but_overrules_nothing() {
        let mut request = Request::new(GameName::Words, [Choice::Computer(Some(Level::Hard))]);
        assert_eq!(request.value(Key::Words), Some(Choice::Words(Vocabulary::Dictionary)));
        request.tell(Choice::Words(Vocabulary::Any));
        assert_eq!(request.resolve(0), Err(OptionError::ComputerWithoutWords));
    }
}
