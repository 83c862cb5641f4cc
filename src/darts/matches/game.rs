//! Whose visit it is, and how visits make rounds, legs and sets.

use super::settings::Settings;
use super::stats::{Figure, Stats, Winnings};
use crate::darts::games::gate::{Gate, fewest_darts};
use crate::darts::games::{BoardGame, Column, Leg, Measure, Profile};
use crate::darts::{Ending, FULL_HAND, Score, ScoreError, Visit};
use crate::game::{Game, Outcome, Progress, Roster, Seat, Side, Verdict, placings_by};

/// A leg that a side has won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WonLeg {
    pub winner: Side,
    pub darts: u32,
    /// The points of its last visit.
    pub finish: u32,
    pub won_set: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    settings: Settings,
    leg: Leg,
    starter: Seat,
    /// Within the leg, counted from 1.
    round: u32,
    /// The visits that have ended.
    visits: Vec<Visit>,
    current: Visit,
    won_legs: Vec<WonLeg>,
    /// By seat.
    stats: Vec<Stats>,
    /// By side.
    winnings: Vec<Winnings>,
    is_over: bool,
}

impl Match {
    /// The leg that is on, or the last one.
    pub fn leg(&self) -> &Leg {
        &self.leg
    }

    pub fn board(&self) -> &dyn BoardGame {
        self.leg.game()
    }

    pub fn profile(&self) -> &'static Profile {
        self.board().profile()
    }

    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn visits(&self) -> &[Visit] {
        &self.visits
    }

    /// The visit that the next score belongs to.
    pub fn current(&self) -> &Visit {
        &self.current
    }

    /// Every visit that has a score, the one that is on included.
    pub fn begun_visits(&self) -> impl DoubleEndedIterator<Item = &Visit> {
        self.visits.iter().chain(Some(&self.current).filter(|visit| !visit.scores.is_empty()))
    }

    /// The visit that holds this move.
    pub fn visit_of(&self, number: usize) -> &Visit {
        let place = self.visits.partition_point(|visit| visit.moves().end <= number);
        self.visits.get(place).unwrap_or(&self.current)
    }

    pub fn won_legs(&self) -> &[WonLeg] {
        &self.won_legs
    }

    pub fn winnings(&self, side: Side) -> Winnings {
        self.winnings[side]
    }

    /// With the darts of an unfinished visit counted.
    fn stats(&self, seat: Seat) -> Stats {
        let mut stats = self.stats[seat];
        if seat == self.current.seat {
            stats.add(&self.current);
        }
        stats
    }

    pub fn figure(&self, seat: Seat, column: Column) -> Figure {
        let side = self.roster().side_of(seat);
        self.stats(seat).figure(column, self.board().standing(side), self.winnings[side])
    }

    /// The match after these scores, with only the visits that they belong to. Leaving the earlier ones out
    /// keeps the cost of a preview the same however long the match is.
    pub fn preview(&self, scores: &[Score]) -> Result<Self, ScoreError> {
        let mut game = Self {
            settings: self.settings.clone(),
            leg: self.leg.clone(),
            visits: Vec::new(),
            current: self.current.clone(),
            won_legs: Vec::new(),
            stats: self.stats.clone(),
            winnings: self.winnings.clone(),
            ..*self
        };
        scores.iter().try_for_each(|score| game.apply(score))?;
        Ok(game)
    }

    fn score(&mut self, score: Score) -> Result<(), ScoreError> {
        let profile = self.profile();
        let game = self.leg.game_mut();
        let visit = &mut self.current;
        match score {
            Score::Dart(dart) | Score::Landed(dart, _) => {
                visit.darts += 1;
                game.dart(visit, dart);
            }
            Score::Total { .. } | Score::Bust if !profile.takes_totals => return Err(ScoreError::NoTotals),
            Score::Total { .. } if visit.darts > 0 => return Err(ScoreError::TotalAfterDart),
            Score::Total { points, darts } => {
                if points > 0 && fewest_darts(points, Gate::Straight, Gate::Straight).is_none() {
                    return Err(ScoreError::Impossible(points));
                }
                game.total(visit, points, darts)?;
                visit.darts = darts.unwrap_or(FULL_HAND);
            }
            Score::Bust if profile.has_busts => game.bust(visit),
            Score::Bust => return Err(ScoreError::NoBusts),
        }
        if visit.ending == Some(Ending::Bust) {
            visit.darts = FULL_HAND;
        }
        visit.scores.push(score);
        visit.standing = game.standing(visit.side);
        Ok(())
    }

    /// The next seat that is still in, and whether the way there passes the leg's starter.
    fn next_thrower(&self) -> Option<(Seat, bool)> {
        let mut begins_round = false;
        let seat = self.roster().seats_after(self.current.seat).find(|&seat| {
            begins_round |= seat == self.starter;
            self.board().is_in(self.roster().side_of(seat))
        })?;
        Some((seat, begins_round))
    }

    /// How the visit that is on ends, if it does.
    fn ending(&self) -> Option<Ending> {
        let visit = &self.current;
        if let Some(winner) = self.board().winner(visit.side) {
            return Some(Ending::Leg(Some(winner)));
        }
        if visit.darts < FULL_HAND && self.board().is_in(visit.side) {
            return None;
        }
        let is_last_round = self.board().round_limit() == Some(self.round);
        if self.next_thrower().is_some_and(|(_, begins_round)| !(begins_round && is_last_round)) {
            return visit.ending.or(Some(Ending::Thrown));
        }
        let best = self.roster().sides().map(|side| self.board().rank(side)).max();
        let leaders: Vec<Side> =
            self.roster().sides().filter(|&side| Some(self.board().rank(side)) == best).collect();
        Some(Ending::Leg(leaders.first().copied().filter(|_| leaders.len() == 1)))
    }

    fn award_leg(&mut self, winner: Side, finish: u32) {
        let darts = self.roster().seats_of(winner).map(|seat| self.stats[seat].leg_darts).sum();
        let winnings = &mut self.winnings[winner];
        winnings.legs += 1;
        winnings.legs_in_set += 1;
        winnings.best_leg = Some(winnings.best_leg.map_or(darts, |best| best.min(darts)));
        let won_set = winnings.legs_in_set == self.settings.legs;
        winnings.sets += u32::from(won_set);
        self.is_over = winnings.sets == self.settings.sets;
        self.won_legs.push(WonLeg { winner, darts, finish, won_set });
        if won_set && !self.is_over {
            self.winnings.iter_mut().for_each(|winnings| winnings.legs_in_set = 0);
        }
    }

    /// Set n is started by seat n, and the start passes on with each of its legs.
    fn begin_leg(&mut self) {
        let passes: u32 = self.winnings.iter().map(|winnings| winnings.sets + winnings.legs_in_set).sum();
        self.starter = Seat(passes as usize % self.roster().count());
        self.leg = Leg::new(&self.settings.rules, self.roster().side_count());
        self.round = 1;
        self.stats.iter_mut().for_each(|stats| stats.leg_darts = 0);
    }

    fn end_visit(&mut self, ending: Ending) {
        self.current.ending = Some(ending);
        self.stats[self.current.seat].add(&self.current);
        let mut leg = self.current.leg;
        let mut seat = self.current.seat;
        if let Ending::Leg(winner) = ending {
            match winner {
                Some(winner) => self.award_leg(winner, self.current.points),
                // A tie ends a single game. In a longer match, the leg is played again.
                None => self.is_over = self.settings.legs == 1 && self.settings.sets == 1,
            }
            leg += 1;
            if !self.is_over {
                self.begin_leg();
                seat = self.starter;
            }
        } else if let Some((next, begins_round)) = self.next_thrower() {
            seat = next;
            self.round += u32::from(begins_round);
        }
        let side = self.roster().side_of(seat);
        let first_move = self.current.moves().end;
        let next =
            Visit { seat, side, leg, first_move, standing: self.board().standing(side), ..Visit::default() };
        self.visits.push(std::mem::replace(&mut self.current, next));
    }

    fn verdict(&self, first: Option<Seat>) -> Verdict {
        let profile = self.profile();
        let won = |winnings: &Winnings| if self.settings.sets > 1 { winnings.sets } else { winnings.legs };
        match first {
            None if profile.has_legs => Verdict::Unfinished(Progress::Leg(self.current.leg + 1)),
            None => Verdict::Unfinished(Progress::Round(self.round)),
            Some(seat) if profile.has_legs && self.roster().count() == 1 => {
                Verdict::Darts(self.stats[seat].darts())
            }
            Some(_) if profile.has_legs => Verdict::Legs(self.winnings.iter().map(won).collect()),
            Some(_) if profile.measure == Measure::Lives => Verdict::LastAlive,
            Some(seat) => Verdict::Points(self.board().standing(self.roster().side_of(seat))),
        }
    }
}

impl Game for Match {
    type Settings = Settings;
    type Move = Score;
    type Error = ScoreError;

    fn new(settings: Settings) -> Self {
        let leg = Leg::new(&settings.rules, settings.roster.side_count());
        Self {
            current: Visit { standing: leg.game().standing(Side(0)), ..Visit::default() },
            leg,
            starter: Seat(0),
            round: 1,
            visits: Vec::new(),
            won_legs: Vec::new(),
            stats: vec![Stats::default(); settings.roster.count()],
            winnings: vec![Winnings::default(); settings.roster.side_count()],
            is_over: false,
            settings,
        }
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn roster(&self) -> &Roster {
        &self.settings.roster
    }

    fn apply(&mut self, next: &Score) -> Result<(), ScoreError> {
        if self.is_over {
            return Err(ScoreError::MatchOver(*next));
        }
        self.score(*next)?;
        if let Some(ending) = self.ending() {
            self.end_visit(ending);
        }
        Ok(())
    }

    fn to_move(&self) -> Option<Seat> {
        (!self.is_over).then_some(self.current.seat)
    }

    fn mover_of(&self, number: usize) -> Seat {
        self.visit_of(number).seat
    }

    fn outcome(&self) -> Outcome {
        let rank = |seat: Seat| {
            let side = self.roster().side_of(seat);
            (self.winnings[side].sets, self.winnings[side].legs, self.board().rank(side))
        };
        let placings = if self.is_over { placings_by(self.roster().seats(), rank) } else { Vec::new() };
        let figures = self.roster().seats().map(|seat| self.board().kept_figures(self.stats(seat).figures()));
        let verdict = self.verdict(placings.first().and_then(|first| first.first().copied()));
        Outcome { placings, verdict, figures: figures.collect() }
    }
}
