//! A league: everyone meets everyone once.

use super::standings::{TieBreak, add_up, placed_by};
use super::{Entrant, Pair, Standing, TableResult, Tournament};

/// The search for an order with rests gives up after this many steps. Some leagues, such as that of four, have none.
const MOST_STEPS: usize = 2000;

/// Decides who starts by odd and even, which shares the starts evenly however many join later.
fn seated(one: Entrant, other: Entrant) -> Pair {
    let (earlier, later) = (one.min(other), one.max(other));
    if (earlier + later) % 2 == 1 { [earlier, later] } else { [later, earlier] }
}

/// Lists every pair once, in rounds in which nobody plays twice.
fn fixtures(count: usize) -> Vec<Pair> {
    // One entrant stays put while the others go round a circle. With an odd count, that one is nobody.
    let circle = count + count % 2 - 1;
    let round = |round: usize| {
        (0..circle.div_ceil(2)).map(move |step| match step {
            0 => (round, circle),
            _ => ((round + step) % circle, (round + circle - step) % circle),
        })
    };
    let pairs = (0..circle).flat_map(round).filter(|&(_, other)| other < count);
    let mut fixtures: Vec<Pair> = pairs.map(|(one, other)| seated(one, other)).collect();
    // The first two named open the evening.
    let opening = fixtures.iter().position(|&pair| pair == seated(0, 1)).unwrap_or(0);
    fixtures.rotate_left(opening);
    fixtures
}

fn share_a_player(one: Pair, other: Pair) -> bool {
    one.iter().any(|entrant| other.contains(entrant))
}

/// Looks for an order of these pairs in which nobody plays twice running, and keeps as near to theirs as it can.
fn order_with_rests(last: Option<Pair>, pairs: &mut [Pair], steps: &mut usize) -> bool {
    for place in 0..pairs.len() {
        if *steps == 0 || last.is_some_and(|last| share_a_player(last, pairs[place])) {
            continue;
        }
        *steps -= 1;
        pairs[..=place].rotate_right(1);
        if order_with_rests(Some(pairs[0]), &mut pairs[1..], steps) {
            return true;
        }
        pairs[..=place].rotate_left(1);
    }
    pairs.is_empty()
}

fn unplayed(tournament: &Tournament) -> Vec<Pair> {
    let mut pairs = fixtures(tournament.count());
    pairs.retain(|&pair| !tournament.finished().any(|played| played.is_between(pair)));
    pairs
}

pub fn due(tournament: &Tournament) -> Vec<Pair> {
    let mut due = unplayed(tournament);
    due.retain(|&pair| tournament.walkover(pair).is_none());
    let mut last = tournament.finished().last().map(|played| played.pair);
    if !order_with_rests(last, &mut due, &mut MOST_STEPS.clone()) {
        // Some must play twice running. Whoever has most left to play goes first, so that this is seldom.
        for place in 0..due.len() {
            let rest = due[place..].to_vec();
            let backlog = |pair: Pair| rest.iter().filter(|&&other| share_a_player(pair, other)).count();
            let need = |&pair: &Pair| {
                (last.is_some_and(|last| share_a_player(last, pair)), std::cmp::Reverse(backlog(pair)))
            };
            let next = (0..rest.len()).min_by_key(|&at| need(&rest[at])).unwrap_or(0);
            due[place..=place + next].rotate_right(1);
            last = Some(due[place]);
        }
    }
    due
}

/// Returns the results that were played, and then the walkovers.
pub fn results(tournament: &Tournament) -> Vec<TableResult> {
    let walkovers =
        unplayed(tournament).into_iter().filter_map(|pair| TableResult::walkover(tournament, pair));
    tournament.finished().map(TableResult::of).chain(walkovers).collect()
}

pub fn standings(tournament: &Tournament) -> Vec<Standing> {
    use TieBreak::*;
    let tie_breaks: &[TieBreak] = if tournament.breaks_ties_by_legs {
        &[LegDifference, HeadToHead, LegsWon]
    } else {
        &[HeadToHead, LegDifference]
    };
    let results = results(tournament);
    let all = add_up(tournament.count(), results.iter().copied());
    // A rank is the points, and then the figure of each tie-break in turn.
    let mut ranks = Vec::from_iter(all.iter().map(|own| vec![own.points() as i64]));
    for tie_break in tie_breaks {
        let between_equals = results.iter().filter(|result| ranks[result.pair[0]] == ranks[result.pair[1]]);
        let among_equals = add_up(tournament.count(), between_equals.copied());
        for own in &all {
            ranks[own.entrant].push(match tie_break {
                LegDifference => i64::from(own.legs_won) - i64::from(own.legs_lost),
                HeadToHead => among_equals[own.entrant].points() as i64,
                LegsWon => own.legs_won.into(),
            });
        }
    }
    let mut placed = placed_by(&all, |own| &ranks[own.entrant]);
    let sorted = Vec::from_iter(placed.iter().map(|own| &ranks[own.entrant]));
    for (own, &upper) in placed.iter_mut().zip(&sorted) {
        let lower = sorted.iter().find(|&&other| other < upper).filter(|_| own.played() > 0);
        let deciding =
            lower.and_then(|lower| upper.iter().zip(*lower).position(|(upper, lower)| upper != lower));
        own.tie_break = deciding.and_then(|step| step.checked_sub(1)).map(|step| tie_breaks[step]);
    }
    placed
}
