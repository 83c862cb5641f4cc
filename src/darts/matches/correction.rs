//! Carries a correction through the rest of a match. Later darts stay with the players who threw them.

use std::ops::Range;

use super::Match;
use crate::darts::{DARTS_IN_HAND, Dart, Ending, Score, ScoreError, Visit};
use crate::game::{Game, Seat, Side};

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
    Dropped {
        scores: usize,
    },
}

struct Rescoring {
    game: Match,
    moves: Vec<Score>,
    consequences: Vec<Consequence>,
    dropped: usize,
}

/// The visit's scores with the new ones put in at `at`, and where those now stand.
fn replaced(visit: &Visit, at: usize, scores: &[Score]) -> (Vec<Score>, Range<usize>) {
    if scores.len() == DARTS_IN_HAND || matches!(scores, [Score::Total { .. }]) {
        return (scores.to_vec(), 0..scores.len());
    }
    let mut replacement = visit.scores.clone();
    // Two darts typed over one overwrite the next as well.
    replacement.splice(at..(at + scores.len()).min(replacement.len()), scores.iter().copied());
    (replacement, at..at + scores.len())
}

/// Puts `scores` in place of move `target`. A total, or three darts, replace its whole visit.
pub fn correct(old: &Match, target: usize, scores: &[Score]) -> Result<Correction, ScoreError> {
    let corrected = old.visit_of(target);
    let (replacement, typed) = replaced(corrected, target - corrected.first_move, scores);
    let game = Match::new(old.settings().clone());
    let mut new = Rescoring { game, moves: Vec::new(), consequences: Vec::new(), dropped: 0 };
    let mut visits = old.begun_visits().peekable();
    let mut is_cut_off = false;
    while let Some(visit) = visits.next() {
        is_cut_off |= new.has_no_place_from(visit);
        let is_past = visits.peek().is_some();
        if is_cut_off || !new.make_way_for(visit)? {
            new.dropped += visit.scores.len();
        } else if visit.first_move == corrected.first_move {
            new.rescore(visit, &replacement, typed.clone(), is_past)?;
        } else {
            new.rescore(visit, &visit.scores, 0..0, is_past)?;
        }
    }
    for side in old.roster().sides() {
        match (old.board().is_in(side), new.game.board().is_in(side)) {
            (true, false) => new.consequences.push(Consequence::GoesOut(side)),
            (false, true) => new.consequences.push(Consequence::StaysIn(side)),
            _ => {}
        }
    }
    new.consequences.extend((new.dropped > 0).then_some(Consequence::Dropped { scores: new.dropped }));
    Ok(Correction { moves: new.moves, consequences: new.consequences })
}

impl Rescoring {
    fn play(&mut self, score: Score) -> Result<(), ScoreError> {
        self.game.apply(&score).map(|()| self.moves.push(score))
    }

    /// Once a leg is unfinished, or is started by another player, nothing after it has a place.
    fn has_no_place_from(&self, visit: &Visit) -> bool {
        let current = self.game.current();
        let begins_leg = self.game.visits().last().is_none_or(|last| last.leg < current.leg);
        self.game.is_over()
            || current.leg < visit.leg
            || current.leg == visit.leg && begins_leg && current.seat != visit.seat
    }

    /// Gives misses to those who were skipped as out, but no longer are. Returns whether the visit can follow.
    fn make_way_for(&mut self, visit: &Visit) -> Result<bool, ScoreError> {
        while self.game.current().leg == visit.leg && self.game.board().is_in(visit.side) {
            if self.game.current().seat == visit.seat {
                return Ok(true);
            }
            self.play(Score::Dart(Dart::MISS))?;
        }
        Ok(false)
    }

    /// The scores at `typed` are new, and must be legal. The others are made to fit.
    fn rescore(
        &mut self,
        old: &Visit,
        scores: &[Score],
        typed: Range<usize>,
        is_past: bool,
    ) -> Result<(), ScoreError> {
        let number = self.game.visits().len();
        let is_open = |this: &Self| this.game.visits().len() == number;
        for (index, &score) in scores.iter().enumerate() {
            match (is_open(self), typed.contains(&index), score) {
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
        self.consequences.extend(change_of_ending(old, ending, !typed.is_empty() && !is_past));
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
