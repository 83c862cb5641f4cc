//! What a player's page needs of a game, beyond its outcome.

use crate::catalog::AnyLog;
use crate::darts::matches::Match;
use crate::darts::{Dart, Score};
use crate::game::{Game, Log, stable_hash};
use crate::words::{Move, WordGame};

/// With more points than this left, a dart is aimed simply to score.
const SCORING_ABOVE: u32 = 200;

/// How often each thing happened, sorted by the thing.
#[derive(Clone, Debug, PartialEq)]
pub struct Counts<T>(Vec<(T, u32)>);

impl<T> Default for Counts<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Ord + Clone> Counts<T> {
    fn add(&mut self, thing: &T, count: u32) {
        match self.0.binary_search_by(|(counted, _)| counted.cmp(thing)) {
            Ok(place) => self.0[place].1 += count,
            Err(place) => self.0.insert(place, (thing.clone(), count)),
        }
    }

    fn add_all(&mut self, other: &Self) {
        for (thing, count) in &other.0 {
            self.add(thing, *count);
        }
    }

    pub fn each(&self) -> &[(T, u32)] {
        &self.0
    }

    pub fn of(&self, thing: &T) -> u32 {
        self.0.iter().find(|(counted, _)| counted == thing).map_or(0, |(_, count)| *count)
    }

    pub fn total(&self) -> u32 {
        self.0.iter().map(|(_, count)| count).sum()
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
        self.caught_on.add_all(&other.caught_on);
        self.landed.add_all(&other.landed);
        self.scoring.add_all(&other.scoring);
        self.checkout_darts.add_all(&other.checkout_darts);
        self.double_hits.add_all(&other.double_hits);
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
            details[replayed.to_speak()].caught_on.add(&letter.to_owned(), 1);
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
        detail.landed.add(dart, 1);
        if left.is_some_and(|left| left > SCORING_ABOVE) {
            detail.scoring.add(dart, 1);
        } else if let Some(double) = double {
            detail.checkout_darts.add(&double, 1);
            detail.double_hits.add(&double, (dart.counted(game.settings().bull) == double).into());
        }
    }
    details
}
