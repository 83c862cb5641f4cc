//! How a game stands or ended, as data. The result screens, the history and the records all read this.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Figures, Roster, Seat};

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_ranks_share_a_place() {
        let placings = placings_by((0..4).map(Seat), |seat| [-1, 5, -1, 7][seat.0]);
        assert_eq!(placings, [vec![Seat(3)], vec![Seat(1)], vec![Seat(0), Seat(2)]]);
    }
}
