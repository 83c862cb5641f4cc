//! A match of which only the result is known, such as `3-1`. It becomes a ruling for each leg, and so has no darts.

use super::{Match, Settings};
use crate::darts::Score;
use crate::game::{Game, Seat};
use crate::rules::notation::{number, parts};

/// Reads each set's legs, with the first seat's first.
fn read(line: &str) -> Option<Vec<[u32; 2]>> {
    let set = |keys: &str| {
        keys.split_once(['-', '–']).and_then(|(one, other)| Some([number(one)?, number(other)?]))
    };
    parts(line).map(|part| set(&part.keys)).collect()
}

pub fn is_bare_score(line: &str) -> bool {
    read(line).is_some()
}

/// Returns `None` unless a match with these settings can end with this score.
pub fn rulings_for(line: &str, settings: &Settings) -> Option<Vec<Score>> {
    let mut rulings = Vec::new();
    for legs in read(line)? {
        let winner = usize::from(legs[1] > legs[0]);
        if legs[winner] != settings.legs || legs[0] == legs[1] {
            return None;
        }
        // The loser's legs come first, since the winner's last one ends the set.
        for seat in [1 - winner, winner] {
            rulings.extend((0..legs[seat]).map(|_| Score::Leg(Seat(seat))));
        }
    }
    Match::replay(settings.clone(), &rulings).ok()?.is_over().then_some(rulings)
}
