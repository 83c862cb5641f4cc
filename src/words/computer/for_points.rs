//! The computer in a points game. It thinks of a few words, as a person does, and plays the one that gains most.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::vocabulary::Vocabulary;
use crate::game::Level;
use crate::words::commonness::DEFINED;
use crate::words::dictionary::Listed;
use crate::words::labels::{is_inflected, is_simple};
use crate::words::{Dictionary, Word, WordGame};

/// How many words a level thinks of in a turn.
fn ideas(level: Level) -> usize {
    match level {
        Level::Easy => 2,
        Level::Normal => 5,
        Level::Hard => 20,
        Level::Expert => 100,
    }
}

/// Chooses a word, or returns `None` if the computer knows none that it may play.
pub fn choose(game: &WordGame, dictionary: &Dictionary, level: Level, seed: u64) -> Option<Word> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream((game.round() + game.chain().len()) as u64);

    let vocabulary = Vocabulary { level, dictionary, seed };
    let mut words = dictionary.offers(game.chain());
    if level == Level::Easy && dictionary.lang().is_some() {
        // Nobody is cornered here, so easy has no need to forget any of a child's words.
        words.retain(|word| is_simple(&word.key));
    } else {
        // A long word that nobody has heard of would only look like cheating.
        words.retain(|word| vocabulary.has(word) && word.commonness <= DEFINED);
    }
    words.shuffle(&mut rng);
    let is_base_form = |word: &&Listed| dictionary.lang().is_none() || !is_inflected(&word.key);
    let ideas = words
        .iter()
        .filter(is_base_form)
        .chain(&words)
        .take(ideas(level))
        .filter_map(|word| dictionary.word(&word.key));
    ideas.max_by_key(|word| game.gain(word))
}
