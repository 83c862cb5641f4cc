//! Carries a correction through the rest of a match. Later darts stay with the players who threw them, unless
//! a visit is inserted or deleted. In that case the rest of the leg had been entered for the wrong players,
//! so its visits go to whoever is up in turn.

use std::ops::Range;

use super::Match;
use crate::darts::{DARTS_PER_VISIT, Dart, Ending, Score, ScoreError, Visit};
use crate::game::{Game, Seat, Side};

/// What the scorer wants to do at a chosen move.
#[derive(Clone, Debug)]
pub enum Change {
    /// Overwrites scores from the chosen move on. A total, or three darts, replace the move's whole visit.
    Replace(Vec<Score>),
    /// Inserts a visit before the chosen move's visit.
    Insert(Vec<Score>),
    /// Deletes the chosen move's whole visit.
    Delete,
}

/// The result of carrying a [`Change`] through a match.
pub struct Correction {
    /// All the moves of the corrected match.
    pub moves: Vec<Score>,
    /// What else the change does, for the scorer to confirm. It is empty if only the scores change.
    pub consequences: Vec<Consequence>,
}

/// A side effect of a correction. Legs are counted from 1 here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    /// The leg goes to another side. `None` is a tie.
    OtherWinner { leg: usize, winner: Option<Side> },
    /// A leg that had ended no longer does.
    Unfinished { leg: usize },
    /// The leg is now won by a visit that did not end it before.
    EndsSooner { leg: usize, winner: Side },
    /// One of this player's visits is now a bust.
    Busts { leg: usize, seat: Seat },
    /// A side that was still in is now out.
    GoesOut(Side),
    /// A side that was out is now still in. The visits that it was skipped for count as misses.
    StaysIn(Side),
    /// This many later visits go to other players.
    Redealt { visits: usize },
    /// This many later scores no longer fit in the match, and are removed.
    Dropped { scores: usize },
}

impl Correction {
    /// Whether a leg that was won would be unfinished, or go to another side.
    pub fn overturns_a_leg(&self, old: &Match) -> bool {
        let overturns = |consequence: &Consequence| match *consequence {
            Consequence::OtherWinner { .. } | Consequence::Unfinished { .. } => true,
            Consequence::EndsSooner { leg, winner } => {
                winner_of(old, leg - 1).is_some_and(|old_winner| old_winner != winner)
            }
            _ => false,
        };
        old.profile().has_legs && self.consequences.iter().any(overturns)
    }
}

/// Returns who won this leg, counted from 0, or `None` if it is unfinished or tied.
fn winner_of(game: &Match, leg: usize) -> Option<Side> {
    match game.visits().iter().rfind(|visit| visit.leg == leg)?.ending {
        Some(Ending::Leg(winner)) => winner,
        _ => None,
    }
}

/// A visit of the old match, with the scores that it is to have in the corrected one.
struct PlannedVisit {
    old: Visit,
    scores: Vec<Score>,
    /// The indices of the scores that were just typed, which must be legal. The others are made to fit.
    typed: Range<usize>,
    /// Whether the visit goes to whoever is up, instead of to the player who had it.
    is_redealt: bool,
}

/// Lists the old match's visits with the change made at move `target`. Nothing is scored yet.
fn plan(old: &Match, target: usize, change: &Change) -> Result<Vec<PlannedVisit>, ScoreError> {
    let unchanged = |old: &Visit| PlannedVisit {
        old: old.clone(),
        scores: old.scores.clone(),
        typed: 0..0,
        is_redealt: false,
    };
    let mut visits: Vec<PlannedVisit> = old.begun_visits().map(unchanged).collect();
    let chosen = old.visit_of(target);
    let place = visits.partition_point(|visit| visit.old.first_move < chosen.first_move);
    let is_ruling = match change {
        Change::Replace(scores) | Change::Insert(scores) => scores.iter().any(|score| score.is_ruling()),
        Change::Delete => chosen.ruling().is_some(),
    };
    match change {
        Change::Replace(_) if is_ruling != chosen.ruling().is_some() => return Err(ScoreError::OtherKind),
        Change::Replace(scores) => {
            let visit = &mut visits[place];
            let is_whole = scores.len() == DARTS_PER_VISIT || matches!(scores[..], [Score::Total { .. }]);
            let at = if is_whole { 0 } else { target - chosen.first_move };
            // Two darts typed over one overwrite the next as well.
            let end = if is_whole { visit.scores.len() } else { (at + scores.len()).min(visit.scores.len()) };
            visit.scores.splice(at..end, scores.iter().copied());
            visit.typed = at..at + scores.len();
            return Ok(visits);
        }
        Change::Insert(scores) => {
            let old = Visit { ending: Some(Ending::Thrown), scores: Vec::new(), ..chosen.clone() };
            visits.insert(
                place,
                PlannedVisit { old, scores: scores.clone(), typed: 0..scores.len(), is_redealt: false },
            );
        }
        Change::Delete => {
            visits.remove(place);
        }
    }
    for visit in visits[place..].iter_mut().filter(|visit| visit.old.leg == chosen.leg) {
        visit.is_redealt = !is_ruling;
    }
    Ok(visits)
}

/// The corrected match, while the planned visits are played into it one by one.
struct Rescoring {
    game: Match,
    moves: Vec<Score>,
    consequences: Vec<Consequence>,
    /// The number of scores that no longer fit.
    dropped: usize,
    /// The number of visits that went to other players.
    redealt: usize,
    /// A leg, and the side that keeps it whatever its scores now say.
    kept_leg: Option<(usize, Side)>,
}

/// Makes the change at move `target`, and scores the match again. With `keeps_result`, that move's leg stays
/// with its winner, if need be by a ruling.
pub fn correct(
    old: &Match,
    target: usize,
    change: &Change,
    keeps_result: bool,
) -> Result<Correction, ScoreError> {
    let leg = old.visit_of(target).leg;
    let mut new = Rescoring {
        game: Match::new(old.settings().clone()),
        moves: Vec::new(),
        consequences: Vec::new(),
        dropped: 0,
        redealt: 0,
        kept_leg: if keeps_result { winner_of(old, leg).map(|winner| (leg, winner)) } else { None },
    };
    let visits = plan(old, target, change)?;
    let mut is_cut_off = false;
    for (place, visit) in visits.iter().enumerate() {
        new.give_kept_leg_before(visit.old.leg)?;
        is_cut_off |= new.cuts_off_the_rest(visit);
        if is_cut_off || !new.fill_skipped_turns(visit)? {
            new.dropped += visit.scores.len();
        } else {
            let must_end =
                place + 1 < visits.len() || new.kept_leg.is_some_and(|(leg, _)| leg == visit.old.leg);
            new.rescore(visit, must_end)?;
        }
    }
    new.give_kept_leg_before(usize::MAX)?;
    // If the visit that won the leg was deleted, `rescore` never saw that the leg became unfinished.
    let unfinished = Consequence::Unfinished { leg: leg + 1 };
    if old.current().leg > leg && new.game.current().leg == leg && !new.consequences.contains(&unfinished) {
        new.consequences.push(unfinished);
    }
    for side in old.roster().sides() {
        match (old.is_in(side), new.game.is_in(side)) {
            (true, false) => new.consequences.push(Consequence::GoesOut(side)),
            (false, true) => new.consequences.push(Consequence::StaysIn(side)),
            _ => {}
        }
    }
    if new.redealt > 0 {
        new.consequences.push(Consequence::Redealt { visits: new.redealt });
    }
    if new.dropped > 0 {
        new.consequences.push(Consequence::Dropped { scores: new.dropped });
    }
    Ok(Correction { moves: new.moves, consequences: new.consequences })
}

impl Rescoring {
    fn play(&mut self, score: Score) -> Result<(), ScoreError> {
        self.game.apply(&score)?;
        self.moves.push(score);
        Ok(())
    }

    /// Gives the kept leg to its winner by a ruling, if it is still unfinished when `next_leg` is due.
    fn give_kept_leg_before(&mut self, next_leg: usize) -> Result<(), ScoreError> {
        if let Some((leg, winner)) = self.kept_leg
            && leg < next_leg
            && self.game.current().leg == leg
            && !self.game.is_over()
        {
            self.play(Score::Leg(winner.first_seat()))?;
        }
        Ok(())
    }

    /// Whether this visit and all later ones must be dropped. They must if the match is over, if an earlier
    /// leg is now unfinished, or if another player now starts the visit's leg.
    fn cuts_off_the_rest(&self, visit: &PlannedVisit) -> bool {
        let current = self.game.current();
        let begins_leg = self.game.visits().last().is_none_or(|last| last.leg < current.leg);
        let keeps_seat = !visit.is_redealt && !visit.scores.iter().any(|score| score.is_ruling());
        self.game.is_over()
            || current.leg < visit.old.leg
            || current.leg == visit.old.leg && begins_leg && keeps_seat && current.seat != visit.old.seat
    }

    /// Gives misses to players who were skipped as out, but no longer are. Returns whether the visit can
    /// follow.
    fn fill_skipped_turns(&mut self, visit: &PlannedVisit) -> Result<bool, ScoreError> {
        let Visit { leg, seat, side, .. } = visit.old;
        match visit.scores[..] {
            [ruling @ Score::Retire(_)] if visit.typed.is_empty() => {
                return Ok(self.game.preview(&[ruling]).is_ok());
            }
            [ruling, ..] if ruling.is_ruling() => {
                let is_legal = !visit.typed.is_empty() || self.game.preview(&[ruling]).is_ok();
                return Ok(self.game.current().leg == leg && is_legal);
            }
            _ => {}
        }
        while self.game.current().leg == leg && !self.game.awaits_decision() && !self.game.is_over() {
            if visit.is_redealt || self.game.current().seat == seat {
                self.redealt += usize::from(self.game.current().seat != seat);
                return Ok(true);
            } else if !self.game.is_in(side) || self.game.retired().contains(&seat) {
                break;
            }
            self.play(Score::Dart(Dart::MISS))?;
        }
        Ok(false)
    }

    /// Plays the visit's scores, and notes if it now ends differently. With `must_end`, misses fill up a
    /// visit that would stay open.
    fn rescore(&mut self, visit: &PlannedVisit, must_end: bool) -> Result<(), ScoreError> {
        let number = self.game.visits().len();
        let first_move = self.moves.len();
        let is_open = |this: &Self| this.game.visits().len() == number;
        for (index, &score) in visit.scores.iter().enumerate() {
            match (is_open(self), visit.typed.contains(&index), score) {
                (false, true, _) => return Err(ScoreError::AfterVisit(score)),
                (false, false, Score::Bust { .. }) => {}
                (false, false, _) => self.dropped += 1,
                // A total loses whichever of its counts of darts no longer fit. If the rules still refuse it, it
                // becomes a bust.
                (true, false, Score::Total { points, .. }) => {
                    let forms = [score, score.with_at_double(None), Score::total(points)];
                    if !forms.into_iter().any(|form| self.play(form).is_ok()) {
                        self.play(Score::BUST)?;
                    }
                }
                (true, false, Score::Bust { .. }) => self.play(score).or_else(|_| self.play(Score::BUST))?,
                (true, ..) => self.play(score)?,
            }
        }
        // The latest visit stays open instead: its player may still have the darts in hand.
        while must_end && is_open(self) {
            self.play(Score::Dart(Dart::MISS))?;
        }
        let ending = self.game.visits().get(number).and_then(|visit| visit.ending);
        if let (Some((leg, keeper)), Some(Ending::Leg(winner))) = (self.kept_leg, ending)
            && leg == visit.old.leg
            && winner != Some(keeper)
        {
            self.dropped += self.moves.drain(first_move..).count();
            self.game = Match::replay(self.game.settings().clone(), &self.moves)?;
            return self.give_kept_leg_before(usize::MAX);
        }
        let is_latest_and_typed = !must_end && !visit.typed.is_empty();
        if let Some(consequence) = change_of_ending(&visit.old, ending, is_latest_and_typed) {
            self.consequences.push(consequence);
        }
        Ok(())
    }
}

/// Returns what the scorer must confirm, if the visit's new ending differs from its old one.
fn change_of_ending(old: &Visit, ending: Option<Ending>, is_latest_and_typed: bool) -> Option<Consequence> {
    let leg = old.leg + 1;
    match (old.ending, ending) {
        (before, after) if before == after => None,
        (Some(Ending::Leg(_)), Some(Ending::Leg(winner))) => Some(Consequence::OtherWinner { leg, winner }),
        (Some(Ending::Leg(_)), _) => Some(Consequence::Unfinished { leg }),
        // The scorer has just typed this ending, and need not confirm it.
        _ if is_latest_and_typed => None,
        (_, Some(Ending::Leg(winner))) => winner.map(|winner| Consequence::EndsSooner { leg, winner }),
        (_, Some(Ending::Bust)) => Some(Consequence::Busts { leg, seat: old.seat }),
        _ => None,
    }
}
