//! What the project's own tests, benchmarks, fuzzers and generator need. It may change in any release.

pub mod darts;
mod driver;
pub mod fuzz;
pub mod ladder;

pub use driver::{Command, Driver};

use crate::text::{Ui, demo};
pub use crate::tui::take_over as take_over_terminal;
pub use crate::words::commonness;
pub use crate::words::hangul::softened;
use crate::words::position::Position;
use crate::words::solver::{Solver, TABLE_BUDGET, Verdict};
use crate::words::{Chain, Dictionary, Lang, MIN_LETTERS, Word};

fn lang(code: &str) -> Lang {
    if code == Lang::Korean.code() { Lang::Korean } else { Lang::English }
}

/// Returns the form by which a word is compared, or `None` if the text could not be played as a word.
pub fn playable_key(text: &str) -> Option<String> {
    let word = text.parse::<Word>().ok().filter(|word| word.letter_count() >= MIN_LETTERS)?;
    Some(word.key().to_string())
}

/// Returns the places where a phrase has a space or a sign, as `phrases.fst` keeps them.
pub fn gaps(text: &str) -> u64 {
    Word::phrase(text).map_or(0, |word| word.gaps())
}

/// Every caption of the demo, in the order of its steps.
pub fn demo_captions(code: &str) -> Vec<String> {
    let ui = Ui::from_code(code).unwrap_or_default();
    let captions = |scene: &'static demo::Scene| {
        let lesson = scene.lesson().expect("a scene's example is sound");
        (0..=lesson.last_step()).map(move |step| match scene.caption(step) {
            Some(caption) => caption.get(ui).to_owned(),
            None => crate::text::lesson::caption(&lesson, step, ui),
        })
    };
    demo::scenes(None, ui).into_iter().flat_map(captions).collect()
}

/// Makes a valid chain of up to 11 million different words: `aaaaaaa`, `aaaaaba`, and so on.
pub fn made_up_chain(length: usize) -> Vec<String> {
    let middle = |number: usize| {
        (0..5).rev().map(move |place| char::from(b'a' + (number / 26usize.pow(place) % 26) as u8))
    };
    (0..length).map(|number| format!("a{}a", String::from_iter(middle(number)))).collect()
}

/// Makes a chain from the words of a built-in dictionary. The search is greedy, so the chain may come out short.
pub fn real_chain(code: &str, length: usize) -> Vec<String> {
    let dictionary = Dictionary::builtin(lang(code));
    let mut chain = Chain::new(lang(code).link_rule());
    let mut words = Vec::new();
    // A word is taken only if it leaves plenty of replies, so that the chain does not run dry.
    let leaves_replies = |word: &Word, chain: &Chain| {
        let mut next = chain.clone();
        next.push(word);
        dictionary.offers(&next).len() > 100
    };
    while words.len() < length {
        let offers = dictionary.offers(&chain);
        // Each search starts at another place, so that the words do not all come from the top of the list.
        let candidates = offers.iter().cycle().skip(words.len() * 37).take(offers.len());
        let Some(word) =
            candidates.filter_map(|listed| listed.key.parse().ok()).find(|word| leaves_replies(word, &chain))
        else {
            break;
        };
        chain.push(&word);
        words.push(word.to_string());
    }
    words
}

/// Checks a chain by the classic rules, a word at a time.
#[derive(Default)]
pub struct Checker(Chain);

impl Checker {
    pub fn accepts(&self, word: &Word) -> bool {
        self.0.check(word).is_ok()
    }

    pub fn push(&mut self, word: &Word) {
        self.0.push(word);
    }
}

/// Counts a dictionary's words into a graph, as the first solve of a run does. Returns its number of last letters.
pub fn build_graph(code: &str) -> usize {
    Dictionary::builtin(lang(code)).count_into_graph().last_letters().len()
}

/// Solves every last letter of a dictionary. Returns how many are settled.
pub fn settle_letters(code: &str) -> usize {
    let dictionary = Dictionary::builtin(lang(code));
    let position = Position::of(dictionary, &Chain::new(lang(code).link_rule()));
    let verdicts = Solver::new(&position, TABLE_BUDGET).verdicts(&dictionary.graph().last_letters());
    verdicts.into_iter().filter(|&verdict| verdict != Verdict::Unknown).count()
}
