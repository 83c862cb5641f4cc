//! The rounds that a darts solution is tried on, and how a failing one is made smaller.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::darts::Ring;
use crate::darts::kakao::{Round, Throw};
use crate::game::Prize;

/// Each shows one rule, or one pair of rules that meet.
const EXAMPLES: [&str; 12] = [
    "1S2S3S", "1S3D2S", "1S2S3T", "1S2S*4S", "1S*2S4S", "1S2S#4S", "10S2S4S", "0S2S4S", "1S*2S*4S",
    "1S#2S*4S", "1S2S4S*", "1S2S4S#",
];
const HIGHEST_AND_LOWEST: [&str; 3] = ["10T*10T*10T*", "10T#10T#10T#", "10T#10T*10T#"];
const PRIZES: [Option<Prize>; 3] = [None, Some(Prize::Star), Some(Prize::Aha)];
const RANDOM_ROUNDS: usize = 180;

fn every_throw() -> Vec<Throw> {
    let with_points = |points| Ring::ALL.map(|ring| PRIZES.map(|prize| Throw::new(points, ring, prize)));
    (0..=10).flat_map(with_points).flatten().flatten().collect()
}

/// Every way to fill three places from these choices.
fn triples<T: Copy>(choices: [T; 3]) -> impl Iterator<Item = [T; 3]> {
    (0..27).map(move |number| [9, 3, 1].map(|place| choices[number / place % 3]))
}

fn with_throw(round: Round, place: usize, throw: Throw) -> Round {
    Round::of(std::array::from_fn(|index| if index == place { throw } else { round.throws()[index] }))
}

pub fn all(rng: &mut impl Rng) -> Vec<Round> {
    let read = |text: &&str| text.parse::<Round>().expect("the examples are rounds");
    let throws = every_throw();
    let mut any_throw = |points: &[u32]| {
        let choices: Vec<Throw> =
            throws.iter().copied().filter(|throw| points.contains(&throw.points())).collect();
        *choices.choose(rng).expect("every number has throws")
    };
    // No two of these score alike, whatever their prizes, so a prize on the wrong throw always shows.
    let plain = read(&"5S3D7T");
    let mut rounds: Vec<Round> = EXAMPLES.iter().chain(&HIGHEST_AND_LOWEST).map(read).collect();
    for prizes in triples(PRIZES) {
        rounds.push(Round::of(std::array::from_fn(|place| plain.throws()[place].with_prize(prizes[place]))));
    }
    for &edge in throws.iter().filter(|throw| [0, 10].contains(&throw.points())) {
        rounds.extend((0..3).map(|place| with_throw(plain, place, edge)));
    }
    for points in triples([0, 1, 10]) {
        rounds.extend([(); 2].map(|()| Round::of(points.map(|points| any_throw(&[points])))));
    }
    // Equal throws catch a solution that finds a throw by its value.
    rounds.extend(throws.iter().step_by(4).map(|&throw| Round::of([throw; 3])));
    let any_points = Vec::from_iter(0..=10);
    rounds.extend((0..RANDOM_ROUNDS).map(|_| Round::of([(); 3].map(|()| any_throw(&any_points)))));
    rounds
}

/// Orders rounds by the length of their text, then by their rings, and then by their points.
fn size(round: &Round) -> (usize, u32, u32, String) {
    let sum = |part: fn(&Throw) -> u32| round.throws().iter().map(part).sum();
    let text = round.to_string();
    (text.len(), sum(|throw| throw.ring.degree()), sum(|throw| throw.points()), text)
}

/// The smaller rounds that differ in one throw, or hold the same throws in another order. The smallest comes first.
pub fn smaller(round: &Round) -> Vec<Round> {
    let changed =
        every_throw().into_iter().flat_map(|throw| [0, 1, 2].map(|place| with_throw(*round, place, throw)));
    let reordered = triples([0, 1, 2]).map(|order| Round::of(order.map(|place| round.throws()[place])));
    let mut rounds: Vec<Round> = changed.chain(reordered).filter(|other| size(other) < size(round)).collect();
    rounds.sort_by_cached_key(size);
    rounds
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::SeedableRng;

    use super::*;

    #[test]
    fn the_rounds_hold_each_edge() {
        let rounds = all(&mut rand_chacha::ChaCha8Rng::seed_from_u64(0));
        for (points, place) in [0, 10].into_iter().flat_map(|points| [0, 1, 2].map(|place| (points, place))) {
            assert!(rounds.iter().any(|round| round.throws()[place].points() == points));
        }
        let prizes =
            |round: &Round| Vec::from_iter(round.throws().iter().map(|throw| throw.prize.map(Prize::sign)));
        assert_eq!(BTreeSet::from_iter(rounds.iter().map(prizes)).len(), 27);
        let totals = BTreeSet::from_iter(rounds.iter().map(Round::total));
        assert_eq!((totals.first(), totals.last()), (Some(&-3000), Some(&10_000)));
    }
}
