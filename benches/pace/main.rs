//! The real program beside ttyper, and how it scales. `TTYPER` names the peer, if it is not on the path, and
//! `HOTSEAT_UNDER_TEST` another build of hotseat. `-- screens`, `-- commands` or `-- scale` runs only that part.

mod commands;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/all/driver.rs"]
mod driver;
mod program;
mod scale;
mod screens;

use std::env;
use std::sync::LazyLock;

use crate::driver::made_up_chain;

fn hotseat() -> &'static str {
    static PATH: LazyLock<Option<String>> = LazyLock::new(|| env::var("HOTSEAT_UNDER_TEST").ok());
    PATH.as_deref().unwrap_or(env!("CARGO_BIN_EXE_hotseat"))
}

/// Takes the samples in turns, so that a busy moment falls on all alike. Returns their medians.
fn medians<const N: usize>(rounds: usize, mut sample: impl FnMut(usize, usize) -> f64) -> [f64; N] {
    let mut samples = [(); N].map(|()| Vec::new());
    for round in 0..rounds {
        (0..N).for_each(|which| samples[which].push(sample(which, round)));
    }
    samples.map(|mut samples| {
        samples.sort_by(f64::total_cmp);
        samples[samples.len() / 2]
    })
}

fn report(what: &str, value: f64, base: f64, unit: &str) {
    println!("{what:<58}{value:>9.2} {unit:<3} against {base:>8.2}  {:>5.2}×", value / base);
}

fn repeated(lines: &[&str], count: usize) -> Vec<String> {
    lines.iter().cycle().take(count).map(ToString::to_string).collect()
}

fn measure_screens() {
    let peer = env::var("TTYPER").unwrap_or_else(|_| "ttyper".to_owned());
    let visits = ["100", "45", "100", "60", "100", "26", "100", "81", "101:3"];
    for (ui, word) in [("en", "tank"), ("ko", "사과나무")] {
        let games = [
            ("words", word, made_up_chain(1000)),
            ("darts --players 2 --rounds 200", "2D*", repeated(&["1S", "2D*", "3T"], 1000)),
            ("darts --real-board --players 2 --rounds 200", "T20", repeated(&["T20", "4", "D19"], 1000)),
            ("darts --game 501 --legs 99", "60", repeated(&visits, 1000)),
        ];
        for (arguments, typed, moves) in games {
            screens::screen(&peer, &format!("{arguments} --ui {ui}"), typed, &moves);
        }
        screens::dictionary(&peer, ui);
    }
    screens::aiming();
}

fn measure_scale() {
    scale::saved_games();
    scale::club_night();
    scale::class();
    scale::judge_beside_python();
    scale::ten_times_the_input("judge", &made_up_chain(1_000_000));
    scale::ten_times_the_input("score", &repeated(&["1S2D*3T"], 1_000_000));
    let leg = "T20 T20 T20 =60 T20 T20 T20 =45 T20 T19 D12";
    scale::ten_times_the_input("score --game 501 --json", &repeated(&[leg], 100_000));
    scale::memory_of_score();
    scale::single_answers();
}

fn main() {
    let parts: [(&str, fn()); 3] =
        [("screens", measure_screens), ("commands", commands::slowest), ("scale", measure_scale)];
    let is_named = |part: &str| env::args().any(|argument| argument == part);
    let runs_all = !parts.iter().any(|(name, _)| is_named(name));
    parts.into_iter().filter(|(name, _)| runs_all || is_named(name)).for_each(|(_, measure)| measure());
}
