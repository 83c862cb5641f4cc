//! The computer's choice of word. The same seed and chain always give the same word.

pub mod ladder;

use std::collections::{BTreeMap, HashMap, HashSet};

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::commonness::{DEFINED, EVERYDAY, FAMILIAR, MOST_COMMON};
use super::dictionary::Listed;
use super::graph::Letter;
use super::labels::{is_inflected, is_simple};
use super::position::Position;
use super::solver::{BUDGET, Solver, Verdict, letter_of};
use super::{Chain, DeadEnds, Dictionary, Lang, Word};
use crate::game::Level;
use crate::game::typed::stable_hash;

/// About how many words the easy level knows of a word list.
const EASY_LIST_WORDS: u64 = 300;
/// A letter with this many everyday words is never hard.
const PLENTY: u32 = 100;
/// In English, hard only starts to hunt once the chain is about this long, and before that leaves so many replies.
const HARD_PATIENCE: usize = 18;
const FAIR_REPLIES: u32 = 20;
/// For the many quick looks that weigh one move against another.
const GLANCE: u64 = BUDGET / 30;
const GLANCES: usize = 30;

type Ends = (Letter, Letter);

/// What the computer is asked.
pub struct Turn<'a> {
    pub level: Level,
    pub dictionary: &'a Dictionary,
    pub chain: &'a Chain,
    pub last_word: Option<&'a Word>,
    /// Two players with one life each. Only then does the solver's verdict hold.
    pub is_duel: bool,
    pub dead_ends: DeadEnds,
    pub seed: u64,
}

/// The known words that may be played, by their first and last letter, in a random order.
struct Options {
    position: Position,
    edges: Vec<(Ends, Vec<Listed>)>,
}

impl Turn<'_> {
    /// `None` when it knows no legal word.
    pub fn choose(&self) -> Option<Word> {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(self.chain.len() as u64);
        let mut words = self.dictionary.offers(self.chain);
        words.retain(|word| self.knows(word));
        words.shuffle(&mut rng);
        let is_english = self.dictionary.lang() == Some(Lang::English);
        let is_base_form = |word: &&Listed| !is_english || !is_inflected(&word.key);
        let options = self.options(words.iter().filter(is_base_form));
        let is_patient = is_english && self.chain.len() < HARD_PATIENCE + rng.random_range(0..8);
        let ends = match (self.chain.start(), self.level) {
            (None, _) => options.fair_opening(),
            // Now and then it is careless, or a child could hardly lose.
            (_, Level::Easy) if is_english && rng.random_ratio(35, 100) => options.ends().next(),
            (_, Level::Easy) => options.kindest(),
            (_, Level::Normal) => options.ends().next(),
            (_, Level::Hard) if is_patient => options.awkward(),
            (_, Level::Expert) if self.is_duel => match self.winning(&options) {
                Some(ends) => Some(ends),
                None => {
                    let all = is_english.then(|| self.options(words.iter()));
                    let kept = all.and_then(|all| self.word_for(self.winning(&all)?, &all, &mut rng));
                    return kept.or_else(|| self.word_for(options.most_stubborn()?, &options, &mut rng));
                }
            },
            (_, Level::Hard | Level::Expert) => options.scarcest(),
        }?;
        self.word_for(ends, &options, &mut rng)
    }

    fn word_for(&self, ends: Ends, options: &Options, rng: &mut ChaCha8Rng) -> Option<Word> {
        let (_, words) = options.edges.iter().find(|(own, _)| *own == ends)?;
        // Where a plainer word does the same job, show off no rare one.
        let plainest = words.iter().map(|word| word.commonness).min()?.max(EVERYDAY);
        let plain: Vec<&Listed> = words.iter().filter(|word| word.commonness <= plainest).collect();
        self.dictionary.word(&plain.choose(rng)?.key)
    }

    fn knows(&self, word: &Listed) -> bool {
        // A word's lot stays the same all game, and differs from game to game.
        let lot = |out_of: u64| (stable_hash(word.key.bytes().chain(self.seed.to_le_bytes())) >> 16) % out_of;
        match (self.level, self.dictionary.lang()) {
            _ if self.dictionary.is_house_word(&word.key) => true,
            (Level::Easy, None) if self.dictionary.is_theme() => {
                word.commonness <= MOST_COMMON || lot(100) < 25
            }
            (Level::Easy, None) => {
                lot(self.dictionary.len() as u64)
                    < EASY_LIST_WORDS.min(self.dictionary.len().div_ceil(2) as u64)
            }
            // Many words end in e, s or d. Knowing few that start so is what lets a child corner it.
            (Level::Easy, Some(Lang::English)) => {
                let share = if word.key.starts_with(['e', 's', 'd']) { 18 } else { 70 };
                is_simple(&word.key) && lot(100) < share
            }
            // Syllables are many, so with fewer words it would be stuck after a turn or two.
            (Level::Easy, Some(Lang::Korean)) => {
                word.commonness <= EVERYDAY
                    || is_simple(&word.key)
                    || word.commonness <= FAMILIAR && lot(100) < 42
            }
            (Level::Normal, Some(Lang::Korean)) => word.commonness <= FAMILIAR || is_simple(&word.key),
            (Level::Hard, Some(Lang::Korean)) => word.commonness <= DEFINED,
            (Level::Normal, None) => lot(100) < 80,
            (Level::Normal, Some(_)) => word.commonness <= EVERYDAY || is_simple(&word.key),
            (Level::Hard, None) => true,
            // With a different share each game, it has no one trick.
            (Level::Hard, Some(Lang::English)) => {
                word.commonness <= FAMILIAR && lot(100) < 60 || is_simple(&word.key)
            }
            (Level::Expert, _) => true,
        }
    }

    fn options<'w>(&self, words: impl Iterator<Item = &'w Listed>) -> Options {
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
        let mut options = Options { position: Position::of(self.dictionary, self.chain), edges };
        if self.dead_ends != DeadEnds::Win {
            // A dead end would be handed back, or else be a gift.
            let has_reply = |ends: &Ends| match options.replies(*ends) {
                (1.., _) => true,
                // An opening has too many ends to look each one up.
                _ if self.chain.start().is_none() || ends.0 == ends.1 => false,
                _ => {
                    let next = self.chain.rule().start(self.dictionary.graph().name(ends.1));
                    !self.dictionary.is_dead_end(&next, |key| self.chain.is_used(key))
                }
            };
            let open: HashSet<Ends> = options.ends().filter(has_reply).collect();
            if !open.is_empty() || self.dead_ends == DeadEnds::Ban {
                options.edges.retain(|(ends, _)| open.contains(ends));
            }
        }
        options
    }

    fn winning(&self, options: &Options) -> Option<Ends> {
        let letter = letter_of(self.dictionary, self.chain.start()?)?;
        let mut solver = Solver::new(&options.position, BUDGET);
        let verdict = solver.verdict(letter);
        let is_open = |ends: &Ends| options.edges.iter().any(|(own, _)| own == ends);
        match verdict {
            Verdict::Loss => None,
            Verdict::Win(ends) if is_open(&ends) => Some(ends),
            // The search ran out, or its word is one that we never say. Answering a→b with b→a keeps any win
            // that rested on that pair, so it gets the whole budget.
            Verdict::Win(_) | Verdict::Unknown => {
                let last = self.last_word.and_then(|word| self.dictionary.graph().ends(word.key()));
                let back = last.map(|(from, to)| (to, from)).filter(is_open);
                let mut others = options.by_scarcity().into_iter().take(GLANCES);
                back.filter(|&ends| options.wins(ends, BUDGET))
                    .or_else(|| options.ends().find(|&ends| solver.is_seen_to_win(ends)))
                    .or_else(|| others.find(|&ends| options.wins(ends, GLANCE)))
            }
        }
    }
}

impl Options {
    fn ends(&self) -> impl Iterator<Item = Ends> {
        self.edges.iter().map(|(ends, _)| *ends)
    }

    /// The everyday words, and all words, that the next player is left with.
    fn replies(&self, ends: Ends) -> (u32, u32) {
        self.position.ways_on(ends.1).fold((0, 0), |(everyday, all), edge| {
            let left = edge.words - u32::from((edge.from, edge.to) == ends);
            (everyday + edge.everyday_words.min(left), all + left)
        })
    }

    fn wins(&self, ends: Ends, budget: u64) -> bool {
        Solver::new(&self.position.after(ends), budget).verdict(ends.1) == Verdict::Loss
    }

    fn by_scarcity(&self) -> Vec<Ends> {
        let mut ends: Vec<Ends> = self.ends().collect();
        ends.sort_by_cached_key(|&ends| self.replies(ends).1);
        ends
    }

    fn scarcest(&self) -> Option<Ends> {
        self.ends().min_by_key(|&ends| self.replies(ends).1)
    }

    /// Of a few moves that leave a fair choice, the one that leaves the least.
    fn awkward(&self) -> Option<Ends> {
        let fair = self.ends().filter(|&ends| self.replies(ends).0 >= FAIR_REPLIES);
        fair.take(3).min_by_key(|&ends| self.replies(ends).0).or_else(|| self.ends().next())
    }

    fn kind(&self) -> impl Iterator<Item = Ends> {
        let most = self.ends().map(|ends| self.replies(ends).0).max().unwrap_or(0);
        self.ends().filter(move |&ends| self.replies(ends).0 >= most.div_ceil(2).min(PLENTY))
    }

    fn kindest(&self) -> Option<Ends> {
        self.kind().next()
    }

    /// Neither a dead end nor a proven win, where the words allow it.
    fn fair_opening(&self) -> Option<Ends> {
        let has_reply = |ends: &Ends| self.replies(*ends).1 > 0;
        let is_everyday = |ends: &Ends| {
            self.position.index(*ends).is_some_and(|at| self.position.edges[at].everyday_words > 0)
        };
        let mut likely = self
            .kind()
            .filter(is_everyday)
            .take(GLANCES)
            .chain(self.ends())
            .filter(has_reply)
            .take(4 * GLANCES);
        let fair = likely.find(|&ends| !self.wins(ends, BUDGET));
        fair.or_else(|| self.ends().find(has_reply)).or_else(|| self.ends().next())
    }

    /// In a lost position: the move after which the fewest words, everyday ones above all, keep the win.
    fn most_stubborn(&self) -> Option<Ends> {
        let mut solver = Solver::new(&self.position, BUDGET);
        let mut losing = HashMap::new();
        self.ends().min_by_key(|&ends| {
            let mut is_losing =
                |letter| *losing.entry(letter).or_insert_with(|| solver.verdict(letter) == Verdict::Loss);
            let winning = self.position.ways_on(ends.1).filter(|edge| is_losing(edge.to));
            let (everyday, all) = winning
                .fold((0, 0), |(everyday, all), edge| (everyday + edge.everyday_words, all + edge.words));
            (everyday, all, self.replies(ends).1)
        })
    }
}

#[cfg(test)]
mod tests;
