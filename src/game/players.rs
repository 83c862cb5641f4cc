//! Who is playing, in seat order.

use std::ops::Index;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::Seat;
use super::text::{is_space, is_unprintable, narrow, quoted};

pub const MAX_PLAYERS: usize = 10;
const MAX_NAME_LETTERS: usize = 20;
/// Room for the longest emoji in every place, but not for endless stacks of marks.
const MAX_NAME_BYTES: usize = MAX_NAME_LETTERS * 40;

/// One to ten distinct, printable names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players(Vec<String>);

/// Why a game cannot be played by these players. Its `Display` gives the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct PlayersError(Cause);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("this game takes {least} to {MAX_PLAYERS} players, not {count}")]
    Count { least: usize, count: usize },
    #[error("a name is empty; write names as Ann,Bo")]
    Empty,
    #[error("the name {0} is longer than {MAX_NAME_LETTERS} letters")]
    TooLong(String),
    #[error("the name {0} holds a control character")]
    Unprintable(String),
    #[error("two players are called {0}; give each their own name")]
    Twice(String),
}

pub fn check_count(count: usize, least: usize) -> Result<(), PlayersError> {
    if (least..=MAX_PLAYERS).contains(&count) {
        Ok(())
    } else {
        Err(PlayersError(Cause::Count { least, count }))
    }
}

fn checked_name(text: &str) -> Result<String, Cause> {
    let name: String = text.trim_matches(is_space).nfc().collect();
    if name.chars().any(is_unprintable) {
        Err(Cause::Unprintable(quoted(&name)))
    } else if name.width() == 0 {
        Err(Cause::Empty)
    } else if name.len() > MAX_NAME_BYTES || name.graphemes(true).count() > MAX_NAME_LETTERS {
        Err(Cause::TooLong(quoted(&name)))
    } else {
        Ok(name)
    }
}

fn numbered_name(seat: Seat) -> String {
    format!("Player {}", seat + 1)
}

impl Players {
    pub fn named(names: &[impl AsRef<str>]) -> Result<Self, PlayersError> {
        check_count(names.len(), 1)?;
        let mut seated = Self(Vec::new());
        for name in names {
            let name = checked_name(name.as_ref()).map_err(PlayersError)?;
            if seated.has(&name) {
                return Err(PlayersError(Cause::Twice(quoted(&name))));
            }
            seated.0.push(name);
        }
        Ok(seated)
    }

    /// `Player 1`, `Player 2`, …, with the count brought within the limits.
    pub fn numbered(count: usize) -> Self {
        Self((0..count.clamp(1, MAX_PLAYERS)).map(numbered_name).collect())
    }

    pub fn are_numbered(&self) -> bool {
        *self == Self::numbered(self.count())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn names(&self) -> &[String] {
        &self.0
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|seated| seated.to_lowercase() == name.to_lowercase())
    }

    /// Adds a last seat under this name, numbered if the name is taken.
    pub fn joined_by(&self, name: &str) -> Result<Self, PlayersError> {
        let numbered = (2..).map(|number| format!("{name} {number}"));
        let free = std::iter::once(name.to_owned()).chain(numbered).find(|name| !self.has(name));
        Self::named(&self.0.iter().cloned().chain(free).collect::<Vec<_>>())
    }

    /// The same circle of players, starting from another seat.
    pub fn starting_from(&self, seat: Seat) -> Self {
        let mut names = self.0.clone();
        names.rotate_left(seat % self.count());
        Self(names)
    }
}

impl Index<Seat> for Players {
    type Output = str;

    fn index(&self, seat: Seat) -> &str {
        &self.0[seat]
    }
}

/// A count (`3`) or names (`Ann,Bo,민수`).
impl FromStr for Players {
    type Err = PlayersError;

    fn from_str(text: &str) -> Result<Self, PlayersError> {
        let digits: String = text.trim().chars().map(narrow).collect();
        match digits.parse::<i128>() {
            Ok(count) => {
                let count = usize::try_from(count.max(0)).unwrap_or(usize::MAX);
                check_count(count, 1).map(|()| Self::numbered(count))
            }
            Err(_) => Self::named(&text.split([',', '，']).collect::<Vec<_>>()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(text: &str) -> String {
        text.parse::<Players>().unwrap_err().to_string()
    }

    #[test]
    fn a_count_or_names() {
        assert_eq!("２".parse::<Players>().unwrap().names(), ["Player 1", "Player 2"]);
        assert_eq!("Ann, Bo ,민수".parse::<Players>().unwrap().names(), ["Ann", "Bo", "민수"]);
    }

    #[test]
    fn limits_hold_on_both_sides() {
        assert_eq!("10".parse::<Players>().unwrap().count(), 10);
        assert!(refusal("11").contains("not 11"));
        assert!(refusal("0").contains("not 0"));
        assert_eq!("가".repeat(20).parse::<Players>().unwrap().count(), 1);
        assert!(refusal(&"가".repeat(21)).contains("longer than 20"));
    }

    #[test]
    fn bad_names_say_why() {
        assert!(refusal("Ann,,Bo").contains("empty"));
        assert!(refusal("Ann,ann").contains("two players"));
        assert!(refusal("A\x1b[31m").contains("control character"));
    }

    #[test]
    fn a_taken_name_is_numbered() {
        let players = Players::named(&["Computer"]).unwrap().joined_by("Computer").unwrap();
        assert_eq!(players.names(), ["Computer", "Computer 2"]);
    }
}
