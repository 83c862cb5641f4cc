//! The usual mistakes of people who work the rules out, in their heads or in code.
//!
//! Each slip is a way to compute a wrong answer. It is named only where it gives exactly the answer that was given.

pub(super) mod chains;
pub(super) mod rounds;

use strum::VariantArray;

/// A mistake in working out the total of a Kakao round, or who is out of a word chain.
///
/// `check --json` prints these names, so they must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Slip {
    /// D and T were taken as ×2 and ×3, not as a square and a cube.
    Multiplied,
    /// The square and the cube were written with `^`, which is exclusive or.
    PowerAsXor,
    /// A single was written with `^` too.
    EveryPowerAsXor,
    /// A star doubled the two throws before it, not just one.
    StarReachedTwoBack,
    /// A star did not double the throw before it.
    StarReachedNoneBack,
    /// A star doubled only the throw before it, and not its own.
    StarMissedItsOwn,
    /// A throw that two stars reach was doubled only once.
    StarsNotStacked,
    /// A star on the first throw did nothing.
    FirstStarIgnored,
    /// A star on the first throw reached round to that same throw, as index −1 does in a list of one.
    FirstStarTwice,
    /// A throw with an aha was not doubled by the star after it.
    AhaNotDoubled,
    /// An aha also made the throw before it negative.
    AhaReachedBack,
    /// An aha turned the sign of the whole sum so far.
    AhaNegatedSum,
    /// An aha did not make its throw negative.
    AhaIgnored,
    /// The prize at the very end of the text was never read.
    LastPrizeIgnored,
    /// Only the last digit of 10 was kept.
    TenAsZero,
    /// Only the first digit of 10 was kept.
    TenAsOne,
    /// 10 became a throw of 1 and then a throw of 0.
    TenAsTwoThrows,
    /// The first 10 was read well, and each later one as in the three slips above.
    LaterTenAsZero,
    LaterTenAsOne,
    LaterTenAsTwoThrows,
    /// The prize of a throw of 10 was skipped.
    PrizeLostAfterTen,
    /// Every 0 was taken for the end of a 10.
    ZeroAsTen,

    /// No word was checked for being a repeat.
    RepeatsUnchecked,
    /// No word was checked for its first letter.
    LinksUnchecked,
    /// The first word was never put among the used ones.
    FirstWordForgotten,
    /// No word but the first was ever put among the used ones.
    OnlyFirstCompared,
    /// A JavaScript object served as the set, and so "constructor" counted as used.
    ObjectAsSet,
    /// A word was compared only with the one just before it.
    OnlyPreviousCompared,
    /// A word was compared with every earlier one but the one just before it.
    PreviousNotCompared,
    /// A word counted as used because it is a part of an earlier one.
    PartOfWord,
    /// From the second word on, a word counted as used because it comes again later.
    LaterWordsCompared,
    /// The first word did too.
    WholeListCompared,
    /// The first word had to follow the last, as with index −1.
    FirstWordLinked,
    SecondWordUnchecked,
    LastWordUnchecked,
    /// The search went on after the first fault, so a later one replaced it.
    LastFault,
    /// The whole chain was searched for a repeat before any first letter was checked.
    RepeatsFirst,
    /// Every first letter was checked before the chain was searched for a repeat.
    LinksFirst,

    /// The answer was given as `[turn, player]`.
    Swapped,
    /// The word's number in the whole chain was given as the turn.
    WordNumber,
    /// Both the player and the turn were counted from 0.
    CountedFromZero,
    PlayerFromZero,
    TurnFromZero,
    /// The player was `(i + 1) % n`, which is 0 for the last player.
    LastPlayerZero,
    /// The turn was `(i + 1) / n + 1`, which is one too many for the last player.
    LastPlayerLate,
    /// The turn was `(i + 1) / n`, which is right only for the last player.
    TurnRoundedDown,
    /// The turn was `i / n` rounded up, which is one too few for the first player.
    FirstPlayerEarly,
    /// The answer names the word before the faulty one.
    WordBefore,
    /// The answer names the word after the faulty one.
    WordAfter,
    /// The answer names the first copy of a repeated word.
    FirstCopy,
    /// The answer says that nobody is out, but somebody is.
    MissedFault,
    /// The answer says that somebody is out, but nobody is.
    NoFault,
}

/// The slips that code can make in a round, and those that it can make in a chain.
pub(super) fn of_rounds_and_chains() -> (&'static [Slip], &'static [Slip]) {
    Slip::VARIANTS[..Slip::MissedFault as usize].split_at(Slip::RepeatsUnchecked as usize)
}

/// Each of these slips alone, and then every two of them together.
pub(super) fn alone_or_in_pairs(slips: &[Slip]) -> impl Iterator<Item = Vec<Slip>> {
    let pairs_from =
        move |first: usize| slips[first + 1..].iter().map(move |&second| vec![slips[first], second]);
    slips.iter().map(|&slip| vec![slip]).chain((0..slips.len()).flat_map(pairs_from))
}
