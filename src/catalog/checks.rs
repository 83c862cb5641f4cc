//! Whether a game's settings make sense together, and why not.

use std::ops::RangeInclusive;

use super::choice::{Choice, Key, Vocabulary};
use super::games::{DART_GAMES, GameName};
use super::setup::Setup;
use crate::darts::games::killer::{NumbersError, check_numbers};
use crate::darts::games::{Rules, shanghai};
use crate::game::PlayersError;
use crate::game::roster::check_count;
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

impl GameName {
    pub(super) fn check_has(self, key: Key) -> Result<(), OptionError> {
        let has = |game: &Self| game.entry().options.contains(&key);
        if has(&self) {
            return Ok(());
        }
        let suits = DART_GAMES.into_iter().find(has).unwrap_or(Self::Words);
        Err(OptionError::NotForGame { key, game: self, suits })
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
        if self.roster().teams().is_some() {
            self.name().check_has(Key::Teams)?;
        }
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
            Rules::Cricket(_)
            | Rules::CountUp(_)
            | Rules::Clock(_)
            | Rules::HalveIt(_)
            | Rules::Bobs27(_) => Ok(()),
        }
    }
}
