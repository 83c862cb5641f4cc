//! The words of a list that are still to be played.

use super::labels::is_rude;
use super::{Dictionary, Word, WordGame};
use crate::game::Game;

/// Calls `visit` for each, until it returns `false`. Nobody owes a house word, or one that would be handed back.
fn visit_unplayed(game: &WordGame, list: &Dictionary, mut visit: impl FnMut(&str) -> bool) {
    list.visit(None, |key, _| {
        let is_refused = game.settings().family && is_rude(key);
        game.chain().is_used(key) || list.is_house_word(key) || is_refused || visit(key)
    });
}

/// Whether this is the only word of the list that has not been played.
pub fn is_last(word: &Word, game: &WordGame, list: &Dictionary) -> bool {
    let mut is_only = false;
    visit_unplayed(game, list, |key| {
        is_only = key == word.key();
        is_only
    });
    is_only
}

/// As much of the unplayed words as a screen could show.
pub struct Bank {
    pub count: usize,
    /// Those that could be played now come first.
    words: Vec<Word>,
}

impl Bank {
    const MOST_SHOWN: usize = 600;

    pub fn of(game: &WordGame, list: &Dictionary) -> Self {
        let mut count = 0;
        let mut fitting = Vec::new();
        let mut others = Vec::new();
        visit_unplayed(game, list, |key| {
            let fits = game.chain().start().is_none_or(|start| start.admits(key));
            let group = if fits { &mut fitting } else { &mut others };
            if group.len() < Self::MOST_SHOWN {
                group.extend(list.word(key));
            }
            count += 1;
            true
        });
        Self { count, words: [fitting, others].concat() }
    }

    /// At most this many, in alphabetical order. Where not all are shown, those that could be played are.
    pub fn shown(&self, most: usize) -> Vec<&Word> {
        let mut shown: Vec<&Word> = self.words.iter().take(most).collect();
        shown.sort_by_key(|word| word.key());
        shown
    }
}
