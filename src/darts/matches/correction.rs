//! Carries a correction through the rest of a match. Later darts stay with the players who threw them, unless a
//! visit is inserted or deleted: the rest of that leg had then been entered for the wrong ones.

use std::ops::Range;

use super::Match;
use crate::darts::{DARTS_PER_VISIT, Dart, Ending, Score, ScoreError, Visit};
use crate::game::{Game, Seat, Side};

/// What becomes of a chosen move.
#[derive(Clone, Debug)]
pub enum Change {
    /// A total, or three darts, replace its whole visit.
    Replace(Vec<Score>),
    /// A visit before its own.
    Insert(Vec<Score>),
    /// Its whole visit.
    Delete,
}

pub struct Correction {
    /// All the moves of the corrected match.
    pub moves: Vec<Score>,
    /// For the scorer to confirm. Empty if nothing changes but the scores.
    pub consequences: Vec<Consequence>,
}

/// Legs are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    /// `None` is a tie.
    OtherWinner {
        leg: usize,
        winner: Option<Side>,
    },
    Unfinished {
        leg: usize,
    },
    EndsSooner {
        leg: usize,
        winner: Side,
    },
    Busts {
        leg: usize,
        seat: Seat,
    },
    GoesOut(Side),
    /// The visits that it was skipped for count as misses.
    StaysIn(Side),
    /// So many later visits go to other players.
    Redealt {
        visits: usize,
    },
    Dropped {
        scores: usize,
    },
}

impl Correction {
    /// Whether a leg that was won would be unfinished, or go to another side.
    pub fn overturns_a_leg(&self, old: &Match) -> bool {
        let overturns = |consequence: &Consequence| match *consequence {
            Consequence::OtherWinner { .. } | Consequence::Unfinished { .. } => true,
            Consequence::EndsSooner { leg, winner } => {
                winner_of(old, leg - 1).is_some_and(|own| own != winner)
            }
            _ => false,
        };
        old.profile().has_legs && self.consequences.iter().any(overturns)
    }
}

fn winner_of(game: &Match, leg: usize) -> Option<Side> {
    let Some(Ending::Leg(winner)) = game.visits().iter().rfind(|visit| visit.leg == leg)?.ending else {
        return None;
    };
    winner
}

/// A visit as it is to be entered again.
struct Planned {
    old: Visit,
    scores: Vec<Score>,
    /// These of the scores are new, and must be legal. The others are made to fit.
    typed: Range<usize>,
    /// It goes to whoever is up, and not to whoever had it.
    is_redealt: bool,
}

fn plan(old: &Match, target: usize, change: &Change) -> Result<Vec<Planned>, ScoreError> {
    let unchanged = |old: &Visit| Planned {
        old: old.clone(),
        scores: old.scores.clone(),
        typed: 0..0,
        is_redealt: false,
    };
    let mut visits: Vec<Planned> = old.begun_visits().map(unchanged).collect();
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
                Planned { old, scores: scores.clone(), typed: 0..scores.len(), is_redealt: false },
            );
        }
        Change::Delete => drop(visits.remove(place)),
    }
    let rest_of_leg = visits[place..].iter_mut().filter(|visit| visit.old.leg == chosen.leg);
    rest_of_leg.for_each(|visit| visit.is_redealt = !is_ruling);
    Ok(visits)
}

struct Rescoring {
    game: Match,
    moves: Vec<Score>,
    consequences: Vec<Consequence>,
    dropped: usize,
    redealt: usize,
    /// A leg, and the side that keeps it whatever its scores now say.
    kept: Option<(usize, Side)>,
}

/// With `keeps_result`, the leg of move `target` stays with its winner, if need be by a ruling.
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
        kept: winner_of(old, leg).filter(|_| keeps_result).map(|winner| (leg, winner)),
    };
    let visits = plan(old, target, change)?;
    let mut is_cut_off = false;
    for (place, visit) in visits.iter().enumerate() {
        new.give_kept_leg_before(visit.old.leg)?;
        is_cut_off |= new.cuts_off_the_rest(visit);
        if is_cut_off || !new.fill_skipped_turns(visit)? {
            new.dropped += visit.scores.len();
        } else {
            new.rescore(
                visit,
                place + 1 < visits.len() || new.kept.is_some_and(|(leg, _)| leg == visit.old.leg),
            )?;
        }
    }
    new.give_kept_leg_before(usize::MAX)?;
    // Where the visit that won the leg is deleted, no visit is left to say so.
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
    new.consequences.extend((new.redealt > 0).then_some(Consequence::Redealt { visits: new.redealt }));
    new.consequences.extend((new.dropped > 0).then_some(Consequence::Dropped { scores: new.dropped }));
    Ok(Correction { moves: new.moves, consequences: new.consequences })
}

impl Rescoring {
    fn play(&mut self, score: Score) -> Result<(), ScoreError> {
        self.game.apply(&score).map(|()| self.moves.push(score))
    }

    fn give_kept_leg_before(&mut self, next_leg: usize) -> Result<(), ScoreError> {
        match self.kept {
            Some((leg, winner))
                if leg < next_leg && self.game.current().leg == leg && !self.game.is_over() =>
            {
                self.play(Score::Leg(winner.first_seat()))
            }
            _ => Ok(()),
        }
    }

    /// Once a leg is unfinished, or is started by another player, nothing after it has a place.
    fn cuts_off_the_rest(&self, visit: &Planned) -> bool {
        let current = self.game.current();
        let begins_leg = self.game.visits().last().is_none_or(|last| last.leg < current.leg);
        let keeps_seat = !visit.is_redealt && !visit.scores.iter().any(|score| score.is_ruling());
        self.game.is_over()
            || current.leg < visit.old.leg
            || current.leg == visit.old.leg && begins_leg && keeps_seat && current.seat != visit.old.seat
    }

    /// Gives misses to those who were skipped as out, but no longer are. Returns whether the visit can follow.
    fn fill_skipped_turns(&mut self, visit: &Planned) -> Result<bool, ScoreError> {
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

    fn rescore(&mut self, visit: &Planned, is_past: bool) -> Result<(), ScoreError> {
        let number = self.game.visits().len();
        let first_move = self.moves.len();
        let is_open = |this: &Self| this.game.visits().len() == number;
        for (index, &score) in visit.scores.iter().enumerate() {
            match (is_open(self), visit.typed.contains(&index), score) {
                (false, true, _) => return Err(ScoreError::AfterVisit(score)),
                (false, false, Score::Bust) => {}
                (false, false, _) => self.dropped += 1,
                // A finish that no longer is one took three darts, and a total that cannot be is a bust.
                (true, false, Score::Total { points, .. }) => {
                    let fallbacks = [score, Score::Total { points, darts: None }];
                    if !fallbacks.into_iter().any(|score| self.play(score).is_ok()) {
                        self.play(Score::Bust)?;
                    }
                }
                (true, ..) => self.play(score)?,
            }
        }
        // The latest visit stays open instead: its player may still have the darts in hand.
        while is_past && is_open(self) {
            self.play(Score::Dart(Dart::MISS))?;
        }
        let ending = self.game.visits().get(number).and_then(|visit| visit.ending);
        if let (Some((leg, keeper)), Some(Ending::Leg(winner))) = (self.kept, ending)
            && leg == visit.old.leg
            && winner != Some(keeper)
        {
            self.dropped += self.moves.drain(first_move..).count();
            self.game = Match::replay(self.game.settings().clone(), &self.moves)?;
            return self.give_kept_leg_before(usize::MAX);
        }
        self.consequences.extend(change_of_ending(&visit.old, ending, !visit.typed.is_empty() && !is_past));
        Ok(())
    }
}

fn change_of_ending(old: &Visit, ending: Option<Ending>, is_latest_and_typed: bool) -> Option<Consequence> {
    let leg = old.leg + 1;
    match (old.ending, ending) {
        (before, after) if before == after => None,
        (Some(Ending::Leg(_)), Some(Ending::Leg(winner))) => Some(Consequence::OtherWinner { leg, winner }),
        (Some(Ending::Leg(_)), _) => Some(Consequence::Unfinished { leg }),
        // That is just what the scorer has typed.
        _ if is_latest_and_typed => None,
        (_, Some(Ending::Leg(winner))) => winner.map(|winner| Consequence::EndsSooner { leg, winner }),
        (_, Some(Ending::Bust)) => Some(Consequence::Busts { leg, seat: old.seat }),
        _ => None,
    }
}
