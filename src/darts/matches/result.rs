//! How a match stands or ended.

use std::cmp::Reverse;

use super::Match;
use crate::darts::games::Measure;
use crate::game::{Achievement, Figures, Game, Outcome, Progress, Seat, Verdict, placings_by};

impl Match {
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
            mark: self.achievement(seat),
            legs: if self.profile().has_legs { self.winnings(roster.side_of(seat)).legs } else { 0 },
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
                won.sort_by_key(|&legs| Reverse(legs));
                Verdict::Legs(won)
            }
            Some(_) if profile.measure == Measure::Lives => Verdict::LastAlive,
            Some(_) if profile.measure == Measure::Targets || !self.is_won_on_rank() => Verdict::Outright,
            Some(seat) => Verdict::Points(self.board().standing(roster.side_of(seat))),
        }
    }

    /// Whether the match was ended by a ruling or by retirements, instead of being played out.
    fn is_cut_short(&self) -> bool {
        self.is_walkover() || self.won_legs().last().is_some_and(|leg| leg.is_given)
    }

    /// Whether the last leg went to the best score, instead of being won outright or given by a ruling.
    fn is_won_on_rank(&self) -> bool {
        self.won_legs().last().is_none_or(|leg| !leg.is_given && self.board().winner(leg.winner).is_none())
    }
}
