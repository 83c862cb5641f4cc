//! Seeded matches between the levels, and against simulated people. Tests and a benchmark run them.

use std::collections::{HashMap, HashSet};

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::Turn;
use crate::game::Level;
use crate::words::commonness::{Commonness, EVERYDAY, MOST_COMMON};
use crate::words::{Chain, DeadEnds, Dictionary, Lang, Word};

/// A simulated child knows this many English words.
const CHILD_WORDS: usize = 500;

fn words_up_to(lang: Lang, rarest: Commonness) -> Vec<Word> {
    let offers = Dictionary::builtin(lang).offers(&Chain::new(lang.link_rule()));
    offers.iter().filter(|word| word.commonness <= rarest).filter_map(|word| word.key.parse().ok()).collect()
}

/// Returns the common words that are not dead ends.
fn openings(lang: Lang) -> Vec<Word> {
    let mut words = words_up_to(lang, MOST_COMMON);
    words.retain(|word| {
        Dictionary::builtin(lang)
            .has_unused(&lang.link_rule().start_after(word.key()), |key| key == word.key())
    });
    words
}

fn level_plays(lang: Lang, level: Level, chain: &Chain, last_word: &Word, seed: u64) -> Option<Word> {
    let dictionary = Dictionary::builtin(lang);
    Turn {
        level,
        dictionary,
        chain,
        last_word: Some(last_word),
        is_duel: true,
        dead_ends: DeadEnds::Win,
        seed,
    }
    .choose()
}

/// Plays a game in which side 0 has said the opening. Returns the winning side, the length of the chain and its
/// last word.
fn play_out(
    lang: Lang,
    opening: &Word,
    mut reply: impl FnMut(usize, &Chain, &Word) -> Option<Word>,
) -> (usize, usize, Word) {
    let mut chain = Chain::new(lang.link_rule());
    let mut word = opening.clone();
    loop {
        chain.push(&word);
        match reply(chain.len() % 2, &chain, &word) {
            Some(next) => word = next,
            None => return ((chain.len() - 1) % 2, chain.len(), word),
        }
    }
}

/// How many games `upper` wins against `lower`, with each opening played from both sides.
pub fn wins(lang: Lang, upper: Level, lower: Level, games: u64) -> usize {
    let openings = openings(lang);
    let upper_wins = |&game: &u64| {
        let upper_side = (game % 2) as usize;
        let Some(opening) = openings.choose(&mut ChaCha8Rng::seed_from_u64(game / 2)) else { return false };
        let level = |side| if side == upper_side { upper } else { lower };
        let (winner, ..) =
            play_out(lang, opening, |side, chain, last| level_plays(lang, level(side), chain, last, game));
        winner == upper_side
    };
    (0..games).filter(upper_wins).count()
}

/// How a simulated person has fared in one game against the computer.
pub struct Bout {
    pub has_won: bool,
    /// The number of words that the person played.
    pub turns: usize,
    pub last_word: Word,
}

/// Plays a beginner against the easy level. In English the beginner is a child who knows 500 of the most common
/// words, and in Korean a learner who knows all the 초급 and 중급 nouns.
pub fn beginner_bouts(lang: Lang, games: u64) -> Vec<Bout> {
    let (pool, count) = match lang {
        Lang::English => (words_up_to(lang, MOST_COMMON), CHILD_WORDS),
        Lang::Korean => (words_up_to(lang, EVERYDAY), usize::MAX),
    };
    bouts(lang, Level::Easy, &pool, count, games)
}

/// Plays an adult who knows the everyday English words against the hard level.
pub fn adult_bouts(games: u64) -> Vec<Bout> {
    bouts(Lang::English, Level::Hard, &words_up_to(Lang::English, EVERYDAY), usize::MAX, games)
}

/// The word that ended most of the computer's wins, and how many it ended.
pub fn favourite_finish(bouts: &[Bout]) -> Option<(&str, usize)> {
    let mut counts = HashMap::new();
    for bout in bouts.iter().filter(|bout| !bout.has_won) {
        *counts.entry(bout.last_word.text()).or_default() += 1;
    }
    counts.into_iter().max_by_key(|&(word, count)| (count, word))
}

/// Plays a simulated person against a level. The person knows `count` words of the pool, opens, and plays any
/// word that fits.
fn bouts(lang: Lang, level: Level, pool: &[Word], count: usize, games: u64) -> Vec<Bout> {
    let openings = openings(lang);
    let openings: HashSet<&str> = openings.iter().map(|word| word.key()).collect();
    let bouts = (0..games).filter_map(|game| {
        let mut rng = ChaCha8Rng::seed_from_u64(game);
        let known: Vec<&Word> = pool.choose_multiple(&mut rng, count).collect();
        let opening = known.iter().find(|word| openings.contains(word.key()))?;
        let (winner, words, last_word) = play_out(lang, opening, |side, chain, last| match side {
            0 => {
                let fitting: Vec<&Word> =
                    known.iter().copied().filter(|word| chain.check(word).is_ok()).collect();
                fitting.choose(&mut rng).map(|&word| word.clone())
            }
            _ => level_plays(lang, level, chain, last, game),
        });
        Some(Bout { has_won: winner == 0, turns: words.div_ceil(2), last_word })
    });
    bouts.collect()
}

/// Returns the number of games that the person won, and the median number of turns over all games.
pub fn summed_up(mut bouts: Vec<Bout>) -> (usize, usize) {
    bouts.sort_by_key(|bout| bout.turns);
    (
        bouts.iter().filter(|bout| bout.has_won).count(),
        bouts.get(bouts.len() / 2).map_or(0, |bout| bout.turns),
    )
}
