//! How the computer's levels fare against each other and against simulated people. Seeded, so it repeats.
//!
//! `cargo bench --bench ladder -- points` runs only the points game, and `-- classic` only the other.

use hotseat::unstable::ladder;

const GAMES: u64 = 200;

fn main() {
    let is_asked_for = |name: &str| std::env::args().any(|argument| argument == name);
    if !is_asked_for("points") {
        ladder::classic(GAMES, |line| println!("{line}"));
    }
    if !is_asked_for("classic") {
        ladder::points(GAMES, |line| println!("{line}"));
    }
}
