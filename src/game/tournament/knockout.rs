//! A knockout: the order of the names is the seeding, and whoever loses is out.

use super::standings::{add_up, placed_by};
use super::{Entrant, Match, Pair, Standing, TableResult, Tournament};

/// A place in the bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Taken(Entrant),
    /// Nobody has this place in the first round, so the opponent goes through.
    Bye,
    /// The match that fills this place has not been decided.
    Open,
}

/// Seeds the first round, so that 1 and 2 can meet only in the final and the first named get the byes.
fn first_round(count: usize) -> Vec<Slot> {
    let mut seeds = vec![0];
    while seeds.len() < count {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    seeds.into_iter().map(|seed| if seed < count { Slot::Taken(seed) } else { Slot::Bye }).collect()
}

/// Returns the two who meet from these neighbouring places, once both are known. The later named starts.
fn pair_of(places: &[Slot]) -> Option<Pair> {
    if let &[Slot::Taken(one), Slot::Taken(other)] = places {
        Some([one.max(other), one.min(other)])
    } else {
        None
    }
}

/// Returns who won when these two played. A tie decides nothing, and is played again.
fn winner_by_play(tournament: &Tournament, pair: Pair) -> Option<Entrant> {
    tournament.finished().filter(|played| played.is_between(pair)).find_map(Match::winner)
}

/// Returns the places of each round in turn. The last round has only the champion's.
pub fn bracket(tournament: &Tournament) -> Vec<Vec<Slot>> {
    let going_through = |places: &[Slot]| match (places, pair_of(places)) {
        (_, Some(pair)) => {
            winner_by_play(tournament, pair).or(tournament.walkover(pair)).map_or(Slot::Open, Slot::Taken)
        }
        (&[only, Slot::Bye], _) => only,
        _ => Slot::Open,
    };
    let next_round =
        |round: &Vec<Slot>| (round.len() > 1).then(|| round.chunks(2).map(going_through).collect());
    std::iter::successors(Some(first_round(tournament.count())), next_round).collect()
}

/// Lists the pairs that are known so far, round by round.
fn pairs(tournament: &Tournament) -> Vec<Pair> {
    bracket(tournament).iter().flat_map(|round| round.chunks(2).filter_map(pair_of)).collect()
}

/// A match has its place if the bracket has its pair, and no earlier match has decided between them.
pub(super) fn has_place(tournament: &Tournament, number: usize) -> bool {
    let pair = tournament.matches[number].pair;
    let has_decided = |earlier: &Match| earlier.is_between(pair) && earlier.winner().is_some();
    pairs(tournament).into_iter().any(|other| tournament.matches[number].is_between(other))
        && !tournament.matches[..number].iter().any(has_decided)
}

pub(super) fn due(tournament: &Tournament) -> Vec<Pair> {
    let mut due = pairs(tournament);
    due.retain(|&pair| winner_by_play(tournament, pair).is_none() && tournament.walkover(pair).is_none());
    due
}

/// Those who are still in share first place, and those who went out in the same round share theirs.
pub(super) fn standings(tournament: &Tournament) -> Vec<Standing> {
    let unplayed = pairs(tournament).into_iter().filter(|&pair| winner_by_play(tournament, pair).is_none());
    let walkovers = unplayed.filter_map(|pair| TableResult::walkover(tournament, pair));
    let played = tournament.counting().map(|number| TableResult::of(&tournament.matches[number]));
    let rounds = bracket(tournament);
    let reached = |entrant| rounds.iter().filter(|round| round.contains(&Slot::Taken(entrant))).count();
    let all = add_up(tournament.count(), played.chain(walkovers));
    placed_by(&all, |own| if own.lost == 0 { usize::MAX } else { reached(own.entrant) })
}
