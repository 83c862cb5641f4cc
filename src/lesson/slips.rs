//! The usual mistakes in the quiz, and how to tell from a wrong answer which one was made.

use super::ChainLesson;
use crate::darts::kakao::Round;
use crate::game::{Prize, Scoring};
use crate::words::player_and_turn;

/// A mistake in working out the total of a Kakao round, or who is out of a word chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// D and T were taken as ×2 and ×3, not as a square and a cube.
    Multiplied,
    /// A star doubled the two throws before it, not just one.
    StarReachedTwoBack,
    /// A star did not double the throw before it.
    StarReachedNoneBack,
    /// A throw that two stars reach was doubled only once.
    StarsNotStacked,
    /// A throw with an aha was not doubled by the star after it.
    AhaNotDoubled,
    /// An aha also made the throw before it negative.
    AhaReachedBack,
    /// An aha did not make its throw negative.
    AhaIgnored,
    /// The answer was given as `[turn, player]`.
    Swapped,
    /// The word's number in the whole chain was given as the turn.
    WordNumber,
    /// The turn, and perhaps the player, was counted from 0.
    CountedFromZero,
    /// The answer names the word before the faulty one.
    WordBefore,
    /// The answer names the first copy of a repeated word.
    FirstCopy,
    /// The answer says that nobody is out, but somebody is.
    MissedFault,
    /// The answer says that somebody is out, but nobody is.
    NoFault,
}

/// The slips that can be made in a round. If two give the same total, the first is named, so the narrower one
/// comes first.
pub(super) const OF_ROUNDS: [Slip; 7] = {
    use Slip::*;
    [
        Multiplied,
        AhaNotDoubled,
        StarsNotStacked,
        StarReachedTwoBack,
        StarReachedNoneBack,
        AhaReachedBack,
        AhaIgnored,
    ]
};

/// The total as someone who makes these slips would have it.
pub(super) fn total_with(round: &Round, slips: &[Slip]) -> i32 {
    let makes = |slip| slips.contains(&slip);
    let throws = round.throws();
    let has = |index: usize, prize| throws.get(index).is_some_and(|throw| throw.prize == Some(prize));
    let score = |index: usize| {
        let throw = throws[index];
        let base = if makes(Slip::Multiplied) {
            (throw.points() * throw.ring.degree()) as i32
        } else {
            throw.base()
        };
        // This is how many later throws can double this one with their stars.
        let reach =
            if has(index, Prize::Aha) && makes(Slip::AhaNotDoubled) || makes(Slip::StarReachedNoneBack) {
                0
            } else if makes(Slip::StarReachedTwoBack) {
                2
            } else {
                1
            };
        let stars = (index..=index + reach).filter(|&other| has(other, Prize::Star)).count() as u32;
        let stars = if makes(Slip::StarsNotStacked) { stars.min(1) } else { stars };
        let is_negated = has(index, Prize::Aha) && !makes(Slip::AhaIgnored)
            || has(index + 1, Prize::Aha) && makes(Slip::AhaReachedBack);
        base * 2i32.pow(stars) * if is_negated { -1 } else { 1 }
    };
    (0..throws.len()).map(score).sum()
}

/// Finds the one slip that gives this wrong total, or else two that do together. It is empty if there are none.
pub(super) fn explain_total(round: &Round, total: i32) -> Vec<Slip> {
    let singles = OF_ROUNDS.into_iter().map(|slip| vec![slip]);
    let pairs = (0..OF_ROUNDS.len())
        .flat_map(|first| OF_ROUNDS[first + 1..].iter().map(move |&second| vec![OF_ROUNDS[first], second]));
    singles.chain(pairs).find(|slips| total_with(round, slips) == total).unwrap_or_default()
}

/// Finds the slip that gives this wrong `[player, turn]`.
pub(super) fn explain_result(lesson: &ChainLesson, given: [usize; 2]) -> Option<Slip> {
    let Some((_, breach)) = &lesson.fault else { return Some(Slip::NoFault) };
    let [player, turn] = lesson.result();
    let players = lesson.roster().count();
    let names_word_at = |place: usize| given == player_and_turn(place, players);
    if given == [0, 0] {
        Some(Slip::MissedFault)
    } else if given == [turn, player] {
        Some(Slip::Swapped)
    } else if given == [player, lesson.good + 1] {
        Some(Slip::WordNumber)
    } else if breach.earlier.is_some_and(names_word_at) {
        Some(Slip::FirstCopy)
    } else if lesson.good > 0 && names_word_at(lesson.good - 1) {
        Some(Slip::WordBefore)
    } else if given == [player - 1, turn - 1] || turn == 1 && given == [player, 0] {
        Some(Slip::CountedFromZero)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_slip_is_found_from_the_total_that_it_gives() {
        let cases = [
            ("3D4S2T", 6 + 4 + 6, &[Slip::Multiplied][..]),
            ("3D4S2T*", 18 + 8 + 16, &[Slip::StarReachedTwoBack]),
            ("3D4S2T*", 9 + 4 + 16, &[Slip::StarReachedNoneBack]),
            ("3D*4S*2T", 18 + 8 + 8, &[Slip::StarsNotStacked]),
            ("3D#4S*2T", -9 + 8 + 8, &[Slip::AhaNotDoubled]),
            ("3D#4S*2T*", -9 + 16 + 16, &[Slip::AhaNotDoubled]),
            ("3D4S*2T*", 18 + 8 + 16, &[Slip::StarsNotStacked]),
            ("3D4S#2T", -9 - 4 + 8, &[Slip::AhaReachedBack]),
            ("3D4S#2T", 9 + 4 + 8, &[Slip::AhaIgnored]),
            ("3D4S2T*", 12 + 8 + 12, &[Slip::Multiplied, Slip::StarReachedTwoBack]),
            ("3D4S2T", 999, &[]),
        ];
        for (round, total, slips) in cases {
            assert_eq!(explain_total(&round.parse().unwrap(), total), slips, "{round}");
        }
    }

    #[test]
    fn with_no_slip_the_total_is_the_games_own() {
        for prizes in 0..27 {
            let prize = |place: u32| ["", "*", "#"][prizes / 3usize.pow(place) % 3];
            let round: Round = format!("3D{}4S{}2T{}", prize(0), prize(1), prize(2)).parse().unwrap();
            assert_eq!(total_with(&round, &[]), round.total());
        }
    }
}
