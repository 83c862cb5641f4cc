//! A match of any board game: the rotation, rounds, legs and sets, its figures, and corrections.

pub mod bare_score;
pub mod correction;
mod result;
mod rotation;

use self::result::{Stats, Winnings};
use self::rotation::Rotation;
use super::games::gate::{Gate, fewest_darts};
use super::games::{Advice, BoardGame, Column, Leg, Profile, Rules};
use super::{Bull, Dart, Ending, FULL_HAND, Score, ScoreError, Speed, Visit};
use crate::darts::games::Measure;
use crate::darts::games::gate::finishing_double;
use crate::game::{Game, Outcome, Roster, Seat, Seed, Side};

pub use result::Figure;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub roster: Roster,
    pub rules: Rules,
    /// A side needs this many legs to win a set.
    pub legs: u32,
    /// A side needs this many sets to win the match.
    pub sets: u32,
    /// Who starts the first leg.
    pub first: Seat,
    pub bull: Bull,
    /// It is played as on a soft-tip machine, where the best score wins X01 at the round limit.
    pub is_soft_tip: bool,
    /// The speed of the sweep, if darts are thrown on the screen. `None` means that scores are entered.
    pub throwing: Option<Speed>,
    /// The seed for the computer's darts. It is `None` if no computer throws.
    pub seed: Option<Seed>,
}

impl Settings {
    pub fn single_leg(roster: Roster, rules: Rules) -> Self {
        Self {
            roster,
            rules,
            legs: 1,
            sets: 1,
            first: Seat(0),
            bull: Bull::Split,
            is_soft_tip: false,
            throwing: None,
            seed: None,
        }
    }
}

/// A leg that a side has won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WonLeg {
    pub winner: Side,
    /// The darts that the winning side threw in the leg.
    pub darts: u32,
    /// The points of the leg's last visit.
    pub finish: u32,
    pub won_set: bool,
    /// Whether a ruling gave the leg, as after a bull-off.
    pub is_given: bool,
    /// Whether the round limit ended a leg that nobody had finished.
    pub is_on_score: bool,
}

/// A match of any game for a real board. It keeps the turns, legs and sets, and leaves the scoring of each
/// leg to a [`BoardGame`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    settings: Settings,
    leg: Leg,
    rotation: Rotation,
    /// The visits that have ended.
    visits: Vec<Visit>,
    /// The visit that the next score belongs to.
    current: Visit,
    won_legs: Vec<WonLeg>,
    /// Each player's counts over the visits that have ended, indexed by seat.
    stats: Vec<Stats>,
    /// What each side has won, indexed by side.
    winnings: Vec<Winnings>,
    /// How many seats past the usual one this set's legs start, after a ruling on who starts.
    start_shift: usize,
    is_over: bool,
}

impl Match {
    /// Returns the current leg, or the last one if the match is over.
    pub fn leg(&self) -> &Leg {
        &self.leg
    }

    /// Returns the current leg through the interface that all the games share.
    pub fn board(&self) -> &dyn BoardGame {
        self.leg.game()
    }

    pub fn profile(&self) -> &'static Profile {
        self.board().profile()
    }

    /// Returns the round within the leg, counted from 1.
    pub fn round(&self) -> u32 {
        self.rotation.round
    }

    /// Returns who starts the current leg.
    pub fn starter(&self) -> Seat {
        self.rotation.starter
    }

    /// Whether the current leg has a dart, so that its starter can no longer be chosen.
    pub fn has_leg_begun(&self) -> bool {
        self.roster().sides().any(|side| self.leg_darts(side) > 0)
    }

    /// Returns who is throwing for the side, or else who will throw for it next.
    pub fn next_of(&self, side: Side) -> Seat {
        self.rotation.next_of(side, self.roster()).unwrap_or(side.first_seat())
    }

    /// Returns the players who have retired, in the order in which they left.
    pub fn retired(&self) -> &[Seat] {
        &self.rotation.retired
    }

    /// Whether all of the side's players have retired.
    pub fn has_retired(&self, side: Side) -> bool {
        self.roster().seats_of(side).all(|seat| self.retired().contains(&seat))
    }

    /// Whether the side still plays, being neither out nor retired.
    pub fn is_in(&self, side: Side) -> bool {
        self.board().is_in(side) && !self.has_retired(side)
    }

    /// Whether so many have retired that no match is left.
    pub(super) fn is_walkover(&self) -> bool {
        let roster = self.roster();
        roster.sides().filter(|&side| !self.has_retired(side)).count() < roster.side_count().min(2)
    }

    /// Whether the round limit is reached, so that only a ruling can follow.
    pub fn awaits_decision(&self) -> bool {
        !self.is_over && self.board().round_limit().is_some_and(|limit| self.round() > limit)
    }

    /// Says what to aim at in the current visit.
    pub fn advice(&self) -> Advice {
        let can_throw = !self.is_over && !self.awaits_decision();
        if can_throw { self.board().advice(&self.current, self.settings.bull) } else { Advice::None }
    }

    /// Returns the darts with which a side could finish, if it were its turn and it had all three.
    pub fn finish_for(&self, side: Side) -> Option<Vec<Dart>> {
        let visit = Visit { side, darts: 0, scores: Vec::new(), ..self.current };
        match self.board().advice(&visit, self.settings.bull) {
            Advice::Finish(darts) if !self.is_over && self.is_in(side) => Some(darts),
            _ => None,
        }
    }

    /// Returns the player's darts in the whole match, as they count for an average.
    pub fn darts_of(&self, seat: Seat) -> u32 {
        self.stats(seat).darts()
    }

    /// Returns the side's darts in the current leg, or in the last one if the match is over.
    pub fn leg_darts(&self, side: Side) -> u32 {
        self.roster().seats_of(side).map(|seat| self.stats(seat).leg_darts).sum()
    }

    /// Returns the visits that have ended.
    pub fn visits(&self) -> &[Visit] {
        &self.visits
    }

    /// Returns the visit that the next score belongs to.
    pub fn current(&self) -> &Visit {
        &self.current
    }

    /// Yields every visit that has a score, including the current one.
    pub fn begun_visits(&self) -> impl DoubleEndedIterator<Item = &Visit> {
        let current = if self.current.scores.is_empty() { None } else { Some(&self.current) };
        self.visits.iter().chain(current)
    }

    /// Returns the visit that holds the move with this number.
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

    /// Returns the player's counts, including the darts of an unfinished visit.
    pub(super) fn stats(&self, seat: Seat) -> Stats {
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

    /// Returns the match as it would be after these scores, with only the visits that they belong to. Leaving
    /// the earlier ones out keeps the cost of a preview the same however long the match is.
    pub fn preview(&self, scores: &[Score]) -> Result<Self, ScoreError> {
        let mut game = Self {
            settings: self.settings.clone(),
            leg: self.leg.clone(),
            rotation: self.rotation.clone(),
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

    /// Returns what is left at X01, once the side needs no particular dart to start scoring.
    pub fn points_left(&self) -> Option<u32> {
        let is_open = matches!(self.board().gates(self.current.side), Some((Gate::Straight, _)));
        is_open.then_some(self.current.standing.unsigned_abs())
    }

    /// Returns the double with which the next dart could finish. Such a dart counts as a checkout dart.
    pub fn double_left(&self) -> Option<Dart> {
        self.points_left().and_then(finishing_double)
    }

    /// Frees the visits that have ended. The standings, the figures and the outcome stay right.
    pub fn forget_visits(&mut self) {
        self.visits.clear();
    }

    /// Adds a dart, a total or a bust to the current visit. The caller ends the visit if it is complete.
    fn apply_throw(&mut self, score: Score) -> Result<(), ScoreError> {
        self.check_doubles(score)?;
        let (profile, is_at_double) = (self.profile(), self.double_left().is_some());
        let game = self.leg.game_mut();
        let visit = &mut self.current;
        match score {
            Score::Dart(dart) | Score::Landed(dart, _) => {
                visit.at_double += u32::from(is_at_double);
                visit.darts += 1;
                game.dart(visit, dart.counted(self.settings.bull));
            }
            Score::Total { .. } | Score::Bust { .. } if !profile.takes_totals => {
                return Err(ScoreError::NoTotals);
            }
            Score::Total { .. } if visit.darts > 0 => return Err(ScoreError::TotalAfterDart),
            Score::Total { points, darts, .. } => {
                if points > 0 && fewest_darts(points, Gate::Straight, Gate::Straight).is_none() {
                    return Err(ScoreError::Impossible(points));
                }
                game.total(visit, points, darts)?;
                visit.darts = darts.unwrap_or(FULL_HAND);
            }
            Score::Bust { .. } if profile.has_busts => game.bust(visit),
            Score::Bust { .. } => return Err(ScoreError::NoBusts),
            Score::First(_) => return Err(ScoreError::LegHasBegun(score)),
            Score::Leg(_) | Score::Retire(_) => return Err(ScoreError::InMidVisit(score)),
        }
        if visit.ending == Some(Ending::Bust) {
            visit.darts = FULL_HAND;
        }
        // A bust may follow single darts, and its count includes them.
        visit.at_double = visit.at_double.max(score.at_double().unwrap_or(0));
        visit.scores.push(score);
        visit.standing = game.standing(visit.side);
        Ok(())
    }

    /// Refuses a count of darts at a double that the visit cannot have had.
    fn check_doubles(&self, score: Score) -> Result<(), ScoreError> {
        let Some(count) = score.at_double() else { return Ok(()) };
        // A total that is wrong in itself should be refused for that.
        self.preview(&[score.with_at_double(None)])?;
        let possible = self.board().possible_doubles(&self.current, score).ok_or(ScoreError::NoDoubleOut)?;
        if possible.contains(&count) { Ok(()) } else { Err(ScoreError::WrongDoubles { score, possible }) }
    }

    /// Lets the seat start the leg, gives the leg to its side, or retires it. The ruling is kept as a visit of its own.
    fn apply_ruling(&mut self, ruling: Score, seat: Seat) -> Result<(), ScoreError> {
        let players = self.roster().count();
        if seat.0 >= players {
            return Err(ScoreError::NoSuchSeat { seat: seat.number(), players });
        }
        let side = self.roster().side_of(seat);
        let is_retiring = ruling == Score::Retire(seat);
        if !self.is_in(side) || is_retiring && self.retired().contains(&seat) {
            return Err(ScoreError::NotPlaying(seat.number()));
        }
        let side_to_throw = self.current.side;
        self.current =
            Visit { seat, side, scores: vec![ruling], standing: self.board().standing(side), ..self.current };
        if ruling == Score::First(seat) {
            self.start_shift += players + seat.0 - self.due_starter().0;
            self.rotation.begin_leg(seat, &self.settings.roster);
            self.end_visit(Ending::Thrown);
            return Ok(());
        } else if !is_retiring {
            self.end_visit(Ending::Leg(Some(side)));
            return Ok(());
        }
        self.rotation.retired.push(seat);
        if self.has_retired(side) {
            self.leg.game_mut().retire(side);
        }
        self.is_over = self.is_walkover();
        let ending = match self.board().winner(side_to_throw) {
            Some(winner) if !self.is_over => Ending::Leg(Some(winner)),
            _ if self.is_over || self.is_in(side_to_throw) => Ending::Thrown,
            _ => self.pass_turn(),
        };
        self.end_visit(ending);
        Ok(())
    }

    /// Passes the turn to the next side that is in, and returns how the current visit ends. If no side is in
    /// or the rounds have run out, the leg ends instead, and the highest rank wins it.
    fn pass_turn(&mut self) -> Ending {
        let next = self.rotation.passed_on(self.roster(), |side| self.is_in(side));
        let is_within_limit =
            |next: &Rotation| self.board().round_limit().is_none_or(|limit| next.round <= limit);
        match next.filter(|next| is_within_limit(next) || self.needs_bull_off()) {
            Some(next) => {
                self.rotation = next;
                self.current.ending.unwrap_or(Ending::Thrown)
            }
            None => Ending::Leg(self.leader()),
        }
    }

    /// Returns the side with the highest rank, unless another shares it.
    fn leader(&self) -> Option<Side> {
        let playing = || self.roster().sides().filter(|&side| self.is_in(side));
        let leader = playing().max_by_key(|&side| self.board().rank(side))?;
        playing()
            .all(|side| side == leader || self.board().rank(side) < self.board().rank(leader))
            .then_some(leader)
    }

    /// Whether the bull decides the leg at the round limit. A leg cannot be tied, and steel-tip X01 never goes by score.
    fn needs_bull_off(&self) -> bool {
        let is_steel_tip_x01 = self.profile().measure == Measure::Remaining && !self.settings.is_soft_tip;
        self.profile().has_legs && (is_steel_tip_x01 || self.leader().is_none())
    }

    /// Counts a leg for the winner, and with it perhaps the set and the match.
    fn award_leg(&mut self, winner: Side) {
        let darts = self.roster().seats_of(winner).map(|seat| self.stats[seat].leg_darts).sum();
        let is_given = self.current.ruling().is_some();
        let is_on_score = !is_given && self.profile().has_legs && self.board().winner(winner).is_none();
        let winnings = &mut self.winnings[winner];
        winnings.legs += 1;
        winnings.legs_in_set += 1;
        if !is_given && !is_on_score && winnings.best_leg.is_none_or(|best| darts < best) {
            winnings.best_leg = Some(darts);
        }
        let won_set = winnings.legs_in_set == self.settings.legs;
        winnings.sets += u32::from(won_set);
        self.is_over = winnings.sets == self.settings.sets;
        self.won_legs.push(WonLeg {
            winner,
            darts,
            finish: self.current.points,
            won_set,
            is_given,
            is_on_score,
        });
        if won_set && !self.is_over {
            self.start_shift = 0;
            self.winnings.iter_mut().for_each(|winnings| winnings.legs_in_set = 0);
        }
    }

    /// The start moves on by a seat with each set, and from there with each of the set's legs.
    fn due_starter(&self) -> Seat {
        let passes: u32 = self.winnings.iter().map(|winnings| winnings.sets + winnings.legs_in_set).sum();
        Seat((self.settings.first.0 + passes as usize + self.start_shift) % self.roster().count())
    }

    fn begin_leg(&mut self) {
        let roster = &self.settings.roster;
        self.rotation.begin_leg(self.due_starter(), roster);
        let mut leg = Leg::new(&self.settings.rules, roster.side_count());
        for side in roster.sides().filter(|&side| self.has_retired(side)) {
            leg.game_mut().retire(side);
        }
        self.leg = leg;
        self.stats.iter_mut().for_each(|stats| stats.leg_darts = 0);
    }

    /// Ends the current visit and begins the next. Unless the leg ends, the caller must already have passed
    /// the turn, if it is to pass.
    fn end_visit(&mut self, ending: Ending) {
        self.current.ending = Some(ending);
        self.stats[self.current.seat].add(&self.current);
        let mut leg = self.current.leg;
        if let Ending::Leg(winner) = ending {
            match winner {
                Some(winner) => self.award_leg(winner),
                // A tie ends a single game. In a longer match, the leg is played again.
                None => self.is_over = self.settings.legs == 1 && self.settings.sets == 1,
            }
            leg += 1;
            if !self.is_over {
                self.begin_leg();
            }
        }
        let next = Visit { leg, first_move: self.current.moves().end, ..self.next_visit() };
        self.visits.push(std::mem::replace(&mut self.current, next));
    }

    fn next_visit(&self) -> Visit {
        let seat = self.rotation.thrower(self.roster()).unwrap_or(self.current.seat);
        let side = self.roster().side_of(seat);
        Visit { seat, side, round: self.round(), standing: self.board().standing(side), ..Visit::default() }
    }
}

impl Game for Match {
    type Settings = Settings;
    type Move = Score;
    type Error = ScoreError;

    fn new(settings: Settings) -> Self {
        let mut game = Self {
            current: Visit::default(),
            leg: Leg::new(&settings.rules, settings.roster.side_count()),
            rotation: Rotation::new(settings.first),
            visits: Vec::new(),
            won_legs: Vec::new(),
            stats: vec![Stats::default(); settings.roster.count()],
            winnings: vec![Winnings::default(); settings.roster.side_count()],
            start_shift: 0,
            is_over: false,
            settings,
        };
        game.current = game.next_visit();
        game
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn roster(&self) -> &Roster {
        &self.settings.roster
    }

    fn apply(&mut self, next: &Score) -> Result<(), ScoreError> {
        let earlier_tries = self.current.at_double;
        match *next {
            _ if self.is_over => return Err(ScoreError::MatchOver(*next)),
            Score::Leg(seat) | Score::Retire(seat) if self.current.scores.is_empty() => {
                return self.apply_ruling(*next, seat);
            }
            Score::First(seat) if !self.has_leg_begun() => return self.apply_ruling(*next, seat),
            _ if self.awaits_decision() => return Err(ScoreError::AwaitsDecision),
            _ => self.apply_throw(*next)?,
        }
        let side = self.current.side;
        if let Some(winner) = self.board().winner(side) {
            self.stats[self.current.seat].checkouts += u32::from(self.current.at_double > earlier_tries);
            self.end_visit(Ending::Leg(Some(winner)));
        } else if self.current.darts == FULL_HAND || !self.is_in(side) {
            let ending = self.pass_turn();
            self.end_visit(ending);
        }
        Ok(())
    }

    fn to_move(&self) -> Option<Seat> {
        (!self.is_over).then_some(self.current.seat)
    }

    fn waits_for_players(&self) -> bool {
        self.awaits_decision()
    }

    fn is_in_mid_turn(&self) -> bool {
        !self.is_over() && !self.current().scores.is_empty()
    }

    fn mover_of(&self, number: usize) -> Seat {
        self.visit_of(number).seat
    }

    fn outcome(&self) -> Outcome {
        self.work_out_outcome()
    }
}

#[cfg(test)]
mod tests;
