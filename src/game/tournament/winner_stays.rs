//! Winner-stays: the loser joins the back of the queue, and the next in it challenges.

use super::standings::{add_up, placed_by};
use super::{Entrant, Pair, Standing, TableResult, Tournament};

/// Returns everyone who is present, from whoever holds the board to the back of the queue.
fn queue(tournament: &Tournament) -> Vec<Entrant> {
    let on_time = tournament.count() - tournament.late_after.len();
    let mut late = (on_time..).zip(&tournament.late_after).peekable();
    let mut queue: Vec<Entrant> = (0..on_time).collect();
    for (number, played) in tournament.finished().enumerate() {
        // A match that was reopened can make a latecomer seem to have played before arriving.
        let has_come = |&(entrant, &after): &(Entrant, &usize)| {
            after <= number || played.pair.iter().any(|&player| player >= entrant)
        };
        while let Some((entrant, _)) = late.next_if(has_come) {
            queue.push(entrant);
        }
        let [starter, other] = played.pair;
        queue.retain(|entrant| !played.pair.contains(entrant));
        queue.splice(..0, played.winner());
        queue.extend([other, starter].into_iter().filter(|&entrant| Some(entrant) != played.winner()));
    }
    queue.extend(late.map(|(entrant, _)| entrant));
    queue.retain(|&entrant| tournament.is_present(entrant));
    queue
}

/// The next challenger comes first. The others follow, in case that one or the holder is not ready.
pub fn due(tournament: &Tournament) -> Vec<Pair> {
    let queue = queue(tournament);
    let begun = tournament.matches.iter().filter(|begun| begun.played.is_none() && begun.game.is_some());
    let mut due: Vec<Pair> =
        begun.map(|begun| begun.pair).filter(|&pair| tournament.walkover(pair).is_none()).collect();
    let challenges = queue.iter().skip(1).map(|&challenger| [challenger, queue[0]]);
    let without_holder = queue.get(2).map(|&challenger| [challenger, queue[1]]);
    for [challenger, holder] in challenges.chain(without_holder) {
        if !due.contains(&[challenger, holder]) && !due.contains(&[holder, challenger]) {
            due.push([challenger, holder]);
        }
    }
    due
}

pub fn standings(tournament: &Tournament) -> Vec<Standing> {
    placed_by(&add_up(tournament.count(), tournament.finished().map(TableResult::of)), |own| own.won)
}
