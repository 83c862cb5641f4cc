//! Seeded matches between the levels, and against a simulated child. Tests and a benchmark run them.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::Turn;
use crate::game::Level;
use crate::words::commonness::MOST_COMMON;
use crate::words::{Chain, Dictionary, Lang, Word};

const CHILD_WORDS: usize = 500;

fn most_common(lang: Lang) -> Vec<Word> {
    let offers = Dictionary::builtin(lang).offers(&Chain::new(lang.link_rule()));
    offers
        .iter()
        .filter(|word| word.commonness <= MOST_COMMON)
        .filter_map(|word| word.key.parse().ok())
        .collect()
}

/// Common words that are no dead end.
fn openings(lang: Lang) -> Vec<Word> {
    let mut words = most_common(lang);
    words.retain(|word| {
        Dictionary::builtin(lang)
            .has_unused(&lang.link_rule().start_after(word.key()), |key| key == word.key())
    });
    words
}

fn level_plays(lang: Lang, level: Level, chain: &Chain, last_word: &Word, seed: u64) -> Option<Word> {
    let dictionary = Dictionary::builtin(lang);
    Turn { level, dictionary, chain, last_word: Some(last_word), is_duel: true, seed }.choose()
}

/// Side 0 has said the opening. Returns the winning side and the length of the chain.
fn play_out(
    lang: Lang,
    opening: &Word,
    mut reply: impl FnMut(usize, &Chain, &Word) -> Option<Word>,
) -> (usize, usize) {
    let mut chain = Chain::new(lang.link_rule());
    let mut next = Some(opening.clone());
    while let Some(word) = next {
        chain.push(&word);
        next = reply(chain.len() % 2, &chain, &word);
    }
    ((chain.len() - 1) % 2, chain.len())
}

/// How many games `upper` wins against `lower`, with each opening played from both sides.
pub fn wins(lang: Lang, upper: Level, lower: Level, games: u64) -> usize {
    let openings = openings(lang);
    let won = (0..games).filter(|&game| {
        let upper_side = (game % 2) as usize;
        openings.choose(&mut ChaCha8Rng::seed_from_u64(game / 2)).is_some_and(|opening| {
            let level = |side| if side == upper_side { upper } else { lower };
            play_out(lang, opening, |side, chain, last| level_plays(lang, level(side), chain, last, game)).0
                == upper_side
        })
    });
    won.count()
}

/// The child knows 500 of the most common words, opens, and plays any that fits. Returns the child's number of
/// turns in each game that it wins against the easy level.
pub fn child_wins(lang: Lang, games: u64) -> Vec<usize> {
    let common = most_common(lang);
    let openings = openings(lang);
    let openings: HashSet<&str> = openings.iter().map(|word| word.key()).collect();
    let won = (0..games).filter_map(|game| {
        let mut rng = ChaCha8Rng::seed_from_u64(game);
        let known: Vec<&Word> = common.choose_multiple(&mut rng, CHILD_WORDS).collect();
        let opening = known.iter().find(|word| openings.contains(word.key()))?;
        let (winner, words) = play_out(lang, opening, |side, chain, last| match side {
            0 => {
                let fitting: Vec<&Word> =
                    known.iter().copied().filter(|word| chain.check(word).is_ok()).collect();
                fitting.choose(&mut rng).map(|&word| word.clone())
            }
            _ => level_plays(lang, Level::Easy, chain, last, game),
        });
        (winner == 0).then_some(words.div_ceil(2))
    });
    won.collect()
}
