//! Makes up chains for the quiz, from words that a learner knows.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::ChainLesson;
use crate::words::Lang;
use crate::words::labels::simple_words;
use crate::words::link::{first_letter, last_letter};

/// A word or a letter, in the form by which words are compared.
type Key = &'static str;

/// What the word that decides the answer does. A faulty word breaks just one rule.
#[derive(Clone, Copy, PartialEq)]
enum Twist {
    WrongStart,
    TooShort,
    Repeat,
    /// The word is a repeat. A wrong start follows later, which does not count.
    RepeatThenWrongStart,
    /// The word keeps the rules, so nobody is out.
    Stands,
    /// The word keeps the rules, and in Korean it links only by a softened syllable (두음법칙).
    StandsSoftened,
}

/// The shape of one question's chain.
pub(super) struct Recipe {
    players: usize,
    /// How many words come before the deciding one.
    before: RangeInclusive<usize>,
    twist: Twist,
}

const fn recipe(players: usize, before: RangeInclusive<usize>, twist: Twist) -> Recipe {
    Recipe { players, before, twist }
}

/// The recipes run from the easiest to the hardest.
pub(super) const RECIPES: [Recipe; 10] = [
    recipe(2, 1..=2, Twist::WrongStart),
    recipe(2, 2..=3, Twist::TooShort),
    recipe(2, 3..=4, Twist::Repeat),
    recipe(3, 4..=4, Twist::Stands),
    recipe(3, 3..=5, Twist::WrongStart),
    recipe(3, 5..=7, Twist::Repeat),
    recipe(4, 6..=7, Twist::StandsSoftened),
    recipe(3, 6..=8, Twist::RepeatThenWrongStart),
    recipe(4, 8..=10, Twist::Repeat),
    recipe(5, 10..=12, Twist::WrongStart),
];

/// The short, easy words of a language, from which the chains are made.
pub(super) struct Vocabulary {
    lang: Lang,
    words: Vec<Key>,
    by_first_letter: HashMap<Key, Vec<Key>>,
}

impl Vocabulary {
    pub(super) fn of(lang: Lang) -> Self {
        let lengths = if lang == Lang::English { 3..=5 } else { 2..=3 };
        let words: Vec<Key> =
            simple_words(lang).filter(|word| lengths.contains(&word.chars().count())).collect();
        let mut by_first_letter = HashMap::<_, Vec<_>>::new();
        for &word in &words {
            by_first_letter.entry(first_letter(word)).or_default().push(word);
        }
        Self { lang, words, by_first_letter }
    }

    fn links(&self, word: Key, next: Key) -> bool {
        self.lang.link_rule().start_after(word).admits(next)
    }

    fn starting_after(&self, word: Key) -> Vec<Key> {
        let start = self.lang.link_rule().start_after(word);
        start.letters().filter_map(|letter| self.by_first_letter.get(letter)).flatten().copied().collect()
    }

    /// Adds a random unused word that links and that `suits` accepts. Returns `None` if there is none.
    fn extend(&self, chain: &mut Vec<Key>, suits: impl Fn(Key) -> bool, chance: &mut impl Rng) -> Option<()> {
        let chosen = match chain.last() {
            // There are many first words, so one is drawn before it is looked at.
            None => self.words.choose(chance).copied().filter(|word| suits(word)),
            Some(last) => {
                let mut fitting = self.starting_after(last);
                fitting.retain(|word| !chain.contains(word) && suits(word));
                fitting.choose(chance).copied()
            }
        };
        chain.push(chosen?);
        Some(())
    }

    /// Draws a word and adds it if it is unused and does not link. Otherwise it returns `None`.
    fn add_wrong_start(&self, chain: &mut Vec<Key>, chance: &mut impl Rng) -> Option<()> {
        let word = self.words.choose(chance)?;
        if chain.contains(word) || self.links(chain.last()?, word) {
            return None;
        }
        chain.push(word);
        Some(())
    }

    /// Tries to follow the recipe. Returns `None` if the random choices lead nowhere.
    fn try_once(&self, recipe: &Recipe, chance: &mut impl Rng) -> Option<ChainLesson> {
        let has_exact_follower = |word: Key| self.by_first_letter.contains_key(last_letter(word));
        let mut chain = Vec::new();
        for _ in 1..chance.random_range(recipe.before.clone()) {
            self.extend(&mut chain, has_exact_follower, chance)?;
        }
        let earlier = chain.clone();
        let repeat_after = |word: Key| earlier.iter().find(|repeat| self.links(word, repeat));
        match recipe.twist {
            Twist::Repeat | Twist::RepeatThenWrongStart => {
                self.extend(&mut chain, |word| repeat_after(word).is_some(), chance)?;
                chain.push(repeat_after(chain.last()?)?);
            }
            Twist::StandsSoftened if self.lang == Lang::Korean => {
                self.extend(&mut chain, |word| !has_exact_follower(word), chance)?;
                self.extend(&mut chain, |_| true, chance)?;
            }
            twist => {
                self.extend(&mut chain, has_exact_follower, chance)?;
                match twist {
                    Twist::WrongStart => self.add_wrong_start(&mut chain, chance)?,
                    Twist::TooShort => chain.push(last_letter(chain.last()?)),
                    _ => self.extend(&mut chain, |_| true, chance)?,
                }
            }
        }
        // More words follow, so that the last one is not always the answer.
        for _ in 0..chance.random_range(1..=2) {
            self.extend(&mut chain, |_| true, chance)?;
        }
        if recipe.twist == Twist::RepeatThenWrongStart {
            self.add_wrong_start(&mut chain, chance)?;
        }
        let words = chain.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?;
        ChainLesson::classic(recipe.players, words).ok()
    }

    /// Makes up a chain that follows the recipe.
    pub(super) fn chain(&self, recipe: &Recipe, chance: &mut impl Rng) -> ChainLesson {
        loop {
            if let Some(lesson) = self.try_once(recipe, chance) {
                return lesson;
            }
        }
    }
}
