//! How the computer's levels fare against each other and against simulated people. Seeded, so it repeats.

use hotseat::unstable::{adult_against_hard, beginner_against_easy, ladder};

const GAMES: u64 = 200;

fn main() {
    let (turns, wins, word, ended) = adult_against_hard(GAMES);
    println!(
        "en: an adult lasts a median of {turns} turns against hard; {word} ends {ended} of its {wins} wins"
    );
    for lang in ["en", "ko"] {
        let (wins, turns) = beginner_against_easy(lang, GAMES);
        println!("{lang}: a beginner beats easy in {wins} of {GAMES}, and lasts a median of {turns} turns");
        for (upper, lower, wins) in ladder(lang, GAMES) {
            println!("{lang}: {upper} beats {lower} in {wins} of {GAMES}");
        }
    }
}
