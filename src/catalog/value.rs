//! The name of each option, and what it can be set to. A value has a variant for each type of setting, and not for
//! each option.

use crate::darts::games::gate::Gate;
use crate::darts::kakao::WedgeList;
use crate::darts::{Bull, Speed};
use crate::game::{Seat, Skill};
use crate::words::points::PrizeList;
use crate::words::{DeadEnds, Lang, ListName, Source};

/// Names an option. Where games give it different defaults or limits, several entries share one key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The [`Preset`](super::Preset): classic, party or points.
    Rules,
    /// Whether a points game is the one that everyone gets today.
    Daily,
    /// The prize letters of a points game, where they are not left to chance.
    Prizes,
    Computer,
    Language,
    /// Which words count: any word, the dictionary, a theme or a word list.
    Words,
    /// Which word list is used, when [`Key::Words`] asks for one.
    List,
    /// Whether the screen shows the list's unplayed words.
    Bank,
    Lives,
    Timer,
    Assist,
    Memory,
    Seed,
    PlayOn,
    Reverse,
    Length,
    BaseWords,
    DeadEnds,
    /// Whether rude words are refused.
    Family,
    Rounds,
    /// The kind of dart that opens an X01 leg.
    In,
    /// The kind of dart that finishes an X01 leg.
    Out,
    Legs,
    Sets,
    /// Each player's number in Killer.
    Numbers,
    /// The seat that throws first.
    First,
    Teams,
    /// Each side's starting score in X01, as a handicap.
    Starts,
    FatBull,
    /// Whether X01 or cricket is played as the soft-tip machines play it.
    SoftTip,
    /// Whether the screen asks how many darts of a total were thrown at a double.
    CountDoubles,
    /// The number of rounds after which a leg of X01 or cricket is decided.
    RoundLimit,
    /// Whether Kakao darts are thrown at a real board.
    RealBoard,
    /// The points that hold the prizes there, where they are not left to chance.
    PrizeWedges,
    /// The speed of a game that is thrown on the screen. It is unset where darts are entered.
    Throw,
}

/// A bundle of defaults for the word chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Preset {
    Classic,
    Party,
    Points,
}

/// Stands for "a word list" before it is known which one.
pub(super) fn unnamed_list() -> Source {
    Source::List(ListName::default())
}

/// A type that a field of the settings can have. It converts to and from a [`Value`].
pub trait Setting: Sized {
    fn to_value(&self) -> Value;

    /// Returns `None` for a value of another type.
    fn from_value(value: Value) -> Option<Self>;

    /// Overwrites the setting with the value. A value of another type changes nothing.
    fn set(&mut self, value: Value) {
        if let Some(setting) = Self::from_value(value) {
            *self = setting;
        }
    }
}

/// Declares [`Value`], and makes a [`Setting`] of the type in each of its variants.
macro_rules! values {
    ($($variant:ident($type:ty),)+) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Value {
            /// The option is left open: there is no computer, no limit, or chance decides.
            Unset,
            $($variant($type),)+
        }

        $(impl Setting for $type {
            fn to_value(&self) -> Value {
                Value::$variant(self.clone())
            }

            fn from_value(value: Value) -> Option<Self> {
                if let Value::$variant(setting) = value { Some(setting) } else { None }
            }
        })+
    };
}

values! {
    Switch(bool),
    Number(u32),
    Numbers(Vec<u32>),
    Seed(u64),
    Preset(Preset),
    Skill(Skill),
    Lang(Lang),
    Source(Source),
    List(ListName),
    DeadEnds(DeadEnds),
    Prizes(PrizeList),
    Wedges(WedgeList),
    Gate(Gate),
    Speed(Speed),
}

impl Value {
    /// Returns the word for this value on the command line, such as `party`. Numbers and switches have none.
    pub fn code(&self) -> Option<&'static str> {
        match self {
            Self::Preset(preset) => Some(preset.into()),
            Self::Skill(Skill::Named(level)) => Some(level.into()),
            Self::Skill(Skill::Me(_)) => Some("me"),
            Self::Lang(lang) => Some(lang.code()),
            Self::Source(Source::Theme(theme)) => Some(theme.code()),
            Self::DeadEnds(rule) => Some(rule.into()),
            Self::Gate(gate) => Some(gate.into()),
            Self::Speed(speed) => Some(speed.into()),
            _ => None,
        }
    }

    /// Returns the numbers in this value that must lie within its option's limits.
    pub(super) fn numbers(&self) -> &[u32] {
        match self {
            Self::Number(number) | Self::Skill(Skill::Average(number)) => std::slice::from_ref(number),
            Self::Numbers(numbers) => numbers,
            _ => &[],
        }
    }
}

impl<T: Setting> Setting for Option<T> {
    fn to_value(&self) -> Value {
        self.as_ref().map_or(Value::Unset, T::to_value)
    }

    fn from_value(value: Value) -> Option<Self> {
        Some(T::from_value(value))
    }
}

impl Setting for usize {
    fn to_value(&self) -> Value {
        Value::Number(u32::try_from(*self).unwrap_or(u32::MAX))
    }

    fn from_value(value: Value) -> Option<Self> {
        u32::from_value(value).map(|number| number as usize)
    }
}

/// People count seats from 1 and the code from 0. The arithmetic wraps, so that a request for seat 0 reaches the
/// checks and is refused as 0.
impl Setting for Seat {
    fn to_value(&self) -> Value {
        self.0.wrapping_add(1).to_value()
    }

    fn from_value(value: Value) -> Option<Self> {
        usize::from_value(value).map(|number| Seat(number.wrapping_sub(1)))
    }
}

/// The bull is set by a switch, which is on for a fat bull.
impl Setting for Bull {
    fn to_value(&self) -> Value {
        Value::Switch(*self == Self::Fat)
    }

    fn from_value(value: Value) -> Option<Self> {
        bool::from_value(value).map(|is_fat| if is_fat { Self::Fat } else { Self::Split })
    }
}
