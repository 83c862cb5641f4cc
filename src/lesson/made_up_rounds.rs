//! Makes up Kakao rounds for the quiz. They are small enough to work out in the head, and a wrong total shows
//! which slip was made.

use std::ops::RangeInclusive;

use rand::Rng;
use rand::seq::SliceRandom;

use super::slips::Slip;
use super::slips::rounds::{explain_total, total_with};
use crate::darts::kakao::Round;

/// The shape of one question's round.
pub(super) struct Recipe {
    /// Each throw's range of points and its ring. The throws are shuffled before the prizes are added.
    throws: [(RangeInclusive<u32>, char); 3],
    /// The sign written after each throw: `*` for a star, `#` for an aha, or nothing.
    prizes: [&'static str; 3],
    /// The slip that the round is meant to catch.
    trap: Slip,
}

const fn recipe(prizes: [&'static str; 3], trap: Slip) -> Recipe {
    Recipe { throws: [(1..=9, 'S'), (3..=6, 'D'), (2..=3, 'T')], prizes, trap }
}

/// The recipes run from the easiest to the hardest.
pub(super) const RECIPES: [Recipe; 10] = [
    Recipe { throws: [(1..=5, 'S'), (1..=5, 'S'), (3..=5, 'D')], ..recipe(["", "", ""], Slip::Multiplied) },
    recipe(["", "", ""], Slip::Multiplied),
    Recipe { throws: [(0..=0, 'D'), (10..=10, 'D'), (2..=4, 'T')], ..recipe(["", "", ""], Slip::Multiplied) },
    recipe(["*", "", ""], Slip::Multiplied),
    recipe(["", "#", ""], Slip::AhaReachedBack),
    recipe(["", "*", ""], Slip::StarReachedNoneBack),
    recipe(["", "", "*"], Slip::StarReachedTwoBack),
    recipe(["*", "*", ""], Slip::StarsNotStacked),
    recipe(["#", "*", ""], Slip::AhaNotDoubled),
    Recipe {
        throws: [(5..=10, 'S'), (4..=9, 'D'), (3..=5, 'T')],
        ..recipe(["#", "*", "*"], Slip::AhaNotDoubled)
    },
];

impl Recipe {
    /// Draws a round. Returns `None` unless both the trap and [`Slip::Multiplied`] can be told from the wrong
    /// totals that they give.
    fn try_once(&self, chance: &mut impl Rng) -> Option<Round> {
        let mut throws = self.throws.clone();
        throws.shuffle(chance);
        let written = throws
            .into_iter()
            .zip(self.prizes)
            .map(|((points, ring), prize)| format!("{}{ring}{prize}", chance.random_range(points)));
        let round: Round = written.collect::<String>().parse().ok()?;
        let is_recognised = |slip| {
            let total = total_with(&round, &[slip]);
            total != round.total() && explain_total(&round, total) == [slip]
        };
        (is_recognised(self.trap) && is_recognised(Slip::Multiplied)).then_some(round)
    }

    /// Makes up a round that follows the recipe.
    pub(super) fn round(&self, chance: &mut impl Rng) -> Round {
        loop {
            if let Some(round) = self.try_once(chance) {
                return round;
            }
        }
    }
}
