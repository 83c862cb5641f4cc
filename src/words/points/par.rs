//! The par of a points game: what a simulated player of everyday words makes of it.

use std::collections::HashMap;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use tiny_sort::stable::sort_by_key;

use crate::game::{Game, Seat};
use crate::words::commonness::EVERYDAY;
use crate::words::labels::is_inflected;
use crate::words::{Chain, Dictionary, Lang, Lexicon, Miss, Move, Settings, Start, Word, WordGame};

/// The par is the median of this many games.
const PAR_GAMES: u64 = 21;
/// The par's player avoids a last letter that starts fewer everyday words than this.
const SAFE_REPLIES: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Par {
    pub score: i32,
    /// The words of the game that made this score.
    pub chain: Vec<Word>,
}

/// Returns the everyday words that could follow, without plurals and the like.
pub(super) fn everyday_words(dictionary: &Dictionary, chain: &Chain) -> Vec<Word> {
    let offers = dictionary.offers_up_to(EVERYDAY, chain).into_iter();
    let everyday = offers.filter(|word| !(dictionary.lang().is_some() && is_inflected(&word.key)));
    everyday.filter_map(|word| dictionary.word(&word.key)).collect()
}

/// The player thinks of this many words in a turn, and plays the best of them. People search for a star, and an
/// English letter starts far more words to search among.
fn ideas(lang: Lang) -> usize {
    match lang {
        Lang::English => 30,
        Lang::Korean => 12,
    }
}

/// One player serves all the games that have the same words, whatever their prizes.
pub struct ParPlayer {
    lexicon: Lexicon,
    words: Vec<Word>,
    /// The places in `words` of those that link to each letter.
    by_letter: HashMap<String, Vec<usize>>,
}

impl ParPlayer {
    /// House words are left out, so that the par is the same everywhere.
    pub fn new(settings: &Settings, lexicon: &Lexicon) -> Self {
        let mut lexicon = lexicon.clone();
        lexicon.set_house_words(Default::default());
        let lang = settings.fixed_lang().unwrap_or_default();
        let rule = settings.mode.link_rule(lang);
        let words = lexicon.dictionary(lang).map(|words| everyday_words(words, &Chain::new(rule)));
        let words = words.unwrap_or_default();
        let mut by_letter = HashMap::<String, Vec<usize>>::new();
        for (place, word) in words.iter().enumerate() {
            by_letter.entry(rule.ends(word.key()).0.to_owned()).or_default().push(place);
        }
        Self { lexicon, words, by_letter }
    }

    fn answers(&self, start: &Start) -> impl Iterator<Item = &Word> {
        start
            .letters()
            .filter_map(|letter| self.by_letter.get(letter))
            .flatten()
            .map(|&place| &self.words[place])
    }

    /// Plays one game with these settings, which must be for one player.
    pub fn play(&self, settings: &Settings, seed: u64) -> Option<WordGame> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut game = WordGame::new(settings.clone());
        while !game.is_over() {
            let chain = game.chain();
            let mut fitting: Vec<&Word> = match chain.start() {
                Some(start) => self.answers(start).collect(),
                None => self.words.iter().collect(),
            };
            fitting.retain(|word| !chain.is_used(word.key()));
            let is_safe = |word: &Word| {
                self.answers(&chain.rule().start_after(word.key())).nth(SAFE_REPLIES - 1).is_some()
            };
            let best = fitting
                .choose_multiple(&mut rng, ideas(game.lang()))
                .max_by_key(|word| (is_safe(word), game.gain(word)));
            let next = best.and_then(|&word| game.check(word.clone(), &self.lexicon).ok());
            game.apply(&next.unwrap_or(Move::Miss(Miss::GaveUp))).ok()?;
        }
        Some(game)
    }

    pub fn par(&self, settings: &Settings) -> Option<Par> {
        let mut games: Vec<WordGame> = (0..PAR_GAMES).filter_map(|seed| self.play(settings, seed)).collect();
        sort_by_key(&mut games, |game| game.sheet().total(Seat(0)));
        let median = games.get(games.len() / 2).filter(|_| !self.words.is_empty())?;
        let chain = median.links().iter().map(|link| link.word.clone()).collect();
        Some(Par { score: median.sheet().total(Seat(0)), chain })
    }
}
