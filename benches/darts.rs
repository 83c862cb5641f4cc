//! How simulated throwers fare at darts. Seeded, so it repeats.

use hotseat::unstable::throwing_skill;

const GAMES: u64 = 2000;

fn main() {
    for (speed, against_shaky, best_beds, by_weighing) in throwing_skill(GAMES) {
        println!(
            "thrown, {speed}: 50 ms beats 100 ms in {:.1}%, hits 10T with {:.1}%, and wins {:.1}% by weighing the prizes",
            against_shaky * 100.0,
            best_beds * 100.0,
            by_weighing * 100.0,
        );
    }
}
