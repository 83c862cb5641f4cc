//! A chain within the exercise's limits, and how a failing one is made smaller.

use std::ops::{Range, RangeInclusive};

use crate::rules::Word;
use crate::rules::judge::judge;

pub const PLAYERS: RangeInclusive<usize> = 2..=10;
pub const MOST_WORDS: usize = 100;
pub const LETTERS: RangeInclusive<usize> = 2..=50;

#[derive(Clone, Debug)]
pub struct Chain {
    pub players: usize,
    pub words: Vec<Word>,
}

impl Chain {
    /// Returns `None` if the chain is outside the exercise's limits.
    pub fn new(players: usize, texts: &[impl AsRef<str>]) -> Option<Self> {
        let word = |text: &str| text.parse().ok().filter(|_| LETTERS.contains(&text.len()));
        let words = texts.iter().map(AsRef::as_ref).map(word).collect::<Option<_>>()?;
        let is_within = PLAYERS.contains(&players) && (players..=MOST_WORDS).contains(&texts.len());
        is_within.then_some(Self { players, words })
    }

    pub fn texts(&self) -> Vec<&str> {
        self.words.iter().map(Word::text).collect()
    }

    pub fn result(&self) -> [usize; 2] {
        let out = judge(self.players, &self.words).expect("the players are within the limits");
        out.map_or([0, 0], |out| [out.player(), out.turn()])
    }

    fn size(&self) -> (usize, usize, usize) {
        (self.words.len(), self.players, self.texts().concat().len())
    }

    /// Those of `others`, and of this chain's own simpler forms, that are smaller than it. The smallest comes first.
    pub fn smaller(&self, others: Vec<Self>) -> Vec<Self> {
        let texts = self.texts();
        let count = texts.len();
        let fewer_players = (*PLAYERS.start()..self.players).map(|players| Self::new(players, &texts));
        // Taking out a whole round keeps every later word with its player.
        let lengths = [1, 2, self.players, count / 4, count / 2];
        let runs = lengths.into_iter().filter(|&length| length > 0).flat_map(|length| {
            (0..=count - length).step_by(length.div_ceil(2)).map(move |start| start..start + length)
        });
        let shorter = runs.chain((1..count).map(|start| start..count)).flat_map(|run| self.without(run));
        let trimmed = texts.iter().flat_map(|word| self.with_shorter(word));
        // A letter goes from every word at once, so that a word which was a part of another stays one.
        let thinned = ('a'..='z').map(|letter| {
            Self::new(self.players, &Vec::from_iter(texts.iter().map(|text| text.replace(letter, ""))))
        });
        let forms = fewer_players.chain(shorter).chain(trimmed).chain(thinned).flatten();
        let mut chains: Vec<Self> =
            others.into_iter().chain(forms).filter(|chain| chain.size() < self.size()).collect();
        chains.sort_by_cached_key(Self::size);
        chains
    }

    /// The chain without these words: once as it falls, and once with the word before the gap made to link over it.
    fn without(&self, run: Range<usize>) -> [Option<Self>; 2] {
        let mut texts = self.texts();
        texts.drain(run.clone());
        let cut = Self::new(self.players.min(texts.len()), &texts);
        let relinked = || {
            let (before, after) = (texts[run.start.checked_sub(1)?], texts.get(run.start)?);
            cut.as_ref()?.replacing(before, &format!("{}{}", &before[..before.len() - 1], &after[..1]))
        };
        [relinked(), cut]
    }

    /// The chain with letters taken out of this word. Its first and last stay, so that it links as before.
    fn with_shorter(&self, word: &str) -> Vec<Option<Self>> {
        let last = word.len() - 1;
        let gaps =
            [1..last, 1..word.len() / 2, word.len() / 2..last, 1..last.min(2), (last - 1).max(1)..last];
        gaps.map(|gap| self.replacing(word, &[&word[..gap.start], &word[gap.end..]].concat())).into()
    }

    /// Replaces every copy of a word, so that a repeat stays one.
    fn replacing(&self, old: &str, new: &str) -> Option<Self> {
        let texts = self.texts().into_iter().map(|text| if text == old { new } else { text });
        Self::new(self.players, &Vec::from_iter(texts))
    }
}
