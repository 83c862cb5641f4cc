//! The options that games can have, as typed values.

use std::ops::RangeInclusive;

use strum::EnumDiscriminants;

use crate::darts::Speed;
use crate::darts::computer::AVERAGES;
use crate::darts::games::gate::Gate;
use crate::game::typed::{is_space, narrow, quoted};
use crate::game::{Level, MAX_PLAYERS, Skill};
use crate::words::word::MAX_LETTERS;
use crate::words::{DeadEnds, Lang, ListName, MIN_LETTERS, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Classic,
    Party,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vocabulary {
    Any,
    Dictionary,
    Theme(Theme),
    List,
}

/// An option with its value. A [`Key`] names the option alone.
#[derive(Clone, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(name(Key))]
pub enum Choice {
    Rules(Preset),
    Computer(Option<Level>),
    /// `None` lets the first word decide.
    Language(Option<Lang>),
    Words(Vocabulary),
    List(Option<ListName>),
    Bank(bool),
    Lives(u32),
    Timer(Option<u32>),
    Assist(bool),
    Memory(bool),
    Seed(Option<u64>),
    PlayOn(bool),
    Reverse(bool),
    Length(Option<u32>),
    BaseWords(bool),
    DeadEnds(DeadEnds),
    Family(bool),
    Rounds(u32),
    In(Gate),
    Out(Gate),
    Legs(u32),
    Sets(u32),
    /// `None` draws them.
    Numbers(Option<Vec<u32>>),
    /// The computer at darts.
    Opponent(Option<Skill>),
    /// A seat, counted from 1.
    First(u32),
    Teams(Option<u32>),
    /// `None` gives every side the game's own.
    Starts(Option<Vec<u32>>),
    FatBull(bool),
    /// Of a game that needs none.
    RoundLimit(Option<u32>),
    /// `None` where darts are entered.
    Throw(Option<Speed>),
}

/// Text that is no value. It is quoted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadValue {
    Game(String),
    Number(Key, String),
    Numbers(Key, String),
    Skill(String),
}

impl Choice {
    pub fn key(&self) -> Key {
        self.into()
    }

    /// 0 seconds are no timer.
    pub fn timer(seconds: u32) -> Self {
        Self::Timer(Some(seconds).filter(|&seconds| seconds > 0))
    }

    /// For a number with limits: the number, and those.
    pub fn limits(&self) -> Option<(u32, RangeInclusive<u32>)> {
        match *self {
            Self::Lives(lives) => Some((lives, 1..=9)),
            Self::Timer(seconds) => Some((seconds?, 0..=600)),
            Self::Length(letters) => Some((letters?, MIN_LETTERS as u32..=MAX_LETTERS as u32)),
            Self::Rounds(rounds) => Some((rounds, 1..=999)),
            Self::RoundLimit(rounds) => Some((rounds?, 1..=999)),
            Self::Opponent(Some(Skill::Average(average))) => Some((average, AVERAGES)),
            Self::First(seat) => Some((seat, 1..=MAX_PLAYERS as u32)),
            Self::Teams(teams) => Some((teams?, 2..=MAX_PLAYERS as u32)),
            Self::Legs(count) | Self::Sets(count) => Some((count, 1..=99)),
            _ => None,
        }
    }
}

impl Key {
    /// The values that the form steps through.
    pub fn steps(self) -> Vec<Choice> {
        fn each<T>(values: impl IntoIterator<Item = T>, choice: fn(T) -> Choice) -> Vec<Choice> {
            values.into_iter().map(choice).collect()
        }
        match self {
            Self::Rules => each([Preset::Classic, Preset::Party], Choice::Rules),
            Self::Computer => each([None].into_iter().chain(Level::ALL.map(Some)), Choice::Computer),
            Self::Language => each([None, Some(Lang::English), Some(Lang::Korean)], Choice::Language),
            Self::Words => {
                let themes = Theme::ALL.map(Vocabulary::Theme);
                each(
                    [&[Vocabulary::Any, Vocabulary::Dictionary][..], &themes, &[Vocabulary::List]].concat(),
                    Choice::Words,
                )
            }
            Self::Lives => each(1..=9, Choice::Lives),
            Self::Timer => each([0, 5, 10, 15, 20, 30, 60], Choice::timer),
            Self::Bank => each([false, true], Choice::Bank),
            Self::Assist => each([false, true], Choice::Assist),
            Self::Memory => each([false, true], Choice::Memory),
            Self::PlayOn => each([false, true], Choice::PlayOn),
            Self::Reverse => each([false, true], Choice::Reverse),
            Self::Length => each([None].into_iter().chain((2..=8).map(Some)), Choice::Length),
            Self::BaseWords => each([false, true], Choice::BaseWords),
            Self::DeadEnds => each([DeadEnds::Win, DeadEnds::Free, DeadEnds::Ban], Choice::DeadEnds),
            Self::Family => each([false, true], Choice::Family),
            Self::Rounds => each(1..=10, Choice::Rounds),
            Self::In => each([Gate::Straight, Gate::Double], Choice::In),
            Self::Out => each([Gate::Double, Gate::Master, Gate::Straight], Choice::Out),
            Self::Legs => each(1..=9, Choice::Legs),
            Self::Sets => each(1..=9, Choice::Sets),
            Self::Throw => each([None].into_iter().chain(Speed::ALL.map(Some)), Choice::Throw),
            Self::Opponent => {
                let skills = Level::ALL.map(Skill::Named).into_iter().chain([Skill::Me(None)]);
                each([None].into_iter().chain(skills.map(Some)), Choice::Opponent)
            }
            Self::First => each(1..=MAX_PLAYERS as u32, Choice::First),
            Self::Teams => each([None].into_iter().chain((2..=5).map(Some)), Choice::Teams),
            Self::FatBull => each([false, true], Choice::FatBull),
            Self::RoundLimit => each([None, Some(10), Some(13), Some(15), Some(20)], Choice::RoundLimit),
            Self::List | Self::Seed | Self::Numbers | Self::Starts => Vec::new(),
        }
    }

    /// Reads a typed value. `None` for an option that is only stepped through.
    pub fn read(self, text: &str) -> Option<Result<Choice, BadValue>> {
        let digits: String = text.trim().chars().map(narrow).collect();
        let choice = match self {
            Self::Seed if digits.is_empty() => Ok(Choice::Seed(None)),
            Self::Seed => digits.parse().map(Some).map(Choice::Seed),
            Self::Lives => digits.parse().map(Choice::Lives),
            Self::Timer => digits.parse().map(Choice::timer),
            Self::Length => digits.parse().map(Some).map(Choice::Length),
            Self::Rounds => digits.parse().map(Choice::Rounds),
            Self::Legs => digits.parse().map(Choice::Legs),
            Self::Sets => digits.parse().map(Choice::Sets),
            Self::Opponent => {
                let skill = digits.parse().map_err(|_| BadValue::Skill(quoted(text)));
                return Some(skill.map(Some).map(Choice::Opponent));
            }
            Self::First => digits.parse().map(Choice::First),
            Self::Teams => digits.parse().map(Some).map(Choice::Teams),
            Self::RoundLimit => digits.parse().map(Some).map(Choice::RoundLimit),
            Self::Numbers | Self::Starts => {
                let choice = if self == Self::Numbers { Choice::Numbers } else { Choice::Starts };
                let numbers = read_numbers(&digits).ok_or_else(|| BadValue::Numbers(self, quoted(text)));
                return Some(
                    numbers.map(|numbers| choice(Some(numbers).filter(|numbers| !numbers.is_empty()))),
                );
            }
            _ => return None,
        };
        Some(choice.map_err(|_| BadValue::Number(self, quoted(text))))
    }

    pub fn can_be_typed(self) -> bool {
        self.read("").is_some()
    }
}

fn read_numbers(text: &str) -> Option<Vec<u32>> {
    // The number pad has a point and a slash, but no comma.
    let parts = text.split(|c| matches!(c, ',' | '.' | '/') || is_space(c)).filter(|part| !part.is_empty());
    parts.map(|part| part.parse().ok()).collect()
}
