//! Carries a correction through the rest of a match. Later darts stay with the players who threw them.

use super::{Dart, Ending, Match, Score, Visit};
use crate::darts::DARTS_IN_HAND;
use crate::game::text::counted;
use crate::game::{Game, Illegal};

pub struct Correction {
    /// All the moves of the corrected match.
    pub moves: Vec<Score>,
    /// What would no longer count, for the scorer to confirm. Empty if everything still does.
    pub warnings: Vec<String>,
}

struct Rescoring {
    game: Match,
    moves: Vec<Score>,
    warnings: Vec<String>,
    dropped: usize,
}

/// Puts `scores` in place of move `target`. A total, or three darts, replace its whole visit.
pub fn correct(old: &Match, target: usize, scores: &[Score]) -> Result<Correction, Illegal> {
    let corrected = old.visit_of(target);
    let is_whole = scores.len() == DARTS_IN_HAND || matches!(scores, [Score::Total { .. }]);
    let at = target - corrected.first_move;
    let mut replacement = corrected.scores.clone();
    let typed = if is_whole { 0..scores.len() } else { at..at + scores.len() };
    // Two darts typed over one overwrite the next as well.
    replacement.splice(
        if is_whole { 0..replacement.len() } else { at..typed.end.min(replacement.len()) },
        scores.iter().copied(),
    );

    let game = Match::new(old.settings().clone());
    let mut new = Rescoring { game, moves: Vec::new(), warnings: Vec::new(), dropped: 0 };
    let visits: Vec<&Visit> =
        old.visits().iter().chain([old.current()]).filter(|visit| !visit.scores.is_empty()).collect();
    let mut is_cut_off = false;
    for (index, &visit) in visits.iter().enumerate() {
        let current = new.game.current();
        // Once a leg is unfinished, or is started by another player, nothing after it has a place.
        is_cut_off |= new.game.is_over()
            || current.leg < visit.leg
            || current.leg == visit.leg && current.seat != visit.seat;
        if is_cut_off || current.leg > visit.leg {
            new.dropped += visit.scores.len();
        } else if visit.first_move == corrected.first_move {
            new.rescore(visit, &replacement, typed.clone(), index + 1 < visits.len())?;
        } else {
            new.rescore(visit, &visit.scores, 0..0, index + 1 < visits.len())?;
        }
    }
    if new.dropped > 0 {
        new.warnings.push(format!("{} would no longer count", counted(new.dropped, "later score")));
    }
    Ok(Correction { moves: new.moves, warnings: new.warnings })
}

impl Rescoring {
    fn play(&mut self, score: Score) -> Result<(), Illegal> {
        self.game.apply(&score).map(|()| self.moves.push(score))
    }

    /// The scores at `typed` are new, and must be legal. The others are made to fit.
    fn rescore(
        &mut self,
        old: &Visit,
        scores: &[Score],
        typed: std::ops::Range<usize>,
        is_past: bool,
    ) -> Result<(), Illegal> {
        let number = self.game.visits().len();
        let is_open = |this: &Self| this.game.visits().len() == number;
        for (index, &score) in scores.iter().enumerate() {
            match (is_open(self), typed.contains(&index), score) {
                (false, true, _) => {
                    return Err(Illegal(format!(
                        "the visit ends before {score}; correct one visit at a time"
                    )));
                }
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
        self.compare(
            old,
            self.game.visits().get(number).and_then(|visit| visit.ending),
            !typed.is_empty() && !is_past,
        );
        Ok(())
    }

    fn compare(&mut self, old: &Visit, ending: Option<Ending>, is_latest_and_typed: bool) {
        let (players, leg) = (&self.game.settings().players, old.leg + 1);
        self.warnings.extend(match (old.ending, ending) {
            (before, after) if before == after => None,
            (Some(Ending::Won(_)), Some(Ending::Won(winner))) => {
                Some(format!("leg {leg} would go to {}", &players[winner]))
            }
            (Some(Ending::Won(_)), _) => Some(format!("leg {leg} would not be finished")),
            // That is just what the scorer has typed.
            _ if is_latest_and_typed => None,
            (_, Some(Ending::Won(winner))) => {
                Some(format!("leg {leg} would end sooner, won by {}", &players[winner]))
            }
            (_, Some(Ending::Bust)) => {
                Some(format!("a visit of {} in leg {leg} would bust", &players[old.seat]))
            }
            _ => None,
        });
    }
}
