//! The computer's choice of word. The same seed and chain always give the same word.

pub mod ladder;

use std::collections::{BTreeMap, HashMap, HashSet};

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::commonness::{DEFINED, EVERYDAY, FAMILIAR, MOST_COMMON};
use super::dictionary::Listed;
use super::graph::Ends;
use super::labels::{is_inflected, is_simple};
use super::position::Position;
use super::solver::{BUDGET, QUICK_BUDGET, Solver, Verdict, letter_of};
use super::{Chain, DeadEnds, Dictionary, Lang, Word};
use crate::game::Level;
use crate::game::typed::stable_hash;

/// The easy level knows about half of a word list, but no more than about this many words.
const EASY_LIST_WORDS: u64 = 300;
/// A letter with this many everyday words is never hard to follow.
const PLENTY: u32 = 100;
/// In English, the hard level starts to corner its opponent only once the chain is at least this long.
const HARD_PATIENCE: usize = 18;
/// Until then, it tries to leave at least this many everyday replies.
const FAIR_REPLIES: u32 = 20;
/// Where each move would need a search of its own, only about this many are tried.
const MOVES_TRIED: usize = 30;

/// Everything that the computer needs to choose a word.
pub struct Turn<'a> {
    pub level: Level,
    pub dictionary: &'a Dictionary,
    pub chain: &'a Chain,
    pub last_word: Option<&'a Word>,
    /// The game has two players with one life each. Only then does the solver's verdict hold.
    pub is_duel: bool,
    pub dead_ends: DeadEnds,
    pub seed: u64,
}

/// The words that the computer knows and may play, grouped by their first and last letter, in a random order.
struct Candidates {
    position: Position,
    edges: Vec<(Ends, Vec<Listed>)>,
}

/// How many words could follow a move.
struct Replies {
    everyday: u32,
    all: u32,
}

impl Turn<'_> {
    /// Chooses a word, or returns `None` if the computer knows none that it may play.
    pub fn choose(&self) -> Option<Word> {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(self.chain.len() as u64);
        let mut words = self.dictionary.offers(self.chain);
        words.retain(|word| self.knows(word));
        words.shuffle(&mut rng);
        let is_english = self.dictionary.lang() == Some(Lang::English);
        let is_base_form = |word: &&Listed| !is_english || !is_inflected(&word.key);
        let candidates = self.candidates(words.iter().filter(is_base_form));
        let is_patient = is_english && self.chain.len() < HARD_PATIENCE + rng.random_range(0..8);
        let ends = match (self.chain.start(), self.level) {
            (None, _) => candidates.fair_opening(),
            // Easy sometimes plays any word instead of a kind one, or a child could hardly lose.
            (_, Level::Easy) if is_english && rng.random_ratio(35, 100) => candidates.ends().next(),
            (_, Level::Easy) => candidates.kind_moves().next(),
            (_, Level::Normal) => candidates.ends().next(),
            (_, Level::Hard) if is_patient => candidates.awkward(),
            (_, Level::Expert) if self.is_duel => {
                let winning = self.winning_move(&candidates);
                // An inflected word is played only if no base form keeps the win.
                if winning.is_none() && is_english {
                    let all = self.candidates(words.iter());
                    if let Some(ends) = self.winning_move(&all)
                        && let Some(word) = self.word_for(ends, &all, &mut rng)
                    {
                        return Some(word);
                    }
                }
                winning.or_else(|| candidates.most_stubborn())
            }
            (_, Level::Hard | Level::Expert) => candidates.scarcest(),
        }?;
        self.word_for(ends, &candidates, &mut rng)
    }

    /// Picks one of the candidates between these letters.
    fn word_for(&self, ends: Ends, candidates: &Candidates, rng: &mut ChaCha8Rng) -> Option<Word> {
        let words = candidates.words(ends)?;
        // A rare word is not played if a plainer one does the same job.
        let plainest = words.iter().map(|word| word.commonness).min()?.max(EVERYDAY);
        let plain: Vec<&Listed> = words.iter().filter(|word| word.commonness <= plainest).collect();
        self.dictionary.word(&plain.choose(rng)?.key)
    }

    /// Whether this word is in the computer's vocabulary at its level.
    fn knows(&self, word: &Listed) -> bool {
        if self.dictionary.is_house_word(&word.key) {
            return true;
        }
        // Each word rolls a number below `out_of`. It stays the same all game, and differs from game to game.
        let roll =
            |out_of: u64| (stable_hash(word.key.bytes().chain(self.seed.to_le_bytes())) >> 16) % out_of;
        match (self.level, self.dictionary.lang()) {
            (Level::Easy, None) if self.dictionary.is_theme() => {
                word.commonness <= MOST_COMMON || roll(100) < 25
            }
            (Level::Easy, None) => {
                roll(self.dictionary.len() as u64)
                    < EASY_LIST_WORDS.min(self.dictionary.len().div_ceil(2) as u64)
            }
            // Many words end in e, s or d. Easy knows few that start with them, so a child can corner it.
            (Level::Easy, Some(Lang::English)) => {
                let share = if word.key.starts_with(['e', 's', 'd']) { 18 } else { 70 };
                is_simple(&word.key) && roll(100) < share
            }
            // Korean has many syllables, so with fewer words easy would be stuck after a turn or two.
            (Level::Easy, Some(Lang::Korean)) => {
                word.commonness <= EVERYDAY
                    || is_simple(&word.key)
                    || word.commonness <= FAMILIAR && roll(100) < 42
            }
            (Level::Normal, Some(Lang::Korean)) => word.commonness <= FAMILIAR || is_simple(&word.key),
            (Level::Hard, Some(Lang::Korean)) => word.commonness <= DEFINED,
            (Level::Normal, None) => roll(100) < 80,
            (Level::Normal, Some(_)) => word.commonness <= EVERYDAY || is_simple(&word.key),
            (Level::Hard, None) => true,
            // Hard knows different words each game, so that it does not always win by the same one.
            (Level::Hard, Some(Lang::English)) => {
                word.commonness <= FAMILIAR && roll(100) < 60 || is_simple(&word.key)
            }
            (Level::Expert, _) => true,
        }
    }

    /// Groups the words by their letters. Dead ends are left out if they are banned, or if they free the letter
    /// and there is another move.
    fn candidates<'w>(&self, words: impl Iterator<Item = &'w Listed>) -> Candidates {
        let mut places = BTreeMap::new();
        let mut edges = Vec::<(Ends, Vec<Listed>)>::new();
        for word in words {
            let Some(ends) = self.dictionary.graph().ends(&word.key) else { continue };
            let place = *places.entry(ends).or_insert(edges.len());
            if place == edges.len() {
                edges.push((ends, Vec::new()));
            }
            edges[place].1.push(word.clone());
        }
        let mut candidates = Candidates { position: Position::of(self.dictionary, self.chain), edges };
        if self.dead_ends != DeadEnds::Win {
            // A dead end would be handed back, or would let the next player start with any letter.
            let has_reply = |&ends: &Ends| {
                if candidates.replies(ends).everyday > 0 {
                    return true;
                }
                // An opening has too many moves to look each one up. A word that ends with its own first letter
                // would be found as its own reply.
                let (from, to) = ends;
                if self.chain.start().is_none() || from == to {
                    return false;
                }
                let next = self.chain.rule().start(self.dictionary.graph().name(to));
                !self.dictionary.is_dead_end(&next, |key| self.chain.is_used(key))
            };
            let open: HashSet<Ends> = candidates.ends().filter(has_reply).collect();
            if !open.is_empty() || self.dead_ends == DeadEnds::Ban {
                candidates.edges.retain(|(ends, _)| open.contains(ends));
            }
        }
        candidates
    }

    /// Looks for a candidate that is proven to win.
    fn winning_move(&self, candidates: &Candidates) -> Option<Ends> {
        let letter = letter_of(self.dictionary, self.chain.start()?)?;
        let mut solver = Solver::new(&candidates.position, BUDGET);
        let verdict = solver.verdict(letter);
        let is_candidate = |ends: &Ends| candidates.words(*ends).is_some();
        match verdict {
            Verdict::Loss => None,
            Verdict::Win(ends) if is_candidate(&ends) => Some(ends),
            // The search ran out of steps, or its winning word is not a candidate.
            Verdict::Win(_) | Verdict::Unknown => {
                // Answering a→b with b→a keeps any win that rested on that pair, so it gets the whole budget.
                if let Some(last_word) = self.last_word
                    && let Some((from, to)) = self.dictionary.graph().ends(last_word.key())
                    && is_candidate(&(to, from))
                    && candidates.wins((to, from), BUDGET)
                {
                    return Some((to, from));
                }
                if let Some(ends) = candidates.ends().find(|&ends| solver.is_seen_to_win(ends)) {
                    return Some(ends);
                }
                let mut scarcest = candidates.by_scarcity().into_iter().take(MOVES_TRIED);
                scarcest.find(|&ends| candidates.wins(ends, QUICK_BUDGET))
            }
        }
    }
}

impl Candidates {
    fn ends(&self) -> impl Iterator<Item = Ends> {
        self.edges.iter().map(|(ends, _)| *ends)
    }

    fn words(&self, ends: Ends) -> Option<&[Listed]> {
        self.edges.iter().find(|(other, _)| *other == ends).map(|(_, words)| words.as_slice())
    }

    /// Counts the words that the next player is left with after this move.
    fn replies(&self, ends: Ends) -> Replies {
        let mut replies = Replies { everyday: 0, all: 0 };
        for edge in self.position.playable_edges(ends.1) {
            let left = edge.words - u32::from((edge.from, edge.to) == ends);
            replies.everyday += edge.everyday_words.min(left);
            replies.all += left;
        }
        replies
    }

    /// Whether this move is proven to win within `budget` steps.
    fn wins(&self, ends: Ends, budget: u64) -> bool {
        Solver::new(&self.position.after(ends), budget).verdict(ends.1) == Verdict::Loss
    }

    /// Sorts the moves so that those with the fewest replies come first.
    fn by_scarcity(&self) -> Vec<Ends> {
        let mut ends: Vec<Ends> = self.ends().collect();
        ends.sort_by_cached_key(|&ends| self.replies(ends).all);
        ends
    }

    /// Picks the move that leaves the fewest replies.
    fn scarcest(&self) -> Option<Ends> {
        self.ends().min_by_key(|&ends| self.replies(ends).all)
    }

    /// Takes three moves that leave a fair number of everyday replies, and picks the one that leaves the fewest.
    fn awkward(&self) -> Option<Ends> {
        let fair = self.ends().filter(|&ends| self.replies(ends).everyday >= FAIR_REPLIES);
        fair.take(3).min_by_key(|&ends| self.replies(ends).everyday).or_else(|| self.ends().next())
    }

    /// Returns the moves that leave plenty of everyday replies, or at least half as many as any move does.
    fn kind_moves(&self) -> impl Iterator<Item = Ends> {
        let most = self.ends().map(|ends| self.replies(ends).everyday).max().unwrap_or(0);
        self.ends().filter(move |&ends| self.replies(ends).everyday >= most.div_ceil(2).min(PLENTY))
    }

    /// Picks an opening that is neither a dead end nor a proven win, if the words allow it.
    fn fair_opening(&self) -> Option<Ends> {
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
    fn most_stubborn(&self) -> Option<Ends> {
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

#[cfg(test)]
mod tests;
