//! A player's statistics, in forms that can be added up over games.

use std::ops::AddAssign;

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
    /// The total so far in a word chain for points. Adding figures leaves it alone.
    pub total: Option<i32>,
    /// The legs won in a match that is played in legs. Adding figures leaves it alone.
    pub legs: u32,
    /// The highest total of a Kakao round.
    pub best_round: Option<i32>,
    /// The points scored at X01.
    pub scoring: Rate,
    /// The points scored with the first nine darts of each X01 leg.
    pub first_nine: Rate,
    /// The most points in a visit that won an X01 leg.
    pub highest_finish: Option<u32>,
    /// The marks scored at cricket.
    pub marking: Rate,
    /// The result to compare with the player's personal best. Only a finished game has one, and adding
    /// figures leaves it alone.
    pub mark: Option<Achievement>,
}

impl Figures {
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
}
