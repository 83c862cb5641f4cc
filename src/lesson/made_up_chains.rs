//! Chains for the quiz, from words that a learner knows.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::ChainLesson;
use crate::words::commonness::EVERYDAY;
use crate::words::labels::{is_offered, is_simple};
use crate::words::link::{first_letter, last_letter};
use crate::words::{Dictionary, Lang, Word};

/// What the deciding word does. A faulty one breaks just one rule.
#[derive(Clone, Copy, PartialEq)]
enum Twist {
    WrongStart,
    TooShort,
    Repeat,
    /// A second fault follows, which does not count.
    RepeatThenWrongStart,
    Stands,
    /// By 두음법칙, where the language has it.
    StandsSoftened,
}

pub(super) struct Recipe {
    players: usize,
    /// How many words come before the deciding one.
    before: RangeInclusive<usize>,
    twist: Twist,
}

const fn recipe(players: usize, before: RangeInclusive<usize>, twist: Twist) -> Recipe {
    Recipe { players, before, twist }
}

/// From the easiest to the hardest.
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

pub(super) struct Vocabulary {
    lang: Lang,
    words: Vec<Word>,
    by_first_letter: HashMap<String, Vec<Word>>,
}

impl Vocabulary {
    pub(super) fn of(lang: Lang) -> Self {
        let mut words = Vec::<Word>::new();
        Dictionary::builtin(lang).visit(None, |key, commonness| {
            let is_known = match lang {
                Lang::English => (3..=5).contains(&key.len()) && is_simple(key),
                Lang::Korean => commonness <= EVERYDAY && key.chars().count() <= 3,
            };
            words.extend(
                Some(key)
                    .filter(|key| is_known && is_offered(key, commonness))
                    .and_then(|key| key.parse().ok()),
            );
            true
        });
        let mut by_first_letter = HashMap::<_, Vec<_>>::new();
        for word in &words {
            by_first_letter.entry(first_letter(word.key()).to_owned()).or_default().push(word.clone());
        }
        Self { lang, words, by_first_letter }
    }

    fn links(&self, word: &Word, next: &Word) -> bool {
        self.lang.link_rule().start_after(word.key()).admits(next.key())
    }

    fn starting_after(&self, word: &Word) -> Vec<&Word> {
        let start = self.lang.link_rule().start_after(word.key());
        start.letters().filter_map(|letter| self.by_first_letter.get(letter)).flatten().collect()
    }

    /// Adds a new word that links, and that `suits`.
    fn extend(
        &self,
        chain: &mut Vec<Word>,
        suits: impl Fn(&Word) -> bool,
        chance: &mut impl Rng,
    ) -> Option<()> {
        let mut fitting =
            chain.last().map_or_else(|| self.words.iter().collect(), |last| self.starting_after(last));
        fitting.retain(|word| !chain.contains(word) && suits(word));
        chain.push((*fitting.choose(chance)?).clone());
        Some(())
    }

    fn add_wrong_start(&self, chain: &mut Vec<Word>, chance: &mut impl Rng) -> Option<()> {
        let word = self.words.choose(chance)?;
        (!chain.contains(word) && !self.links(chain.last()?, word)).then(|| chain.push(word.clone()))
    }

    fn try_once(&self, recipe: &Recipe, chance: &mut impl Rng) -> Option<ChainLesson> {
        let goes_on = |word: &Word| self.by_first_letter.contains_key(last_letter(word.key()));
        let mut chain = Vec::new();
        for _ in 1..chance.random_range(recipe.before.clone()) {
            self.extend(&mut chain, goes_on, chance)?;
        }
        let earlier = chain.clone();
        let copy_after = |word: &Word| earlier.iter().find(|copy| self.links(word, copy));
        match recipe.twist {
            Twist::Repeat | Twist::RepeatThenWrongStart => {
                self.extend(&mut chain, |word| copy_after(word).is_some(), chance)?;
                chain.push(copy_after(chain.last()?)?.clone());
            }
            Twist::StandsSoftened if self.lang == Lang::Korean => {
                self.extend(&mut chain, |word| !goes_on(word), chance)?;
                self.extend(&mut chain, |_| true, chance)?;
            }
            twist => {
                self.extend(&mut chain, goes_on, chance)?;
                match twist {
                    Twist::WrongStart => self.add_wrong_start(&mut chain, chance)?,
                    Twist::TooShort => chain.push(last_letter(chain.last()?.key()).parse().ok()?),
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
        ChainLesson::classic(recipe.players, chain).ok()
    }

    pub(super) fn chain(&self, recipe: &Recipe, chance: &mut impl Rng) -> ChainLesson {
        loop {
            if let Some(lesson) = self.try_once(recipe, chance) {
                return lesson;
            }
        }
    }
}
