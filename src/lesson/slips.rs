//! The usual slips, and which of them would give a wrong answer.

use super::ChainLesson;
use crate::darts::kakao::{Prize, Round};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// ×2 and ×3 for a square and a cube.
    Multiplied,
    StarReachedTwoBack,
    StarReachedNoneBack,
    StarsNotStacked,
    AhaNotDoubled,
    AhaReachedBack,
    AhaIgnored,
    /// `[turn, player]`.
    Swapped,
    /// The word's number in the whole chain, for the turn.
    WordNumber,
    CountedFromZero,
    /// Named the word before the faulty one.
    WordBefore,
    /// Named the first copy of a repeated word.
    FirstCopy,
    MissedFault,
    NoFault,
}

/// Where two give the same total, the narrower slip is named, so it comes first.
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
        let reach =
            match has(index, Prize::Aha) && makes(Slip::AhaNotDoubled) || makes(Slip::StarReachedNoneBack) {
                true => 0,
                false if makes(Slip::StarReachedTwoBack) => 2,
                false => 1,
            };
        let stars = (index..=index + reach).filter(|&own| has(own, Prize::Star)).count() as u32;
        let stars = if makes(Slip::StarsNotStacked) { stars.min(1) } else { stars };
        let is_negated = has(index, Prize::Aha) && !makes(Slip::AhaIgnored)
            || has(index + 1, Prize::Aha) && makes(Slip::AhaReachedBack);
        base * 2i32.pow(stars) * if is_negated { -1 } else { 1 }
    };
    (0..throws.len()).map(score).sum()
}

/// The one slip that gives this wrong total, or else the two that do together.
pub(super) fn behind_total(round: &Round, total: i32) -> Vec<Slip> {
    let singles = OF_ROUNDS.into_iter().map(|slip| vec![slip]);
    let pairs = (0..OF_ROUNDS.len())
        .flat_map(|first| OF_ROUNDS[first + 1..].iter().map(move |&second| vec![OF_ROUNDS[first], second]));
    singles.chain(pairs).find(|slips| total_with(round, slips) == total).unwrap_or_default()
}

/// The slip that gives this wrong `[player, turn]`.
pub(super) fn behind_result(lesson: &ChainLesson, given: [usize; 2]) -> Option<Slip> {
    let Some((_, breach)) = &lesson.fault else { return Some(Slip::NoFault) };
    let [player, turn] = lesson.result();
    let players = lesson.roster().count();
    let result_at = |place: usize| [place % players + 1, place / players + 1];
    let answers = [
        (Some([0, 0]), Slip::MissedFault),
        (Some([turn, player]), Slip::Swapped),
        (Some([player, lesson.good + 1]), Slip::WordNumber),
        (breach.earlier.map(result_at), Slip::FirstCopy),
        (lesson.good.checked_sub(1).map(result_at), Slip::WordBefore),
        (Some([player - 1, turn - 1]), Slip::CountedFromZero),
        (Some([player, turn - 1]).filter(|_| turn == 1), Slip::CountedFromZero),
    ];
    answers.into_iter().find_map(|(answer, slip)| (answer == Some(given)).then_some(slip))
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
            assert_eq!(behind_total(&round.parse().unwrap(), total), slips, "{round}");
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
