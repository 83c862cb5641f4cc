//! Ten questions that grow harder, and how a typed answer is marked.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::made_up_chains::{self, Vocabulary};
use super::slips::{Slip, chains, rounds};
use super::{Answer, ChainLesson, Lesson, RoundLesson, made_up_rounds};
use crate::catalog::Tab;
use crate::game::typed::narrow;
use crate::words::Lang;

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
    let mut chance = ChaCha8Rng::seed_from_u64(seed);
    let plan: Vec<(Tab, usize)> = match tab {
        Some(tab) => (0..made_up_rounds::RECIPES.len()).map(|level| (tab, level)).collect(),
        None => {
            let pairs = HALF_OF_CHAINS.into_iter().zip(HALF_OF_ROUNDS);
            pairs.flat_map(|(chain, round)| [(Tab::Words, chain), (Tab::Darts, round)]).collect()
        }
    };
    let vocabulary = std::cell::LazyCell::new(|| Vocabulary::of(lang));
    let question = |(tab, level): (Tab, usize)| match tab {
        Tab::Words => {
            Question::WhoIsOut(vocabulary.chain(&made_up_chains::RECIPES[level], &mut chance).into())
        }
        Tab::Darts => Question::Total(RoundLesson::new(made_up_rounds::RECIPES[level].round(&mut chance))),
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
