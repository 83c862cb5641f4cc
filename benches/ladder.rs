//! How the computer's levels fare against each other and against a simulated child. Seeded, so it repeats.

use hotseat::unstable::{child_wins, ladder};

const GAMES: u64 = 200;

fn main() {
    for lang in ["en", "ko"] {
        let mut turns = child_wins(lang, GAMES);
        turns.sort_unstable();
        println!(
            "{lang}: a child beats easy in {} of {GAMES}, in a median of {} turns",
            turns.len(),
            turns[turns.len() / 2]
        );
        for (upper, lower, wins) in ladder(lang, GAMES) {
            println!("{lang}: {upper} beats {lower} in {wins} of {GAMES}");
        }
    }
}
