//! What each slip makes of a word chain: first which word is blamed, and then how that is reported.

use super::Slip;
use super::Slip::*;
use crate::lesson::ChainLesson;
use crate::words::{Word, player_and_turn};

/// The slips in turning the blamed word into `[player, turn]` that anyone can make. If two give the same result,
/// the first is named.
pub const BY_HAND: [Slip; 7] =
    [Swapped, WordNumber, FirstCopy, WordBefore, CountedFromZero, TurnFromZero, PlayerFromZero];

/// The index of the word that a program with these slips would blame, in an English chain.
fn blamed_with(words: &[Word], slips: &[Slip]) -> Option<usize> {
    let makes = |slip| slips.contains(&slip);
    let is_compared = |place: usize, other: usize| match other {
        _ if other >= place => {
            other > place && (makes(WholeListCompared) || place > 0 && makes(LaterWordsCompared))
        }
        0 if makes(FirstWordForgotten) => false,
        1.. if makes(OnlyFirstCompared) => false,
        _ if other + 1 == place => !makes(PreviousNotCompared),
        _ => !makes(OnlyPreviousCompared),
    };
    let is_repeat = |&place: &usize| {
        let word = words[place].text();
        let is_same = |other: &str| other == word || makes(PartOfWord) && other.contains(word);
        makes(ObjectAsSet) && word == "constructor"
            || !makes(RepeatsUnchecked)
                && (0..words.len()).any(|other| is_compared(place, other) && is_same(words[other].text()))
    };
    let is_unlinked = |&place: &usize| {
        let before = place.checked_sub(1).or(makes(FirstWordLinked).then_some(words.len() - 1));
        let links = |before: usize| words[before].text().chars().last() == words[place].text().chars().next();
        !makes(LinksUnchecked) && before.is_some_and(|before| !links(before))
    };
    let checked = (0..words.len() - usize::from(makes(LastWordUnchecked)))
        .filter(|&place| !(place == 1 && makes(SecondWordUnchecked)));
    let mut repeats = checked.clone().filter(is_repeat);
    let mut unlinked = checked.filter(is_unlinked);
    if makes(LastFault) {
        repeats.chain(unlinked).max()
    } else if makes(RepeatsFirst) {
        repeats.next().or(unlinked.next())
    } else if makes(LinksFirst) {
        unlinked.next().or(repeats.next())
    } else {
        repeats.next().into_iter().chain(unlinked.next()).min()
    }
}

/// How someone with these slips reports the word at `place`. `first_copy` is where that word first stood.
fn reported_with(place: usize, first_copy: usize, players: usize, slips: &[Slip]) -> [usize; 2] {
    let makes = |slip| slips.contains(&slip);
    let place = if makes(FirstCopy) { first_copy } else { place };
    let place = (place + usize::from(makes(WordAfter))).saturating_sub(usize::from(makes(WordBefore)));
    let [mut player, mut turn] = player_and_turn(place, players);
    for slip in slips {
        match slip {
            CountedFromZero => [player, turn] = [place % players, place / players],
            PlayerFromZero => player = place % players,
            LastPlayerZero => player = (place + 1) % players,
            TurnFromZero => turn = place / players,
            WordNumber => turn = place + 1,
            LastPlayerLate => turn = (place + 1) / players + 1,
            TurnRoundedDown => turn = (place + 1) / players,
            FirstPlayerEarly => turn = place.div_ceil(players),
            _ => {}
        }
    }
    if makes(Swapped) { [turn, player] } else { [player, turn] }
}

/// The `[player, turn]` that a program with these slips would give.
pub fn result_with(players: usize, words: &[Word], slips: &[Slip]) -> [usize; 2] {
    blamed_with(words, slips).map_or([0, 0], |place| {
        let first_copy = words.iter().position(|word| word.text() == words[place].text()).unwrap_or(place);
        reported_with(place, first_copy, players, slips)
    })
}

/// Finds the slip by hand that gives this wrong `[player, turn]`.
pub fn explain_result(lesson: &ChainLesson, given: [usize; 2]) -> Option<Slip> {
    let Some((_, violation)) = &lesson.fault else { return Some(NoFault) };
    if given == [0, 0] {
        return Some(MissedFault);
    }
    let first_copy = violation.earlier.unwrap_or(lesson.good);
    let players = lesson.roster().count();
    BY_HAND.into_iter().find(|&slip| reported_with(lesson.good, first_copy, players, &[slip]) == given)
}
