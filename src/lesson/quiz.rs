//! Ten questions that grow harder: how a typed answer is marked, and how the rounds and the chains are made up.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::slips::{Slip, chains, rounds};
use super::{Answer, ChainLesson, Lesson, RoundLesson};
use crate::catalog::Tab;
use crate::darts::kakao::Round;
use crate::rules::link::{first_letter, last_letter};
use crate::rules::typed::narrow;
use crate::words::Lang;
use crate::words::labels::simple_words;

// A quiz on both games has five questions on each. These are the recipes that cover every rule in five.
const HALF_OF_CHAINS: [usize; 5] = [0, 1, 5, 6, 7];
const HALF_OF_ROUNDS: [usize; 5] = [2, 4, 6, 7, 8];

/// A question of the quiz. It holds the lesson that works out its answer.
#[derive(Clone)]
pub enum Question {
    /// Asks for the total of a Kakao round.
    Total(RoundLesson),
    /// Asks who is out of a word chain, and on which turn.
    WhoIsOut(Box<ChainLesson>),
}

/// Makes up a quiz on one game or, if `tab` is `None`, on both in turn. The same seed gives the same quiz.
pub fn questions(tab: Option<Tab>, lang: Lang, seed: u64) -> Vec<Question> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let plan: Vec<(Tab, usize)> = match tab {
        Some(tab) => (0..ROUND_RECIPES.len()).map(|level| (tab, level)).collect(),
        None => {
            let pairs = HALF_OF_CHAINS.into_iter().zip(HALF_OF_ROUNDS);
            pairs.flat_map(|(chain, round)| [(Tab::Words, chain), (Tab::Darts, round)]).collect()
        }
    };
    let vocabulary = std::cell::LazyCell::new(|| Vocabulary::of(lang));
    let question = |(tab, level): (Tab, usize)| match tab {
        Tab::Words => Question::WhoIsOut(vocabulary.chain(&CHAIN_RECIPES[level], &mut rng).into()),
        Tab::Darts => Question::Total(RoundLesson::new(ROUND_RECIPES[level].round(&mut rng))),
    };
    plan.into_iter().map(question).collect()
}

impl Question {
    pub fn lesson(&self) -> Lesson {
        match self.clone() {
            Self::Total(lesson) => Lesson::Round(lesson),
            Self::WhoIsOut(lesson) => Lesson::Chain(lesson),
        }
    }

    pub fn answer(&self) -> Answer {
        match self {
            Self::Total(lesson) => Answer::Total(lesson.round.total()),
            Self::WhoIsOut(lesson) => Answer::Out(lesson.result()),
        }
    }

    /// Reads a typed answer: a total such as `−4`, or `[3, 3]` with or without its brackets and comma. A lone 0
    /// says that nobody is out.
    pub fn read(&self, typed: &str) -> Option<Answer> {
        let typed: String = typed.chars().map(|c| if c == '−' { '-' } else { narrow(c) }).collect();
        let is_separator = |c: char| c.is_whitespace() || "[](),".contains(c);
        let parts: Vec<&str> = typed.split(is_separator).filter(|part| !part.is_empty()).collect();
        match (self, parts.as_slice()) {
            (Self::Total(_), [total]) => total.parse().ok().map(Answer::Total),
            (Self::WhoIsOut(_), ["0"]) => Some(Answer::Out([0, 0])),
            (Self::WhoIsOut(_), [player, turn]) => {
                Some(Answer::Out([player.parse().ok()?, turn.parse().ok()?]))
            }
            _ => None,
        }
    }

    /// Returns the slips that would lead to this answer. It is empty if the answer is right, or if no known slip
    /// explains it.
    pub fn slips(&self, given: Answer) -> Vec<Slip> {
        if given == self.answer() {
            return Vec::new();
        }
        match (self, given) {
            (Self::Total(lesson), Answer::Total(total)) => rounds::explain_total(&lesson.round, total),
            (Self::WhoIsOut(lesson), Answer::Out(result)) => {
                Vec::from_iter(chains::explain_result(lesson, result))
            }
            _ => Vec::new(),
        }
    }
}

/// The shape of one question's round. It is small enough to work out in the head, and a wrong total shows which slip
/// was made.
struct RoundRecipe {
    /// Each throw's range of points and its ring. The throws are shuffled before the prizes are added.
    throws: [(RangeInclusive<u32>, char); 3],
    /// The sign written after each throw: `*` for a star, `#` for an aha, or nothing.
    prizes: [&'static str; 3],
    /// The slip that the round is meant to catch.
    trap: Slip,
}

const fn round_recipe(prizes: [&'static str; 3], trap: Slip) -> RoundRecipe {
    RoundRecipe { throws: [(1..=9, 'S'), (3..=6, 'D'), (2..=3, 'T')], prizes, trap }
}

/// The recipes run from the easiest to the hardest.
const ROUND_RECIPES: [RoundRecipe; 10] = [
    RoundRecipe {
        throws: [(1..=5, 'S'), (1..=5, 'S'), (3..=5, 'D')],
        ..round_recipe(["", "", ""], Slip::Multiplied)
    },
    round_recipe(["", "", ""], Slip::Multiplied),
    RoundRecipe {
        throws: [(0..=0, 'D'), (10..=10, 'D'), (2..=4, 'T')],
        ..round_recipe(["", "", ""], Slip::Multiplied)
    },
    round_recipe(["*", "", ""], Slip::Multiplied),
    round_recipe(["", "#", ""], Slip::AhaReachedBack),
    round_recipe(["", "*", ""], Slip::StarReachedNoneBack),
    round_recipe(["", "", "*"], Slip::StarReachedTwoBack),
    round_recipe(["*", "*", ""], Slip::StarsNotStacked),
    round_recipe(["#", "*", ""], Slip::AhaNotDoubled),
    RoundRecipe {
        throws: [(5..=10, 'S'), (4..=9, 'D'), (3..=5, 'T')],
        ..round_recipe(["#", "*", "*"], Slip::AhaNotDoubled)
    },
];

impl RoundRecipe {
    /// Draws a round. Returns `None` unless both the trap and [`Slip::Multiplied`] can be told from the wrong
    /// totals that they give.
    fn try_once(&self, rng: &mut impl Rng) -> Option<Round> {
        let mut throws = self.throws.clone();
        throws.shuffle(rng);
        let written = throws
            .into_iter()
            .zip(self.prizes)
            .map(|((points, ring), prize)| format!("{}{ring}{prize}", rng.random_range(points)));
        let round: Round = written.collect::<String>().parse().ok()?;
        let is_recognised = |slip| {
            let total = rounds::total_with(&round, &[slip]);
            total != round.total() && rounds::explain_total(&round, total) == [slip]
        };
        (is_recognised(self.trap) && is_recognised(Slip::Multiplied)).then_some(round)
    }

    /// Makes up a round that follows the recipe.
    fn round(&self, rng: &mut impl Rng) -> Round {
        loop {
            if let Some(round) = self.try_once(rng) {
                return round;
            }
        }
    }
}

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
struct ChainRecipe {
    players: usize,
    /// How many words come before the deciding one.
    before: RangeInclusive<usize>,
    twist: Twist,
}

const fn chain_recipe(players: usize, before: RangeInclusive<usize>, twist: Twist) -> ChainRecipe {
    ChainRecipe { players, before, twist }
}

/// The recipes run from the easiest to the hardest.
const CHAIN_RECIPES: [ChainRecipe; 10] = [
    chain_recipe(2, 1..=2, Twist::WrongStart),
    chain_recipe(2, 2..=3, Twist::TooShort),
    chain_recipe(2, 3..=4, Twist::Repeat),
    chain_recipe(3, 4..=4, Twist::Stands),
    chain_recipe(3, 3..=5, Twist::WrongStart),
    chain_recipe(3, 5..=7, Twist::Repeat),
    chain_recipe(4, 6..=7, Twist::StandsSoftened),
    chain_recipe(3, 6..=8, Twist::RepeatThenWrongStart),
    chain_recipe(4, 8..=10, Twist::Repeat),
    chain_recipe(5, 10..=12, Twist::WrongStart),
];

/// The short, easy words of a language, from which the chains are made.
struct Vocabulary {
    lang: Lang,
    words: Vec<Key>,
    by_first_letter: HashMap<Key, Vec<Key>>,
}

impl Vocabulary {
    fn of(lang: Lang) -> Self {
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
    fn extend(&self, chain: &mut Vec<Key>, suits: impl Fn(Key) -> bool, rng: &mut impl Rng) -> Option<()> {
        let chosen = match chain.last() {
            // There are many first words, so one is drawn before it is looked at.
            None => self.words.choose(rng).copied().filter(|word| suits(word)),
            Some(last) => {
                let mut fitting = self.starting_after(last);
                fitting.retain(|word| !chain.contains(word) && suits(word));
                fitting.choose(rng).copied()
            }
        };
        chain.push(chosen?);
        Some(())
    }

    /// Draws a word and adds it if it is unused and does not link. Otherwise it returns `None`.
    fn add_wrong_start(&self, chain: &mut Vec<Key>, rng: &mut impl Rng) -> Option<()> {
        let word = self.words.choose(rng)?;
        if chain.contains(word) || self.links(chain.last()?, word) {
            return None;
        }
        chain.push(word);
        Some(())
    }

    /// Tries to follow the recipe. Returns `None` if the random choices lead nowhere.
    fn try_once(&self, recipe: &ChainRecipe, rng: &mut impl Rng) -> Option<ChainLesson> {
        let has_exact_follower = |word: Key| self.by_first_letter.contains_key(last_letter(word));
        let mut chain = Vec::new();
        for _ in 1..rng.random_range(recipe.before.clone()) {
            self.extend(&mut chain, has_exact_follower, rng)?;
        }
        let earlier = chain.clone();
        let repeat_after = |word: Key| earlier.iter().find(|repeat| self.links(word, repeat));
        match recipe.twist {
            Twist::Repeat | Twist::RepeatThenWrongStart => {
                self.extend(&mut chain, |word| repeat_after(word).is_some(), rng)?;
                chain.push(repeat_after(chain.last()?)?);
            }
            Twist::StandsSoftened if self.lang == Lang::Korean => {
                self.extend(&mut chain, |word| !has_exact_follower(word), rng)?;
                self.extend(&mut chain, |_| true, rng)?;
            }
            twist => {
                self.extend(&mut chain, has_exact_follower, rng)?;
                match twist {
                    Twist::WrongStart => self.add_wrong_start(&mut chain, rng)?,
                    Twist::TooShort => chain.push(last_letter(chain.last()?)),
                    _ => self.extend(&mut chain, |_| true, rng)?,
                }
            }
        }
        // More words follow, so that the last one is not always the answer.
        for _ in 0..rng.random_range(1..=2) {
            self.extend(&mut chain, |_| true, rng)?;
        }
        if recipe.twist == Twist::RepeatThenWrongStart {
            self.add_wrong_start(&mut chain, rng)?;
        }
        let words = chain.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?;
        ChainLesson::classic(recipe.players, words).ok()
    }

    /// Makes up a chain that follows the recipe.
    fn chain(&self, recipe: &ChainRecipe, rng: &mut impl Rng) -> ChainLesson {
        loop {
            if let Some(lesson) = self.try_once(recipe, rng) {
                return lesson;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Fault;

    fn chains<'a>(questions: &'a [Question]) -> Vec<&'a ChainLesson> {
        let chain = |question: &'a Question| {
            if let Question::WhoIsOut(lesson) = question { Some(&**lesson) } else { None }
        };
        questions.iter().filter_map(chain).collect()
    }

    fn rounds<'a>(questions: &'a [Question]) -> Vec<&'a RoundLesson> {
        let round =
            |question: &'a Question| if let Question::Total(lesson) = question { Some(lesson) } else { None };
        questions.iter().filter_map(round).collect()
    }

    #[test]
    fn every_quiz_on_words_has_each_fault_and_a_chain_with_none() {
        for (seed, lang) in (0..5).flat_map(|seed| [(seed, Lang::English), (seed, Lang::Korean)]) {
            for tab in [Some(Tab::Words), None] {
                let questions = questions(tab, lang, seed);
                let chains = chains(&questions);
                let faults: Vec<_> =
                    chains.iter().map(|chain| chain.fault.as_ref().map(|(out, _)| out.fault())).collect();
                for fault in [Some(Fault::WrongStart), Some(Fault::TooShort), Some(Fault::Repeat), None] {
                    assert!(faults.contains(&fault), "{seed} {fault:?}");
                }
                assert_eq!(questions.len(), 10);
                assert!(chains[0].good + 3 < chains[chains.len() - 1].good);
                let is_softened = |chain: &&ChainLesson| {
                    let first = |place: usize| chain.words[place].text().chars().next();
                    (1..chain.good).any(|place| chain.words[place - 1].text().chars().last() != first(place))
                };
                assert_eq!(chains.iter().any(is_softened), lang == Lang::Korean, "{seed}");
            }
        }
    }

    #[test]
    fn every_quiz_on_darts_can_catch_each_slip() {
        for (seed, tab) in (0..200).flat_map(|seed| [(seed, Some(Tab::Darts)), (seed % 5, None)]) {
            let questions = questions(tab, Lang::English, seed);
            for slip in rounds::BY_HAND {
                let shows_it =
                    |lesson: &RoundLesson| rounds::total_with(&lesson.round, &[slip]) != lesson.round.total();
                assert!(rounds(&questions).into_iter().any(shows_it), "{seed} {slip:?}");
            }
        }
    }

    #[test]
    fn the_usual_wrong_results_are_named() {
        let words =
            "tank kick know wheel land dream mother robot tank".split(' ').map(|word| word.parse().unwrap());
        let question = Question::WhoIsOut(ChainLesson::classic(4, words.collect()).unwrap().into());
        let slips = |typed| question.slips(question.read(typed).unwrap());
        assert_eq!(question.read("［1，3］"), Some(question.answer()));
        assert_eq!(slips("3 1"), [Slip::Swapped]);
        assert_eq!(slips("1,9"), [Slip::WordNumber]);
        assert_eq!(slips("[1, 1]"), [Slip::FirstCopy]);
        assert_eq!(slips("4 2"), [Slip::WordBefore]);
        assert_eq!(slips("0 2"), [Slip::CountedFromZero]);
        assert_eq!(slips("1 2"), [Slip::TurnFromZero]);
        assert_eq!(slips("0"), [Slip::MissedFault]);
        assert_eq!(slips("2 7"), []);
        assert_eq!(question.read("13"), None);
    }
}
