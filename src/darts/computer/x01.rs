//! The aims with which a thrower finishes X01 in the fewest visits, worked back from the lowest scores.

use crate::darts::games::gate::Gate;
use crate::darts::spread::Landings;
use crate::darts::{Bull, DARTS_PER_VISIT, Dart};

/// Above this score, the computer simply aims to score the most.
const HIGHEST_PLANNED: usize = 260;
/// [`settle`] stops once a pass adds less than this to the expected visits.
const SETTLED: f64 = 1e-6;
/// Chances below this are left out, for speed.
const NEGLIGIBLE: f64 = 1e-7;

/// The index of the best aim for each score and number of darts in hand, stored at `[score][darts - 1]`.
pub struct Plan(Vec<[usize; DARTS_PER_VISIT]>);

/// What a dart at one aim leads to from one score.
#[derive(Default)]
struct Prospect {
    /// The visits still needed from the lower scores that the dart can leave, weighted by their chances. It
    /// is indexed by the darts left in hand afterwards.
    onward: [f64; DARTS_PER_VISIT],
    /// The chance of missing the board.
    miss: f64,
    /// The chance of a bust.
    bust: f64,
}

impl Plan {
    /// Works out the plan. A bust is taken to leave the score that the dart was thrown at.
    pub fn new<'a>(aims: impl Iterator<Item = &'a Landings> + Clone, out: Gate, bull: Bull) -> Self {
        // `visits[score][darts in hand]` is the expected number of visits that are needed after this one.
        let mut visits = vec![[0.0; DARTS_PER_VISIT + 1]];
        let mut plan = vec![[0; DARTS_PER_VISIT]];
        for score in 1..=HIGHEST_PLANNED as u32 {
            let prospect = |landings: &Landings| {
                let mut prospect = Prospect::default();
                for &(dart, chance) in landings.chances().iter().filter(|(_, chance)| *chance > NEGLIGIBLE) {
                    match out.left_after(score, dart.counted(bull)) {
                        _ if dart == Dart::MISS => prospect.miss += chance,
                        None => prospect.bust += chance,
                        Some(left) => {
                            for (onward, needed) in prospect.onward.iter_mut().zip(&visits[left as usize]) {
                                *onward += chance * needed;
                            }
                        }
                    }
                }
                prospect
            };
            let (needed, best) = if out.can_leave(score) {
                settle(&aims.clone().map(prospect).collect::<Vec<_>>())
            } else {
                Default::default()
            };
            visits.push(needed);
            plan.push(best);
        }
        Self(plan)
    }

    /// Returns the index of the best aim, or `None` if the score is too high to have a plan.
    pub fn aim(&self, score: u32, darts: u32) -> Option<usize> {
        Some(self.0.get(score as usize)?[darts as usize - 1])
    }
}

/// Returns the visits still needed from one score, and the best aims, for each number of darts in hand. A
/// miss or a bust leads back to the same score, so the calculation is repeated until it converges.
fn settle(prospects: &[Prospect]) -> ([f64; DARTS_PER_VISIT + 1], [usize; DARTS_PER_VISIT]) {
    let mut needed = [0.0; DARTS_PER_VISIT + 1];
    let mut best = [0; DARTS_PER_VISIT];
    loop {
        for after in 0..DARTS_PER_VISIT {
            let cost = |aim: &Prospect| aim.onward[after] + aim.miss * needed[after] + aim.bust * needed[0];
            let cheapest =
                prospects.iter().map(cost).enumerate().min_by(|one, other| one.1.total_cmp(&other.1));
            (best[after], needed[after + 1]) = cheapest.unwrap_or_default();
        }
        let from_next_visit = 1.0 + needed[DARTS_PER_VISIT];
        let change = from_next_visit - needed[0];
        needed[0] = from_next_visit;
        if change < SETTLED {
            return (needed, best);
        }
    }
}
