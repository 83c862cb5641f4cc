//! What the form or the flags ask for, and the one place where that becomes a game's settings.

use std::ops::RangeInclusive;

use super::choice::{Choice, Key, Vocabulary};
use super::games::{DART_GAMES, GameName};
use super::setup::{Setup, Tab};
use crate::darts::games::killer::{NumbersError, check_numbers};
use crate::darts::games::{Rules, shanghai};
use crate::game::roster::check_count;
use crate::game::{PlayersError, Roster, Skill};
use crate::words::{DeadEnds, Lang, Source};

const X01_STARTS: RangeInclusive<u32> = 101..=1001;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionError {
    Players(PlayersError),
    /// The word chain needs a second player, or a computer.
    NoOpponent,
    /// `suits` is a game that has the option.
    NotForGame {
        key: Key,
        game: GameName,
        suits: GameName,
    },
    OutOfRange {
        key: Key,
        value: u32,
        range: RangeInclusive<u32>,
    },
    Start {
        value: u32,
        range: RangeInclusive<u32>,
    },
    ComputerWithoutWords,
    BaseWordsWithoutEnglish,
    BanWithoutWords,
    NoList,
    Numbers(NumbersError),
    UnequalTeams {
        players: usize,
        teams: usize,
    },
    StartCount {
        starts: usize,
        sides: usize,
    },
}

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
        let has = |game: &GameName, key| game.entry().options.contains(&key);
        if let Some(key) = self.told.iter().map(Choice::key).find(|&key| !has(&self.game, key)) {
            let suits = DART_GAMES.into_iter().find(|game| has(game, key)).unwrap_or(GameName::Words);
            return Err(OptionError::NotForGame { key, game: self.game, suits });
        }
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

impl Setup {
    /// Settings from a saved game pass here too.
    pub fn checked(self) -> Result<Self, OptionError> {
        let game = self.name();
        let roster = self.roster();
        if game == GameName::Words && roster.count() == 1 {
            return Err(OptionError::NoOpponent);
        }
        check_count(roster.count(), game.entry().least_players).map_err(OptionError::Players)?;
        if let GameName::X01(value) = game
            && !X01_STARTS.contains(&value)
        {
            return Err(OptionError::Start { value, range: X01_STARTS });
        }
        let choices = self.choices();
        for choice in &choices {
            if let Some((value, range)) = choice.limits().filter(|(value, range)| !range.contains(value)) {
                return Err(OptionError::OutOfRange { key: choice.key(), value, range });
            }
        }
        self.check_line_up()?;
        if roster.computer().is_some() && choices.contains(&Choice::Words(Vocabulary::Any)) {
            return Err(OptionError::ComputerWithoutWords);
        }
        if let Self::Words(settings) = &self {
            let is_english = settings.source == Source::Dictionary && settings.lang != Some(Lang::Korean);
            if settings.mode.base_words && !is_english {
                return Err(OptionError::BaseWordsWithoutEnglish);
            }
            if settings.dead_ends == DeadEnds::Ban && settings.source == Source::Any {
                return Err(OptionError::BanWithoutWords);
            }
        }
        if choices.contains(&Choice::Words(Vocabulary::List)) && choices.contains(&Choice::List(None)) {
            return Err(OptionError::NoList);
        }
        Ok(self)
    }

    /// Whether the options suit the players.
    fn check_line_up(&self) -> Result<(), OptionError> {
        let in_range = |key, value: u32, range: RangeInclusive<u32>| {
            if range.contains(&value) { Ok(()) } else { Err(OptionError::OutOfRange { key, value, range }) }
        };
        let players = self.roster().count();
        let sides = self.roster().side_count();
        in_range(Key::First, u32::try_from(self.first().number()).unwrap_or(u32::MAX), 1..=players as u32)?;
        if !players.is_multiple_of(sides) {
            return Err(OptionError::UnequalTeams { players, teams: sides });
        }
        let Self::Board(settings) = self else { return Ok(()) };
        match &settings.rules {
            Rules::Killer(rules) => check_numbers(&rules.numbers, sides).map_err(OptionError::Numbers),
            Rules::Shanghai(rules) => in_range(Key::Rounds, rules.rounds, 1..=shanghai::MOST_ROUNDS),
            Rules::X01(rules) => match &rules.starts {
                Some(starts) if starts.len() != sides => {
                    Err(OptionError::StartCount { starts: starts.len(), sides })
                }
                starts => {
                    starts.iter().flatten().try_for_each(|&start| in_range(Key::Starts, start, X01_STARTS))
                }
            },
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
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
