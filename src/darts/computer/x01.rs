//! The aims with which a thrower finishes X01 in the fewest visits, worked back from the lowest scores.

use crate::darts::games::gate::Gate;
use crate::darts::spread::Landings;
use crate::darts::{Bull, DARTS_PER_VISIT, Dart};

/// Above this, the aim is simply to score.
const HIGHEST_PLANNED: usize = 260;
const SETTLED: f64 = 1e-6;
/// Chances below this are left out, for speed.
const NEGLIGIBLE: f64 = 1e-7;

/// By score, then by darts in hand less one: which of the aims to take.
pub struct Plan(Vec<[usize; DARTS_PER_VISIT]>);

/// What a dart at one aim leads to from one score.
#[derive(Default)]
struct Prospect {
    /// By the darts left after it: the visits still to come from lower scores, weighted by their chances.
    onward: [f64; DARTS_PER_VISIT],
    miss: f64,
    bust: f64,
}

impl Plan {
    /// A bust is taken to leave the score that the dart was thrown at.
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

    pub fn aim(&self, score: u32, darts: u32) -> Option<usize> {
        Some(self.0.get(score as usize)?[darts as usize - 1])
    }
}

/// A miss or a bust leads back to the same score, so its figures are repeated until they stand still.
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
