//! A tournament: its entrants, its format and its matches. The table and the next pairing follow from the matches'
//! outcomes alone, so nothing here knows one game from another.

pub mod knockout;
mod league;
mod standings;
mod winner_stays;

use serde::{Deserialize, Serialize};

pub use self::standings::Standing;
use super::roster::{Cause, MAX_ENTRANTS, check_count_within};
use super::{Outcome, Participant, PlayersError, Roster, Seat};

pub const MIN_ENTRANTS: usize = 3;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, strum::EnumString, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    League,
    Knockout,
    WinnerStays,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::League, Self::Knockout, Self::WinnerStays];
}

/// An entrant's place in the order of the names, counted from 0.
pub type Entrant = usize;

/// The two who meet in a match. The first of them starts, and sits in seat 1.
pub type Pair = [Entrant; 2];

/// How a match ended, with its players in the order of its pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    /// This is `None` for a tie.
    pub winner: Option<Seat>,
    pub legs: [u32; 2],
}

impl Played {
    /// Returns `None` unless this is the outcome of a finished game for two.
    pub fn of(outcome: &Outcome) -> Option<Self> {
        let [first, second] = &outcome.figures[..] else { return None };
        let winner = if let &[winner] = outcome.winners() { Some(winner) } else { None };
        outcome.is_final().then_some(Self { winner, legs: [first.legs, second.legs] })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub pair: Pair,
    /// The id of its saved game, which it has from its first move on.
    pub game: Option<String>,
    /// This comes from the saved game, and is `None` while that is unfinished or cannot be read.
    pub played: Option<Played>,
}

impl Match {
    pub fn winner(&self) -> Option<Entrant> {
        Some(self.pair[self.played?.winner?.0])
    }

    fn is_between(&self, [one, other]: Pair) -> bool {
        self.pair == [one, other] || self.pair == [other, one]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub format: Format,
    /// Those who came late are last.
    pub entrants: Roster,
    /// For each entrant who came late, how many matches had been finished by then.
    pub late_after: Vec<usize>,
    /// Those who have left, in the order in which they did.
    pub left: Vec<Entrant>,
    /// The matches, in the order in which they were begun.
    pub matches: Vec<Match>,
    /// The match that was opened last, counted from 0.
    pub open: Option<usize>,
}

impl Tournament {
    pub fn new(format: Format, entrants: Roster) -> Result<Self, PlayersError> {
        check_count_within(entrants.count(), MIN_ENTRANTS..=MAX_ENTRANTS)?;
        Ok(Self {
            format,
            entrants,
            late_after: Vec::new(),
            left: Vec::new(),
            matches: Vec::new(),
            open: None,
        })
    }

    fn count(&self) -> usize {
        self.entrants.count()
    }

    pub fn entrant(&self, entrant: Entrant) -> &Participant {
        &self.entrants[Seat(entrant)]
    }

    pub fn is_present(&self, entrant: Entrant) -> bool {
        !self.left.contains(&entrant)
    }

    pub fn present(&self) -> impl Iterator<Item = Entrant> {
        (0..self.count()).filter(|&entrant| self.is_present(entrant))
    }

    /// Returns who takes this match without playing it: the one who stayed, or else who stayed longer.
    fn walkover(&self, pair: Pair) -> Option<Entrant> {
        let first_to_leave = self.left.iter().find(|gone| pair.contains(gone))?;
        pair.into_iter().find(|entrant| entrant != first_to_leave)
    }

    /// Yields the matches that have a result.
    fn finished(&self) -> impl Iterator<Item = &Match> {
        self.matches.iter().filter(|played| played.played.is_some())
    }

    /// Returns the matches that could be played now, in the order in which they should be. The open one comes
    /// first, and then those that were begun.
    pub fn due(&self) -> Vec<Pair> {
        let mut due = match self.format {
            Format::League => league::due(self),
            Format::Knockout => knockout::due(self),
            Format::WinnerStays => winner_stays::due(self),
        };
        due.sort_by_key(|&pair| {
            let unfinished = self.unfinished_between(pair);
            let is_open = unfinished.is_some() && unfinished == self.open;
            (!is_open, unfinished.is_none_or(|number| self.matches[number].game.is_none()))
        });
        due
    }

    fn unfinished_between(&self, pair: Pair) -> Option<usize> {
        self.matches.iter().position(|other| other.played.is_none() && other.is_between(pair))
    }

    /// Opens this pair's unfinished match, or a new one. Returns its number, counted from 0.
    pub fn begin(&mut self, pair: Pair) -> usize {
        // A match that was set aside before its first move leaves nothing to keep.
        self.matches.pop_if(|last| last.game.is_none() && last.played.is_none());
        let number = self.unfinished_between(pair).unwrap_or_else(|| {
            self.matches.push(Match { pair, game: None, played: None });
            self.matches.len() - 1
        });
        *self.open.insert(number)
    }

    pub fn has_move(&self) -> bool {
        self.matches.iter().any(|begun| begun.game.is_some())
    }

    /// Returns those who are present and not knocked out.
    pub fn still_in(&self) -> Vec<Entrant> {
        let mut still_in: Vec<Entrant> = self.present().collect();
        if self.format == Format::Knockout {
            let standings = self.standings();
            still_in.retain(|&entrant| standings.iter().any(|own| own.entrant == entrant && own.lost == 0));
        }
        still_in
    }

    /// Winner-stays never ends by itself.
    pub fn is_finished(&self) -> bool {
        self.format != Format::WinnerStays && self.due().is_empty()
    }

    /// Returns everyone's standing, the best first.
    pub fn standings(&self) -> Vec<Standing> {
        match self.format {
            Format::League => league::standings(self),
            Format::Knockout => knockout::standings(self),
            Format::WinnerStays => winner_stays::standings(self),
        }
    }

    /// Returns those in first place, once the tournament is finished.
    pub fn winners(&self) -> Vec<Entrant> {
        if !self.is_finished() {
            return Vec::new();
        }
        let first = self.standings().into_iter().filter(|standing| standing.place == 1);
        first.map(|standing| standing.entrant).collect()
    }

    /// A knockout's bracket is fixed by its first names.
    pub fn takes_latecomers(&self) -> bool {
        self.format != Format::Knockout
    }

    /// Adds someone who has come late. Someone who has left comes back under their old name.
    pub fn admit(&mut self, name: &str) -> Result<(), PlayersError> {
        let identity = Roster::named(&[name])?[Seat(0)].identity();
        if let Some(place) = self.left.iter().position(|&gone| self.entrant(gone).is(&identity)) {
            self.left.remove(place);
            return Ok(());
        }
        if !self.takes_latecomers() {
            return Err(PlayersError(Cause::TooLate));
        }
        let names = [self.entrants.names(), vec![name.to_owned()]].concat();
        self.entrants = Roster::named_within(&names, MIN_ENTRANTS..=MAX_ENTRANTS)?;
        self.late_after.push(self.finished().count());
        Ok(())
    }

    /// Whether this match has a place in the tournament. In a knockout, a correction may have taken that away.
    fn has_place(&self, number: usize) -> bool {
        self.format != Format::Knockout || knockout::has_place(self, number)
    }

    /// Yields the numbers of the matches whose results count.
    pub fn counting(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.matches.len())
            .filter(|&number| self.matches[number].played.is_some() && self.has_place(number))
    }

    /// Counts the begun matches that would lose their place if the tournament became the `changed` one.
    pub fn dropped_by(&self, changed: &Self) -> usize {
        let is_dropped = |&number: &usize| {
            self.matches[number].game.is_some() && self.has_place(number) && !changed.has_place(number)
        };
        (0..self.matches.len()).filter(is_dropped).count()
    }

    /// Counts the most matches that another result of this one would drop.
    pub fn depending_on(&self, number: usize) -> usize {
        let dropped = [None, Some(Seat(0)), Some(Seat(1))].map(|winner| {
            let mut changed = self.clone();
            changed.matches[number].played = Some(Played { winner, legs: [0; 2] });
            self.dropped_by(&changed)
        });
        dropped.into_iter().max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests;
