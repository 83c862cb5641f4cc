//! How a match stands or ended, and what it counts for each player and each side.

use std::cmp::Reverse;

use tiny_sort::stable::sort_by_key;

use super::Match;
use crate::darts::games::{Column, Measure};
use crate::darts::{Ending, MAX_VISIT, Visit};
use crate::game::{Achievement, Figures, Game, Outcome, Progress, Rate, Seat, Verdict, placings_by};

impl Match {
    /// Yields the figures of the result screen that this match's options give a meaning.
    pub fn reviewed_columns(&self) -> impl Iterator<Item = Column> + Clone {
        self.profile().reviewed.iter().copied().filter(|column| match column {
            Column::Sets => self.settings().sets > 1,
            Column::PointsPerDart => self.settings().is_soft_tip,
            Column::Checkouts => self.board().asks_for_doubles(),
            _ => true,
        })
    }

    pub(super) fn work_out_outcome(&self) -> Outcome {
        let roster = self.roster();
        let rank = |seat: Seat| {
            let side = roster.side_of(seat);
            let winnings = self.winnings(side);
            // Whoever retired later ranks higher, and below all who played on.
            let retirement_order = match self.retired().iter().rposition(|&gone| roster.side_of(gone) == side)
            {
                Some(order) if self.has_retired(side) => order,
                _ => usize::MAX,
            };
            (retirement_order, winnings.sets, winnings.legs, self.board().rank(side))
        };
        let has_winner = self.is_over() && roster.sides().any(|side| self.is_in(side));
        let placings = if has_winner { placings_by(roster.seats(), rank) } else { Vec::new() };
        let figures = roster.seats().map(|seat| Figures {
            achievement: self.achievement(seat),
            legs: self.profile().has_legs.then_some(self.winnings(roster.side_of(seat)).legs),
            darts: self.darts_of(seat),
            ..self.board().kept_figures(self.stats(seat).figures())
        });
        let verdict = self.verdict(placings.first().and_then(|first| first.first().copied()));
        Outcome { placings, verdict, figures: figures.collect() }
    }

    /// Returns the result to compare with the player's personal best. A player in a team has none, because
    /// the result is shared.
    fn achievement(&self, seat: Seat) -> Option<Achievement> {
        let side = self.roster().side_of(seat);
        let profile = self.profile();
        match profile.measure {
            _ if !self.is_over() || self.roster().seats_of(side).count() > 1 => None,
            Measure::Points if !profile.has_legs && (self.has_retired(side) || self.is_cut_short()) => None,
            Measure::Points if !profile.has_legs => Some(Achievement::Points(self.board().standing(side))),
            _ => self.winnings(side).best_leg.map(Achievement::Darts),
        }
    }

    /// Says what decided the match, given a player who is placed first, if anyone is.
    fn verdict(&self, first: Option<Seat>) -> Verdict {
        let profile = self.profile();
        let roster = self.roster();
        let won =
            |side| if self.settings().sets > 1 { self.winnings(side).sets } else { self.winnings(side).legs };
        match first {
            None if self.is_over() => Verdict::NobodyLeft,
            None if profile.has_legs => Verdict::Unfinished(Progress::Leg(self.current().leg + 1)),
            None => Verdict::Unfinished(Progress::Round(self.round())),
            Some(_) if self.is_walkover() => Verdict::Walkover,
            Some(seat)
                if roster.count() == 1
                    && !self.is_cut_short()
                    && (profile.has_legs || profile.measure == Measure::Targets) =>
            {
                Verdict::Darts(self.darts_of(seat))
            }
            Some(_) if profile.has_legs => {
                let mut won: Vec<u32> = roster.sides().map(won).collect();
                sort_by_key(&mut won, |&legs| Reverse(legs));
                Verdict::Legs(won)
            }
            Some(_) if profile.measure == Measure::Lives => Verdict::LastAlive,
            Some(_) if profile.measure == Measure::Targets || !self.is_won_on_rank() => Verdict::Outright,
            Some(seat) => Verdict::Points(self.board().standing(roster.side_of(seat))),
        }
    }

    /// Whether the match was ended by a ruling, a round limit or retirements, instead of being played out.
    fn is_cut_short(&self) -> bool {
        self.is_walkover() || self.won_legs().last().is_some_and(|leg| leg.is_given || leg.is_on_score)
    }

    /// Whether the last leg went to the best score, instead of being won outright or given by a ruling.
    fn is_won_on_rank(&self) -> bool {
        self.won_legs().last().is_none_or(|leg| !leg.is_given && self.board().winner(leg.winner).is_none())
    }
}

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
    checkout_darts: u32,
    pub(super) checkouts: u32,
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
    Average(f64),
    Percent(f64),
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
        self.checkout_darts += visit.at_double;
        self.leg_darts += visit.darts;
        if let Some(band) = [100, 140, MAX_VISIT].iter().rposition(|&least| visit.points >= least) {
            self.big_visits[band] += 1;
        }
        if visit.ending == Some(Ending::Leg(Some(visit.side))) && visit.standing == 0 {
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
            maximums: self.big_visits[2],
            checkout_darts: self.checkout_darts,
            checkouts: self.checkouts,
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
            Column::PointsPerDart => Figure::Average(self.scoring().average().unwrap_or(0.0) / 3.0),
            Column::Checkouts => self.figures().checkout_rate().map_or(Figure::NotYet, Figure::Percent),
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
            Self::Percent(percent) => format!("{percent:.0}%"),
            Self::NotYet => "–".to_owned(),
        }
    }
}
