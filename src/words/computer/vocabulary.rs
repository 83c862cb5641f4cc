//! Which words the computer knows at each level.

use crate::game::Level;
use crate::game::typed::stable_hash;
use crate::words::commonness::{DEFINED, EVERYDAY, FAMILIAR, MOST_COMMON};
use crate::words::dictionary::Listed;
use crate::words::labels::is_simple;
use crate::words::{Dictionary, Lang};

/// The easy level knows about half of a word list, but no more than about this many words.
const EASY_LIST_WORDS: u64 = 300;
/// Of a theme, the easy level has about this many words by heart.
const EASY_THEME_WORDS: u64 = 21;

/// An English game is won soonest by x, then by y, and then by k. So that hard has no one trick, it knows no word
/// with these endings in the game that has this seed.
fn forgotten_endings(seed: u64) -> &'static [char] {
    match seed % 10 {
        0..3 => &['y'],
        3..6 => &['x'],
        6..9 => &['x', 'y'],
        _ => &['x', 'y', 'k'],
    }
}

/// The words of a dictionary that one level knows in one game.
pub struct Vocabulary<'a> {
    pub level: Level,
    pub dictionary: &'a Dictionary,
    pub seed: u64,
}

impl Vocabulary<'_> {
    pub fn has(&self, word: &Listed) -> bool {
        if self.dictionary.is_house_word(&word.key) {
            return true;
        }
        match self.dictionary.lang() {
            Some(Lang::English) => self.has_english(word),
            Some(Lang::Korean) => self.has_korean(word),
            None => self.has_listed(word),
        }
    }

    /// Rolls a number below `out_of` for a word. It stays the same all game, and differs from game to game.
    fn roll(&self, word: &Listed, out_of: u64) -> u64 {
        (stable_hash(word.key.bytes().chain(self.seed.to_le_bytes())) >> 16) % out_of
    }

    /// Whether this member of a theme is one of the few that easy remembers, of the `count` that children know.
    pub fn has_by_heart(&self, word: &Listed, count: usize) -> bool {
        self.dictionary.is_house_word(&word.key) || self.roll(word, count as u64) < EASY_THEME_WORDS
    }

    /// Whether the word is among the share of all words that is known in this game.
    fn is_among(&self, word: &Listed, percent: u64) -> bool {
        self.roll(word, 100) < percent
    }

    fn has_english(&self, word: &Listed) -> bool {
        match self.level {
            // Many words end in e, s or d. Easy knows few that start with them, so a child can corner it.
            Level::Easy if word.key.starts_with(['e', 's', 'd']) => {
                is_simple(&word.key) && self.is_among(word, 18)
            }
            Level::Easy => is_simple(&word.key) && self.is_among(word, 70),
            Level::Normal => word.commonness <= EVERYDAY || is_simple(&word.key),
            // Hard knows different words each game, so that it does not always win by the same one.
            Level::Hard => {
                let is_known = word.commonness <= FAMILIAR && self.is_among(word, 60) || is_simple(&word.key);
                is_known && !word.key.ends_with(forgotten_endings(self.seed))
            }
            Level::Expert => true,
        }
    }

    fn has_korean(&self, word: &Listed) -> bool {
        match self.level {
            Level::Easy => is_simple(&word.key),
            Level::Normal => word.commonness <= FAMILIAR || is_simple(&word.key),
            Level::Hard => word.commonness <= DEFINED,
            Level::Expert => true,
        }
    }

    /// Answers for a theme or a word list.
    fn has_listed(&self, word: &Listed) -> bool {
        let size = self.dictionary.len() as u64;
        match self.level {
            Level::Easy if self.dictionary.is_theme() => word.commonness <= MOST_COMMON,
            Level::Easy => self.roll(word, size) < EASY_LIST_WORDS.min(size.div_ceil(2)),
            Level::Normal => self.is_among(word, 80),
            Level::Hard | Level::Expert => true,
        }
    }
}
