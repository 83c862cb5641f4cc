//! The types that describe an option. The descriptions themselves are in `options`.

use std::ops::RangeInclusive;

use super::error::{BadValue, Exclusion, OptionError};
use super::games::GameName;
use super::settings::Settings;
use super::value::{Key, Setting, Value};
use crate::rules::typed::{is_space, narrow, quoted};

/// Everything about one option, except its sentences, its stored field and its effect on the rules.
pub struct Entry {
    pub key: Key,
    /// Whether a game takes this option.
    pub(super) is_for_game: fn(GameName) -> bool,
    /// The flags that set the option. If several are given, the one that stands later in this list wins.
    pub flags: Vec<Flag>,
    pub kind: Kind,
    /// The values that the form steps through.
    pub steps: Vec<Value>,
    /// Every number in the option's value must lie in this range.
    pub(super) limits: RangeInclusive<u32>,
    /// Gives the value of an option that was not asked for. Entries are written in order, so it may read the
    /// settings only for earlier entries. For later ones it must look at the explicit options.
    pub(super) default: fn(&ExplicitOptions, &Settings) -> Value,
    pub(super) field: Field,
    /// Refuses a value that cannot go with the other settings.
    pub(super) check: fn(&Settings) -> Result<(), OptionError>,
    /// Says whether the option has any effect with these settings. The form shows it only then.
    pub(super) is_relevant: fn(&Settings) -> bool,
    /// Says why the rules leave no room for the option, if they do not. It then keeps its default: the form hides
    /// it, and its flag is an error.
    pub(super) excluded: fn(&Settings) -> Option<Exclusion>,
    /// Whether few people change the option, so that the form keeps it under "More".
    pub is_rare: bool,
    /// Sorts the option in a screen's header line, lowest on the left. `None` leaves it out.
    pub(super) header_place: Option<u8>,
    /// Whether any value but the default makes a result unfit for a personal best.
    pub(super) excludes_personal_best: bool,
}

/// What the user types or chooses to give an option its value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The value is one of the entry's steps.
    Choice,
    Number,
    /// The value is a list with a number for each player or side.
    Numbers,
    Seed,
    /// The value is a level of the computer, or a three-dart average.
    Skill,
    /// The value is each round's prize letters.
    Prizes,
    /// The value is each round's prize wedges.
    Wedges,
}

/// A command-line flag that sets an option.
pub struct Flag {
    /// The name without its dashes.
    pub name: &'static str,
    pub form: FlagForm,
    /// The name of a flag that must be given with this one.
    pub requires: Option<&'static str>,
    /// The names of the flags that cannot be given with this one.
    pub conflicts_with: &'static [&'static str],
    pub scope: FlagScope,
}

pub enum FlagForm {
    /// The flag stands alone, and means this value.
    Sets(Value),
    /// The flag is followed by a value. This is its placeholder in `--help`, such as `N`.
    Takes(&'static str),
}

/// Which commands take a flag. Each variant adds commands to those of the variant before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum FlagScope {
    /// Only `hotseat words` or `hotseat darts` takes the flag.
    Screen,
    /// `hotseat judge` or `hotseat score` takes it too, since it changes a result.
    Judging,
    /// `hotseat solve` takes it as well.
    Solving,
}

/// Reads an option's value from the settings, and writes it to them.
pub(super) struct Field {
    pub read: fn(&Settings) -> Value,
    pub write: fn(&mut Settings, Value),
}

/// Makes a [`Field`] from `pattern => place` pairs, as in `field!(Words(words) => words.lives)`. Settings that match
/// no pattern read as unset, and writing to them does nothing.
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
pub(super) struct ExplicitOptions(pub Vec<(Key, Value)>);

impl ExplicitOptions {
    pub fn get(&self, key: Key) -> Option<&Value> {
        self.0.iter().find(|(explicit, _)| *explicit == key).map(|(_, value)| value)
    }

    pub fn is(&self, key: Key, setting: impl Setting) -> bool {
        self.get(key) == Some(&setting.to_value())
    }
}

impl Flag {
    fn new(name: &'static str, form: FlagForm) -> Self {
        Self { name, form, requires: None, conflicts_with: &[], scope: FlagScope::Screen }
    }

    pub(super) fn sets(name: &'static str, setting: impl Setting) -> Self {
        Self::new(name, FlagForm::Sets(setting.to_value()))
    }

    pub(super) fn takes(name: &'static str, placeholder: &'static str) -> Self {
        Self::new(name, FlagForm::Takes(placeholder))
    }

    pub(super) fn with_scope(self, scope: FlagScope) -> Self {
        Self { scope, ..self }
    }

    pub(super) fn requiring(self, other: &'static str) -> Self {
        Self { requires: Some(other), ..self }
    }

    pub(super) fn conflicting_with(self, others: &'static [&'static str]) -> Self {
        Self { conflicts_with: others, ..self }
    }
}

/// Converts settings into the steps of an entry.
pub(super) fn steps<T: Setting>(settings: impl IntoIterator<Item = T>) -> Vec<Value> {
    settings.into_iter().map(|setting| setting.to_value()).collect()
}

/// Converts settings into steps, and puts [`Value::Unset`] before them.
pub(super) fn unset_or<T: Setting>(settings: impl IntoIterator<Item = T>) -> Vec<Value> {
    [vec![Value::Unset], steps(settings)].concat()
}

impl Entry {
    /// Makes the entry that others start from: a choice that is unset by default, with no limits and no checks.
    pub(super) fn new(key: Key, is_for_game: fn(GameName) -> bool, field: Field) -> Self {
        Self {
            key,
            is_for_game,
            flags: Vec::new(),
            kind: Kind::Choice,
            steps: Vec::new(),
            limits: 0..=u32::MAX,
            default: |_, _| Value::Unset,
            field,
            check: |_| Ok(()),
            is_relevant: |_| true,
            excluded: |_| None,
            is_rare: false,
            header_place: None,
            excludes_personal_best: false,
        }
    }

    /// Makes the entry of a yes-or-no option that is off by default.
    pub(super) fn switch(key: Key, is_for_game: fn(GameName) -> bool, field: Field) -> Self {
        Self {
            steps: steps([false, true]),
            default: |_, _| Value::Switch(false),
            ..Self::new(key, is_for_game, field)
        }
    }

    pub(super) fn is_at_default(&self, settings: &Settings) -> bool {
        (self.field.read)(settings) == (self.default)(&ExplicitOptions::default(), settings)
    }

    /// Whether the form takes typed text for this option, and not only its steps.
    pub fn can_be_typed(&self) -> bool {
        self.kind != Kind::Choice
    }

    /// Returns the names of the steps, which the flag accepts and a shell may complete.
    pub fn codes(&self) -> impl Iterator<Item = &'static str> {
        self.steps.iter().filter_map(Value::code)
    }

    /// Parses the text of a flag or of the form. The limits are checked later, by `Setup::checked`.
    pub fn read(&self, text: &str) -> Result<Value, BadValue> {
        let typed: String = text.trim().chars().map(narrow).collect();
        let value = match self.kind {
            Kind::Seed | Kind::Numbers | Kind::Prizes | Kind::Wedges if typed.is_empty() => {
                Some(Value::Unset)
            }
            Kind::Prizes => return typed.parse().map(Value::Prizes).map_err(BadValue::Prizes),
            Kind::Wedges => return typed.parse().map(Value::Wedges).map_err(BadValue::Wedges),
            Kind::Choice => self.steps.iter().find(|step| step.code() == Some(&typed)).cloned(),
            Kind::Number => typed.parse().ok().map(Value::Number),
            Kind::Numbers => read_numbers(&typed).map(Value::Numbers),
            Kind::Seed => typed.parse().ok().map(Value::Seed),
            Kind::Skill => typed.parse().ok().map(Value::Skill),
        };
        value.ok_or_else(|| match self.kind {
            Kind::Numbers => BadValue::Numbers(self.key, quoted(text)),
            Kind::Skill => BadValue::Skill(quoted(text)),
            Kind::Choice | Kind::Number | Kind::Seed | Kind::Prizes | Kind::Wedges => {
                BadValue::Number(self.key, quoted(text))
            }
        })
    }
}

fn read_numbers(text: &str) -> Option<Vec<u32>> {
    // The number pad has a point and a slash, but no comma.
    let parts = text.split(|c| matches!(c, ',' | '.' | '/') || is_space(c)).filter(|part| !part.is_empty());
    parts.map(|part| part.parse().ok()).collect()
}
