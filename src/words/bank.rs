//! The words of a list that are still to be played.

use super::{Dictionary, Word, WordGame};

/// The number of unplayed words, and as many of them as a screen could show.
pub struct Bank {
    pub count: usize,
    /// The words that could be played now come first.
    words: Vec<Word>,
}

impl Bank {
    const MOST_SHOWN: usize = 600;

    pub fn of(game: &WordGame, list: &Dictionary) -> Self {
        let mut count = 0;
        let mut fitting = Vec::new();
        let mut others = Vec::new();
        game.visit_unplayed(list, |key| {
            let group = if game.chain().links_to(key) { &mut fitting } else { &mut others };
            if group.len() < Self::MOST_SHOWN {
                group.extend(list.word(key));
            }
            count += 1;
            true
        });
        Self { count, words: [fitting, others].concat() }
    }

    /// Returns at most `most` words, in alphabetical order. If some must be left out, the ones that could be
    /// played now are kept.
    pub fn shown(&self, most: usize) -> Vec<&Word> {
        let mut shown: Vec<&Word> = self.words.iter().take(most).collect();
        shown.sort_by_key(|word| word.key());
        shown
    }
}
