//! Makes up chains for the quiz, from words that a learner knows.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::ChainLesson;
use crate::words::commonness::EVERYDAY;
use crate::words::labels::{is_offered, is_simple};
use crate::words::link::{first_letter, last_letter};
use crate::words::{Dictionary, Lang, Word};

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
            if is_known
                && is_offered(key, commonness)
                && let Ok(word) = key.parse()
            {
                words.push(word);
            }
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

    /// Adds a random unused word that links and that `suits` accepts. Returns `None` if there is none.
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

    /// Draws a word and adds it if it is unused and does not link. Otherwise it returns `None`.
    fn add_wrong_start(&self, chain: &mut Vec<Word>, chance: &mut impl Rng) -> Option<()> {
        let word = self.words.choose(chance)?;
        if chain.contains(word) || self.links(chain.last()?, word) {
            return None;
        }
        chain.push(word.clone());
        Some(())
    }

    /// Tries to follow the recipe. Returns `None` if the random choices lead nowhere.
    fn try_once(&self, recipe: &Recipe, chance: &mut impl Rng) -> Option<ChainLesson> {
        let has_exact_follower = |word: &Word| self.by_first_letter.contains_key(last_letter(word.key()));
        let mut chain = Vec::new();
        for _ in 1..chance.random_range(recipe.before.clone()) {
            self.extend(&mut chain, has_exact_follower, chance)?;
        }
        let earlier = chain.clone();
        let repeat_after = |word: &Word| earlier.iter().find(|repeat| self.links(word, repeat));
        match recipe.twist {
            Twist::Repeat | Twist::RepeatThenWrongStart => {
                self.extend(&mut chain, |word| repeat_after(word).is_some(), chance)?;
                chain.push(repeat_after(chain.last()?)?.clone());
            }
            Twist::StandsSoftened if self.lang == Lang::Korean => {
                self.extend(&mut chain, |word| !has_exact_follower(word), chance)?;
                self.extend(&mut chain, |_| true, chance)?;
            }
            twist => {
                self.extend(&mut chain, has_exact_follower, chance)?;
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

    /// Makes up a chain that follows the recipe.
    pub(super) fn chain(&self, recipe: &Recipe, chance: &mut impl Rng) -> ChainLesson {
        loop {
            if let Some(lesson) = self.try_once(recipe, chance) {
                return lesson;
            }
        }
    }
}
