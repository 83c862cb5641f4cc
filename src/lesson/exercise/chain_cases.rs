//! The chains that a words solution is tried on, and how a failing one is made smaller.

use std::ops::{Range, RangeInclusive};

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::rules::Word;
use crate::rules::judge::judge;

pub const PLAYERS: RangeInclusive<usize> = 2..=10;
pub const MOST_WORDS: usize = 100;
pub const LETTERS: RangeInclusive<usize> = 2..=50;

/// A chain within the exercise's limits.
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

/// Each line shows one rule, or one case that is easily mistaken for a fault. Every JavaScript object already has a
/// key "constructor".
const EXAMPLES: &str = include_str!("chain-examples.txt");
const MOST_TINY_WORDS: usize = 5;
const RANDOM_CHAINS: usize = 60;

/// What is special about a word. Each number is the index of an earlier word.
#[derive(Clone, Copy)]
enum Twist {
    WrongStart,
    Repeat(usize),
    /// The word is only a part of the earlier one, which is no fault.
    PartOf(usize),
}

fn letter(rng: &mut impl Rng) -> char {
    rng.random_range('a'..='z')
}

/// Makes a chain whose words are new and link, except where a twist at that index says otherwise.
fn build(
    players: usize,
    count: usize,
    twists: &[(usize, Twist)],
    longest: usize,
    rng: &mut impl Rng,
) -> Chain {
    let twist_at = |place| twists.iter().find(|(at, _)| *at == place).map(|&(_, twist)| twist);
    let mut words: Vec<String> = Vec::new();
    while words.len() < count {
        let place = words.len();
        let link = words.last().and_then(|word| word.chars().last()).unwrap_or('a');
        let word = match twist_at(place) {
            Some(Twist::Repeat(earlier)) => words[earlier].clone(),
            Some(Twist::PartOf(earlier)) => {
                words[earlier].chars().take((words[earlier].len() - 1).max(2)).collect()
            }
            twist => {
                let first = if twist.is_some() { letter(rng) } else { link };
                let length = rng.random_range(*LETTERS.start()..=longest);
                let middle: String = (2..length).map(|_| letter(rng)).collect();
                // A borrowed word must link too, or a solution that checks only links would pass.
                let last = match twist_at(place + 1) {
                    Some(Twist::Repeat(earlier) | Twist::PartOf(earlier)) => {
                        words.get(earlier).and_then(|word| word.chars().next()).unwrap_or(first)
                    }
                    _ => letter(rng),
                };
                let word = format!("{first}{middle}{last}");
                if words.contains(&word) || twist.is_some() && first == link {
                    // An earlier word may leave no choice, so the chain starts again.
                    words.clear();
                    continue;
                }
                word
            }
        };
        words.push(word);
    }
    Chain::new(players, &words).expect("the plans are within the limits")
}

/// Every chain of a few two-letter words with one fault or none, for each number of players. They are always the same.
pub fn tiny() -> Vec<Chain> {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut chains = Vec::new();
    for count in 2..=MOST_TINY_WORDS {
        let faults_at =
            |place| (0..place).map(Twist::Repeat).chain([Twist::WrongStart]).map(move |twist| (place, twist));
        let faults: Vec<_> = [None].into_iter().chain((1..count).flat_map(faults_at).map(Some)).collect();
        for players in 2..=count {
            chains.extend(faults.iter().map(|fault| build(players, count, fault.as_slice(), 2, &mut rng)));
        }
    }
    chains
}

/// The number of words and the twists of each edge, for this many players.
fn edges(players: usize, rng: &mut impl Rng) -> Vec<(usize, Vec<(usize, Twist)>)> {
    use Twist::*;
    let count = players * 3 + 2;
    let (early, late) = (rng.random_range(2..=players + 1), rng.random_range(players * 2 + 1..count));
    let mut edges = vec![
        (players, vec![]),
        (MOST_WORDS, vec![]),
        (players, vec![(1, WrongStart)]),
        (count, vec![(1, Repeat(0))]),
        (players, vec![(players - 1, Repeat(0))]),
        (MOST_WORDS, vec![(MOST_WORDS - 1, WrongStart)]),
        (MOST_WORDS, vec![(MOST_WORDS - 1, Repeat(0))]),
        (count, vec![(late, Repeat(late - 1))]),
        (count, vec![(late, PartOf(early))]),
        (count, vec![(early, PartOf(0)), (late, WrongStart)]),
        (count, vec![(early, WrongStart), (late, Repeat(1))]),
        (count, vec![(early, Repeat(0)), (late, WrongStart)]),
    ];
    for seat in 0..players {
        let [one, other] = [(); 2].map(|()| seat + players * rng.random_range(1..=2));
        edges.push((count, vec![(one, WrongStart)]));
        edges.push((count, vec![(other, Repeat(rng.random_range(0..other)))]));
    }
    edges
}

fn random(rng: &mut impl Rng) -> Chain {
    let players = rng.random_range(PLAYERS);
    let count = rng.random_range(players..=MOST_WORDS);
    let mut twists = Vec::new();
    for _ in 0..rng.random_range(0..=3) {
        let place = rng.random_range(1..count);
        let earlier = rng.random_range(0..place);
        let choices = [Twist::WrongStart, Twist::Repeat(earlier), Twist::PartOf(earlier)];
        twists.extend(choices.choose(rng).map(|&twist| (place, twist)));
    }
    let longest = if rng.random() { 6 } else { *LETTERS.end() };
    build(players, count, &twists, longest, rng)
}

pub fn all(rng: &mut impl Rng) -> Vec<Chain> {
    let example = |line: &str| {
        let parts: Vec<&str> = line.split(' ').collect();
        Chain::new(parts[0].parse().ok()?, &parts[1..])
    };
    let mut chains: Vec<Chain> =
        EXAMPLES.lines().map(|line| example(line).expect("the examples are within the limits")).collect();
    chains.extend(tiny());
    for players in PLAYERS {
        for (count, twists) in edges(players, rng) {
            chains.push(build(players, count, &twists, 8, rng));
        }
    }
    chains.extend((0..RANDOM_CHAINS).map(|_| random(rng)));
    chains
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Fault;
    use crate::rules::judge::{judge, player_and_turn};

    #[test]
    fn every_seat_makes_each_fault_and_so_do_the_first_and_last_possible_words() {
        for seed in 0..crate::unstable::quick_or_full(2, 20) {
            let chains = all(&mut ChaCha8Rng::seed_from_u64(seed));
            let verdict = |chain: &Chain| judge(chain.players, &chain.words).unwrap().map(|out| out.fault());
            let found: Vec<_> =
                chains.iter().map(|chain| (chain.players, chain.result(), verdict(chain))).collect();
            for players in PLAYERS {
                assert!(found.contains(&(players, [0, 0], None)));
                for fault in [Some(Fault::WrongStart), Some(Fault::Repeat)] {
                    for place in [1, MOST_WORDS - 1] {
                        assert!(found.contains(&(players, player_and_turn(place, players), fault)), "{seed}");
                    }
                    for player in 1..=players {
                        assert!(
                            found.iter().any(|&(n, [out, _], why)| (n, out, why) == (players, player, fault))
                        );
                    }
                }
            }
            let lengths = || chains.iter().flat_map(Chain::texts).map(str::len);
            assert_eq!((lengths().min(), lengths().max()), (Some(2), Some(50)));
        }
    }
}
