//! Who is playing: people, guests and computers, in seats and sides.

use std::ops::{Index, IndexMut, RangeInclusive};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::rules::typed::{is_space, is_unprintable, narrow, quoted};

pub use crate::rules::judge::{Cause, MAX_PLAYERS, PlayersError, check_count, check_count_within};

/// A tournament may have this many entrants, of whom two play at a time.
pub const MAX_ENTRANTS: usize = 16;
pub const MAX_NAME_LETTERS: usize = 20;
/// This leaves room for a name made of the longest emoji, but not for endless stacks of combining marks.
const MAX_NAME_BYTES: usize = MAX_NAME_LETTERS * 40;
// Saved games and exports hold these names, whatever the language of the screen.
const GUEST_NAME: &str = "Player ";
const COMPUTER_NAME: &str = "Computer";

/// A place at the table, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seat(pub usize);

impl Seat {
    /// Returns the seat's number as people and saved games count it, from 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn from_number(number: usize) -> Option<Self> {
        number.checked_sub(1).map(Self)
    }
}

/// The players who share a score. Sides are counted from 0. Without teams, each seat is a side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Side(pub usize);

impl Side {
    pub fn first_seat(self) -> Seat {
        Seat(self.0)
    }
}

macro_rules! index_vectors_by {
    ($($place:ty),+) => {$(
        impl<T> Index<$place> for Vec<T> {
            type Output = T;

            fn index(&self, place: $place) -> &T {
                &self[place.0]
            }
        }

        impl<T> IndexMut<$place> for Vec<T> {
            fn index_mut(&mut self, place: $place) -> &mut T {
                &mut self[place.0]
            }
        }
    )+};
}

index_vectors_by!(Seat, Side);

/// What kind of player sits in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Person,
    /// A guest is a person who gave no name, and goes by this number.
    Guest(usize),
    Computer(Skill),
}

/// A person or a computer who plays in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Participant {
    pub name: String,
    pub role: Role,
}

/// What makes a participant the same from game to game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Identity {
    /// A person is known by their name in lower case.
    Named(String),
    Computer(Skill),
}

impl Participant {
    /// Checks and normalizes a typed name. A name such as `Player 2` makes a guest.
    fn named(text: &str) -> Result<Self, Cause> {
        let name: String = text.trim_matches(is_space).nfc().collect();
        if name.chars().any(is_unprintable) {
            return Err(Cause::Unprintable(quoted(&name)));
        } else if name.width() == 0 {
            return Err(Cause::Empty);
        } else if name.len() > MAX_NAME_BYTES || name.graphemes(true).count() > MAX_NAME_LETTERS {
            return Err(Cause::TooLong(quoted(&name)));
        }
        let number = name.strip_prefix(GUEST_NAME).and_then(|digits| digits.parse().ok());
        match number.map(Self::guest) {
            // Comparing the names keeps "Player 01" from being taken for a guest.
            Some(guest) if guest.name == name => Ok(guest),
            _ => Ok(Self { name, role: Role::Person }),
        }
    }

    fn guest(number: usize) -> Self {
        Self { name: format!("{GUEST_NAME}{number}"), role: Role::Guest(number) }
    }

    pub fn is_guest(&self) -> bool {
        matches!(self.role, Role::Guest(_))
    }

    pub fn is(&self, identity: &Identity) -> bool {
        self.identity() == *identity
    }

    pub fn identity(&self) -> Identity {
        match self.role {
            Role::Computer(skill) => Identity::Computer(skill.as_asked()),
            Role::Person | Role::Guest(_) => Identity::Named(self.name.to_lowercase()),
        }
    }
}

/// The players of a game, or the entrants of a tournament, with distinct, printable names.
/// Seats are dealt to the sides in turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    participants: Vec<Participant>,
    /// The number of teams, or `None` if everyone plays for themselves.
    teams: Option<usize>,
}

impl Roster {
    pub fn named(names: &[impl AsRef<str>]) -> Result<Self, PlayersError> {
        Self::named_within(names, 1..=MAX_PLAYERS)
    }

    /// Reads a count, or names with commas between them.
    pub fn read_within(text: &str, allowed: RangeInclusive<usize>) -> Result<Self, PlayersError> {
        let digits: String = text.trim().chars().map(narrow).collect();
        let Ok(count) = digits.parse::<i128>() else {
            return Self::named_within(&text.split([',', '，']).collect::<Vec<_>>(), allowed);
        };
        let count = usize::try_from(count.max(0)).unwrap_or(usize::MAX);
        check_count_within(count, allowed)?;
        Ok(Self { participants: (1..=count).map(Participant::guest).collect(), teams: None })
    }

    /// Seats the players of these seats at a table of their own, in this order.
    pub fn only(&self, seats: impl IntoIterator<Item = Seat>) -> Self {
        Self { participants: seats.into_iter().map(|seat| self[seat].clone()).collect(), teams: None }
    }

    pub fn named_within(
        names: &[impl AsRef<str>],
        allowed: RangeInclusive<usize>,
    ) -> Result<Self, PlayersError> {
        check_count_within(names.len(), allowed)?;
        let mut roster = Self { participants: Vec::new(), teams: None };
        for name in names {
            let participant = Participant::named(name.as_ref()).map_err(PlayersError)?;
            if roster.has_name(&participant.name) {
                return Err(PlayersError(Cause::Twice(quoted(&participant.name))));
            }
            roster.participants.push(participant);
        }
        Ok(roster)
    }

    /// Seats `Player 1`, `Player 2` and so on. The count is clamped to the limits.
    pub fn guests(count: usize) -> Self {
        Self {
            participants: (1..=count.clamp(1, MAX_PLAYERS)).map(Participant::guest).collect(),
            teams: None,
        }
    }

    /// Seats a computer last. Its name gets a number if a person is already called `Computer`.
    pub fn with_computer(mut self, skill: Skill) -> Result<Self, PlayersError> {
        if self.count() >= MAX_PLAYERS {
            return Err(PlayersError(Cause::NoSeatForComputer));
        }
        let mut name = COMPUTER_NAME.to_owned();
        let mut number = 1;
        while self.has_name(&name) {
            number += 1;
            name = format!("{COMPUTER_NAME} {number}");
        }
        self.participants.push(Participant { name, role: Role::Computer(skill) });
        Ok(self)
    }

    /// Turns the player in this seat into a computer, and keeps the name. Returns `None` if there is no such
    /// seat.
    pub fn with_computer_in(mut self, seat: Seat, skill: Skill) -> Option<Self> {
        self.participants.get_mut(seat.0)?.role = Role::Computer(skill);
        Some(self)
    }

    /// Returns the roster with a person renamed, or `None` if they are not in it.
    pub fn renamed(&self, old: &Identity, new: &str) -> Result<Option<Self>, PlayersError> {
        let Some(seat) = self.seats().find(|&seat| self[seat].is(old)) else { return Ok(None) };
        let (mut roster, renamed) = (self.clone(), Participant::named(new).map_err(PlayersError)?);
        roster.participants.remove(seat.0);
        if roster.has_name(&renamed.name) {
            return Err(PlayersError(Cause::Twice(quoted(&renamed.name))));
        }
        roster.participants.insert(seat.0, renamed);
        Ok(Some(roster))
    }

    /// Splits the players into this many teams. The caller must check that the teams are of equal size.
    pub fn in_teams(self, teams: Option<usize>) -> Self {
        Self { teams, ..self }
    }

    pub fn teams(&self) -> Option<usize> {
        self.teams
    }

    /// Returns the same players in the same order round the table, with this seat first.
    pub fn starting_from(&self, seat: Seat) -> Self {
        let mut roster = self.clone();
        roster.participants.rotate_left(seat.0);
        roster
    }

    pub fn count(&self) -> usize {
        self.participants.len()
    }

    pub fn participants(&self) -> &[Participant] {
        &self.participants
    }

    /// Returns the names as saved games and exports hold them, which is never translated.
    pub fn names(&self) -> Vec<String> {
        self.participants.iter().map(|participant| participant.name.clone()).collect()
    }

    /// Yields everyone but the computer.
    pub fn people(&self) -> impl Iterator<Item = &Participant> {
        self.participants.iter().filter(|participant| !matches!(participant.role, Role::Computer(_)))
    }

    /// Whether none of the people gave a name.
    pub fn are_guests(&self) -> bool {
        self.people().all(Participant::is_guest)
    }

    fn has_name(&self, name: &str) -> bool {
        self.participants.iter().any(|seated| seated.name.to_lowercase() == name.to_lowercase())
    }

    pub fn computer(&self) -> Option<(Seat, Skill)> {
        self.seats().find_map(|seat| Some((seat, self.skill_of(seat)?)))
    }

    /// Returns the computer's level, if a computer plays at one of the named levels.
    pub fn computer_level(&self) -> Option<Level> {
        self.computer()?.1.level()
    }

    /// Returns the skill of the computer in this seat, or `None` for a person.
    pub fn skill_of(&self, seat: Seat) -> Option<Skill> {
        if let Role::Computer(skill) = self[seat].role { Some(skill) } else { None }
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        self.skill_of(seat).is_some()
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.count()).map(Seat)
    }

    /// Yields the seats once round the table, starting after this seat and ending with it.
    pub fn seats_after(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        let count = self.count();
        (1..=count).map(move |step| Seat((seat.0 + step) % count))
    }

    pub fn side_count(&self) -> usize {
        self.teams.unwrap_or(self.count())
    }

    pub fn sides(&self) -> impl Iterator<Item = Side> + use<> {
        (0..self.side_count()).map(Side)
    }

    pub fn side_of(&self, seat: Seat) -> Side {
        Side(seat.0 % self.side_count())
    }

    pub fn seats_of(&self, side: Side) -> impl Iterator<Item = Seat> + use<> {
        self.seats().skip(side.0).step_by(self.side_count())
    }

    pub fn members(&self, side: Side) -> Vec<Participant> {
        self.seats_of(side).map(|seat| self[seat].clone()).collect()
    }
}

impl Index<Seat> for Roster {
    type Output = Participant;

    fn index(&self, seat: Seat) -> &Participant {
        &self.participants[seat]
    }
}

/// Reads a number of guests (`3`) or a list of names (`Ann,Bo,민수`).
impl FromStr for Roster {
    type Err = PlayersError;

    fn from_str(text: &str) -> Result<Self, PlayersError> {
        Self::read_within(text, 1..=MAX_PLAYERS)
    }
}

/// The named levels of a computer player, from the weakest to the strongest.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    Easy,
    Normal,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Expert];
}

/// How well a computer plays. The word chain takes only the named levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    Named(Level),
    /// The computer scores this three-dart average at 501.
    Average(u32),
    /// The computer is as good as the first player. This holds their recent average, if one was found.
    Me(Option<u32>),
}

impl Skill {
    pub fn level(self) -> Option<Level> {
        if let Self::Named(level) = self { Some(level) } else { None }
    }

    /// Returns the skill as the player chose it, without the average that was looked up for `Me`.
    pub fn as_asked(self) -> Self {
        if let Self::Me(_) = self { Self::Me(None) } else { self }
    }
}

impl FromStr for Skill {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some(level) = Level::ALL.into_iter().find(|&level| text.eq_ignore_ascii_case(level.into())) {
            Ok(Self::Named(level))
        } else if text.eq_ignore_ascii_case("me") {
            Ok(Self::Me(None))
        } else {
            text.parse().map(Self::Average)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(text: &str) -> Cause {
        text.parse::<Roster>().unwrap_err().0
    }

    #[test]
    fn a_count_or_names() {
        assert_eq!("２".parse::<Roster>().unwrap().names(), ["Player 1", "Player 2"]);
        assert_eq!("Ann, Bo ,민수".parse::<Roster>().unwrap().names(), ["Ann", "Bo", "민수"]);
        assert_eq!("Player 1,Player 2".parse(), Ok(Roster::guests(2)));
    }

    #[test]
    fn limits_hold_on_both_sides() {
        assert_eq!("10".parse::<Roster>().unwrap().count(), 10);
        assert_eq!(refusal("11"), Cause::Count { allowed: 1..=10, count: 11 });
        assert_eq!(refusal("0"), Cause::Count { allowed: 1..=10, count: 0 });
        assert_eq!("가".repeat(20).parse::<Roster>().unwrap().count(), 1);
        assert!(matches!(refusal(&"가".repeat(21)), Cause::TooLong(_)));
    }

    #[test]
    fn bad_names_say_why() {
        assert_eq!(refusal("Ann,,Bo"), Cause::Empty);
        assert!(matches!(refusal("Ann,ann"), Cause::Twice(_)));
        assert!(matches!(refusal("A\x1b[31m"), Cause::Unprintable(_)));
    }

    #[test]
    fn a_person_called_computer_is_not_the_computer() {
        let roster = Roster::named(&["Computer"]).unwrap().with_computer(Skill::Named(Level::Easy)).unwrap();
        assert_eq!(roster.names(), ["Computer", "Computer 2"]);
        assert_eq!(roster.starting_from(Seat(1)).computer(), Some((Seat(0), Skill::Named(Level::Easy))));
    }
}
