//! Seeded points games between the levels and simulated people. Tests and a benchmark run them.

use std::cmp::Ordering;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use hotseat::unstable::WordExt;
use hotseat::unstable::game::{Level, Prize, Roster, Seat};
use hotseat::unstable::words::computer::choose_move;
use hotseat::unstable::words::points::{Deal, ParPlayer, Points, USUAL_ROUNDS};
use hotseat::unstable::words::{DeadEnds, Lang, Source, Word, WordGame};

use super::classic::Table;

/// A simulated adult thinks of this many words in a turn.
const ADULT_IDEAS: usize = 6;
const CHILD_IDEAS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Player {
    Computer(Level),
    /// An adult plays the word that gains most, of those that come to mind.
    Adult,
    /// This adult plays the longest of them, whatever the prizes.
    LongWords,
    Child,
}

/// How the first of two players has fared.
#[derive(Default)]
pub struct Results {
    pub won: usize,
    pub lost: usize,
    pub turns: usize,
    /// How many of the turns were stars, ahas and misses.
    pub stars: usize,
    pub ahas: usize,
    pub misses: usize,
    /// The sum of the totals.
    pub points: i32,
}

impl Results {
    fn add(&mut self, game: &WordGame, seat: Seat) {
        let sheet = game.sheet();
        match sheet.total(seat).cmp(&sheet.total(Seat(1 - seat.0))) {
            Ordering::Greater => self.won += 1,
            Ordering::Less => self.lost += 1,
            Ordering::Equal => {}
        }
        self.points += sheet.total(seat);
        for turn in sheet.turns(seat) {
            self.turns += 1;
            self.stars += usize::from(turn.prize == Some(Prize::Star));
            self.ahas += usize::from(turn.prize == Some(Prize::Aha));
            self.misses += usize::from(turn.word.is_none());
        }
    }
}

/// Plays two players against each other. They take turns to start, unless they are equals: then the first starts.
pub fn results(lang: Lang, players: [Player; 2], games: u64) -> Results {
    let mut table = Table::new(lang, Source::Dictionary, DeadEnds::Free);
    let (adult, child) = (table.adult(), table.child_of_simple_words());
    let is_gentle = players.contains(&Player::Computer(Level::Easy));
    let mut results = Results::default();
    for seed in 0..games {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let deal = Deal::of_language(lang, is_gentle, USUAL_ROUNDS, seed);
        table.settings.points = Some(Box::new(Points { deal, ..Points::default() }));
        let (adult_words, child_words) = (adult.words(&mut rng), child.words(&mut rng));
        let first_seat = Seat(if players[0] == players[1] { 0 } else { seed as usize % 2 });
        let game = table.play(|game| {
            let player = players[usize::from(game.to_speak() != first_seat)];
            let (known, ideas) = match player {
                Player::Computer(level) => return choose_move(game, &table.lexicon, level, seed),
                Player::Adult | Player::LongWords => (&adult_words, ADULT_IDEAS),
                Player::Child => (&child_words, CHILD_IDEAS),
            };
            let fitting: Vec<&Word> = known
                .iter()
                .copied()
                .filter(|word| game.chain().links_to(word.key()) && !game.chain().is_used(word.key()))
                .collect();
            let appeal = |word: &&Word| {
                if player == Player::LongWords { word.letter_count() as i32 } else { game.gain(word) }
            };
            table.first_fitting(game, fitting.choose_multiple(&mut rng, ideas).copied().max_by_key(appeal))
        });
        results.add(&game, first_seat);
    }
    results
}

/// Plays the par's player through many deals. Returns its share of stars, and of games with nothing else.
pub fn pars_stars(lang: Lang, games: u64) -> [f64; 2] {
    let Table { mut settings, lexicon } = Table::new(lang, Source::Dictionary, DeadEnds::Free);
    settings.roster = Roster::guests(1);
    let player = ParPlayer::new(&settings, &lexicon);
    let mut stars_in = |seed| {
        let deal = Deal::of_language(lang, false, USUAL_ROUNDS, seed);
        settings.points = Some(Box::new(Points { deal, ..Points::default() }));
        let game = player.play(&settings, seed).expect("its moves are legal");
        game.sheet().turns(Seat(0)).iter().filter(|turn| turn.prize == Some(Prize::Star)).count()
    };
    let stars: Vec<usize> = (0..games).map(&mut stars_in).collect();
    let perfect = stars.iter().filter(|&&count| count == USUAL_ROUNDS as usize).count();
    [stars.iter().sum::<usize>() as f64 / f64::from(USUAL_ROUNDS), perfect as f64]
        .map(|count| count / games as f64)
}
