//! How a game stands or ended, as data. The result screens, the history and the records all read this.

use std::cmp::Reverse;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use super::{Roster, Seat};

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Outcome {
    /// From first to last, with those who tie in one group. Empty where the rules name no winner, or not yet.
    pub placings: Vec<Vec<Seat>>,
    pub verdict: Verdict,
    /// By seat.
    pub figures: Vec<Figures>,
}

/// What decided a game.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Verdict {
    Unfinished(Progress),
    /// The first player out ended it, on their own turn with this number.
    Out {
        seat: Seat,
        turn: usize,
    },
    /// One player outlasted the others, over a chain of this many words.
    LastSpeaker {
        words: usize,
    },
    /// Every word of a list was played, in a chain of this many, which is everyone's success.
    AllPlayed {
        words: usize,
    },
    /// One player outlasted the others at the board.
    LastAlive,
    /// By a feat or a ruling, whatever the totals.
    Outright,
    /// All the others retired.
    Walkover,
    /// Everyone went out or retired, so nobody is placed.
    NobodyLeft,
    /// The highest total.
    Points(i32),
    /// The legs or sets of each side.
    Legs(Vec<u32>),
    /// A player on their own finished in this many.
    Darts(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Progress {
    Words(usize),
    Throws(usize),
    /// Counted from 1, as is a round.
    Leg(usize),
    Round(u32),
}

impl Outcome {
    pub fn is_final(&self) -> bool {
        !matches!(self.verdict, Verdict::Unfinished(_))
    }

    pub fn first_placed(&self) -> &[Seat] {
        self.placings.first().map_or(&[], Vec::as_slice)
    }

    /// A player on their own is placed first, but has beaten nobody.
    pub fn winners(&self) -> &[Seat] {
        if self.figures.len() > 1 { self.first_placed() } else { &[] }
    }

    /// Whether more than one side is placed first.
    pub fn is_tie(&self, roster: &Roster) -> bool {
        self.first_placed().windows(2).any(|pair| roster.side_of(pair[0]) != roster.side_of(pair[1]))
    }

    pub fn knocked_out(&self) -> Option<Seat> {
        if let Verdict::Out { seat, .. } = self.verdict { Some(seat) } else { None }
    }
}

/// Groups the seats by their rank, the highest first.
pub fn placings_by<R: Ord>(seats: impl Iterator<Item = Seat>, rank: impl Fn(Seat) -> R) -> Vec<Vec<Seat>> {
    let mut seats: Vec<Seat> = seats.collect();
    seats.sort_by_key(|&seat| Reverse(rank(seat)));
    seats.chunk_by(|&one, &other| rank(one) == rank(other)).map(<[Seat]>::to_vec).collect()
}

/// Points or marks, with the darts that they took. Unlike an average, two of these can be added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Rate {
    pub count: u64,
    pub darts: u64,
}

impl Rate {
    pub fn new(count: u32, darts: u32) -> Self {
        Self { count: count.into(), darts: darts.into() }
    }

    /// For three darts. `None` before the first.
    pub fn average(self) -> Option<f64> {
        (self.darts > 0).then(|| self.count as f64 * 3.0 / self.darts as f64)
    }
}

impl AddAssign for Rate {
    fn add_assign(&mut self, other: Self) {
        self.count += other.count;
        self.darts += other.darts;
    }
}

/// What a player would try to better in the same game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Mark {
    Points(i32),
    /// That a leg or a game took.
    Darts(u32),
}

impl Mark {
    pub fn beats(self, other: Self) -> bool {
        match (self, other) {
            (Self::Points(own), Self::Points(other)) => own > other,
            (Self::Darts(own), Self::Darts(other)) => own < other,
            _ => false,
        }
    }
}

/// One player's figures, over one game or many. Each game fills in those that it has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Figures {
    /// With its number of letters.
    pub longest_word: Option<(usize, String)>,
    pub best_round: Option<i32>,
    /// Points at X01.
    pub scoring: Rate,
    /// Over the first nine darts of each leg.
    pub first_nine: Rate,
    pub highest_finish: Option<u32>,
    /// Marks at cricket.
    pub marking: Rate,
    /// Only for a finished game.
    pub mark: Option<Mark>,
}

impl Figures {
    /// Of two words of one length, the earlier stays.
    pub fn note_word(&mut self, letters: usize, word: &str) {
        if self.longest_word.as_ref().is_none_or(|(most, _)| letters > *most) {
            self.longest_word = Some((letters, word.to_owned()));
        }
    }
}

impl AddAssign<&Self> for Figures {
    fn add_assign(&mut self, other: &Self) {
        other.longest_word.iter().for_each(|(letters, word)| self.note_word(*letters, word));
        self.best_round = self.best_round.max(other.best_round);
        self.scoring += other.scoring;
        self.first_nine += other.first_nine;
        self.highest_finish = self.highest_finish.max(other.highest_finish);
        self.marking += other.marking;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn merged_figures_weigh_each_game_by_its_darts() {
        let mut figures = Figures { scoring: Rate::new(180, 3), best_round: Some(-4), ..Figures::default() };
        figures += &Figures { scoring: Rate::new(180, 27), ..Figures::default() };
        assert_eq!((figures.scoring.average(), figures.best_round), (Some(36.0), Some(-4)));
    }

    #[test]
    fn equal_ranks_share_a_place() {
        let placings = placings_by((0..4).map(Seat), |seat| [-1, 5, -1, 7][seat.0]);
        assert_eq!(placings, [vec![Seat(3)], vec![Seat(1)], vec![Seat(0), Seat(2)]]);
    }
}
