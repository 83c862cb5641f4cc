//! The language of the interface, and the three ways to write something in both.

use crate::words::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ui {
    #[default]
    English,
    Korean,
}

impl Ui {
    /// Reads a code such as `ko`, or a locale such as `ko_KR.UTF-8` or `en-GB`.
    pub fn from_code(code: &str) -> Option<Self> {
        match code.split(['_', '-', '.']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "ko" => Some(Self::Korean),
            _ => None,
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    pub fn other(self) -> Self {
        if self == Self::English { Self::Korean } else { Self::English }
    }
}

impl From<Ui> for Lang {
    fn from(ui: Ui) -> Self {
        match ui {
            Ui::English => Self::English,
            Ui::Korean => Self::Korean,
        }
    }
}

/// Something that can be put into words. It is worded only when shown, so it follows a change of language.
pub trait Say {
    fn say(&self, ui: Ui) -> String;
}

impl<T: Say + ?Sized> Say for &T {
    fn say(&self, ui: Ui) -> String {
        (**self).say(ui)
    }
}

impl Say for Box<dyn Say> {
    fn say(&self, ui: Ui) -> String {
        (**self).say(ui)
    }
}

/// Text with nothing to fill in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub(super) english: &'static str,
    pub(super) korean: &'static str,
}

impl Phrase {
    pub fn get(self, ui: Ui) -> &'static str {
        match ui {
            Ui::English => self.english,
            Ui::Korean => self.korean,
        }
    }
}

impl Say for Phrase {
    fn say(&self, ui: Ui) -> String {
        self.get(ui).to_owned()
    }
}

pub(super) const fn phrase(english: &'static str, korean: &'static str) -> Phrase {
    Phrase { english, korean }
}

/// Implements [`Say`] with a closure.
pub(super) struct Message<F>(pub F);

impl<F: Fn(Ui) -> String> Say for Message<F> {
    fn say(&self, ui: Ui) -> String {
        self.0(ui)
    }
}

pub(super) fn en(part: &impl Say) -> String {
    part.say(Ui::English)
}

pub(super) fn ko(part: &impl Say) -> String {
    part.say(Ui::Korean)
}

/// Formats the English or the Korean, each with its own arguments.
macro_rules! say {
    ($ui:expr, $english:literal $(, $english_part:expr)*; $korean:literal $(, $korean_part:expr)*) => {
        match $ui {
            $crate::text::Ui::English => format!($english $(, $english_part)*),
            $crate::text::Ui::Korean => format!($korean $(, $korean_part)*),
        }
    };
}

/// Declares constants of [`Phrase`].
macro_rules! phrases {
    ($($(#[$doc:meta])* $name:ident = $english:literal, $korean:literal;)+) => {$(
        $(#[$doc])*
        pub const $name: $crate::text::Phrase = $crate::text::say::phrase($english, $korean);
    )+};
}

/// Declares functions that take a message's facts and return a [`Say`] for them.
macro_rules! messages {
    ($(
        $(#[$doc:meta])*
        $name:ident($($fact:ident: $type:ty),*) =>
            $english:literal $(, $english_part:expr)*;
            $korean:literal $(, $korean_part:expr)*;
    )+) => {$(
        $(#[$doc])*
        pub fn $name($($fact: $type),*) -> impl $crate::text::Say {
            $crate::text::say::Message(move |ui| say!(ui, $english $(, $english_part)*; $korean $(, $korean_part)*))
        }
    )+};
}

pub fn boxed(message: impl Say + 'static) -> Box<dyn Say> {
    Box::new(message)
}
