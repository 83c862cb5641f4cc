//! What must not grow with the chain, and how long the solver takes.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/all/driver.rs"]
mod driver;

use std::hint::black_box;
use std::time::{Duration, Instant};

use hotseat::Word;
use hotseat::unstable::words::solver::{Position, Solver, TABLE_BUDGET, Verdict};
use hotseat::unstable::words::{Chain, Dictionary, Lang};

use crate::driver::{Driver, made_up_chain};

const LENGTHS: [usize; 2] = [10, 100_000];
const SAMPLES: usize = 11;

/// Prints the median time of one call. Each sample is the mean of this many calls.
fn measure<T>(what: &str, calls: u32, mut work: impl FnMut() -> T) {
    let mut samples = [Duration::ZERO; SAMPLES].map(|_| {
        let started = Instant::now();
        for _ in 0..calls {
            black_box(work());
        }
        started.elapsed() / calls
    });
    samples.sort();
    println!("{what:<40}{:>12.2?}", samples[SAMPLES / 2]);
}

fn judge_a_word(length: usize) {
    let texts = made_up_chain(length + 1000);
    let mut chain = Chain::default();
    texts[..length].iter().for_each(|text| chain.push(&text.parse().unwrap()));
    // Many different words, so that the large set is not met in one warm corner.
    let mut next = texts[length..].iter().cycle();
    measure(&format!("judge a word after {length}"), 1_000_000, || {
        next.next().and_then(|text| text.parse::<Word>().ok()).map(|word| chain.check(&word))
    });
}

fn draw_a_frame(length: usize) {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::start(home.path(), "", true).unwrap();
    app.enter(&made_up_chain(length).join(" "));
    measure(&format!("draw a frame after {length}"), 2000, || black_box(app.draw()).area);
}

fn solve(lang: Lang) {
    let (code, dictionary) = (lang.code(), Dictionary::builtin(lang));
    let letters = dictionary.graph().last_letters();
    let settle = || {
        let position = Position::of(dictionary, &Chain::new(lang.link_rule()));
        let verdicts = Solver::new(&position, TABLE_BUDGET).verdicts(&letters);
        verdicts.into_iter().filter(|&verdict| verdict != Verdict::Unknown).count()
    };
    println!("{code}: {} of {} last letters settled", settle(), letters.len());
    measure(&format!("{code}: build the graph"), 1, || dictionary.count_into_graph());
    measure(&format!("{code}: settle every letter"), 1, settle);
}

fn main() {
    LENGTHS.into_iter().for_each(judge_a_word);
    LENGTHS.into_iter().for_each(draw_a_frame);
    [Lang::English, Lang::Korean].into_iter().for_each(solve);
}
