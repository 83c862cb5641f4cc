use std::collections::HashMap;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::unstable::quick_or_full;
use crate::words::{Lang, LinkRule, Mode};

/// Plays every game out word by word, with none of the solver's shortcuts.
struct BruteForce {
    follows: Vec<Vec<usize>>,
    known: HashMap<(usize, u32), bool>,
}

impl BruteForce {
    fn new(words: &[Word], rule: LinkRule) -> Self {
        let after = |word: &Word| {
            let start = rule.start_after(word.key());
            (0..words.len()).filter(|&next| start.admits(words[next].key())).collect()
        };
        Self { follows: words.iter().map(after).collect(), known: HashMap::new() }
    }

    fn next_player_wins(&mut self, last: usize, used: u32) -> bool {
        if let Some(&wins) = self.known.get(&(last, used)) {
            return wins;
        }
        let mut replies = self.follows[last].clone().into_iter().filter(|next| used & 1 << next == 0);
        let wins = replies.any(|next| !self.next_player_wins(next, used | 1 << next));
        self.known.insert((last, used), wins);
        wins
    }
}

fn agrees_with_brute_force(alphabet: &str, rule: LinkRule, lists: u64, most_words: usize) {
    let alphabet: Vec<char> = alphabet.chars().collect();
    for seed in 0..quick_or_full(lists / 40, lists) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let letters = &alphabet[..rng.random_range(2..=alphabet.len())];
        let texts: Vec<String> = ('a'..='z')
            .take(rng.random_range(1..=most_words))
            .map(|middle| {
                [*letters.choose(&mut rng).unwrap(), middle, *letters.choose(&mut rng).unwrap()]
                    .iter()
                    .collect()
            })
            .collect();
        let words: Vec<Word> = texts.iter().map(|text| text.parse().unwrap()).collect();
        let mode = Mode { reverse: rule == LinkRule::Reverse, ..Mode::default() };
        let dictionary = Dictionary::of(&texts).adapted(mode, []);
        let mut brute = BruteForce::new(&words, rule);
        let mut chain = Chain::new(rule);
        let mut used = 0;
        let mut next = Some(0);
        while let Some(last) = next {
            chain.push(&words[last]);
            used |= 1 << last;
            let (verdict, word) = solve_with_word(&dictionary, &chain, 1);
            match verdict {
                Verdict::Win(_) => {
                    let word = word.unwrap();
                    let reply = words.iter().position(|listed| *listed == word).unwrap();
                    assert_eq!(chain.check(&word), Ok(()), "{texts:?}");
                    assert!(!brute.next_player_wins(reply, used | 1 << reply), "{texts:?} after {used:b}");
                }
                Verdict::Loss => assert!(!brute.next_player_wins(last, used), "{texts:?} after {used:b}"),
                Verdict::Unknown => panic!("{texts:?} is not solved"),
            }
            let replies: Vec<usize> =
                brute.follows[last].iter().copied().filter(|next| used & 1 << next == 0).collect();
            next = replies.choose(&mut rng).copied();
        }
    }
}

#[test]
fn dense_lists_with_loops() {
    agrees_with_brute_force("abcd", LinkRule::Exact, 2000, 14);
}

#[test]
fn lists_in_reverse() {
    agrees_with_brute_force("abcdef", LinkRule::Reverse, 2000, 16);
    agrees_with_brute_force("력역녁가락낙", LinkRule::Reverse, 1000, 14);
}

#[test]
fn sparse_lists_of_up_to_twenty() {
    agrees_with_brute_force("abcdefgh", LinkRule::Exact, 2000, 20);
}

#[test]
fn korean_lists_with_shared_syllables() {
    agrees_with_brute_force("력역녁가락낙", LinkRule::Softening, 6000, 14);
}

#[test]
fn all_english_letters_are_settled_and_nearly_all_syllables() {
    let shares = [(Lang::English, 100), (Lang::Korean, 95)];
    for (lang, percent) in shares.into_iter().take(quick_or_full(1, shares.len())) {
        let dictionary = Dictionary::builtin(lang);
        let position = Position::of(dictionary, &Chain::new(lang.link_rule()));
        let verdicts = Solver::new(&position, TABLE_BUDGET).verdicts(&dictionary.graph().last_letters());
        let settled = verdicts.iter().filter(|&&verdict| verdict != Verdict::Unknown).count();
        assert!(settled * 100 >= verdicts.len() * percent, "{settled} of {}", verdicts.len());
    }
}

#[test]
fn a_spent_budget_is_unknown() {
    let dictionary = Dictionary::builtin(Lang::Korean);
    let position = Position::of(dictionary, &Chain::new(LinkRule::Softening));
    let unknown = |budget| {
        let verdicts = Solver::new(&position, budget).verdicts(&dictionary.graph().last_letters());
        verdicts.into_iter().filter(|&verdict| verdict == Verdict::Unknown).count()
    };
    assert!(unknown(1) > unknown(BUDGET));
}
