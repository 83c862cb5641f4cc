//! How a game stands or ended, as data. The result screens, the history and the records all read this.

use std::cmp::Reverse;
use std::ops::AddAssign;

use tiny_sort::stable::sort_by_key;

use super::{Roster, Seat};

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

    /// Counts the players who are placed above this one. Returns `None` if this one has no place.
    pub fn placed_above(&self, seat: Seat) -> Option<usize> {
        let group = self.placings.iter().position(|tied| tied.contains(&seat))?;
        Some(self.placings[..group].iter().map(Vec::len).sum())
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
    sort_by_key(&mut seats, |&seat| Reverse(rank(seat)));
    seats.chunk_by(|&one, &other| rank(one) == rank(other)).map(<[Seat]>::to_vec).collect()
}

/// Points or marks, with the darts that they took. Unlike an average, two of these can be added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rate {
    pub count: u64,
    pub darts: u64,
}

impl Rate {
    pub fn new(count: u32, darts: u32) -> Self {
        Self { count: count.into(), darts: darts.into() }
    }

    /// Returns the average for three darts, or `None` if no dart was thrown.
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

/// A result that can be a personal best in one kind of game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Achievement {
    /// The final score. More is better.
    Points(i32),
    /// The darts that it took to win a leg or a game. Fewer is better.
    Darts(u32),
}

impl Achievement {
    pub fn beats(self, other: Self) -> bool {
        match (self, other) {
            (Self::Points(points), Self::Points(other)) => points > other,
            (Self::Darts(darts), Self::Darts(other)) => darts < other,
            _ => false,
        }
    }
}

/// One player's figures, over one game or many. Each game fills in those that it has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    /// The number of letters in the longest word, and the word.
    pub longest_word: Option<(usize, String)>,
    /// The total so far in Kakao darts, or in a word chain for points. Adding figures leaves it alone.
    pub total: Option<i32>,
    /// The legs won in a match that is played in legs. Adding figures leaves it alone.
    pub legs: Option<u32>,
    /// The darts thrown, as they count for an average.
    pub darts: u32,
    /// The highest total of a Kakao round.
    pub best_round: Option<i32>,
    /// The points scored at X01.
    pub scoring: Rate,
    /// The points scored with the first nine darts of each X01 leg.
    pub first_nine: Rate,
    /// The most points in a visit that won an X01 leg.
    pub highest_finish: Option<u32>,
    /// The visits of 180 at X01.
    pub maximums: u32,
    /// The darts that are known to have been thrown with one double left, and how many of them finished.
    pub checkout_darts: u32,
    pub checkouts: u32,
    /// The marks scored at cricket.
    pub marking: Rate,
    /// The result to compare with the player's personal best. Only a finished game has one, and adding
    /// figures leaves it alone.
    pub achievement: Option<Achievement>,
}

impl Figures {
    /// The share of the checkout darts that finished, in percent.
    pub fn checkout_rate(&self) -> Option<f64> {
        (self.checkout_darts > 0).then(|| 100.0 * f64::from(self.checkouts) / f64::from(self.checkout_darts))
    }

    /// Keeps this word if it is the longest so far. Of two words of equal length, the earlier stays.
    pub fn note_word(&mut self, letters: usize, word: &str) {
        if self.longest_word.as_ref().is_none_or(|(most, _)| letters > *most) {
            self.longest_word = Some((letters, word.to_owned()));
        }
    }
}

impl AddAssign<&Self> for Figures {
    fn add_assign(&mut self, other: &Self) {
        if let Some((letters, word)) = &other.longest_word {
            self.note_word(*letters, word);
        }
        self.best_round = self.best_round.max(other.best_round);
        self.scoring += other.scoring;
        self.first_nine += other.first_nine;
        self.highest_finish = self.highest_finish.max(other.highest_finish);
        self.marking += other.marking;
        self.darts += other.darts;
        self.maximums += other.maximums;
        self.checkout_darts += other.checkout_darts;
        self.checkouts += other.checkouts;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_ranks_share_a_place() {
        let placings = placings_by((0..4).map(Seat), |seat| [-1, 5, -1, 7][seat.0]);
        assert_eq!(placings, [vec![Seat(3)], vec![Seat(1)], vec![Seat(0), Seat(2)]]);
    }

    #[test]
    fn merged_figures_weigh_each_game_by_its_darts() {
        let mut figures = Figures { scoring: Rate::new(180, 3), best_round: Some(-4), ..Figures::default() };
        figures += &Figures { scoring: Rate::new(180, 27), ..Figures::default() };
        assert_eq!((figures.scoring.average(), figures.best_round), (Some(36.0), Some(-4)));
    }
}
