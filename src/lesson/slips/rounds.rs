//! What each slip makes of a Kakao round.

use super::Slip::*;
use super::{Slip, alone_or_in_pairs};
use crate::darts::Ring;
use crate::darts::kakao::{Round, Throw};
use crate::game::{Prize, Scoring};

/// The slips that anyone can make. If two give the same total, the first is named, so the narrower one comes first.
pub const BY_HAND: [Slip; 7] = [
    Multiplied,
    AhaNotDoubled,
    StarsNotStacked,
    StarReachedTwoBack,
    StarReachedNoneBack,
    AhaReachedBack,
    AhaIgnored,
];

/// The throws as someone who makes these slips would read them.
fn throws_with(round: &Round, slips: &[Slip]) -> Vec<Throw> {
    let makes = |slip| slips.contains(&slip);
    let read = |(place, &throw): (usize, &Throw)| {
        let is_later = round.throws()[..place].iter().any(|earlier| earlier.points() == 10);
        let misreads = |always, later| makes(always) || is_later && makes(later);
        let throw =
            if throw.points() == 10 && makes(PrizeLostAfterTen) { throw.with_prize(None) } else { throw };
        let worth = |points| Throw::new(points, throw.ring, throw.prize);
        match throw.points() {
            10 if misreads(TenAsZero, LaterTenAsZero) => [worth(0), None],
            10 if misreads(TenAsOne, LaterTenAsOne) => [worth(1), None],
            10 if misreads(TenAsTwoThrows, LaterTenAsTwoThrows) => {
                [Throw::new(1, Ring::Single, None), worth(0)]
            }
            0 if makes(ZeroAsTen) => [worth(10), None],
            _ => [Some(throw), None],
        }
    };
    let mut throws: Vec<Throw> = round.throws().iter().enumerate().flat_map(read).flatten().collect();
    if makes(FirstStarIgnored) {
        throws[0].prize.take_if(|prize| *prize == Prize::Star);
    }
    if makes(LastPrizeIgnored)
        && let Some(last) = throws.last_mut()
    {
        last.prize = None;
    }
    throws
}

/// The total as someone who makes these slips would have it.
pub fn total_with(round: &Round, slips: &[Slip]) -> i32 {
    let makes = |slip| slips.contains(&slip);
    let throws = throws_with(round, slips);
    let has = |index: usize, prize| throws.get(index).is_some_and(|throw| throw.prize == Some(prize));
    let base = |throw: Throw| match throw.ring.degree() {
        degree if makes(Multiplied) => (throw.points() * degree) as i32,
        degree if makes(EveryPowerAsXor) || degree > 1 && makes(PowerAsXor) => {
            (throw.points() ^ degree) as i32
        }
        _ => throw.base(),
    };
    let doublings = |index: usize| {
        // This is how many later throws can double this one with their stars.
        let reach = if has(index, Prize::Aha) && makes(AhaNotDoubled) || makes(StarReachedNoneBack) {
            0
        } else if makes(StarReachedTwoBack) {
            2
        } else {
            1
        };
        let nearest = index + usize::from(makes(StarMissedItsOwn));
        let stars = (nearest..=index + reach).filter(|&other| has(other, Prize::Star)).count() as u32;
        let stars = stars + u32::from(index == 0 && has(0, Prize::Star) && makes(FirstStarTwice));
        if makes(StarsNotStacked) { stars.min(1) } else { stars }
    };
    let is_negated = |index: usize| {
        if makes(AhaNegatedSum) {
            return (index..throws.len()).filter(|&later| has(later, Prize::Aha)).count() % 2 == 1;
        }
        has(index, Prize::Aha) && !makes(AhaIgnored) || has(index + 1, Prize::Aha) && makes(AhaReachedBack)
    };
    let score =
        |index| base(throws[index]) * 2i32.pow(doublings(index)) * if is_negated(index) { -1 } else { 1 };
    (0..throws.len()).map(score).sum()
}

/// Finds the one slip by hand that gives this wrong total, or else two that do together. It is empty if there are
/// none.
pub fn explain_total(round: &Round, total: i32) -> Vec<Slip> {
    alone_or_in_pairs(&BY_HAND).find(|slips| total_with(round, slips) == total).unwrap_or_default()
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
}
