//! The easy level in a theme. Most members are known only to adults, so it counts the replies that a child has.

use super::vocabulary::Vocabulary;
use super::{RALLY_TURNS, Turn};
use crate::words::commonness::MOST_COMMON;
use crate::words::dictionary::Listed;
use crate::words::{Chain, DeadEnds, Word};

/// A word that leaves a child this many replies is kind.
const KIND_REPLIES: usize = 3;
/// Easy's very first word need leave only this many, or most Korean games would end at the child's first word.
const FIRST_REPLIES: usize = 2;
/// More replies than this make no difference, so that easy does not always pick the same word.
const PLENTY: usize = 6;

/// Counts the words that a child could play after this one. Returns `None` for a dead end.
fn childs_replies(turn: &Turn, word: &Listed) -> Option<usize> {
    let next = turn.chain.rule().start_after(&word.key);
    let is_used = |key: &str| key == word.key || turn.chain.is_used(key);
    let mut replies = 0;
    turn.dictionary.visit(Some(&next), |key, commonness| {
        replies += usize::from(commonness <= MOST_COMMON && !is_used(key));
        replies < PLENTY
    });
    turn.dictionary.dead_end(&next, is_used).is_none().then_some(replies)
}

/// Picks the kindest of these words that easy thinks of. It has only a few by heart, so that a child can corner it.
/// In its first turns it also thinks of any word that keeps the game going.
pub fn choose(turn: &Turn, words: &[Listed], vocabulary: &Vocabulary) -> Option<Word> {
    let childs_words =
        turn.dictionary.offers(&Chain::default()).iter().filter(|word| vocabulary.has(word)).count();
    let enough_replies = if turn.turns_taken == 0 { FIRST_REPLIES } else { KIND_REPLIES };
    let comes_to_mind = |word: &Listed, replies: Option<usize>| {
        let keeps_it_going =
            replies.map_or(turn.dead_ends == DeadEnds::Free, |replies| replies >= enough_replies);
        vocabulary.has_by_heart(word, childs_words) || keeps_it_going && turn.turns_taken < RALLY_TURNS
    };
    let mut moves: Vec<_> = words.iter().map(|word| (word, childs_replies(turn, word))).collect();
    moves.retain(|&(word, replies)| {
        comes_to_mind(word, replies) && (replies.is_some() || turn.dead_ends != DeadEnds::Ban)
    });
    let (kindest, _) = moves.into_iter().max_by_key(|&(_, replies)| replies)?;
    turn.dictionary.word(&kindest.key)
}
