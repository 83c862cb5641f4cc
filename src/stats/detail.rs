//! What a player's page needs of a game, beyond its outcome.

use std::collections::BTreeMap;

use crate::catalog::AnyLog;
use crate::darts::matches::Match;
use crate::darts::{Dart, Score};
use crate::game::{Game, Log, stable_hash};
use crate::words::{Move, WordGame};

/// With more points than this left, a dart is aimed simply to score.
const SCORING_ABOVE: u32 = 200;

/// How often each thing happened.
type Counts<T> = BTreeMap<T, u32>;

fn add_counts<T: Ord + Clone>(counts: &mut Counts<T>, more: &Counts<T>) {
    for (thing, count) in more {
        *counts.entry(thing.clone()).or_default() += count;
    }
}

/// One player's words and darts, over one game or many. Unless a field says otherwise, a dart counts only if it
/// was entered singly.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Detail {
    /// The number of words in the longest chain that they took part in.
    pub longest_chain: usize,
    /// A hash of each word that they played.
    pub words: Vec<u64>,
    /// The letters on which they lost a life.
    pub caught_on: Counts<String>,
    /// Where each of their darts landed.
    pub landed: Counts<Dart>,
    /// The darts thrown at X01 with more than [`SCORING_ABOVE`] points left.
    pub scoring: Counts<Dart>,
    /// The darts thrown when one double would have finished, counted under that double.
    pub checkout_darts: Counts<Dart>,
    /// How many of the checkout darts hit their double.
    pub double_hits: Counts<Dart>,
}

impl Detail {
    /// Works out one game's details, with an entry for each seat.
    pub fn of(log: &AnyLog) -> Vec<Self> {
        match log {
            AnyLog::Words(log) => of_words(log),
            AnyLog::Kakao(log) => vec![Self::default(); log.game().roster().count()],
            AnyLog::Board(log) => of_match(log),
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.longest_chain = self.longest_chain.max(other.longest_chain);
        self.words.extend(&other.words);
        add_counts(&mut self.caught_on, &other.caught_on);
        add_counts(&mut self.landed, &other.landed);
        add_counts(&mut self.scoring, &other.scoring);
        add_counts(&mut self.checkout_darts, &other.checkout_darts);
        add_counts(&mut self.double_hits, &other.double_hits);
    }
}

fn of_words(log: &Log<WordGame>) -> Vec<Detail> {
    let game = log.game();
    let mut details =
        vec![Detail { longest_chain: game.links().len(), ..Detail::default() }; game.roster().count()];
    for link in game.links() {
        details[link.seat].words.push(stable_hash(link.word.key().bytes()));
    }
    // A miss does not say which letter was needed, so the game is replayed as far as the last one.
    let mut replayed = WordGame::new(game.settings().clone());
    let last_miss = log.moves().iter().rposition(|played| matches!(played, Move::Miss(_)));
    for played in &log.moves()[..last_miss.map_or(0, |last| last + 1)] {
        let needed = replayed.chain().start().and_then(|start| start.letters().next());
        if let (Move::Miss(_), Some(letter)) = (played, needed) {
            *details[replayed.to_speak()].caught_on.entry(letter.to_owned()).or_default() += 1;
        }
        let _ = replayed.apply(played);
    }
    details
}

fn of_match(log: &Log<Match>) -> Vec<Detail> {
    let mut details = vec![Detail::default(); log.game().roster().count()];
    let mut game = Match::new(log.game().settings().clone());
    for played in log.moves() {
        let seat = game.current().seat;
        let (left, double) = (game.points_left(), game.double_left());
        let _ = game.apply(played);
        let detail = &mut details[seat];
        let (Score::Dart(dart) | Score::Landed(dart, _)) = played else { continue };
        *detail.landed.entry(*dart).or_default() += 1;
        if left.is_some_and(|left| left > SCORING_ABOVE) {
            *detail.scoring.entry(*dart).or_default() += 1;
        } else if let Some(double) = double {
            *detail.checkout_darts.entry(double).or_default() += 1;
            *detail.double_hits.entry(double).or_default() +=
                u32::from(dart.counted(game.settings().bull) == double);
        }
    }
    details
}
