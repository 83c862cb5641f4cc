//! Every option of every game. The order of the entries is the order of the form's rows and of the flags in help. It
//! is also the order in which they are written, so a default can read the options before it.

mod darts;
mod words;

use std::sync::LazyLock;

use super::entry::{Entry, Field, Flag};
use super::error::OptionError;
use super::games::{GameName, Tab};
use super::value::{Key, Setting};

/// Writing this field does nothing. The computer is part of the roster, which is made before any option is written.
const COMPUTER: Field = Field {
    read: |settings| settings.roster().computer().map(|(_, skill)| skill.as_asked()).to_value(),
    write: |_, _| {},
};

impl Tab {
    /// The options of all the games of this screen.
    pub fn options(self) -> &'static [Entry] {
        static WORDS: LazyLock<Vec<Entry>> = LazyLock::new(words::entries);
        static DARTS: LazyLock<Vec<Entry>> = LazyLock::new(darts::entries);
        match self {
            Self::Words => &WORDS,
            Self::Darts => &DARTS,
        }
    }
}

impl GameName {
    pub fn options(self) -> impl Iterator<Item = &'static Entry> {
        self.tab().options().iter().filter(move |entry| (entry.is_for_game)(self))
    }

    pub fn option(self, key: Key) -> Option<&'static Entry> {
        self.options().find(|entry| entry.key == key)
    }

    /// Finds the flag with this name, and the option that it sets in this game. If this game has no such flag, the
    /// error names a game that does.
    pub fn option_with_flag(
        self,
        flag: &'static str,
    ) -> Result<(&'static Entry, &'static Flag), OptionError> {
        let find = |game: Self| {
            game.options()
                .find_map(|entry| Some((entry, entry.flags.iter().find(|listed| listed.name == flag)?)))
        };
        find(self).ok_or_else(|| {
            let suits = self.tab().games().iter().copied().find(|&game| find(game).is_some()).unwrap_or(self);
            OptionError::NotForGame { flag, game: self, suits }
        })
    }
}
