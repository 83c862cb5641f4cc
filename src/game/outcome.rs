//! How a game stands or ended, as data. The result screens, the history and the records all read this.

use std::cmp::Reverse;

use super::{Figures, Roster, Seat};

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// The seats from first place to last, with those who tie in one group. This is empty while the game is
    /// unfinished, and if the rules name no winner.
    pub placings: Vec<Vec<Seat>>,
    pub verdict: Verdict,
    /// Each player's figures, indexed by seat.
    pub figures: Vec<Figures>,
}

/// What decided a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Unfinished(Progress),
    /// The game ended when this player went out. `turn` counts their own turns, from 1.
    Out {
        seat: Seat,
        turn: usize,
    },
    /// One player outlasted the others, over a chain of this many words.
    LastSpeaker {
        words: usize,
    },
    /// Every word of a list was played, so everyone succeeded. The chain has this many words.
    AllPlayed {
        words: usize,
    },
    /// One player outlasted the others at the board.
    LastAlive,
    /// The game was won whatever the totals, by a ruling or by a feat such as a Shanghai.
    Outright,
    /// All the others retired.
    Walkover,
    /// Everyone went out or retired, so nobody is placed.
    NobodyLeft,
    /// The highest total won, and this is that total.
    Points(i32),
    /// Each side won this many legs, or this many sets in a match of several sets. The most come first.
    Legs(Vec<u32>),
    /// A player on their own finished in this many darts.
    Darts(u32),
}

/// How far an unfinished game has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// This many words have been played.
    Words(usize),
    /// This many Kakao throws have been made.
    Throws(usize),
    /// This leg is being played, counted from 1.
    Leg(usize),
    /// This round is being played, counted from 1.
    Round(u32),
}

impl Outcome {
    pub fn is_final(&self) -> bool {
        !matches!(self.verdict, Verdict::Unfinished(_))
    }

    pub fn first_placed(&self) -> &[Seat] {
        self.placings.first().map_or(&[], Vec::as_slice)
    }

    /// Returns those who are placed first. A player on their own has beaten nobody, and so is no winner.
    pub fn winners(&self) -> &[Seat] {
        if self.figures.len() > 1 { self.first_placed() } else { &[] }
    }

    /// Whether more than one side is placed first.
    pub fn is_tie(&self, roster: &Roster) -> bool {
        self.first_placed().windows(2).any(|pair| roster.side_of(pair[0]) != roster.side_of(pair[1]))
    }

    /// Returns the player who ended the game by going out, if it ended that way.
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
