//! The computer's choice of word. The same seed and chain always give the same word.

mod candidates;

use std::collections::HashSet;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use self::candidates::{Candidates, MOVES_TRIED, Vocabulary};
use super::commonness::{DEFINED, EVERYDAY};
use super::dictionary::DictionaryEntry;
use super::graph::Ends;
use super::labels::{is_inflected, is_simple};
use super::solver::{BUDGET, QUICK_BUDGET, Solver, Verdict, letter_of};
use super::{Chain, DeadEnds, Dictionary, Lang, Lexicon, Miss, Move, Word, WordGame};
use crate::game::{Game, Level};

/// No level plays a dead end in this many of its first turns, if it has another word.
pub const RALLY_TURNS: usize = 5;
/// In those turns, it tries to leave this many everyday replies.
const RALLY_REPLIES: u32 = 2;
/// The hard level takes at least this many turns before it starts to corner its opponent.
const HARD_PATIENCE: usize = 8;

/// Returns the computer's move in this game. It gives up if it knows no word that it may play.
pub fn choose_move(game: &WordGame, lexicon: &Lexicon, level: Level, seed: u64) -> Move {
    let word = lexicon.dictionary(game.lang()).and_then(|dictionary| {
        if game.settings().points.is_some() {
            return choose_for_points(game, dictionary, level, seed);
        }
        let turn = Turn {
            level,
            dictionary,
            chain: game.chain(),
            last_word: game.links().last().map(|link| &link.word),
            turns_taken: game.standing(game.to_speak()).turns,
            is_duel: game.settings().is_duel(),
            dead_ends: game.settings().dead_ends,
            seed,
        };
        turn.choose()
    });
    word.and_then(|word| game.check(word, lexicon).ok()).unwrap_or(Move::Miss(Miss::GaveUp))
}

/// Everything that the computer needs to choose a word.
struct Turn<'a> {
    level: Level,
    dictionary: &'a Dictionary,
    chain: &'a Chain,
    last_word: Option<&'a Word>,
    /// How many turns the computer has had in this game.
    turns_taken: usize,
    /// The game has two players with one life each. Only then does the solver's verdict hold.
    is_duel: bool,
    dead_ends: DeadEnds,
    seed: u64,
}

impl Turn<'_> {
    /// Chooses a word, or returns `None` if the computer knows none that it may play.
    fn choose(&self) -> Option<Word> {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(self.chain.len() as u64);
        let mut words = self.dictionary.offers(self.chain);
        let vocabulary = Vocabulary { level: self.level, dictionary: self.dictionary, seed: self.seed };
        words.retain(|word| vocabulary.has(word));
        words.shuffle(&mut rng);
        if self.level == Level::Easy && self.dictionary.is_theme() {
            return choose_easy_in_theme(self, &words, &vocabulary);
        }
        let is_english = self.dictionary.lang() == Some(Lang::English);
        let is_base_form = |word: &&DictionaryEntry| !is_english || !is_inflected(&word.key);
        let candidates = self.candidates(words.iter().filter(is_base_form));
        // A theme or a list may have no fair move, and is soon played out.
        let is_patient =
            self.dictionary.lang().is_some() && self.turns_taken < HARD_PATIENCE + rng.random_range(0..5);
        // A Korean syllable starts far fewer words than an English letter.
        let fair_replies = if is_english { 20 } else { 8 };
        let is_korean_rally = self.dictionary.lang() == Some(Lang::Korean) && self.turns_taken < RALLY_TURNS;
        let ends = match (self.chain.start(), self.level) {
            (None, _) => candidates.fair_opening(),
            // Easy sometimes plays any word instead of a kind one, or a child could hardly lose.
            (_, Level::Easy) if rng.random_ratio(if is_english { 35 } else { 25 }, 100) => {
                candidates.ends().next()
            }
            (_, Level::Easy) => candidates.kind_moves().next(),
            (_, Level::Normal) => candidates.ends().next(),
            (_, Level::Hard) if is_patient => candidates.awkward(fair_replies),
            // Most Korean wins rest on a dead end, so searching for one that does not would be slow and in vain.
            (_, Level::Expert) if self.is_duel && !is_korean_rally => {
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
        let plain: Vec<&DictionaryEntry> = words.iter().filter(|word| word.commonness <= plainest).collect();
        self.dictionary.word(&plain.choose(rng)?.key)
    }

    /// Groups the words by their letters. Dead ends are left out if they are banned. They are also left out, if
    /// there is another move, where they free the letter or would end a game that has hardly begun.
    fn candidates<'w>(&self, words: impl Iterator<Item = &'w DictionaryEntry>) -> Candidates {
        let mut candidates = Candidates::new(words, self.dictionary, self.chain);
        if self.turns_taken < RALLY_TURNS && self.dictionary.lang().is_some() {
            // A letter with only one far-fetched answer ends a game as surely as a dead end does.
            let fair: HashSet<Ends> = candidates
                .ends()
                .filter(|&ends| candidates.replies(ends).everyday >= RALLY_REPLIES)
                .collect();
            if !fair.is_empty() {
                candidates.keep(&fair);
            }
        }
        if self.dead_ends != DeadEnds::Win || self.turns_taken < RALLY_TURNS {
            let open: HashSet<Ends> =
                candidates.ends().filter(|&ends| self.has_reply(ends, &candidates)).collect();
            if !open.is_empty() || self.dead_ends == DeadEnds::Ban {
                candidates.keep(&open);
            }
        }
        candidates
    }

    /// Whether this move is sure to be no dead end.
    fn has_reply(&self, ends: Ends, candidates: &Candidates) -> bool {
        if candidates.replies(ends).everyday > 0 {
            return true;
        }
        // An opening has too many moves to look each one up.
        if self.chain.start().is_none() {
            return false;
        }
        let next = self.chain.rule().start(self.dictionary.graph().name(ends.1));
        let may_be_played =
            |key: &str| candidates.words(ends).into_iter().flatten().any(|word| word.key == key);
        self.dictionary.dead_end(&next, |key| self.chain.is_used(key) || may_be_played(key)).is_none()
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

/// In a theme, easy is at its kindest for this many turns.
const KIND_TURNS: usize = 7;
/// More replies than this make no difference, so that easy does not always pick the same word.
const PLENTY: usize = 12;
/// In those turns, a letter that is freed is as kind as one with this many replies.
const FREED_LETTER_REPLIES: usize = 7;

/// Picks the word that leaves a child the most replies. At first easy thinks of every word that a child knows.
/// Later it has only a few by heart, so that a child can corner it, and it frees the letter only if it must.
fn choose_easy_in_theme(turn: &Turn, words: &[DictionaryEntry], vocabulary: &Vocabulary) -> Option<Word> {
    let (dictionary, is_kind) = (turn.dictionary, turn.turns_taken < KIND_TURNS);
    let replies_to = |word: &DictionaryEntry| {
        let next = turn.chain.rule().start_after(&word.key);
        let is_used = |key: &str| key == word.key || turn.chain.is_used(key);
        match turn.dead_ends {
            DeadEnds::Ban if dictionary.dead_end(&next, is_used).is_some() => None,
            DeadEnds::Free if dictionary.is_too_hard_for_child(&next, is_used) => {
                Some(if is_kind { FREED_LETTER_REPLIES } else { 0 })
            }
            _ => Some(dictionary.childs_answers(&next, is_used, PLENTY)),
        }
    };
    let in_mind = words.iter().filter(|word| is_kind || vocabulary.has_by_heart(word));
    let (kindest, _) =
        in_mind.filter_map(|word| Some((word, replies_to(word)?))).max_by_key(|&(_, replies)| replies)?;
    dictionary.word(&kindest.key)
}

/// How many words a level thinks of in a turn.
fn ideas(level: Level) -> usize {
    match level {
        Level::Easy => 2,
        Level::Normal => 5,
        Level::Hard => 20,
        Level::Expert => 100,
    }
}

/// In a points game, the computer thinks of a few words, as a person does, and plays the one that gains most.
fn choose_for_points(game: &WordGame, dictionary: &Dictionary, level: Level, seed: u64) -> Option<Word> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream((game.round() + game.chain().len()) as u64);

    let vocabulary = Vocabulary { level, dictionary, seed };
    let mut words = dictionary.offers(game.chain());
    if level == Level::Easy && dictionary.lang().is_some() {
        // Nobody is cornered here, so easy has no need to forget any of a child's words.
        words.retain(|word| is_simple(&word.key));
    } else {
        // A long word that nobody has heard of would only look like cheating.
        words.retain(|word| vocabulary.has(word) && word.commonness <= DEFINED);
    }
    words.shuffle(&mut rng);
    let is_base_form = |word: &&DictionaryEntry| dictionary.lang().is_none() || !is_inflected(&word.key);
    let ideas = words
        .iter()
        .filter(is_base_form)
        .chain(&words)
        .take(ideas(level))
        .filter_map(|word| dictionary.word(&word.key));
    ideas.max_by_key(|word| game.gain(word))
}

#[cfg(test)]
mod tests;
