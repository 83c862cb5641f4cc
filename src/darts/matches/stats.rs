//! What a match counts, for each player and each side.

use crate::darts::games::Column;
use crate::darts::{Ending, MAX_VISIT, Visit};
use crate::game::{Figures, Rate};

/// What one player has thrown in a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    points: u32,
    darts: u32,
    marks: u32,
    first_nine: Rate,
    /// The darts thrown in the current leg.
    pub(super) leg_darts: u32,
    highest_finish: Option<u32>,
    /// The number of visits of 100 to 139, of 140 to 179, and of 180.
    big_visits: [u32; 3],
}

/// What a side has won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Winnings {
    pub legs: u32,
    pub legs_in_set: u32,
    pub sets: u32,
    /// The fewest darts in a leg that was won.
    pub best_leg: Option<u32>,
}

/// The value in a [`Column`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    Count(i64),
    /// This is an average for three darts.
    Average(f64),
    /// There is no value yet, as for the best leg of a side that has won none.
    NotYet,
}

impl Stats {
    pub(super) fn add(&mut self, visit: &Visit) {
        // Only a leg's last visit can be short, so its first nine darts are its first three visits.
        if self.leg_darts < 9 {
            self.first_nine += Rate::new(visit.points, visit.darts);
        }
        self.points += visit.points;
        self.darts += visit.darts;
        self.marks += visit.marks;
        self.leg_darts += visit.darts;
        if let Some(band) = [100, 140, MAX_VISIT].iter().rposition(|&least| visit.points >= least) {
            self.big_visits[band] += 1;
        }
        if visit.ending == Some(Ending::Leg(Some(visit.side))) && visit.ruling().is_none() {
            self.highest_finish = self.highest_finish.max(Some(visit.points));
        }
    }

    pub(super) fn darts(&self) -> u32 {
        self.darts
    }

    fn scoring(&self) -> Rate {
        Rate::new(self.points, self.darts)
    }

    fn marking(&self) -> Rate {
        Rate::new(self.marks, self.darts)
    }

    pub(super) fn figures(&self) -> Figures {
        Figures {
            scoring: self.scoring(),
            first_nine: self.first_nine,
            marking: self.marking(),
            highest_finish: self.highest_finish,
            ..Figures::default()
        }
    }

    pub(super) fn figure(&self, column: Column, standing: i32, winnings: Winnings) -> Figure {
        let count = |count: u32| Figure::Count(count.into());
        let average = |rate: Rate| Figure::Average(rate.average().unwrap_or(0.0));
        match column {
            Column::Standing => Figure::Count(standing.into()),
            Column::Scored => count(self.points),
            Column::Marks => count(self.marks),
            Column::Darts => count(self.darts),
            Column::Average => average(self.scoring()),
            Column::FirstNine => average(self.first_nine),
            Column::MarksPerRound => average(self.marking()),
            Column::Legs => count(winnings.legs),
            Column::Sets => count(winnings.sets),
            Column::BestLeg => winnings.best_leg.map_or(Figure::NotYet, count),
            Column::TopFinish => self.highest_finish.map_or(Figure::NotYet, count),
            Column::Tons => count(self.big_visits[0]),
            Column::TonForties => count(self.big_visits[1]),
            Column::Maximums => count(self.big_visits[2]),
        }
    }
}

impl Figure {
    pub fn spelled(self, decimals: usize) -> String {
        match self {
            Self::Count(count) => count.to_string(),
            Self::Average(average) => format!("{average:.decimals$}"),
            Self::NotYet => "–".to_owned(),
        }
    }
}
