//! How the computer's levels fare against each other and against simulated people. Seeded, so it repeats.

use hotseat::unstable::ladder;

const GAMES: u64 = 200;

fn main() {
    ladder::classic(GAMES, |line| println!("{line}"));
}
