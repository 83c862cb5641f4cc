//! The shape of an option's description. The descriptions themselves are in `options`.

use std::ops::RangeInclusive;

use super::error::{BadValue, OptionError};
use super::games::GameName;
use super::key::Key;
use super::settings::Settings;
use super::value::{Setting, Value};
use crate::game::typed::{is_space, narrow, quoted};

/// Everything about one option, except its sentences, its stored field and its effect on the rules.
pub struct Entry {
    pub key: Key,
    /// Whether a game takes this option.
    pub(super) games: fn(GameName) -> bool,
    /// Where several are given, the one that is listed later wins.
    pub flags: Vec<Flag>,
    pub kind: Kind,
    /// The values that the form steps through.
    pub steps: Vec<Value>,
    /// The limits of every number in its value.
    pub(super) limits: RangeInclusive<u32>,
    /// Its value unless told. It sees what was told, and the settings of the entries before it.
    pub(super) default: fn(&Told, &Settings) -> Value,
    pub(super) field: Field,
    /// Whether it suits the other settings.
    pub(super) check: fn(&Settings) -> Result<(), OptionError>,
    /// Whether it makes a difference with these settings. The form shows it only then.
    pub(super) matters: fn(&Settings) -> bool,
    /// Where it stands in a screen's header line, counted from the left. `None` leaves it out.
    pub(super) header_place: Option<u8>,
    /// Whether any value but the default makes a result unfit for a personal best.
    pub(super) spoils_bests: bool,
}

/// How a value is given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// It is one of the entry's steps.
    Choice,
    Number,
    /// It is a number for each player or side.
    Numbers,
    Seed,
    /// It is a level of the computer, or an average.
    Skill,
}

pub struct Flag {
    /// The name without its dashes.
    pub name: &'static str,
    pub form: FlagForm,
    pub requires: Option<&'static str>,
    pub conflicts_with: &'static [&'static str],
    pub reach: Reach,
}

pub enum FlagForm {
    /// The flag stands alone, and means this value.
    Sets(Value),
    /// The flag is followed by a value, which help calls this.
    Takes(&'static str),
}

/// Which commands take a flag. Each reaches further than the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// Only `words` or `darts` takes it.
    Screen,
    /// `judge` or `score` takes it too, since it changes a result.
    Judging,
    /// `solve` takes it as well.
    Solving,
}

/// Where in the settings an option's value is kept.
pub(super) struct Field {
    pub read: fn(&Settings) -> Value,
    pub write: fn(&mut Settings, Value),
}

/// Makes the [`Field`] that is at this place in each of these kinds of settings.
macro_rules! field {
    ($($settings:pat => $place:expr),+) => {
        Field {
            read: |settings| match settings {
                $($settings => $place.to_value(),)+
                _ => Value::Unset,
            },
            write: |settings, value| match settings {
                $($settings => $place.set(value),)+
                _ => {}
            },
        }
    };
}
pub(super) use field;

/// The options that were asked for, in the order in which they were first named.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Told(pub Vec<(Key, Value)>);

impl Told {
    pub fn get(&self, key: Key) -> Option<&Value> {
        self.0.iter().find(|(told, _)| *told == key).map(|(_, value)| value)
    }

    pub fn is(&self, key: Key, setting: impl Setting) -> bool {
        self.get(key) == Some(&setting.to_value())
    }
}

impl Flag {
    fn new(name: &'static str, form: FlagForm) -> Self {
        Self { name, form, requires: None, conflicts_with: &[], reach: Reach::Screen }
    }

    pub(super) fn sets(name: &'static str, setting: impl Setting) -> Self {
        Self::new(name, FlagForm::Sets(setting.to_value()))
    }

    pub(super) fn takes(name: &'static str, placeholder: &'static str) -> Self {
        Self::new(name, FlagForm::Takes(placeholder))
    }

    pub(super) fn reaching(self, reach: Reach) -> Self {
        Self { reach, ..self }
    }

    pub(super) fn requiring(self, other: &'static str) -> Self {
        Self { requires: Some(other), ..self }
    }

    pub(super) fn never_with(self, others: &'static [&'static str]) -> Self {
        Self { conflicts_with: others, ..self }
    }
}

pub(super) fn steps<T: Setting>(settings: impl IntoIterator<Item = T>) -> Vec<Value> {
    settings.into_iter().map(|setting| setting.to_value()).collect()
}

/// The same steps, after a first one that leaves the option open.
pub(super) fn unset_or<T: Setting>(settings: impl IntoIterator<Item = T>) -> Vec<Value> {
    [vec![Value::Unset], steps(settings)].concat()
}

impl Entry {
    /// An option that is a choice, is left open unless told, and has no limits and no checks.
    pub(super) fn new(key: Key, games: fn(GameName) -> bool, field: Field) -> Self {
        Self {
            key,
            games,
            flags: Vec::new(),
            kind: Kind::Choice,
            steps: Vec::new(),
            limits: 0..=u32::MAX,
            default: |_, _| Value::Unset,
            field,
            check: |_| Ok(()),
            matters: |_| true,
            header_place: None,
            spoils_bests: false,
        }
    }

    /// A yes-or-no option that is off unless told.
    pub(super) fn switch(key: Key, games: fn(GameName) -> bool, field: Field) -> Self {
        Self {
            steps: steps([false, true]),
            default: |_, _| Value::Switch(false),
            ..Self::new(key, games, field)
        }
    }

    pub fn can_be_typed(&self) -> bool {
        self.kind != Kind::Choice
    }

    /// The named values that its flag takes or a shell may offer.
    pub fn codes(&self) -> impl Iterator<Item = &'static str> {
        self.steps.iter().filter_map(Value::code)
    }

    /// Reads a value from a flag or from the form. Its limits are checked later, with all the others.
    pub fn read(&self, text: &str) -> Result<Value, BadValue> {
        let typed: String = text.trim().chars().map(narrow).collect();
        let value = match self.kind {
            Kind::Seed | Kind::Numbers if typed.is_empty() => Some(Value::Unset),
            Kind::Choice => self.steps.iter().find(|step| step.code() == Some(&typed)).cloned(),
            Kind::Number => typed.parse().ok().map(Value::Number),
            Kind::Numbers => read_numbers(&typed).map(Value::Numbers),
            Kind::Seed => typed.parse().ok().map(Value::Seed),
            Kind::Skill => typed.parse().ok().map(Value::Skill),
        };
        value.ok_or_else(|| match self.kind {
            Kind::Numbers => BadValue::Numbers(self.key, quoted(text)),
            Kind::Skill => BadValue::Skill(quoted(text)),
            Kind::Choice | Kind::Number | Kind::Seed => BadValue::Number(self.key, quoted(text)),
        })
    }
}

fn read_numbers(text: &str) -> Option<Vec<u32>> {
    // The number pad has a point and a slash, but no comma.
    let parts = text.split(|c| matches!(c, ',' | '.' | '/') || is_space(c)).filter(|part| !part.is_empty());
    parts.map(|part| part.parse().ok()).collect()
}
