//! Seeded matches between the levels, and against simulated people. Tests and a benchmark run them.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use hotseat::unstable::WordExt;
use hotseat::unstable::game::{Game, Level, Roster, Seat};
use hotseat::unstable::rules::link::last_letter;
use hotseat::unstable::words::commonness::{Commonness, EVERYDAY, FAMILIAR, MOST_COMMON};
use hotseat::unstable::words::computer::{RALLY_TURNS, choose_move};
use hotseat::unstable::words::labels::is_simple;
use hotseat::unstable::words::{
    Chain, DeadEnds, Lang, Lexicon, Miss, Mode, Move, Settings, Source, Theme, Word, WordGame,
};

/// A simulated child knows this many of the most common English words.
const CHILD_ENGLISH_WORDS: usize = 500;
/// It knows this many of the Korean words that children know.
const CHILD_KOREAN_WORDS: usize = 2500;
/// It knows this many of the members of a theme that children know, or all of them if they are fewer.
const CHILD_THEME_WORDS: usize = 55;

/// A game for two, and the words that it is played with.
pub struct Table {
    pub settings: Settings,
    pub lexicon: Lexicon,
}

/// The words from which a simulated person's vocabulary is drawn, and how many of them they know.
pub struct Person {
    pool: Vec<Word>,
    count: usize,
}

impl Person {
    /// Draws the words that this person knows in one game, in a random order.
    pub fn words(&self, rng: &mut ChaCha8Rng) -> Vec<&Word> {
        let mut words: Vec<&Word> = self.pool.choose_multiple(rng, self.count).collect();
        words.shuffle(rng);
        words
    }
}

impl Table {
    pub fn new(lang: Lang, source: Source, dead_ends: DeadEnds) -> Self {
        let lexicon = Lexicon::new(source.clone(), Mode::default(), None);
        Self {
            settings: Settings {
                lang: Some(lang),
                source,
                dead_ends,
                ..Settings::classic(Roster::guests(2))
            },
            lexicon,
        }
    }

    fn lang(&self) -> Lang {
        self.settings.lang.unwrap_or_default()
    }

    fn words(&self, is_wanted: impl Fn(&str, Commonness) -> bool) -> Vec<Word> {
        let Some(dictionary) = self.lexicon.dictionary(self.lang()) else { return Vec::new() };
        let offers = dictionary.offers(&Chain::default());
        let wanted = offers.iter().filter(|word| is_wanted(&word.key, word.commonness));
        wanted.filter_map(|word| dictionary.word(&word.key)).collect()
    }

    fn most_common_words(&self) -> Vec<Word> {
        self.words(|_, commonness| commonness <= MOST_COMMON)
    }

    pub fn child(&self) -> Person {
        let (pool, count) = match (&self.settings.source, self.lang()) {
            (Source::Theme(_), _) => (self.most_common_words(), CHILD_THEME_WORDS),
            (_, Lang::English) => (self.most_common_words(), CHILD_ENGLISH_WORDS),
            (_, Lang::Korean) => (self.words(|key, _| is_simple(key)), CHILD_KOREAN_WORDS),
        };
        Person { pool, count }
    }

    /// Where length scores, the commonest words in print would flatter a child. This one knows only a child's words.
    pub fn child_of_simple_words(&self) -> Person {
        let pool = self.words(|key, _| is_simple(key));
        Person { count: pool.len() * 3 / 4, pool }
    }

    /// An adult knows the everyday English words, and the Korean nouns of all three learners' levels.
    pub fn adult(&self) -> Person {
        let rarest = if self.lang() == Lang::English { EVERYDAY } else { FAMILIAR };
        Person { pool: self.words(|_, commonness| commonness <= rarest), count: usize::MAX }
    }

    /// Plays a whole game, in which `choose` gives each move.
    pub fn play(&self, mut choose: impl FnMut(&WordGame) -> Move) -> WordGame {
        let mut game = WordGame::new(self.settings.clone());
        while !game.is_over() {
            game.apply(&choose(&game)).expect("the game is not over");
        }
        game
    }

    /// Plays the first of these words that is accepted, or else gives up.
    pub fn first_fitting<'w>(&self, game: &WordGame, words: impl IntoIterator<Item = &'w Word>) -> Move {
        let mut fitting = words.into_iter().filter(|word| game.chain().check(word).is_ok());
        fitting
            .find_map(|word| game.check(word.clone(), &self.lexicon).ok())
            .unwrap_or(Move::Miss(Miss::GaveUp))
    }

    /// Plays a person, who opens and says any word that fits, against a level.
    fn games_against(&self, person: &Person, level: Level, games: u64) -> Games {
        let play_one = |seed| {
            let known = person.words(&mut ChaCha8Rng::seed_from_u64(seed));
            self.play(|game| match game.to_speak() {
                Seat(0) => self.first_fitting(game, known.iter().copied()),
                _ => choose_move(game, &self.lexicon, level, seed),
            })
        };
        Games((0..games).map(play_one).collect())
    }
}

/// Finished games between a person in the first seat and the computer.
pub struct Games(Vec<WordGame>);

impl Games {
    pub fn persons_wins(&self) -> usize {
        self.0.iter().filter(|game| game.winner() == Some(Seat(0))).count()
    }

    /// The median number of words that the person played.
    pub fn median_turns(&self) -> usize {
        let mut turns: Vec<usize> = self.0.iter().map(|game| game.standing(Seat(0)).words).collect();
        turns.sort_unstable();
        turns.get(turns.len() / 2).copied().unwrap_or_default()
    }

    /// The letter that ended most of the computer's wins, and how many it ended.
    pub fn favourite_ending(&self) -> (String, usize) {
        let mut counts = BTreeMap::new();
        let wins = self.0.iter().filter(|game| game.winner() == Some(Seat(1)));
        for last in wins.filter_map(|game| game.links().last()) {
            *counts.entry(last_letter(last.word.key()).to_owned()).or_default() += 1;
        }
        counts.into_iter().max_by_key(|(_, count)| *count).unwrap_or_default()
    }

    /// How many games the computer ended with a dead end in its first five turns.
    pub fn early_dead_ends(&self) -> usize {
        let lexicon = Lexicon::new(Source::Dictionary, Mode::default(), None);
        let is_early_win =
            |game: &&WordGame| game.winner() == Some(Seat(1)) && game.standing(Seat(1)).turns <= RALLY_TURNS;
        let ends_dead = |game: &&WordGame| {
            game.links().last().is_some_and(|last| game.dead_end_after(&last.word, &lexicon).is_some())
        };
        self.0.iter().filter(is_early_win).filter(ends_dead).count()
    }
}

/// Plays a child against the easy level, where a dead end frees the letter as it does by default.
pub fn child_against_easy(lang: Lang, theme: Option<Theme>, games: u64) -> Games {
    let table = Table::new(lang, theme.map_or(Source::Dictionary, Source::Theme), DeadEnds::Free);
    table.games_against(&table.child(), Level::Easy, games)
}

pub fn adult_against(lang: Lang, level: Level, games: u64) -> Games {
    let table = Table::new(lang, Source::Dictionary, DeadEnds::Win);
    table.games_against(&table.adult(), level, games)
}

/// How many games `upper` wins against `lower`. Each opening is a common word, and is played from both sides.
pub fn wins(lang: Lang, upper: Level, lower: Level, games: u64) -> usize {
    let table = Table::new(lang, Source::Dictionary, DeadEnds::Win);
    let openers = Person { pool: table.most_common_words(), count: usize::MAX };
    let upper_wins = |&seed: &u64| {
        let upper_seat = Seat(seed as usize % 2);
        let openings = openers.words(&mut ChaCha8Rng::seed_from_u64(seed / 2));
        let game = table.play(|game| {
            if game.links().is_empty() {
                return table.first_fitting(game, openings.iter().copied());
            }
            choose_move(game, &table.lexicon, if game.to_speak() == upper_seat { upper } else { lower }, seed)
        });
        game.winner() == Some(upper_seat)
    };
    (0..games).filter(upper_wins).count()
}
