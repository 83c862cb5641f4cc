//! Checkout routes, derived from a model of a player who sometimes misses.
//!
//! A route's worth is the chance of finishing with the darts in hand, plus half the chance of finishing on the
//! next visit from wherever they leave the player.

use std::sync::OnceLock;

use super::gate::{Gate, fewest_darts};
use crate::darts::Ring::{Double, Single, Treble};
use crate::darts::board::{BULL, CLOCKWISE};
use crate::darts::{Bull, Dart, FULL_HAND, MAX_VISIT};

/// A finish on the next visit is worth this share of a finish on this one.
const NEXT_VISIT_WEIGHT: f64 = 0.5;
/// Two aims whose worths are this close tie, and the one that [`Dart::targets`] yields first is taken.
const TIE: f64 = 1e-9;
/// From higher scores, not even a whole visit can leave a finish.
const HIGHEST_SET_UP: usize = 2 * MAX_VISIT as usize;

/// Returns where a dart aimed at this target can land, and the chance of each place.
fn landings(aim: Dart) -> Vec<(Dart, f64)> {
    let anywhere = |chance: f64| {
        CLOCKWISE.into_iter().filter_map(move |number| Some((Dart::new(number, Single)?, chance / 20.0)))
    };
    if aim.number() == BULL {
        // These chances, like those of the treble below, belong to darts that spread by about 8 mm.
        let (inner, outer) = if aim == Dart::INNER_BULL { (0.27, 0.59) } else { (0.13, 0.47) };
        return anywhere(1.0 - inner - outer)
            .chain([(Dart::INNER_BULL, inner), (Dart::OUTER_BULL, outer)])
            .collect();
    }
    // These are the chances of landing in each ring of the number itself, in each ring of either
    // neighbour, and off the board.
    let (same_number, neighbour, off_board): (&[_], &[_], f64) = match aim.ring() {
        Single => (&[(Single, 0.92), (Treble, 0.02)], &[(Single, 0.03)], 0.0),
        Double => (&[(Double, 0.38), (Single, 0.26)], &[(Double, 0.01), (Single, 0.01)], 0.32),
        Treble => (&[(Treble, 0.38), (Single, 0.52)], &[(Treble, 0.015), (Single, 0.035)], 0.0),
    };
    let place = CLOCKWISE.iter().position(|&number| number == aim.number()).unwrap_or(0);
    let beds = [(0, same_number), (1, neighbour), (19, neighbour)].into_iter().flat_map(|(step, rings)| {
        rings.iter().filter_map(move |&(ring, chance)| {
            Some((Dart::new(CLOCKWISE[(place + step) % 20], ring)?, chance))
        })
    });
    beds.chain([(Dart::MISS, off_board)]).collect()
}

/// A worth for each score, indexed by the score.
type Row = [f64; HIGHEST_SET_UP + 1];

/// What each score is worth with each number of darts in hand, under one set of rules.
struct Model {
    out: Gate,
    /// Each target, with the [`landings`] of a dart aimed at it.
    aims: Vec<(Dart, Vec<(Dart, f64)>)>,
    /// `worth[darts in hand][score]` is the worth of the best route from there.
    worth: Vec<Row>,
}

impl Model {
    /// Returns the model for these rules, which is built on first use.
    fn of(CheckoutRules { out, bull }: CheckoutRules) -> &'static Self {
        static MODELS: [[OnceLock<Model>; 2]; 3] = [const { [const { OnceLock::new() }; 2] }; 3];
        MODELS[out as usize][bull as usize].get_or_init(|| {
            let counted = |(dart, chance): (Dart, f64)| (dart.counted(bull), chance);
            let aims = Dart::targets().filter(|&aim| aim.counted(bull) == aim);
            let aims = aims.map(|aim| (aim, landings(aim).into_iter().map(counted).collect())).collect();
            let mut model = Self { out, aims, worth: Vec::new() };
            // The first pass finds the chance of finishing in one visit. The second uses it to value what a
            // visit leaves for the next.
            model.fill_worth([0.0; HIGHEST_SET_UP + 1]);
            model.fill_worth(model.worth[FULL_HAND as usize].map(|chance| chance * NEXT_VISIT_WEIGHT));
            model
        })
    }

    /// Fills in the worths for one to three darts in hand, given what each score is worth with none left.
    fn fill_worth(&mut self, with_no_darts: Row) {
        self.worth = vec![with_no_darts];
        for darts in 1..=FULL_HAND {
            let best = |score| {
                self.aims
                    .iter()
                    .map(|(_, landings)| self.worth_of(landings, score, darts))
                    .fold(0.0, f64::max)
            };
            self.worth.push(std::array::from_fn(|score| best(score as u32)));
        }
    }

    /// Returns the worth of throwing a dart with these landings. A bust is taken to leave the score that the
    /// dart was thrown at, so that a route does not depend on the visit's earlier darts.
    fn worth_of(&self, landings: &[(Dart, f64)], score: u32, darts: u32) -> f64 {
        let after = |dart| match self.out.left_after(score, dart) {
            Some(0) => 1.0,
            Some(left) => self.worth[darts as usize - 1][left as usize],
            None => self.worth[0][score as usize],
        };
        landings.iter().map(|&(dart, chance)| chance * after(dart)).sum()
    }

    /// Finds the best target among those that leave a score which `may_leave` accepts. Returns its worth, the
    /// target, and the score that it leaves.
    fn best_aim(
        &self,
        score: u32,
        darts: u32,
        way_in: Gate,
        may_leave: impl Fn(&u32) -> bool,
    ) -> Option<(f64, Dart, u32)> {
        let options =
            self.aims.iter().filter(|(aim, _)| way_in.admits(*aim)).filter_map(|(aim, landings)| {
                let left = self.out.left_after(score, *aim).filter(&may_leave)?;
                Some((self.worth_of(landings, score, darts), *aim, left))
            });
        options.reduce(|best, next| if next.0 > best.0 + TIE { next } else { best })
    }
}

/// The rules that a player checks out under. Its methods give the routes that the model recommends.
#[derive(Clone, Copy)]
pub struct CheckoutRules {
    pub out: Gate,
    pub bull: Bull,
}

impl CheckoutRules {
    /// Returns the darts to aim at, or `None` if there is no finish with this many darts.
    pub fn route(self, mut score: u32, darts: u32, mut way_in: Gate) -> Option<Vec<Dart>> {
        if fewest_darts(score, way_in, self.out)? > darts {
            return None;
        }
        let mut route = Vec::new();
        while score > 0 {
            let in_hand = darts.min(FULL_HAND) - route.len() as u32;
            let keeps_finish = |&left: &u32| {
                left == 0
                    || fewest_darts(left, Gate::Straight, self.out).is_some_and(|needed| needed < in_hand)
            };
            let (_, aim, left) = Model::of(self).best_aim(score, in_hand, way_in, keeps_finish)?;
            route.push(aim);
            score = left;
            way_in = Gate::Straight;
        }
        Some(route)
    }

    /// Returns the darts to aim at when there is no finish. They leave the best finish for the next visit, or
    /// score the most if none is in reach.
    pub fn set_up(self, mut score: u32, darts: u32, mut way_in: Gate) -> Vec<Dart> {
        let mut route = Vec::new();
        for in_hand in (1..=darts).rev() {
            let is_near = score <= MAX_VISIT + 60 * in_hand;
            let aim = if is_near
                && let Some((worth, aim, _)) =
                    Model::of(self).best_aim(score, in_hand, way_in, |&left| left > 0)
                && worth > TIE
            {
                Some(aim)
            } else {
                Dart::new(20, if way_in == Gate::Double { Double } else { Treble })
            };
            let Some(aim) = aim else { break };
            route.push(aim);
            score = score.saturating_sub(aim.points());
            way_in = Gate::Straight;
        }
        route
    }
}

/// Writes a route as it would be typed, such as `T20 T20 BULL`.
pub fn spelled(route: &[Dart]) -> String {
    route.iter().map(Dart::to_string).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn route(score: u32, darts: u32, way_in: Gate, out: Gate) -> Option<Vec<Dart>> {
        CheckoutRules { out, bull: Bull::Split }.route(score, darts, way_in)
    }

    #[test]
    fn without_a_finish_the_darts_set_one_up_and_never_bust() {
        for bull in [Bull::Split, Bull::Fat] {
            let rules = CheckoutRules { out: Gate::Double, bull };
            for (score, darts) in (2..=501).flat_map(|score| [1, 2, 3].map(|darts| (score, darts))) {
                let finish = rules.route(score, darts, Gate::Straight);
                assert_eq!(
                    finish.is_some(),
                    can_finish(score, darts, Gate::Straight, Gate::Double),
                    "{score}"
                );
                let route = finish.unwrap_or_else(|| rules.set_up(score, darts, Gate::Straight));
                let left = route
                    .iter()
                    .try_fold(score, |left, &dart| Gate::Double.left_after(left, dart.counted(bull)));
                let is_in_reach = score <= 100 + 60 * darts;
                let is_finish = |left| left == 0 || can_finish(left, 3, Gate::Straight, Gate::Double);
                assert!(left.is_some_and(|left| is_finish(left) || !is_in_reach), "{score} {route:?}");
            }
        }
        let set_up = |score, darts| {
            spelled(&CheckoutRules { out: Gate::Double, bull: Bull::Split }.set_up(
                score,
                darts,
                Gate::Straight,
            ))
        };
        assert_eq!([set_up(501, 3), set_up(60, 1), set_up(100, 1)], ["T20 T20 T20", "S20", "T20"]);
    }

    fn can_finish(score: u32, darts: u32, way_in: Gate, out: Gate) -> bool {
        let mut lefts = Dart::targets()
            .filter(|&dart| way_in.admits(dart))
            .filter_map(|dart| out.left_after(score, dart));
        score <= darts * 60 && lefts.any(|left| left == 0 || can_finish(left, darts - 1, Gate::Straight, out))
    }

    #[test]
    fn every_finish_has_a_route_and_every_route_is_legal() {
        for out in [Gate::Straight, Gate::Double, Gate::Master] {
            for (way_in, darts) in [Gate::Straight, Gate::Double]
                .into_iter()
                .flat_map(|gate| [1, 2, 3].map(|darts| (gate, darts)))
            {
                for score in 1..=200 {
                    let route = route(score, darts, way_in, out);
                    assert_eq!(
                        route.is_some(),
                        can_finish(score, darts, way_in, out),
                        "{score} {darts} {out:?}"
                    );
                    let Some(route) = route else { continue };
                    assert!(route.len() <= darts as usize && way_in.admits(route[0]));
                    assert_eq!(
                        route.iter().try_fold(score, |left, &dart| out.left_after(left, dart)),
                        Some(0)
                    );
                }
            }
        }
    }

    #[test]
    fn the_chances_of_each_aim_add_up() {
        for aim in Dart::targets() {
            assert!((landings(aim).iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < TIE, "{aim}");
        }
    }

    #[test]
    fn routes_that_every_player_knows() {
        let known = [
            (170, 3, "T20 T20 BULL"),
            (132, 3, "BULL T14 D20"),
            (135, 3, "BULL T15 D20"),
            (100, 3, "T20 D20"),
            (60, 3, "S20 D20"),
            (40, 3, "D20"),
            (32, 1, "D16"),
            (50, 1, "BULL"),
        ];
        for (score, darts, expected) in known {
            assert_eq!(spelled(&route(score, darts, Gate::Straight, Gate::Double).unwrap()), expected);
        }
    }
}
