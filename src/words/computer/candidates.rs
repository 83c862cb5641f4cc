//! The words that the computer knows at each level, the moves that they give it, and the ways to pick one.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::game::{Level, stable_hash};
use crate::words::commonness::{DEFINED, EVERYDAY, FAMILIAR, MOST_COMMON};
use crate::words::dictionary::DictionaryEntry;
use crate::words::graph::Ends;
use crate::words::labels::is_simple;
use crate::words::solver::{BUDGET, Position, Solver, Verdict};
use crate::words::{Chain, Dictionary, Lang};

/// The easy level knows about half of a word list, but no more than about this many words.
const EASY_LIST_WORDS: u64 = 300;
/// Of a theme, the easy level has about this many words by heart.
const EASY_THEME_WORDS: u64 = 17;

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
    pub fn has(&self, word: &DictionaryEntry) -> bool {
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
    fn roll(&self, word: &DictionaryEntry, out_of: u64) -> u64 {
        (stable_hash(word.key.bytes().chain(self.seed.to_le_bytes())) >> 16) % out_of
    }

    /// Whether this member of a theme is one of the few that easy remembers.
    pub fn has_by_heart(&self, word: &DictionaryEntry) -> bool {
        self.dictionary.is_house_word(&word.key)
            || self.roll(word, self.dictionary.childs_words as u64) < EASY_THEME_WORDS
    }

    /// Whether the word is among the share of all words that is known in this game.
    fn is_among(&self, word: &DictionaryEntry, percent: u64) -> bool {
        self.roll(word, 100) < percent
    }

    fn has_english(&self, word: &DictionaryEntry) -> bool {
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

    fn has_korean(&self, word: &DictionaryEntry) -> bool {
        match self.level {
            Level::Easy => is_simple(&word.key),
            Level::Normal => word.commonness <= FAMILIAR || is_simple(&word.key),
            Level::Hard => word.commonness <= DEFINED,
            Level::Expert => true,
        }
    }

    /// Answers for a theme or a word list.
    fn has_listed(&self, word: &DictionaryEntry) -> bool {
        let size = self.dictionary.len() as u64;
        match self.level {
            Level::Easy if self.dictionary.is_theme() => word.commonness <= MOST_COMMON,
            Level::Easy => self.roll(word, size) < EASY_LIST_WORDS.min(size.div_ceil(2)),
            Level::Normal => self.is_among(word, 80),
            Level::Hard | Level::Expert => true,
        }
    }
}

/// A letter with this many everyday words is never hard to follow.
const PLENTY: u32 = 100;
/// Where each move would need a search of its own, only about this many are tried.
pub const MOVES_TRIED: usize = 30;

/// The words that the computer knows and may play, grouped by their first and last letter, in a random order.
pub struct Candidates {
    pub position: Position,
    edges: Vec<(Ends, Vec<DictionaryEntry>)>,
}

/// How many words could follow a move.
pub struct Replies {
    pub everyday: u32,
    all: u32,
}

impl Candidates {
    pub fn new<'w>(
        words: impl Iterator<Item = &'w DictionaryEntry>,
        dictionary: &Dictionary,
        chain: &Chain,
    ) -> Self {
        let mut places = BTreeMap::new();
        let mut edges = Vec::<(Ends, Vec<DictionaryEntry>)>::new();
        for word in words {
            let Some(ends) = dictionary.graph().ends(&word.key) else { continue };
            let place = *places.entry(ends).or_insert(edges.len());
            if place == edges.len() {
                edges.push((ends, Vec::new()));
            }
            edges[place].1.push(word.clone());
        }
        Self { position: Position::of(dictionary, chain), edges }
    }

    /// Keeps only these moves.
    pub fn keep(&mut self, moves: &HashSet<Ends>) {
        self.edges.retain(|(ends, _)| moves.contains(ends));
    }

    pub fn ends(&self) -> impl Iterator<Item = Ends> {
        self.edges.iter().map(|(ends, _)| *ends)
    }

    pub fn words(&self, ends: Ends) -> Option<&[DictionaryEntry]> {
        self.edges.iter().find(|(other, _)| *other == ends).map(|(_, words)| words.as_slice())
    }

    /// Counts the words that the next player is left with after this move.
    pub fn replies(&self, ends: Ends) -> Replies {
        let mut replies = Replies { everyday: 0, all: 0 };
        for edge in self.position.playable_edges(ends.1) {
            let left = edge.words - u32::from((edge.from, edge.to) == ends);
            replies.everyday += edge.everyday_words.min(left);
            replies.all += left;
        }
        replies
    }

    /// Whether this move is proven to win within `budget` steps.
    pub fn wins(&self, ends: Ends, budget: u64) -> bool {
        Solver::new(&self.position.after(ends), budget).verdict(ends.1) == Verdict::Loss
    }

    /// Sorts the moves so that those with the fewest replies come first.
    pub fn by_scarcity(&self) -> Vec<Ends> {
        let mut ends: Vec<Ends> = self.ends().collect();
        ends.sort_by_cached_key(|&ends| self.replies(ends).all);
        ends
    }

    /// Picks the move that leaves the fewest replies.
    pub fn scarcest(&self) -> Option<Ends> {
        self.ends().min_by_key(|&ends| self.replies(ends).all)
    }

    /// Takes three moves that leave at least this many everyday replies, and picks the one that leaves the fewest.
    pub fn awkward(&self, fair_replies: u32) -> Option<Ends> {
        let fair = self.ends().filter(|&ends| self.replies(ends).everyday >= fair_replies);
        fair.take(3).min_by_key(|&ends| self.replies(ends).everyday).or_else(|| self.kind_moves().next())
    }

    /// Returns the moves that leave plenty of everyday replies, or at least half as many as any move does.
    pub fn kind_moves(&self) -> impl Iterator<Item = Ends> {
        let most = self.ends().map(|ends| self.replies(ends).everyday).max().unwrap_or(0);
        self.ends().filter(move |&ends| self.replies(ends).everyday >= most.div_ceil(2).min(PLENTY))
    }

    /// Picks an opening that is neither a dead end nor a proven win, if the words allow it.
    pub fn fair_opening(&self) -> Option<Ends> {
        let has_reply = |ends: &Ends| self.replies(*ends).all > 0;
        let is_everyday = |ends: &Ends| self.position.edge(*ends).is_some_and(|edge| edge.everyday_words > 0);
        let mut likely = self
            .kind_moves()
            .filter(is_everyday)
            .take(MOVES_TRIED)
            .chain(self.ends())
            .filter(has_reply)
            .take(4 * MOVES_TRIED);
        let fair = likely.find(|&ends| !self.wins(ends, BUDGET));
        fair.or_else(|| self.ends().find(has_reply)).or_else(|| self.ends().next())
    }

    /// Picks the best move of a lost position. It leaves the opponent the fewest winning words, counting everyday
    /// words first.
    pub fn most_stubborn(&self) -> Option<Ends> {
        let mut solver = Solver::new(&self.position, BUDGET);
        let mut losing = HashMap::new();
        self.ends().min_by_key(|&ends| {
            let mut is_losing =
                |letter| *losing.entry(letter).or_insert_with(|| solver.verdict(letter) == Verdict::Loss);
            let winning = self.position.playable_edges(ends.1).filter(|edge| is_losing(edge.to));
            let (everyday, all) = winning
                .fold((0, 0), |(everyday, all), edge| (everyday + edge.everyday_words, all + edge.words));
            (everyday, all, self.replies(ends).all)
        })
    }
}
