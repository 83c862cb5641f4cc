//! A challenge: where any word is allowed, the table looks the last word up and rules on it.

use super::{Fault, Lang, Miss, Move, Word};
use crate::game::Entry;
use crate::rules::word::is_latin;

/// Returns the language whose dictionary covers this word's script, if there is one.
pub fn lang_of(word: &Word) -> Option<Lang> {
    if word.is_hangul() {
        Some(Lang::Korean)
    } else if word.key().chars().all(is_latin) {
        Some(Lang::English)
    } else {
        None
    }
}

/// Returns the entry that makes the last word a fault, as if it had been refused when it was played. Any misses
/// after it go with it, since they were for a letter that was never due.
pub fn ruling(moves: &[Move]) -> Option<Entry<Move>> {
    let (at, word) = moves.iter().enumerate().rev().find_map(|(at, played)| match played {
        Move::Word { word, .. } => Some((at, word)),
        Move::LastWord(_) | Move::Miss(_) | Move::PlayOn => None,
    })?;
    let fault = Move::Miss(Miss::Fault(word.clone(), Fault::UnknownWord));
    Some(Entry::Correct { at, remove: moves.len() - at, moves: vec![fault] })
}
